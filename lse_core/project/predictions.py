"""A run's annotations, as stored, and as they read after the aspects have been edited."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lse_core.labels.annotations import ASPECT_FIELDS, REVIEW_FIELDS, SENTENCE_FIELDS, Annotations
from lse_core.project.blocks import Block, Blocks
from lse_core.project.curation import Curation
from lse_core.project.database import Database
from lse_core.project.jobs import Kind
from lse_core.project.summary import MASKS, STORED_FIELDS, summarise
from lse_core.support.arrays import slices

_REVIEWS_AT_ONCE = 8192
ARRAYS = {"offsets": "<i8"} | REVIEW_FIELDS | SENTENCE_FIELDS | ASPECT_FIELDS


class LabellingRun(NamedTuple):
    id: int
    aspect_ids: list[int]  # of the stored columns


def labelling_run(database: Database, kind: Kind = "run") -> LabellingRun | None:
    """The run that gave the current labels, or the previous ones."""
    if not (jobs := database.state().jobs_of(kind)):
        return None
    details = database.parse(jobs[0].details)
    return LabellingRun(details["run"], details["aspect_ids"])


def annotation_fields(annotations: Annotations) -> dict[str, bytes]:
    """The fields of one block."""
    summary = summarise(annotations)
    return {name: getattr(annotations, name).astype(dtype).tobytes() for name, dtype in ARRAYS.items()} | {
        f"summary:{name}": summary[name].astype(dtype).tobytes() for name, dtype in STORED_FIELDS.items()
    }


@dataclass(frozen=True)
class AspectColumns:
    """From a run's aspects to today's: a new one is blank, merged ones are joined, and a removed one is left out."""

    stored_ids: tuple[int, ...]
    aspect_ids: tuple[int, ...]
    moves: tuple[tuple[int, int], ...]  # from a stored column to one of today's

    @classmethod
    def of(
        cls, stored_ids: Sequence[int], aspect_ids: tuple[int, ...], merged_into: Mapping[int, int]
    ) -> "AspectColumns":
        today = [merged_into.get(aspect, aspect) for aspect in stored_ids]
        moves = ((column, aspect_ids.index(aspect)) for column, aspect in enumerate(today) if aspect in aspect_ids)
        return cls(tuple(stored_ids), aspect_ids, tuple(moves))

    @property
    def trained_ids(self) -> frozenset[int]:
        """Of the others the run says nothing: not even that they are absent."""
        return frozenset(self.aspect_ids[target] for _, target in self.moves)

    def only_trained(self) -> "AspectColumns":
        """From all of today's aspects to those that the run has looked for."""
        trained = self.trained_ids
        return AspectColumns.of(self.aspect_ids, tuple(each for each in self.aspect_ids if each in trained), {})

    def labels(self, stored: Annotations) -> Annotations:
        if self.aspect_ids == self.stored_ids:
            return stored
        aspects = np.zeros((len(stored.start), len(self.aspect_ids)), bool)
        scores = np.zeros_like(aspects, np.float16)
        for source, target in self.moves:
            aspects[:, target] |= stored.aspects[:, source]
            scores[:, target] = np.maximum(scores[:, target], stored.aspect_scores[:, source])
        kept = aspects.any(axis=1) | ~stored.aspects.any(axis=1)
        marks = {
            name: getattr(stored, name) & kept for name in ("explanation", "explains_praise", "explains_complaint")
        }
        return replace(stored, aspect_ids=self.aspect_ids, aspects=aspects, aspect_scores=scores, **marks)

    def masks(self, stored: np.ndarray) -> np.ndarray:
        """The same for the masks of a `Summary`."""
        if self.aspect_ids == self.stored_ids:
            return stored
        masks = np.zeros_like(stored)
        for source, target in self.moves:
            masks |= (stored >> source & 1) << target
        return masks


class Predictions:
    """With a column for each of today's aspects."""

    def __init__(self, database: Database, curation: Curation, kind: Kind = "run") -> None:
        with database.snapshot():
            self._blocks, run = Blocks.of(database, kind), labelling_run(database, kind)
            self.columns = AspectColumns.of(
                run.aspect_ids if run else (), curation.lexicon().aspect_ids, curation.merged_into()
            )
        self.run_id = run and run.id
        self.review_count = self._blocks.review_count
        self.stamp = (self._blocks.stamp, self.columns)

    def read(self, ascending: np.ndarray) -> Annotations:
        return self.columns.labels(self.read_as_stored(ascending))

    def read_as_stored(self, ascending: np.ndarray) -> Annotations:
        """With the run's own aspects. Reviews imported after the run are blank."""
        parts = [self.block(block).take(rows) for block, rows in self._blocks.holding(ascending)]
        unseen = int(np.count_nonzero(ascending >= self.review_count))
        parts.append(Annotations.blank(self.columns.stored_ids, unseen))
        return Annotations.concatenate(parts)

    def sentence_count(self) -> int:
        return len(self._blocks.array("sentiment", ARRAYS["sentiment"]))

    def summary(self, review_count: int) -> dict[str, np.ndarray]:
        """The `STORED_FIELDS` of all the project's reviews, before corrections."""
        blank = (0, review_count - self.review_count)
        fields = {
            name: np.pad(self._blocks.array(f"summary:{name}", dtype, 0), blank)
            for name, dtype in STORED_FIELDS.items()
        }
        masks = {name: self.columns.masks(fields[name]) for name in MASKS.values()}
        kept = sum(1 << source for source, _ in self.columns.moves)
        # Only its sentences can tell whether a review has one that is left with no aspect by a removal.
        orphaned = np.flatnonzero(np.bitwise_or.reduce([fields[name] for name in masks]) & ~np.uint64(kept))
        for numbers in slices(orphaned, _REVIEWS_AT_ONCE):
            fields["aspectless_sentiments"][numbers] = summarise(self.read(numbers))["aspectless_sentiments"]
        return fields | masks

    def block(self, block: Block) -> Annotations:
        stored = self._blocks.fields((block, name) for name in ARRAYS)
        if not stored[0]:  # all of its reviews have been removed
            return Annotations.blank(self.columns.stored_ids, block.size)
        arrays = {name: np.frombuffer(data, dtype) for (name, dtype), data in zip(ARRAYS.items(), stored, strict=True)}
        for name in ASPECT_FIELDS:
            arrays[name] = arrays[name].reshape(len(arrays["start"]), len(self.columns.stored_ids))
        return Annotations(self.columns.stored_ids, **arrays)
