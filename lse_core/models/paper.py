"""The paper preset: Fang et al.'s model as published gives the aspects, the explanations and the review's side.

It labels only the sentences that it extracts, so each sentence's sentiment comes from McDonald et al.'s chain.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from importlib.util import find_spec
from typing import Any

import numpy as np
from scipy import sparse

from lse_core.labels.annotations import Annotations, with_explanations
from lse_core.labels.corrections import Correction, Resolved, placed_spans, resolve
from lse_core.lexicon.aspects import Lexicon
from lse_core.lexicon.matching import find_aspects, match_terms, term_hits
from lse_core.models.chain.inputs import LATENT, ChainInput, KnownLabels
from lse_core.models.chain.model import ChainModel, Decoded
from lse_core.models.chain.predicates import Predicates
from lse_core.models.chain.structure import CLIQUE, CliqueLabel, Structure
from lse_core.models.chain.training import Mira, train_chain
from lse_core.models.diagnostics import review_figures, training_notes
from lse_core.models.explanation.data import ExplanationData
from lse_core.models.explanation.initialisation import word_balance
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.explanation.published import COSTS, Unigrams, train_published
from lse_core.models.explanation.training import ExplanationSettings
from lse_core.models.features.parsing import sentence_roles
from lse_core.models.linear import balanced
from lse_core.models.report import CurveRecorder, Reason, TrainingReport
from lse_core.models.sampling import HELD_OUT_ONE_IN, folds, held_out
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.messages import Message
from lse_core.support.progress import Progress
from lse_core.text.corpus import Corpus, build_corpus
from lse_core.text.features import list_grams
from lse_core.text.keys import MISSING
from lse_core.text.sentences import Split

# Without the back-off to the review's label alone: with it, the words would not need the sentence labels.
STRUCTURE = Structure(
    2,
    3,
    (
        CLIQUE,
        CliqueLabel.SENTENCE,
        CliqueLabel.REVIEW | CliqueLabel.SENTENCE,
        CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE,
    ),
)
MOST_PREDICATES = 100_000
MOST_WORDS = 4  # of each kind, among a sentence's reasons


@dataclass(frozen=True)
class PaperModel:
    lexicon: Lexicon
    report: TrainingReport
    unigrams: Unigrams
    explanations: ExplanationModel
    predicates: Predicates
    chain: ChainModel

    def annotate(self, reviews: ReviewBatch) -> Annotations:
        corpus, data = self._describe(reviews)
        predicted, margins = self.explanations.predict(data)
        worded = np.diff(corpus.offsets) > 0
        scores, _ = self._aspect_scores(data, predicted)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        decoded = self._label(reviews, corpus)
        negative, _, positive = np.maximum(decoded.max_marginals.T, -10)
        explained = self.explanations.explain_both(data)
        labels = Annotations(
            self.lexicon.aspect_ids,
            corpus.offsets,
            predicted * worded,
            (np.tanh(margins / 2) * worded).astype(np.float32),
            corpus.start,
            corpus.end,
            (decoded.sentences - 1).astype(np.int8),
            np.tanh((positive - negative) / 2),
            scores.argmax(axis=1)[:, None] == np.arange(len(self.lexicon.aspects)),
            (odds / odds.sum(axis=1, keepdims=True)).astype(np.float16),
            np.zeros(corpus.sentence_count, bool),
            np.exp(np.median(decoded.max_marginals, axis=1)).astype(np.float16),
            explained.praise,
            explained.complaint,
            explained.strength.astype(np.float16),
            np.zeros(corpus.review_count, bool),
        )
        return with_explanations(labels, reviews.ratings)

    def reasons(self, review: ReviewBatch, sentence: int) -> list[Reason]:
        """The words that set the sentence's aspect apart from the others, and their polarity under that aspect."""
        corpus, data = self._describe(review)
        scores, sides = self._aspect_scores(data, self.explanations.predict(data).sides)
        aspect, weights = scores[sentence].argmax(), self.explanations.weights
        grams = list_grams(corpus)
        columns = self.unigrams.vocabulary.columns(grams)
        spellings = {
            columns[gram]: corpus.spelling(grams.first[gram], grams.last[gram])
            for gram in range(grams.offsets[sentence], grams.offsets[sentence + 1])
            if columns[gram] != MISSING
        }
        row = data.polarity[[sentence]]
        polarity = row.data[:, None] * weights.polarity[row.indices]  # (words, aspects)
        joint = sides[sentence] * polarity + row.data[:, None] * weights.subjectivity[row.indices]
        lead, lean = joint[:, aspect] - joint.mean(axis=1), polarity[:, aspect]
        words, aspect_id = [spellings[column] for column in row.indices], self.lexicon.aspect_ids[aspect]
        return [
            *(Reason("aspect_word", words[word], float(lead[word]), aspect_id) for word in _largest(lead)),
            *(Reason("word", words[word], float(lean[word])) for word in _largest(np.abs(lean))),
        ]

    def _describe(self, reviews: ReviewBatch) -> tuple[Corpus, ExplanationData]:
        corpus = build_corpus(reviews.texts, Split.SENTENCES)
        return corpus, self.unigrams.describe(corpus, match_terms(corpus, self.lexicon.aspects))

    def _aspect_scores(self, data: ExplanationData, predicted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(sentences, aspects) scores and (sentences,) their side: the review's, unless no aspect scores above 0."""
        weights, sides = self.explanations.weights, predicted[data.review_of]
        polar, subjective = data.polarity @ weights.polarity, data.subjectivity @ weights.subjectivity
        sides = np.where((sides[:, None] * polar + subjective).max(axis=1) > 0, sides, -sides)
        return sides[:, None] * polar + subjective, sides

    def _label(self, reviews: ReviewBatch, corpus: Corpus) -> Decoded:
        """A sentence from a liked or disliked column has that side, unless its words say otherwise."""
        roles = sentence_roles(corpus, reviews)
        if roles.any():
            roles = roles * (roles * word_balance(corpus, self.lexicon.sentiment_words) >= 0)
        chained = ChainInput(self.predicates.transform(corpus.sentence_texts(), corpus.offsets), corpus.offsets)
        return self.chain.decode(chained, KnownLabels(sentences=np.where(roles, roles + 1, LATENT)))

    def to_arrays(self) -> dict[str, dict[str, np.ndarray]]:
        return {
            "unigrams": asdict(self.unigrams),
            "explanations": self.explanations.to_arrays(),
            "predicates": self.predicates.to_arrays(),
            "chain": self.chain.to_arrays(),
        }

    @classmethod
    def from_arrays(
        cls, lexicon: Lexicon, report: TrainingReport, arrays: dict[str, dict[str, np.ndarray]]
    ) -> "PaperModel":
        return cls(
            lexicon,
            report,
            Unigrams(**arrays["unigrams"]),
            ExplanationModel.from_arrays(arrays["explanations"]),
            Predicates.from_arrays(arrays["predicates"]),
            ChainModel.from_arrays(arrays["chain"]),
        )


def train_paper(
    reviews: ReviewBatch,
    numbers: np.ndarray,
    lexicon: Lexicon,
    settings: Settings,
    corrections: Sequence[Correction],
    sides: np.ndarray,
    progress: Progress,
) -> PaperModel:
    """`sides` (reviews,) is each review's known side, from its rating or the analyst, or 0."""
    progress, seed = CurveRecorder(progress), settings.seed
    progress.stage("Reading the reviews")
    corpus = build_corpus(reviews.texts, Split.SENTENCES, placed_spans(corrections, numbers).tolist())
    terms = find_aspects(corpus, lexicon.aspects)
    corrected = resolve(corrections, numbers, corpus.offsets, corpus.start, corpus.end, lexicon.aspect_ids)
    balance = word_balance(corpus, lexicon.sentiment_words)
    balance = np.where(balance, balance, sentence_roles(corpus, reviews))
    balance = np.where(corrected.sentiment_set, corrected.sentiment, balance)
    unigrams = Unigrams.fit(corpus)
    data = unigrams.describe(corpus, np.where(corrected.judged, corrected.aspects, term_hits(corpus, terms)))
    data = replace(data, forced=corrected.forced)

    # The paper needs ratings of both sides. Where there are none, the sentiment words stand in for them.
    rated = sides * (np.diff(corpus.offsets) > 0)
    taught = rated if rated.min() < 0 < rated.max() else np.where(rated, rated, np.sign(corpus.members @ balance))
    # The reported accuracy comes from reviews that chose neither C nor the round. Corrected ones always teach.
    uncorrected = corpus.members @ corrected.corrected == 0
    reported = held_out(reviews.texts, seed) & uncorrected
    validation = (folds(reviews.texts, HELD_OUT_ONE_IN, seed) == 1) & uncorrected
    taught = (taught * ~reported).astype(np.int64)

    importance = balanced(taught, np.ones(len(taught)), np.zeros(len(taught)))
    costs = COSTS if settings.cost is None else (settings.cost,)
    values: dict[str, Any] = settings.values()
    chosen = ExplanationSettings(**values, seed=seed)
    cost, training = train_published(data, balance, taught, validation, chosen, costs, importance, progress)
    english_tags = find_spec("textblob") is not None
    predicates, matrix = Predicates.fit_transform(
        corpus.sentence_texts(), corpus.offsets, progress, english_tags=english_tags, most=MOST_PREDICATES
    )
    chain = _train_labels(matrix, corpus, balance, taught, corrected, seed, progress)

    figures = review_figures(corpus, sides, reported, training.model.predict(data).margins)
    notes = training_notes(corpus, lexicon, terms, sides)
    if not english_tags:
        notes.append(Message('English words were not tagged. In the source folder, run: pip install ".[paper]"'))
    report = TrainingReport(figures | {"duality_gap": training.kept.gap, "cost": cost}, progress.curves, notes)
    return PaperModel(lexicon, report, unigrams, training.model, predicates, chain)


def _train_labels(
    predicates: sparse.csr_array,
    corpus: Corpus,
    balance: np.ndarray,
    sides: np.ndarray,
    corrected: Resolved,
    seed: int,
    progress: Progress,
) -> ChainModel:
    """Learn the labels that the word counts give, and then free them, so that only the ratings and corrections bind.

    The second step is kept short: from ratings alone, a chain drifts to one label for a whole review.
    """
    chained, review_labels = ChainInput(predicates, corpus.offsets), np.where(sides, sides > 0, LATENT)
    counted = KnownLabels(review_labels, np.sign(balance).astype(np.int64) + 1)
    start = train_chain(STRUCTURE, chained, counted, Mira(epochs=2, seed=seed), progress)
    latent = KnownLabels(review_labels, np.where(corrected.sentiment_set, corrected.sentiment + 1, LATENT))
    return train_chain(STRUCTURE, chained, latent, Mira(epochs=1, seed=seed), progress, start.weights)


def _largest(weights: np.ndarray) -> list[int]:
    return [word for word in np.argsort(-weights)[:MOST_WORDS] if weights[word] > 0]
