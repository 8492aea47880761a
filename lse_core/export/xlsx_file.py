"""Tables as Excel workbooks, with the explanations coloured in the cells."""

import colorsys
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from lse_core.export.cells import WORKBOOK_MARK, CellBlock, CellKind, Cells, Highlight, TableColumn, WriteBlock
from lse_core.support.formulas import inert
from lse_core.support.messages import UserError
from lse_core.support.progress import Progress

MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELL_UNITS = 32_767  # UTF-16 units, of which a character takes one or two
_PIECE_LENGTH = 16_000
_LONG_TITLE = "Long texts"
_LONG_COLUMNS = (
    TableColumn("sheet", CellKind.LABEL),
    TableColumn("cell", CellKind.LABEL),
    TableColumn("text", CellKind.TEXT, 120),
)
_CODEBOOK_TITLE = "Codebook"
_CODEBOOK_COLUMNS = [
    TableColumn(*each)
    for each in (("section", CellKind.LABEL, 18), ("entry", CellKind.TEXT, 28), ("value", CellKind.TEXT, 110))
]
_CONTINUED = f" […continued on the sheet “{_LONG_TITLE}”]"
_ROWS_BETWEEN_CHECKS = 500
# What a workbook stores escaped. In a cell of several colours, LibreOffice would show the escape.
_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_x[0-9a-fA-F]{4}_")


@contextmanager
def xlsx_writer(
    path: Path, title: str, columns: Sequence[TableColumn], progress: Progress, codebook: Iterable[Sequence[str]] = ()
) -> Iterator[WriteBlock]:
    if len(columns) > MAX_COLUMNS:
        raise UserError("A workbook holds at most {limit} columns. Export to CSV instead.", limit=MAX_COLUMNS)
    with TemporaryDirectory(prefix="lse-", ignore_cleanup_errors=True) as scratch, path.open("wb") as file:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        book = xlsxwriter.Workbook(_Outlet(file, progress), options)
        book.set_properties({"comments": WORKBOOK_MARK})
        try:
            yield _Workbook(book, title, columns, progress).write
            if lines := list(codebook):
                _Workbook(book, _CODEBOOK_TITLE, _CODEBOOK_COLUMNS, progress).write(
                    CellBlock(
                        [Cells.of([cell[:_PIECE_LENGTH] for cell in cells]) for cells in zip(*lines, strict=True)]
                    )
                )
            progress.stage("Compressing the workbook")
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError behind it
        finally:
            for sheet in book.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()  # left open by a failure; Windows could not remove the scratch folder


class _Outlet:
    """The file as `zipfile` sees it, so that compressing can be cancelled.

    An abandoned archive still writes its index when it is collected, by which time the file is closed.
    """

    def __init__(self, file: BinaryIO, progress: Progress) -> None:
        self._file, self._progress, self._position = file, progress, 0

    def write(self, data: bytes) -> int:
        if data and not self._file.closed:
            self._progress.advance(0)
            self._file.seek(self._position)
            self._file.write(data)
        self._position += len(data)
        return len(data)

    def seek(self, position: int) -> None:
        self._position = position

    def tell(self) -> int:
        return self._position

    def flush(self) -> None:
        """Closing the file does it."""


class _Sheets:
    """The sheets of one table: another begins when the last is full."""

    def __init__(self, book: Any, title: str, columns: Sequence[TableColumn]) -> None:
        self._book, self._title, self._columns = book, title, columns
        self._count = 0
        self._begin()

    def _begin(self) -> None:
        self._count += 1
        self._row = 0
        sheet = self._book.add_worksheet(self._title if self._count == 1 else f"{self._title} {self._count}")
        heading = self._book.add_format({"bold": True, "bottom": 1, "bg_color": "#eef1f5"})
        for position, column in enumerate(self._columns):
            sheet.set_column(position, position, max(column.width, min(len(column.name) + 4, 30)))
            sheet.write_string(0, position, column.name, heading)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, 0, len(self._columns) - 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        self._sheet = sheet

    def next_row(self) -> tuple[Any, int]:
        if self._row + 1 == MAX_ROWS:
            self._begin()
        self._row += 1
        return self._sheet, self._row


class _Workbook:
    def __init__(self, book: Any, title: str, columns: Sequence[TableColumn], progress: Progress) -> None:
        self._book, self._columns, self._progress = book, columns, progress
        self._sheets = _Sheets(book, title, columns)
        self._long_texts: _Sheets | None = None
        self._formats: dict[tuple[tuple[str, object], ...], Any] = {}

    def _format(self, **properties: object) -> Any:
        key = tuple(properties.items())
        if key not in self._formats:
            self._formats[key] = self._book.add_format({"valign": "top", **properties})
        return self._formats[key]

    def write(self, block: CellBlock) -> None:
        plain = self._format()
        for index, cells in enumerate(zip(*block.cells, strict=True)):
            if index % _ROWS_BETWEEN_CHECKS == 0:
                self._progress.advance(0)  # a chance to cancel
            sheet, row = self._sheets.next_row()
            for position, (column, cell) in enumerate(zip(self._columns, cells, strict=True)):
                if not cell:
                    continue
                if column.kind is CellKind.NUMBER:
                    sheet.write_number(row, position, float(cell), plain)
                elif column.kind is CellKind.LABEL:
                    sheet.write_string(row, position, cell, plain)
                else:
                    highlights = block.highlights(index) if block.highlights and column.name == "text" else []
                    self._write_text(sheet, row, position, cell, highlights)

    def _write_text(self, sheet: Any, row: int, position: int, text: str, highlights: list[Highlight]) -> None:
        if len(text) > _PIECE_LENGTH and len(text.encode("utf-16-le")) > 2 * MAX_CELL_UNITS:
            self._continue(sheet.name, xlsxwriter.utility.xl_rowcol_to_cell(row, position), text[_PIECE_LENGTH:])
            text = text[:_PIECE_LENGTH] + _CONTINUED
            highlights = [h._replace(end=min(h.end, _PIECE_LENGTH)) for h in highlights if h.start < _PIECE_LENGTH]
        # The quote prefix is unseen, and keeps the cell text even when someone edits it.
        style = {"text_wrap": True, "quote_prefix": inert(text) != text}
        if not highlights or _ESCAPED.search(text):
            sheet.write_string(row, position, text, self._format(**style))
        elif highlights[0][:2] == (0, len(text)):
            sheet.write_string(row, position, text, self._format(**style, **_font(highlights[0].colour)))
        else:
            runs, reached = [], 0
            for start, end, colour in highlights:
                runs += [text[reached:start], self._format(**_font(colour)), text[start:end]]
                reached = end
            runs.append(text[reached:])
            sheet.write_rich_string(row, position, *(run for run in runs if run != ""), self._format(**style))

    def _continue(self, sheet_name: str, cell_name: str, rest: str) -> None:
        self._long_texts = self._long_texts or _Sheets(self._book, _LONG_TITLE, _LONG_COLUMNS)
        for start in range(0, len(rest), _PIECE_LENGTH):
            sheet, row = self._long_texts.next_row()
            for position, cell in enumerate((sheet_name, cell_name, rest[start : start + _PIECE_LENGTH])):
                self._write_text(sheet, row, position, cell, [])


def _font(colour: str) -> dict[str, object]:
    """Bold, so that colour is not the only signal, and dark enough to read on white."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    parts = colorsys.hls_to_rgb(hue, min(lightness, 0.28), saturation)
    return {"bold": True, "font_color": "#" + bytes(round(255 * part) for part in parts).hex()}
