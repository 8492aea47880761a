"""A chart as inline SVG."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from html import escape

from lse_core.insights.charts import Band, Box, Callout, Chart, Dot, Label, Line, Words
from lse_core.insights.fitting import (
    LINE_HEIGHT,
    LONGEST_CALLOUT,
    SLANT,
    callout_places,
    fitted,
    fitted_heads,
    leader,
    name_room,
)

_ROW_HEIGHT, _TABLE_ROW_HEIGHT = 32, 22
_TICK_GAP = 7
_SLANT_OVERHANG = 60  # of the last head, beyond its column


def paint(colour: str) -> str:
    """A chart's colour in CSS."""
    return colour if colour.startswith("#") else f"var(--{colour})"


def chart_svg(chart: Chart, width: int, height: int, say: Callable[[Words], str]) -> str:
    """A list is as high as its rows need; any other chart is `height` high."""
    return _Drawing(chart, width, height, say).svg()


class _Drawing:
    def __init__(self, chart: Chart, width: int, height: int, say: Callable[[Words], str]) -> None:
        self._chart, self._width, self._say = chart, width, say
        names = fitted([say(words) for _, words in chart.y.ticks], name_room(width), _width)
        self._y_ticks = [(value, name) for (value, _), name in zip(chart.y.ticks, names, strict=True)]
        self._left = max(map(_width, names)) + 12 + 20 * bool(chart.y.title)
        self._right = width - (4 if chart.rows else 16)
        room = (self._right - self._left) / (chart.x.high - chart.x.low) - 4
        self._heads = fitted_heads([say(words) for _, words in chart.x.ticks], room, _width) if chart.headed else None
        if self._heads and self._heads.slanted:
            self._right -= _SLANT_OVERHANG
        self._top = round(self._heads.height) if self._heads else 8
        row_height = _TABLE_ROW_HEIGHT if chart.headed else _ROW_HEIGHT
        self._bottom = self._top + (chart.rows * row_height or height)

    def svg(self) -> str:
        chart = self._chart
        height = self._bottom + (4 if chart.rows else 44 if chart.x.title else 26)
        marks = [self._mark(mark) for mark in chart.marks if not isinstance(mark, Callout)]
        body = "".join([*self._axes(), *self._head_texts(), *marks, *self._callouts()])
        name = escape(self._say(chart.title))
        return f'<svg viewBox="0 0 {self._width} {height}" role="img" aria-label="{name}">{body}</svg>'

    def _x(self, value: float) -> float:
        axis = self._chart.x
        return round(self._left + (value - axis.low) / (axis.high - axis.low) * (self._right - self._left), 1)

    def _y(self, value: float) -> float:
        axis = self._chart.y
        return round(self._bottom - (value - axis.low) / (axis.high - axis.low) * (self._bottom - self._top), 1)

    def _axes(self) -> Iterable[str]:
        chart = self._chart
        for value, text in self._y_ticks:
            if chart.y.grid:
                yield self._mark(Line([chart.x.low, chart.x.high], [value, value], "border", 1))
            yield _text(self._left - 2, self._y(value), text, -1, "text" if chart.rows else "muted")
        free = float(self._width)  # how far right the next name may reach
        for value, words in () if chart.headed else reversed(chart.x.ticks):
            half = _width(self._say(words)) / 2
            x = min(max(self._x(value), half), self._width - half)
            if x <= free - half:
                free = x - half - _TICK_GAP
                yield _text(x, self._bottom + 15, self._say(words), 0, "muted")
        if chart.x.title:
            yield _text((self._left + self._right) / 2, self._bottom + 35, self._say(chart.x.title), 0, "muted")
        if chart.y.title:
            title = _text(-(self._top + self._bottom) / 2, 8, self._say(chart.y.title), 0, "muted")
            yield f'<g transform="rotate(-90)">{title}</g>'

    def _head_texts(self) -> Iterable[str]:
        if not (heads := self._heads):
            return
        for (value, _), lines in zip(self._chart.x.ticks, heads.lines, strict=True):
            x, y = self._x(value), self._top - 11
            if heads.slanted:
                yield f'<g transform="rotate(-{SLANT} {x} {y + 8:.1f})">{_text(x, y + 8, lines[0], 1, "muted")}</g>'
            else:
                yield from (_text(x, y - up * LINE_HEIGHT, line, 0, "muted") for up, line in enumerate(lines[::-1]))

    def _callouts(self) -> Iterable[str]:
        marks, left, top = [mark for mark in self._chart.marks if isinstance(mark, Callout)], self._left, self._top
        names = fitted([self._say(mark.words) for mark in marks], LONGEST_CALLOUT, _width)
        points = [(self._x(mark.x) - left, self._y(mark.y) - top) for mark in marks]
        places = callout_places(
            points, list(map(_width, names)), (self._right - left, self._bottom - top), self._chart.of_lines
        )
        for mark, name, point, place in zip(marks, names, points, places, strict=True):
            ends = " ".join(f"{left + x:.1f},{top + y:.1f}" for x, y in leader(point, place, _width(name)))
            yield f'<polyline points="{ends}" style="fill:none;stroke:{paint(mark.colour)};stroke-width:1"/>'
            yield _text(left + place[0], top + place[1], name, 0, "text")

    def _points(self, xs: Sequence[float], ys: Sequence[float]) -> str:
        return " ".join(f"{self._x(x)},{self._y(y)}" for x, y in zip(xs, ys, strict=True))

    def _tip(self, mark: Box | Dot) -> str:
        return f"<title>{escape(self._say(mark.target.tip))}</title>" if mark.target else ""

    def _mark(self, mark: Box | Dot | Line | Band | Label) -> str:
        colour = paint(mark.colour)
        match mark:
            case Box():
                x, y = self._x(mark.left), self._y(mark.top)
                size = f'width="{self._x(mark.right) - x:.1f}" height="{self._y(mark.bottom) - y:.1f}"'
                style = f"fill:{colour};fill-opacity:{mark.opacity:.2f}" + (f";stroke:{colour}" * mark.outlined)
                return f'<rect x="{x}" y="{y}" {size} rx="2" style="{style}">{self._tip(mark)}</rect>'
            case Dot():
                place = f'cx="{self._x(mark.x)}" cy="{self._y(mark.y)}" r="{mark.size / 2 - 0.5}"'
                style = f"fill:{'#fff' if mark.hollow else colour};stroke:{colour};stroke-width:1.5"
                return f'<circle {place} style="{style}">{self._tip(mark)}</circle>'
            case Line():
                style = f"fill:none;stroke:{colour};stroke-width:{mark.width}" + ";stroke-dasharray:4 4" * mark.dashed
                return f'<polyline points="{self._points(mark.xs, mark.ys)}" style="{style}"/>'
            case Band():
                points = self._points([*mark.xs, *reversed(mark.xs)], [*mark.low, *reversed(mark.high)])
                return f'<polygon points="{points}" style="fill:{colour};fill-opacity:.14"/>'
            case Label():
                text = self._say(mark.words)
                return _text(self._x(mark.x), self._y(mark.y), text, mark.side, mark.colour, mark.bold)


def _text(x: float, y: float, text: str, side: int, colour: str, bold: bool = False) -> str:
    anchor = ("middle", "start", "end")[side]
    look = f'text-anchor="{anchor}" class="{colour}{" bold" * bold}"'
    return f'<text x="{x + 5 * side:.1f}" y="{y + 4:.1f}" {look}>{escape(text)}</text>'


def _width(text: str) -> float:
    """About, at 12 pixels: the reader's font is not known."""
    return sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "…MWmw":
        return 12
    return 4.2 if character in " .,:/()-'fijlrt" else 8.2 if character.isupper() else 7.4
