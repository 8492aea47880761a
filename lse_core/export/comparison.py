"""The table of a comparison: a row for each side of each aspect, and for each theme."""

import numpy as np

from lse_core.export.cells import CellBlock, CellKind, Cells, TableColumn, number_cells
from lse_core.insights.comparison import Comparison
from lse_core.insights.scope import OTHER

COLUMNS = (
    TableColumn("name", CellKind.TEXT, 36),
    TableColumn("kind", CellKind.LABEL),
    TableColumn("sentiment", CellKind.LABEL),
    *(TableColumn(name, CellKind.NUMBER) for name in ("share_a", "share_b", "low", "high", "clear")),
    *(TableColumn(name, CellKind.NUMBER) for name in ("reviews_a", "reviews_b", "with_text_a", "with_text_b")),
)


def comparison_block(comparison: Comparison) -> CellBlock:
    rows = comparison.differences
    taken = any(each.kind == "aspect" and str(each.name).casefold() == "other" for each in rows)
    other = "other (no aspect)" if taken else "other"
    words = (
        [other if each.name == OTHER.name else str(each.name) for each in rows],
        [each.kind for each in rows],
        [each.sentiment.name.lower() for each in rows],
    )
    figures = np.array([(*each.values, each.low, each.high, each.clear, *each.counts, *each.sizes) for each in rows])
    return CellBlock([*map(Cells.of, words), *map(number_cells, figures.round(6).T)])
