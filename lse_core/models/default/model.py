"""The default preset: aspects, then the chain, then the explanations, over one set of features.

The thorough preset is the same, with a sentence encoder's scores as more evidence.
"""

from dataclasses import asdict, dataclass, field

import numpy as np

from lse_core.labels.annotations import Annotations, blank_where_unreadable, with_explanations
from lse_core.lexicon.aspects import Lexicon
from lse_core.models.chain.model import ChainModel
from lse_core.models.default.adjustment import Adjustment
from lse_core.models.default.aspects import SHOWN, AspectModel
from lse_core.models.default.encoder_scores import EncoderScores
from lse_core.models.default.explaining import Trait, explanation_data
from lse_core.models.default.head_start import HeadStart
from lse_core.models.default.labelling import JointLabels, label_jointly
from lse_core.models.default.precedents import Precedents
from lse_core.models.default.priority import check_priority
from lse_core.models.default.reasons import aspect_reasons, chain_reasons, explanation_reasons, sentiment_reasons
from lse_core.models.default.review_side import ReviewSideModel
from lse_core.models.default.scores import LocalScores, Scorer
from lse_core.models.default.sentiment import SentimentModel
from lse_core.models.default.tuning import Tuning
from lse_core.models.explanation.data import ExplanationData
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.features.memory import FeatureCache
from lse_core.models.features.parsing import ParsedReviews
from lse_core.models.features.space import Features, FeatureSpace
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
    head_start: HeadStart = field(default_factory=HeadStart)

    def annotate(self, reviews: ReviewBatch) -> Annotations:
        def read_and_label(unseen: ReviewBatch) -> Annotations:
            return self.label(self.cache.features(unseen, self.lexicon, self.space, self.head_start.parsed))

        return with_explanations(self.head_start.labels(reviews, read_and_label), reviews.ratings)

    def label(self, features: Features) -> Annotations:
        """All but `explanation`, which follows the ratings."""
        local = self.scorer.local_scores(features)
        corpus, tuning = local.features.corpus, self.scorer.tuning
        labelled = label_jointly(self.chain, local, tuning)
        explained = self.explanations.explain_both(self._explanation_data(local, labelled))
        labels = Annotations(
            aspect_ids=self.lexicon.aspect_ids,
            offsets=corpus.offsets,
            review_sentiment=labelled.review_sentiment,
            review_score=labelled.review_score,
            start=corpus.start,
            end=corpus.end,
            sentiment=labelled.sentiment,
            score=labelled.score,
            aspects=local.aspect_scores >= SHOWN,
            aspect_scores=local.aspect_scores.astype(np.float16),
            explanation=np.zeros(corpus.sentence_count, bool),
            check_priority=check_priority(local, labelled, tuning).astype(np.float16),
            explains_praise=explained.praise,
            explains_complaint=explained.complaint,
            strength=explained.strength.astype(np.float16),
            unreadable=local.features.parsed.unreadable,
        )
        return blank_where_unreadable(labels)

    def reasons(self, review: ReviewBatch, sentence: int) -> list[Reason]:
        local = self.scorer.local_scores(self.space.describe(ParsedReviews.of(review, self.lexicon)))
        if local.features.parsed.unreadable[0]:
            return []
        grams, tuning = self.space.occurrences(local.features.parsed), self.scorer.tuning
        data = self._explanation_data(local, label_jointly(self.chain, local, tuning))
        return [
            *aspect_reasons(local, grams, sentence, self.scorer, self.lexicon),
            *sentiment_reasons(local.features, grams, sentence, self.scorer),
            *chain_reasons(local, sentence, self.chain, tuning),
            *explanation_reasons(local, grams, sentence, self.scorer, data, self.explanations.weights),
        ]

    def _explanation_data(self, local: LocalScores, labelled: JointLabels) -> ExplanationData:
        return explanation_data(local, labelled, self.scorer, len(self.explanations.weights.subjectivity) - len(Trait))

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
            Precedents(**arrays.get("precedents", {})),
        )
        chain = ChainModel.from_arrays(arrays["chain"])
        explanations = ExplanationModel.from_arrays(arrays["explanations"])
        return cls(lexicon, report, FeatureSpace(**arrays["space"]), scorer, chain, explanations)
