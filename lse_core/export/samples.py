"""The sheet that a colleague fills in. It is a table of sentences, cut down to what she needs."""

from collections.abc import Sequence

import numpy as np

from lse_core.export.cells import CellBlock, CellKind, Cells, TableColumn, looked_up
from lse_core.export.tables import Labelled, SentenceTable
from lse_core.lexicon.aspects import NAME_SEPARATOR, Aspect

_ANSWERS = ("aspects", "sentiment")


class SampleTable:
    title = "Sample"

    def __init__(self, aspects: Sequence[Aspect], source_columns: Sequence[str], answers: bool, origin: str) -> None:
        self._sentences, self._answers = SentenceTable(aspects, source_columns), answers
        self._choices, self._origin = f" {NAME_SEPARATOR} ".join([*(each.name for each in aspects), "none"]), origin
        columns = self._sentences.columns
        self.columns = [
            *columns[:6],
            *[TableColumn("checked", CellKind.TEXT, 9)] * answers,
            TableColumn("choose_from", CellKind.TEXT, 40),
            TableColumn("review", CellKind.TEXT, 80),
            *columns[len(columns) - len(source_columns) :],
            *(column for column in columns if answers and column.name == "fingerprint"),
            TableColumn("origin", CellKind.LABEL),
        ]

    def block(self, labelled: Labelled, asked: np.ndarray) -> CellBlock:
        wanted = np.isin(np.arange(len(labelled.labels.start)), asked)
        names = (column.name for column in self._sentences.columns)
        cells = dict(zip(names, self._sentences.block(labelled, wanted).cells, strict=True))
        fixed = {"checked": "", "choose_from": self._choices, "origin": self._origin}
        fixed |= {} if self._answers else dict.fromkeys(_ANSWERS, "")
        cells |= {name: Cells.of([cell] * len(asked)) for name, cell in fixed.items()}
        cells["review"] = looked_up(labelled.reviews.texts, labelled.labels.sentence_reviews[wanted])
        return CellBlock([cells[column.name] for column in self.columns])
