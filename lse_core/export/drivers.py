"""The table of drivers: a row for each aspect."""

import numpy as np

from lse_core.export.cells import Block, Cells, Column, Kind, number_cells
from lse_core.insights.drivers import Drivers
from lse_core.insights.scope import Scope

DRIVER_COLUMNS = (
    Column("aspect", Kind.TEXT, 20),
    *(Column(name, Kind.NUMBER) for name in ("complaints", "stars_lost", "low", "high", "share")),
)


def drivers_block(scope: Scope, drivers: Drivers) -> Block:
    figures = (scope.complaints, drivers.stars_lost, drivers.low, drivers.high, scope.complaints / len(scope))
    names = Cells.of([aspect.name for aspect in scope.aspects])
    return Block([names, *(number_cells(np.round(each, 4)) for each in figures)])
