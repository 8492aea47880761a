"""Second labels for the reviews that the current run learned from, by models that did not see their ratings."""

import io
import zlib

import numpy as np

from lse_core.models.annotations import Annotations
from lse_core.project.corrections import Corrections
from lse_core.project.curation import Curation
from lse_core.project.database import Database, damaged
from lse_core.project.labels import overlay
from lse_core.project.predictions import ARRAYS, Predictions, current_run
from lse_core.project.summary import summarise


class OutOfFold:
    def __init__(self, database: Database, curation: Curation, corrections: Corrections) -> None:
        self._database = database
        self._curation = curation
        self._corrections = corrections

    def save(self, run_id: int, numbers: np.ndarray, labels: Annotations) -> None:
        """They take the place of any other run's."""
        buffer = io.BytesIO()
        arrays = {name: getattr(labels, name) for name in ("aspect_ids", *ARRAYS)}
        np.savez_compressed(buffer, allow_pickle=False, numbers=numbers, **arrays)
        data = buffer.getvalue()
        with self._database.writing() as connection:
            connection.execute("DELETE FROM out_of_fold")
            connection.execute("INSERT INTO out_of_fold VALUES (?, ?, ?)", (run_id, zlib.crc32(data), data))

    def complaints(self) -> tuple[np.ndarray, np.ndarray] | None:
        """The reviews' numbers and their masks as in `Summary.complained`, with corrections; None until saved."""
        with self._database.reading():
            current = current_run(self._database)
            rows = current and self._database.rows("SELECT checksum, data FROM out_of_fold WHERE run = ?", current.id)
            if not rows:
                return None
            [(checksum, data)] = rows
            if zlib.crc32(data) != checksum:
                raise damaged(self._database.path)
            with np.load(io.BytesIO(data), allow_pickle=False) as stored:
                numbers = stored["numbers"]
                labels = Annotations(tuple(stored["aspect_ids"].tolist()), **{name: stored[name] for name in ARRAYS})
            labels = Predictions(self._database, self._curation).with_todays_aspects(labels)
            corrections = self._corrections.among(numbers)
        corrected = overlay(labels, np.ones(len(numbers), bool), np.full(len(numbers), np.nan), *corrections)
        return numbers, summarise(corrected)["complained"]
