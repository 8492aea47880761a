"""Findings and charts, described once for the window and the report to draw in their own ways.

A colour is "positive", "negative", "accent", "text", "muted", "outline", or "#rrggbb" for one of several lines.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lse_core.project.filters import Filter
from lse_core.support.messages import Message

Words = Message | str
_FEW_CALLOUTS = 8


@dataclass(frozen=True)
class Target:
    """The reviews behind a figure: `Scope.narrowed(condition)` selects exactly `count` of them."""

    condition: Filter
    count: int
    tip: Words = ""


@dataclass(frozen=True)
class Box:
    left: float
    right: float
    bottom: float
    top: float
    colour: str
    target: Target | None = None
    opacity: float = 1.0
    outlined: bool = False


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    colour: str
    target: Target | None = None
    size: int = 8  # pixels across
    hollow: bool = False


@dataclass(frozen=True)
class Line:
    xs: Sequence[float]
    ys: Sequence[float]
    colour: str
    width: float = 2
    dashed: bool = False


@dataclass(frozen=True)
class Band:
    xs: Sequence[float]
    low: Sequence[float]
    high: Sequence[float]
    colour: str


@dataclass(frozen=True)
class Label:
    x: float
    y: float
    words: Words
    side: int = 0  # -1 to the left of the point, 0 on it, 1 to its right
    colour: str = "text"
    bold: bool = False


@dataclass(frozen=True)
class Callout:
    """The name of a point. It is put where there is room, with a line to the point."""

    x: float
    y: float
    words: Words
    colour: str = "text"  # of the line


Mark = Box | Dot | Line | Band | Label | Callout


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: Sequence[tuple[float, Words]] = ()
    title: Words = ""
    grid: bool = False


@dataclass(frozen=True)
class Chart:
    title: Words
    hint: Words  # how to read it
    x: Axis
    y: Axis
    marks: Sequence[Mark]  # from back to front
    legend: Sequence[tuple[str, Words]] = ()
    rows: int = 0  # where it is a list, one unit of y each
    headed: bool = False  # the x ticks stand above it, as in a table
    of_lines: bool = False  # its callouts name several lines, and stand to the right of their ends

    @property
    def needs_width(self) -> bool:
        """Whether its names would crowd half a page."""
        return self.headed or self.of_lines or sum(isinstance(mark, Callout) for mark in self.marks) > _FEW_CALLOUTS

    @property
    def clickable(self) -> list[Box | Dot]:
        return [mark for mark in self.marks if isinstance(mark, Box | Dot) and mark.target and mark.target.count]


@dataclass(frozen=True)
class Finding:
    words: Message
    colour: str = "muted"
    target: Target | None = None


@dataclass(frozen=True)
class Section:
    title: Message
    findings: Sequence[Finding] = ()  # the most important first
    charts: Sequence[Chart] = ()
    needs: Message | None = None  # why there is nothing to show
    notes: list[Message] = field(default_factory=list)


def row_axis(names: Sequence[Words]) -> Axis:
    """Row `i` lies at y = -i, so that the first is at the top."""
    return Axis(0.5 - len(names), 0.5, [(-row, name) for row, name in enumerate(names)])


def scale(low: float, high: float, written: Callable[[float], str], title: Words = "") -> Axis:
    """From a round number at or below `low` to one at or above `high`, in a handful of steps."""
    rough = max(high - low, 1e-3) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step + 1e-9)
    last = max(math.ceil(high / step - 1e-9), first + 1)
    values = [round(place * step, 10) for place in range(first, last + 1)]
    return Axis(values[0], values[-1], [(value, written(value)) for value in values], title, grid=True)
