"""The current run's annotations, as stored, and as they read after the aspects have been edited."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lse_core.models.annotations import ASPECT_FIELDS, REVIEW_FIELDS, SENTENCE_FIELDS, Annotations
from lse_core.project.blocks import Block, Blocks
from lse_core.project.curation import Curation
from lse_core.project.database import Database
from lse_core.project.summary import MASKS, STORED_FIELDS, summarise

ARRAYS = {"offsets": "<i8"} | REVIEW_FIELDS | SENTENCE_FIELDS | ASPECT_FIELDS


class CurrentRun(NamedTuple):
    id: int
    aspect_ids: list[int]  # of the stored columns


def current_run(database: Database) -> CurrentRun | None:
    rows = database.rows("SELECT details FROM jobs WHERE kind = 'run' AND state = 'done'")
    if not rows:
        return None
    details = database.parse(rows[0][0])
    return CurrentRun(details["run"], details["aspect_ids"])


def annotation_fields(annotations: Annotations) -> dict[str, bytes]:
    """The fields of one block."""
    summary = summarise(annotations)
    return {name: getattr(annotations, name).astype(dtype).tobytes() for name, dtype in ARRAYS.items()} | {
        f"summary:{name}": summary[name].astype(dtype).tobytes() for name, dtype in STORED_FIELDS.items()
    }


class Predictions:
    """Has a column for each of today's aspects: blank for a new one, joined for a merged one, none for a removed one.

    Use it inside the transaction that made it.
    """

    def __init__(self, database: Database, curation: Curation) -> None:
        self._blocks = Blocks.of(database, "run")
        current, heirs = current_run(database), curation.heirs()
        self._stored_ids = tuple(current.aspect_ids if current else ())
        self.aspect_ids = curation.lexicon().aspect_ids
        self.review_count = self._blocks.review_count
        self._moves = [  # from a stored column to one of today's
            (column, self.aspect_ids.index(heir))
            for column, aspect in enumerate(self._stored_ids)
            if (heir := heirs.get(aspect, aspect)) in self.aspect_ids
        ]
        self.stamp = (self._blocks.stamp, self.aspect_ids, self._moves)

    def read(self, ascending: np.ndarray) -> Annotations:
        """Reviews imported after the run are blank."""
        parts = [self._block(block).take(rows) for block, rows in self._blocks.holding(ascending)]
        parts.append(Annotations.blank(self._stored_ids, int(np.count_nonzero(ascending >= self.review_count))))
        return self.with_todays_aspects(Annotations.concatenate(parts))

    def with_todays_aspects(self, stored: Annotations) -> Annotations:
        """`stored` has a column for each aspect of the current run."""
        if self.aspect_ids == self._stored_ids:
            return stored
        aspects = np.zeros((len(stored.start), len(self.aspect_ids)), bool)
        scores = np.zeros_like(aspects, np.float16)
        for source, target in self._moves:
            aspects[:, target] |= stored.aspects[:, source]
            scores[:, target] = np.maximum(scores[:, target], stored.aspect_scores[:, source])
        orphaned = stored.aspects.any(axis=1) & ~aspects.any(axis=1)
        explanation = stored.explanation & ~orphaned
        return replace(
            stored, aspect_ids=self.aspect_ids, aspects=aspects, aspect_scores=scores, explanation=explanation
        )

    def summary(self, review_count: int) -> dict[str, np.ndarray]:
        """The `STORED_FIELDS` of all the project's reviews, before corrections."""
        blank = (0, review_count - self.review_count)
        fields = {
            name: np.pad(self._blocks.array(f"summary:{name}", dtype), blank) for name, dtype in STORED_FIELDS.items()
        }
        if self.aspect_ids != self._stored_ids:
            for name in MASKS.values():
                stored, fields[name] = fields[name], np.zeros(review_count, np.uint64)
                for source, target in self._moves:
                    fields[name] |= (stored >> source & 1) << target
        return fields

    def _block(self, block: Block) -> Annotations:
        arrays = {name: np.frombuffer(self._blocks.field(block, name), dtype) for name, dtype in ARRAYS.items()}
        for name in ASPECT_FIELDS:
            arrays[name] = arrays[name].reshape(len(arrays["start"]), len(self._stored_ids))
        return Annotations(self._stored_ids, **arrays)
