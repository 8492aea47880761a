"""The report as a PDF of A4 pages. It needs Qt's fonts, so it is not in the core, but it opens no window."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QPageLayout, QPageSize, QPainter, QPdfWriter, QRawFont

from lse_app.transfer.pdf_layout import CHINESE_FONTS, Piece, ReportLayout
from lse_app.translation import has_chinese_font
from lse_core.export.report_markup import FULL_WIDTH
from lse_core.support.messages import UserError

_MARGINS = QMarginsF(15, 14, 15, 9)  # in millimetres
_FOOTER = 34


def report_pdf(html: str) -> bytes:
    if QGuiApplication.instance() is None:
        # A Linux server has no display. Elsewhere, only the desktop's own platform finds the fonts.
        QGuiApplication(["lse", "-platform", "offscreen"] if sys.platform == "linux" else ["lse"])
    page = ElementTree.fromstring(html)
    if page.get("lang") != "en" and not has_chinese_font():
        raise UserError("A PDF in Chinese needs a Chinese font. Install one, or save the report as HTML.")
    colours = dict(re.findall(r"--([\w-]+): (#\w+)", page.findtext("head/style", "")))
    layout, title = ReportLayout(colours, page.get("lang") != "en"), page.findtext(".//h1", "")
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("LSE Studio")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    scale = writer.width() / FULL_WIDTH
    room = writer.height() / scale - _FOOTER
    sheets = list(_sheets(layout.flow(page.findall("body/main/*"), FULL_WIDTH), room))
    with QPainter(writer) as painter:
        painter.scale(scale, scale)
        for number, pieces in enumerate(sheets, 1):
            if number > 1:
                writer.newPage()
            top = -pieces[0].gap
            for piece in pieces:
                piece.draw_at(painter, 0, top + piece.gap, min(1, room / piece.height))
                top += piece.gap + piece.height
            layout.footer(f"{number} / {len(sheets)}", FULL_WIDTH).draw_at(painter, 0, room + 14)
    return _searchable(bytes(buffer.data().data()), html)


def _searchable(pdf: bytes, text: str) -> bytes:
    """Qt names a glyph by its lowest code point, so 月 would be copied, and searched for, as the radical ⽉."""
    font = QRawFont.fromFont(QFont(CHINESE_FONTS), QFontDatabase.WritingSystem.SimplifiedChinese)
    characters = "".join(set(re.findall("[\u4e00-\u9fff]", text)))
    by_glyph = dict(zip(font.glyphIndexesForString(characters), characters, strict=False))

    def named(code: re.Match[bytes]) -> bytes:
        [glyph] = font.glyphIndexesForString(chr(int(code[1], 16)))
        return b"<%04X>" % ord(by_glyph[glyph]) if glyph and glyph in by_glyph else code[0]

    return re.sub(rb"(?s)beginbfrange.*?endbfrange", lambda table: re.sub(rb"<(2[EF]\w\w)>", named, table[0]), pdf)


def _sheets(pieces: list[Piece], room: float) -> Iterator[list[Piece]]:
    """A heading stays with what follows it. A piece that is taller than a sheet gets one to itself."""
    sheet: list[Piece] = []
    for piece in pieces:
        if sheet and not _fit([*sheet, piece], room):
            cut = max((place for place, each in enumerate(sheet, 1) if not each.leads), default=0)
            cut = cut if cut and _fit([*sheet[cut:], piece], room) else len(sheet)
            yield sheet[:cut]
            sheet = sheet[cut:]
        sheet.append(piece)
        if piece.ends_sheet:
            yield sheet
            sheet = []
    if sheet:
        yield sheet


def _fit(pieces: list[Piece], room: float) -> bool:
    return sum(each.gap + each.height for each in pieces) - pieces[0].gap <= room
