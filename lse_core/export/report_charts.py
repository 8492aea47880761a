"""A chart as inline SVG."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from html import escape

from lse_core.insights.charts import Band, Box, Chart, Dot, Label, Line, Mark, Words

_ROW_HEIGHT, _TABLE_ROW_HEIGHT = 32, 22
_LETTER_WIDTH = 6.6  # at 12 pixels; a Han character takes two
_LONGEST_NAME = 22


def paint(colour: str) -> str:
    """A chart's colour in CSS."""
    return f"var(--{colour})"


def chart_svg(chart: Chart, width: int, height: int, say: Callable[[Words], str]) -> str:
    """A list is as high as its rows need; any other chart is `height` high."""
    return _Drawing(chart, width, height, say).svg()


class _Drawing:
    def __init__(self, chart: Chart, width: int, height: int, say: Callable[[Words], str]) -> None:
        self._chart, self._width, self._say = chart, width, say
        self._y_ticks = [(value, _shortened(say(words), _LONGEST_NAME)) for value, words in chart.y.ticks]
        self._left = max(_length(text) for _, text in self._y_ticks) * _LETTER_WIDTH + 12 + 20 * bool(chart.y.title)
        self._right = width - (4 if chart.rows else 16)
        self._top = 24 if chart.headed else 8
        row_height = _TABLE_ROW_HEIGHT if chart.headed else _ROW_HEIGHT
        self._bottom = self._top + (chart.rows * row_height or height)

    def svg(self) -> str:
        chart = self._chart
        height = self._bottom + (4 if chart.rows else 44 if chart.x.title else 26)
        body = "".join([*self._axes(), *map(self._mark, chart.marks)])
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
        for value, words in reversed(chart.x.ticks):
            room = (self._right - self._left) / len(chart.x.ticks)
            text = _shortened(self._say(words), int(room / _LETTER_WIDTH)) if chart.headed else self._say(words)
            half = _length(text) * _LETTER_WIDTH / 2
            x = min(self._x(value), self._width - half)
            if chart.headed or x <= free - half:
                free = x - half - _LETTER_WIDTH
                yield _text(x, 11 if chart.headed else self._bottom + 15, text, 0, "muted")
        if chart.x.title:
            yield _text((self._left + self._right) / 2, self._bottom + 35, self._say(chart.x.title), 0, "muted")
        if chart.y.title:
            title = _text(-(self._top + self._bottom) / 2, 8, self._say(chart.y.title), 0, "muted")
            yield f'<g transform="rotate(-90)">{title}</g>'

    def _points(self, xs: Sequence[float], ys: Sequence[float]) -> str:
        return " ".join(f"{self._x(x)},{self._y(y)}" for x, y in zip(xs, ys, strict=True))

    def _tip(self, mark: Box | Dot) -> str:
        return f"<title>{escape(self._say(mark.target.tip))}</title>" if mark.target else ""

    def _mark(self, mark: Mark) -> str:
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
                text = _shortened(self._say(mark.words), _LONGEST_NAME)
                return _text(self._x(mark.x), self._y(mark.y), text, mark.side, mark.colour, mark.bold)


def _text(x: float, y: float, text: str, side: int, colour: str, bold: bool = False) -> str:
    anchor = ("middle", "start", "end")[side]
    look = f'text-anchor="{anchor}" class="{colour}{" bold" * bold}"'
    return f'<text x="{x + 5 * side:.1f}" y="{y + 4:.1f}" {look}>{escape(text)}</text>'


def _length(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _shortened(text: str, most: int) -> str:
    if _length(text) <= most:
        return text
    text = text[:most]
    while text and _length(text) >= most:
        text = text[:-1]
    return text + "…"
