"""The themes that were found in all the reviews. Finding them again after each training would reshuffle the list."""

import json
import zlib
from contextlib import suppress
from typing import NamedTuple

from lse_core.discovery.themes.rules import Theme
from lse_core.project.database import Database
from lse_core.project.runs import Runs
from lse_core.support.messages import UserError

FOUND_THEMES = "found_themes"  # the document. It holds reviewers' words, so a removal or an update deletes it


class Found(NamedTuple):
    listed: list[Theme]
    watched: list[Theme]  # listed only while they rise


class FoundThemes:
    def __init__(self, database: Database, runs: Runs) -> None:
        self._database, self._runs = database, runs

    def get(self) -> Found | None:
        stored = self._database.document(FOUND_THEMES, None)
        if not stored or stored["basis"] != self._basis():
            return None
        return Found(*([Theme.from_json(each) for each in stored[name]] for name in Found._fields))

    def keep(self, found: Found) -> None:
        """Call it in the snapshot that they were found in. Failing only costs finding them again."""
        basis = self._basis()
        stored = {name: [each.to_json() for each in themes] for name, themes in found._asdict().items()}
        with suppress(UserError), self._database.outside_snapshot(), self._database.writing():
            if self._basis() == basis:
                self._database.set_document(FOUND_THEMES, stored | {"basis": basis})

    def _basis(self) -> int:
        """They hold for the same reviews, read the same way: terms and corrections only change their counts."""
        state, run = self._database.state(), self._runs.current()
        reviews = [job.details for job in state.jobs if job.kind in ("import", "removal")]
        reading = run and (run.settings.preset, run.settings.seed, sorted(run.lexicon.sentiment_words.items()))
        return zlib.crc32(json.dumps([reviews, reading, self._runs.staleness().reviews]).encode())
