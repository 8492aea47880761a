"""The three-level model on texts (the slides' "Beyond Two-Level Models"). A review's lines are its paragraphs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lse_core.models.chain.inputs import LATENT, ChainInput, KnownLabels
from lse_core.models.chain.model import ChainModel
from lse_core.models.chain.predicates import Predicates
from lse_core.models.chain.structure import CliqueLabel, Structure
from lse_core.models.chain.training import PAPER_MIRA, Mira, train_chain
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.text.corpus import build_corpus
from lse_core.text.sentences import Split

# The two cliques of the three-level model, and their back-offs.
THREE_LEVEL_BACKOFFS = (
    CliqueLabel.REVIEW | CliqueLabel.PREVIOUS_PARAGRAPH | CliqueLabel.PARAGRAPH,
    CliqueLabel.PARAGRAPH | CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE,
    CliqueLabel.REVIEW | CliqueLabel.PARAGRAPH,
    CliqueLabel.PARAGRAPH | CliqueLabel.SENTENCE,
    CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE,
    CliqueLabel.REVIEW,
    CliqueLabel.PARAGRAPH,
    CliqueLabel.SENTENCE,
)


@dataclass(frozen=True)
class Example:
    """A review and any of its labels. Paragraphs and sentences are numbered from 0 through the whole review.

    Lines without words are not paragraphs. `split_review` shows what gets a number.
    """

    text: str
    label: str | None = None
    paragraphs: Mapping[int, str] = field(default_factory=dict)
    sentences: Mapping[int, str] = field(default_factory=dict)


class LabelledSentence(NamedTuple):
    text: str
    label: str


class LabelledParagraph(NamedTuple):
    label: str
    sentences: list[LabelledSentence]


class LabelledReview(NamedTuple):
    label: str
    paragraphs: list[LabelledParagraph]


class _Outline(NamedTuple):
    sentences: list[str]
    first_sentence: np.ndarray  # (paragraphs + 1,)
    first_paragraph: np.ndarray  # (reviews + 1,)

    @property
    def offsets(self) -> np.ndarray:
        return self.first_sentence[self.first_paragraph]

    @property
    def opens_paragraph(self) -> np.ndarray:
        return np.isin(np.arange(len(self.sentences)), self.first_sentence)

    def paragraphs(self, review: int) -> list[range]:
        """The sentence numbers of each of a review's paragraphs."""
        first, last = self.first_paragraph[review : review + 2]
        return [range(*ends) for ends in pairwise(self.first_sentence[first : last + 1])]


@dataclass(frozen=True)
class ThreeLevelModel:
    predicates: Predicates
    chain: ChainModel
    review_labels: list[str]
    paragraph_labels: list[str]
    sentence_labels: list[str]

    def label(self, texts: Sequence[str]) -> list[LabelledReview]:
        outline = _outline(texts)
        matrix = self.predicates.transform(outline.sentences, outline.offsets)
        decoded = self.chain.decode(ChainInput(matrix, outline.offsets, opens_paragraph=outline.opens_paragraph))

        def paragraph(numbers: range) -> LabelledParagraph:
            return LabelledParagraph(
                self.paragraph_labels[decoded.paragraphs[numbers.start]],
                [LabelledSentence(outline.sentences[s], self.sentence_labels[decoded.sentences[s]]) for s in numbers],
            )

        return [
            LabelledReview(self.review_labels[label], [paragraph(numbers) for numbers in outline.paragraphs(review)])
            for review, label in enumerate(decoded.reviews)
        ]


def split_review(text: str) -> list[list[str]]:
    """The sentences of each paragraph."""
    outline = _outline([text])
    return [outline.sentences[numbers.start : numbers.stop] for numbers in outline.paragraphs(0)]


def train_three_levels(
    examples: Sequence[Example], mira: Mira = PAPER_MIRA, progress: Progress = SILENT
) -> ThreeLevelModel:
    """Each level's labels are those that the examples use. What an example leaves out is latent."""
    outline = _outline([example.text for example in examples])
    review_labels, known_reviews = _number(
        [{} if example.label is None else {0: example.label} for example in examples], range(len(examples) + 1)
    )
    paragraph_labels, known_paragraphs = _number([example.paragraphs for example in examples], outline.first_paragraph)
    sentence_labels, known_sentences = _number([example.sentences for example in examples], outline.offsets)
    predicates, matrix = Predicates.fit_transform(outline.sentences, outline.offsets, progress, positions=True)
    chain = train_chain(
        Structure(len(review_labels), len(sentence_labels), THREE_LEVEL_BACKOFFS, len(paragraph_labels)),
        ChainInput(matrix, outline.offsets, opens_paragraph=outline.opens_paragraph),
        KnownLabels(known_reviews, known_sentences, np.repeat(known_paragraphs, np.diff(outline.first_sentence))),
        mira,
        progress,
    )
    return ThreeLevelModel(predicates, chain, review_labels, paragraph_labels, sentence_labels)


def _outline(texts: Sequence[str]) -> _Outline:
    lines = [text.splitlines() for text in texts]
    corpus = build_corpus([line for review in lines for line in review], Split.SENTENCES)
    first_line = np.cumsum([0, *map(len, lines)])
    first_sentence = np.unique(corpus.offsets)
    return _Outline(
        corpus.sentence_texts(),
        first_sentence,
        np.searchsorted(first_sentence, corpus.offsets[first_line]),
    )


def _number(given: Sequence[Mapping[int, str]], offsets: Iterable[int]) -> tuple[list[str], np.ndarray]:
    """One level's label names, and the number of each unit's label."""
    names = sorted({name for labels in given for name in labels.values()})
    if not names:
        raise UserError("Label at least one review, one paragraph and one sentence: the labels are learned from them.")
    known = []
    for example, (labels, (first, last)) in enumerate(zip(given, pairwise(offsets), strict=True)):
        units = range(last - first)
        if missing := [unit for unit in labels if unit not in units]:
            raise UserError(
                "Example {example} labels paragraph or sentence {number}, but it has only {count}, numbered from 0.",
                example=example,
                number=missing[0],
                count=len(units),
            )
        known += [names.index(labels[unit]) if unit in labels else LATENT for unit in units]
    return names, np.array(known)
