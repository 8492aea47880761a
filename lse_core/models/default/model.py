"""The default preset: aspects, then the chain, then the explanations, over one set of features.

The thorough preset is the same, with a sentence encoder's scores as more evidence.
"""

from dataclasses import asdict, dataclass, field

import numpy as np

from lse_core.labels.annotations import Annotations, with_explanations
from lse_core.lexicon.aspects import Lexicon
from lse_core.models.chain.model import ChainModel
from lse_core.models.default.adjustment import Adjustment
from lse_core.models.default.aspects import SHOWN, AspectModel
from lse_core.models.default.encoder_scores import EncoderScores
from lse_core.models.default.explaining import explanation_data
from lse_core.models.default.labelling import chain_input, label_sentences
from lse_core.models.default.reasons import aspect_reasons, neighbour_reasons, sentiment_reasons
from lse_core.models.default.review_side import ReviewSideModel
from lse_core.models.default.scores import Scorer
from lse_core.models.default.sentiment import SentimentModel
from lse_core.models.default.tuning import Tuning
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.features.memory import FeatureCache
from lse_core.models.features.parsing import ParsedReviews
from lse_core.models.features.space import FeatureSpace
from lse_core.models.report import Reason, TrainingReport
from lse_core.reviews.batch import ReviewBatch


@dataclass(frozen=True)
class DefaultModel:
    lexicon: Lexicon
    report: TrainingReport
    space: FeatureSpace
    scorer: Scorer
    chain: ChainModel
    explanations: ExplanationModel
    cache: FeatureCache = field(default_factory=FeatureCache)

    def annotate(self, reviews: ReviewBatch) -> Annotations:
        local = self.scorer.local_scores(self.cache.features(reviews, self.lexicon, self.space))
        corpus, tuning = local.features.corpus, self.scorer.tuning
        labelled = label_sentences(self.chain, chain_input(local, tuning), tuning)
        opinionated = corpus.members @ np.abs(labelled.sentiment) > 0
        review_sentiment = (np.sign(local.review_scores) * opinionated).astype(np.int8)
        data = explanation_data(local, labelled, self.scorer)
        labels = Annotations(
            aspect_ids=self.lexicon.aspect_ids,
            offsets=corpus.offsets,
            review_sentiment=review_sentiment,
            review_score=local.review_scores,
            start=corpus.start,
            end=corpus.end,
            sentiment=labelled.sentiment,
            score=labelled.score,
            aspects=local.aspect_scores >= SHOWN,
            aspect_scores=local.aspect_scores.astype(np.float16),
            explanation=np.zeros(corpus.sentence_count, bool),
            check_priority=local.check_priority(labelled.score).astype(np.float16),
            explains_praise=self.explanations.chosen(data, 1),
            explains_complaint=self.explanations.chosen(data, -1),
        )
        return with_explanations(labels, reviews.ratings)

    def reasons(self, review: ReviewBatch, sentence: int) -> list[Reason]:
        local = self.scorer.local_scores(self.space.describe(ParsedReviews.of(review, self.lexicon)))
        grams, tuning = self.space.occurrences(local.features.parsed), self.scorer.tuning
        return [
            *aspect_reasons(local, grams, sentence, self.scorer, self.lexicon),
            *sentiment_reasons(local.features, grams, sentence, self.scorer),
            *neighbour_reasons(local.features.corpus, sentence, self.chain, chain_input(local, tuning), tuning),
        ]

    def to_arrays(self) -> dict[str, dict[str, np.ndarray]]:
        parts = {"space": asdict(self.space)} | {name: part for name, part in asdict(self.scorer).items() if part}
        parts["tuning"] = self.scorer.tuning.to_arrays()
        return parts | {"chain": self.chain.to_arrays(), "explanations": self.explanations.to_arrays()}

    @classmethod
    def from_arrays(
        cls, lexicon: Lexicon, report: TrainingReport, arrays: dict[str, dict[str, np.ndarray]]
    ) -> "DefaultModel":
        scorer = Scorer(
            Tuning.from_arrays(arrays["tuning"]),
            AspectModel(**arrays["aspects"]),
            SentimentModel(**arrays["sentiment"]),
            ReviewSideModel(**arrays["review_side"]),
            Adjustment(**arrays["adjustment"]),
            EncoderScores(**arrays["encoder"]) if "encoder" in arrays else None,
        )
        chain = ChainModel.from_arrays(arrays["chain"])
        explanations = ExplanationModel.from_arrays(arrays["explanations"])
        return cls(lexicon, report, FeatureSpace(**arrays["space"]), scorer, chain, explanations)
