"""The report's elements as pieces to draw, in the units of its style sheet. Qt's rich text has no grids or SVG."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from xml.etree.ElementTree import Element, tostring

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPainter, QTextDocument, QTextOption
from PySide6.QtSvg import QSvgRenderer

from lse_core.support.arrays import slices

_LATIN_FONTS = ["Segoe UI", "Helvetica Neue", "Roboto", "Noto Sans", "Liberation Sans", "DejaVu Sans"]
CHINESE_FONTS = ["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"]
_GUTTER = 28
_FIGURE_WIDTHS = {"totals": 150, "brief": 62}  # of a table's columns but the first
# By class, or else by tag: the gap above, the size, the colour, and whether it is bold.
_TYPE = {
    "kicker": (0, 13, "accent", True),
    "facts": (0, 14, "muted", False),
    "note": (6, 12, "muted", False),
    "h1": (0, 30, "text", True),
    "h2": (24, 18, "text", True),
    "h3": (0, 14, "text", True),
    "p": (5, 14, "text", False),
    "strong": (0, 23, "text", True),
    "span": (0, 12, "muted", False),
    "q": (0, 13, "text", False),
    "cite": (0, 11, "muted", False),
}


@dataclass(frozen=True)
class Piece:
    """What is never broken over two sheets."""

    height: float
    draw: Callable[[QPainter], object]
    gap: float = 0  # above it
    leads: bool = False  # it belongs with the next
    ends_sheet: bool = False

    def draw_at(self, painter: QPainter, x: float, y: float, scale: float = 1) -> None:
        painter.save()
        painter.translate(x, y)
        painter.scale(scale, scale)
        self.draw(painter)
        painter.restore()


def _placed(parts: Sequence[tuple[float, float, Piece]], gap: float = 0) -> Piece:
    """Each part at its x and y."""

    def draw(painter: QPainter) -> None:
        for x, y, piece in parts:
            piece.draw_at(painter, x, y)

    return Piece(max((y + piece.height for _, y, piece in parts), default=1), draw, gap)


def _stacked(pieces: Iterable[Piece], gap: float = 0) -> Piece:
    parts: list[tuple[float, float, Piece]] = []
    for piece in pieces:
        parts.append((0, parts[-1][1] + parts[-1][2].height + piece.gap if parts else 0, piece))
    return _placed(parts, gap)


def _together(pieces: list[Piece]) -> list[Piece]:
    """On one sheet, if they fit on one."""
    return [replace(piece, leads=True) for piece in pieces[:-1]] + pieces[-1:]


class ReportLayout:
    def __init__(self, colours: Mapping[str, str], chinese: bool) -> None:
        self._colours = colours
        self._families = CHINESE_FONTS + _LATIN_FONTS if chinese else _LATIN_FONTS + CHINESE_FONTS

    def flow(self, elements: Iterable[Element], width: float, tone: str = "muted") -> list[Piece]:
        return [piece for element in elements for piece in self._pieces(element, width, tone)]

    def footer(self, text: str, width: float) -> Piece:
        return self._text(escape(text), width, 11, "muted", align="right")

    def _pieces(self, element: Element, width: float, tone: str) -> list[Piece]:
        look = element.get("class", "")
        tone = look if look in ("positive", "negative") else tone
        match element.tag, look:
            case _, "opening":
                *pieces, last = self.flow(element, width)
                return [*pieces, replace(last, ends_sheet=True)]
            case _, "charts" | "sides":
                return self._grid(list(element), width)
            case _, "tiles":
                return [self._tiles(element, width)]
            case _, "legend":
                return [self._legend(element, width)]
            case "article" | "figure", _:
                return [_stacked(self.flow(element, width, tone), 18)]
            case "figcaption", _:
                hints = [self._text(_words(hint), width, 12, "muted") for hint in element.iter("p")]
                return [*self.flow(element.iter("h3"), width), *hints]
            case "svg", _:
                return [self._drawing(element, width)]
            case "table", _:
                rows = [self._row(row, width, _FIGURE_WIDTHS.get(look, 84), tone) for row in element.iter("tr")]
                return _together(rows)
            case "ul", _:
                return _together(self.flow(element, width))
            case "section", _ if element.find("ul") is not None and element.find("div/figure") is not None:
                findings, rest = self.flow(element[:2], width), self.flow(element[2:], width)
                return _together(findings + rest[:1]) + rest[1:]
            case "li", _:
                sign = self._text({"positive": "+", "negative": "−"}.get(tone, "•"), 14, 14, tone, True, "center")
                return [_placed([(0, 0, sign), (22, 0, self._text(_words(element), width - 22, 14))], 4)]
            case "blockquote", _:
                words = _stacked(self.flow(element, width - 12))
                return [_placed([(0, 0, self._block(2, words.height, "border")), (12, 0, words)], 8)]
            case "h4", _:
                name = self._text(_words(element[0]), width, 13, tone, True)
                count = self._text(_words(element[1]), width, 12, "muted", align="right")
                return [_placed([(0, 0, self._block(width, 2, tone)), (0, 6, name), (0, 7, count)])]
            case tag, _ if tag in _TYPE:
                gap, *style = _TYPE.get(look) or _TYPE[tag]
                text = replace(self._text(_words(element), width, *style), gap=gap)  # type: ignore[arg-type]
                if tag != "h2":
                    return [text]
                return [replace(_stacked([text, replace(self._block(width, 1, "border"), gap=3)], gap), leads=True)]
        return self.flow(element, width, tone)

    def _grid(self, cells: list[Element], width: float) -> list[Piece]:
        half, rows = (width - _GUTTER) / 2, []
        for wide, run in groupby(cells, lambda cell: cell.get("class") == "wide"):
            pieces = [_stacked(self.flow([cell], width if wide else half)) for cell in run]
            for together in slices(pieces, 1 if wide else 2):
                rows.append(_placed([(place * (half + _GUTTER), 0, cell) for place, cell in enumerate(together)], 14))
        return rows

    def _tiles(self, tiles: Element, width: float) -> Piece:
        step = (width + 12) / len(tiles)
        words = [_stacked(self.flow(tile, step - 40)) for tile in tiles]
        ground = self._block(step - 12, max(each.height for each in words) + 18, "ground", 10)
        tiled = (_placed([(0, 0, ground), (14, 8, each)]) for each in words)
        return _placed([(place * step, 0, tile) for place, tile in enumerate(tiled)], 14)

    def _legend(self, legend: Element, width: float) -> Piece:
        keys = [
            f'<span style="color:{self._painted(key[0].attrib["style"].partition(":")[2])}">■</span>&nbsp;{_words(key)}'
            for key in legend
        ]
        return self._text("&nbsp;&nbsp;&nbsp; ".join(keys), width, 12, "muted", align="center")

    def _row(self, row: Element, width: float, figure_width: float, tone: str) -> Piece:
        head, name_width = row[0].tag == "th", width - figure_width * (len(row) - 1)
        name = escape(row[0].text or "") + "".join(map(self._inline, row[0]))
        cells = [(0.0, 4.0, self._text(name, name_width, 13, tone if head else "text", head))]
        for place, cell in enumerate(row[1:]):
            figure = self._text(_words(cell), figure_width, 13 - head, "muted" if head else "text", align="right")
            cells.append((name_width + place * figure_width, 4 + head, figure))
        rule = replace(self._block(width, 1 + head, tone if head else "border"), gap=4)
        return _stacked([_placed(cells), rule], 10 * head)

    def _inline(self, part: Element) -> str:
        if part.tag == "b":
            return f"<b>{_words(part)}</b>"
        colour = self._colours["rising" if part.tag == "mark" else "muted"]
        before = "<br>" if part.tag == "q" else "&nbsp;&nbsp;&nbsp;"
        return f'{before}<span style="font-size:12px; color:{colour}">{_words(part)}</span>'

    def _drawing(self, svg: Element, width: float) -> Piece:
        styles = "".join(f".{name} {{fill: {colour}}}" for name, colour in self._colours.items())
        marks = re.sub(r'(style|fill|stroke)="[^"]*"', lambda found: self._painted(found[0]), "".join(map(_xml, svg)))
        box, family = svg.attrib["viewBox"], QFontInfo(QFont(self._families)).family()  # QtSvg takes no list
        renderer = QSvgRenderer(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><style>{styles} .bold {{font-weight: bold}}'
            f'</style><g font-size="12" font-family="{escape(family)}">{marks}</g></svg>'.encode()
        )
        across, down = map(float, box.split()[2:])
        area = QRectF(0, 0, width, width * down / across)
        return Piece(area.height(), lambda painter: renderer.render(painter, area), 6)

    def _painted(self, style: str) -> str:
        return re.sub(r"var\(--([\w-]+)\)", lambda found: self._colours[found[1]], style)

    def _block(self, width: float, height: float, colour: str, radius: float = 0) -> Piece:
        def draw(painter: QPainter) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._colours[colour]))
            painter.drawRoundedRect(QRectF(0, 0, width, height), radius, radius)

        return Piece(height, draw)

    def _text(
        self, html: str, width: float, size: int, colour: str = "text", bold: bool = False, align: str = "left"
    ) -> Piece:
        font = QFont(self._families)
        font.setPixelSize(size)
        font.setBold(bold)
        for feature in ("locl", "liga"):  # their digits and ligatures could not be copied or searched for
            font.setFeature(QFont.Tag(feature), 0)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        document = QTextDocument(defaultFont=font, documentMargin=0)
        document.setDefaultTextOption(option)
        document.setHtml(f'<div align="{align}" style="color:{self._colours[colour]}">{html}</div>')
        document.setTextWidth(width)
        return Piece(max(document.size().height(), 1), document.drawContents)


def _words(element: Element) -> str:
    text = escape("".join(element.itertext()))
    return f"“{text}”" if element.tag == "q" else text


def _xml(element: Element) -> str:
    return tostring(element, "unicode")
