"""Second labels for the reviews that the current run learned from, by models that did not see their ratings."""

import io
import zlib

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.models.sampling import sampled_share
from lse_core.project.database import Database
from lse_core.project.faults import damaged
from lse_core.project.labelling import Labelling
from lse_core.project.predictions import ARRAYS, labelling_run
from lse_core.project.reviews import Reviews
from lse_core.project.runs import Runs
from lse_core.project.summary import summarise

# Memorised ratings add up to 0.16 stars to a driver where every review taught the model; at this share, under 0.01.
_HARMLESS_SHARE = 0.05


class OutOfFold:
    def __init__(self, database: Database, current: Labelling, runs: Runs) -> None:
        self._database = database
        self._current = current
        self._runs = runs

    def save(self, run_id: int, numbers: np.ndarray, labels: Annotations) -> None:
        """They take the place of any other run's."""
        buffer = io.BytesIO()
        arrays = {name: getattr(labels, name) for name in ("aspect_ids", *ARRAYS)}
        np.savez_compressed(buffer, allow_pickle=False, numbers=numbers, **arrays)
        data = buffer.getvalue()
        with self._database.writing() as connection:
            connection.execute("DELETE FROM out_of_fold")
            connection.execute("INSERT INTO out_of_fold VALUES (?, ?, ?)", (run_id, zlib.crc32(data), data))

    def complaints(self, question: str = "") -> tuple[np.ndarray, np.ndarray] | None:
        """The reviews' numbers and their masks as in `Scope.complained`, with corrections; None until saved."""
        with self._database.snapshot():
            current = labelling_run(self._database)
            rows = current and self._database.rows("SELECT checksum, data FROM out_of_fold WHERE run = ?", current.id)
            if not rows:
                return (np.empty(0, np.int64), np.empty(0, np.uint64)) if self._needless() else None
            [(checksum, data)] = rows
            if zlib.crc32(data) != checksum:
                raise damaged(self._database.path)
            with np.load(io.BytesIO(data), allow_pickle=False) as stored:
                numbers = stored["numbers"]
                labels = Annotations(tuple(stored["aspect_ids"].tolist()), **{name: stored[name] for name in ARRAYS})
            columns = self._current.stored().columns
            corrected = self._current.corrected(columns.labels(labels), numbers, np.ones(len(numbers), bool))
            said = self._current.of_answers(question, numbers, corrected)
        return numbers, columns.only_trained().masks(summarise(said)["complained"])

    def _needless(self) -> bool:
        """Whether the run learned from so few of the reviews that all may keep their labels."""
        run, reviews = self._runs.current(), Reviews(self._database)
        known = reviews.numbers()[reviews.numbers() < (run.end if run else 0)]
        return sampled_share(reviews.ratings()[known]) <= _HARMLESS_SHARE
