"""The table of drivers: a row for each aspect."""

import numpy as np

from lse_core.export.cells import CellBlock, CellKind, Cells, TableColumn, number_cells
from lse_core.insights.drivers import Drivers
from lse_core.insights.scope import Scope

DRIVER_COLUMNS = (
    TableColumn("aspect", CellKind.TEXT, 20),
    *(TableColumn(name, CellKind.NUMBER) for name in ("complaints", "stars_lost", "low", "high", "share")),
)


def drivers_block(scope: Scope, drivers: Drivers) -> CellBlock:
    figures = (scope.complaints, drivers.stars_lost, drivers.low, drivers.high, scope.complaints / scope.text_count)
    names = Cells.of([aspect.name for aspect in scope.aspects])
    return CellBlock([names, *(number_cells(np.round(each, 4)) for each in figures)])
