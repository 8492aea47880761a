"""The sentences whose labels the last training changed, with their labels before and after."""

from collections.abc import Sequence

import numpy as np

from lse_core.export.cells import CellBlock, CellKind, TableColumn, looked_up
from lse_core.export.tables import SENTIMENTS, Labelled, SentenceTable
from lse_core.labels.annotations import Annotations
from lse_core.lexicon.aspects import Aspect
from lse_core.project.changes import labels_before

_SHARED = 6  # columns: from the review's id to the sentiment


class ChangeTable:
    title = "Changes"

    def __init__(self, aspects: Sequence[Aspect]) -> None:
        self._sentences = SentenceTable(aspects)
        before = [TableColumn("aspects_before", CellKind.TEXT, 20), TableColumn("sentiment_before", CellKind.LABEL)]
        self.columns = [*self._sentences.columns[:_SHARED], *before]

    def block(self, labelled: Labelled, before: Annotations, wanted: np.ndarray) -> CellBlock:
        sentiment, aspects = (values[wanted] for values in labels_before(labelled.labels, before))
        cells = self._sentences.block(labelled, wanted).cells[:_SHARED]
        return CellBlock([*cells, self._sentences.joined_names(aspects, aspects), looked_up(SENTIMENTS, sentiment)])
