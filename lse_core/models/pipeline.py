"""Training a model with any preset, and keeping it as bytes."""

import io
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Protocol

import numpy as np

from lse_core.labels.annotations import Annotations, Sentiment, explained_sides
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Lexicon, lexicon_from_json
from lse_core.models.default.head_start import HeadStart
from lse_core.models.default.model import DefaultModel
from lse_core.models.default.training import train_default
from lse_core.models.default.tuning import DEFAULT_TUNING, Tuning
from lse_core.models.encoder.source import require_encoder
from lse_core.models.features.memory import Memory
from lse_core.models.paper import PaperModel, train_paper
from lse_core.models.report import Reason, TrainingReport, report_from_json
from lse_core.models.sampling import folds
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.threads import worked_ahead

FOLDS = 3


class Model(Protocol):
    @property
    def lexicon(self) -> Lexicon: ...

    @property
    def report(self) -> TrainingReport: ...

    def annotate(self, reviews: ReviewBatch) -> Annotations:
        """Labels come from the text alone; a rating only says which side the explanations explain."""

    def reasons(self, review: ReviewBatch, sentence: int) -> list[Reason]:
        """What decided the labels of one sentence, in a batch of one review."""

    def to_arrays(self) -> dict[str, dict[str, np.ndarray]]: ...


def train_model(
    reviews: ReviewBatch,
    lexicon: Lexicon,
    settings: Settings,
    corrections: Sequence[Correction] = (),
    review_labels: Mapping[int, Sentiment] | None = None,
    progress: Progress = SILENT,
    drawn: np.ndarray | None = None,
    memory: Memory | None = None,
    tuning: Tuning = DEFAULT_TUNING,
    numbers: np.ndarray | None = None,
    upcoming: Iterable[ReviewBatch] = (),
) -> Model:
    """`numbers` (reviews,) are those by which the corrections know them; without it, they count from 0.

    `review_labels` go by position. `drawn` (reviews,) is false for those that are only here for their corrected
    sentences, or to be encoded. `upcoming` are the batches that the model will annotate; a start may be made on them.
    """
    if not any(character.isalnum() for text in reviews.texts for character in text):
        if len(reviews):
            raise UserError("The reviews hold no words to learn from, only ratings, emoji or punctuation.")
        raise UserError("There is no review text to learn from. Import reviews first.")
    if not any(aspect.terms for aspect in lexicon.aspects):
        raise UserError("There are no signature terms to learn from. Choose a starter, or add an aspect and its terms.")
    if settings.preset == "thorough":
        require_encoder()  # before the work, not in the middle of it
    numbers = np.arange(len(reviews)) if numbers is None else numbers
    if settings.preset == "paper":
        sides = explained_sides(reviews.ratings, 0, review_labels)
        return train_paper(reviews, numbers, lexicon, settings, corrections, sides, progress)
    positions = np.arange(len(reviews)) if drawn is None else np.flatnonzero(drawn)
    labels, memory, head_start = review_labels or {}, memory or Memory(), HeadStart(reviews.take(positions))
    with head_start.parsing_meanwhile(upcoming if memory.empty else (), lexicon):  # or it may have their features
        return train_default(
            reviews, numbers, lexicon, settings, corrections, labels, positions, tuning, memory, progress, head_start
        )


def out_of_fold(reviews: ReviewBatch, lexicon: Lexicon, settings: Settings, progress: Progress = SILENT) -> Annotations:
    """Each review as labelled by a model that was not shown its rating."""
    if settings.preset == "thorough":  # reading a project must not need the encoder
        settings = replace(settings, preset="default")
    fold, memory = folds(reviews.texts, FOLDS, settings.seed), Memory()

    def blind_to(hidden: np.ndarray) -> tuple[Model, ReviewBatch]:
        blind = replace(reviews, ratings=np.where(hidden, np.nan, reviews.ratings))
        return train_model(blind, lexicon, settings, progress=progress, memory=memory), blind.take(
            np.flatnonzero(hidden)
        )

    trained = (blind_to(fold == number) for number in range(FOLDS))
    parts = list(worked_ahead(lambda pair: pair[0].annotate(pair[1]), trained, progress))
    return Annotations.concatenate(parts).take(np.argsort(np.argsort(fold, kind="stable")))


_KINDS = {kind.__name__: kind for kind in (DefaultModel, PaperModel)}


def model_to_bytes(model: Model) -> bytes:
    header = {"kind": type(model).__name__, "lexicon": asdict(model.lexicon), "report": asdict(model.report)}
    arrays = {f"{part}.{name}": array for part, named in model.to_arrays().items() for name, array in named.items()}
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays)
    return buffer.getvalue()


def model_from_bytes(data: bytes) -> Model:
    arrays: dict[str, dict[str, np.ndarray]] = defaultdict(dict)
    with np.load(io.BytesIO(data), allow_pickle=False) as stored:
        for key in stored.files:
            part, _, name = key.partition(".")
            arrays[part][name] = stored[key]
    try:
        header = json.loads(arrays.pop("header")[""].tobytes())
        lexicon, report = lexicon_from_json(header["lexicon"]), report_from_json(header["report"])
        return _KINDS[header["kind"]].from_arrays(lexicon, report, arrays)
    except (KeyError, TypeError, ValueError) as error:
        raise UserError("The model was made by another version of LSE Studio. Train again.") from error
