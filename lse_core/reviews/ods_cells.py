"""What the workbook library does not tell of an OpenDocument sheet."""

import zipfile
from pathlib import Path
from xml.parsers import expat

Range = tuple[tuple[int, int], tuple[int, int]]  # the row and column of its first cell, and of its last


def merged_ranges(path: Path, sheet: str) -> list[Range]:
    """Those that span several rows."""
    ranges: list[Range] = []
    name, row, next_row, column = "", 0, 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal name, row, next_row, column
        if tag == "table:table":
            name, next_row = attributes.get("table:name", ""), 0
        elif tag == "table:table-row":
            row, column = next_row, 0
            next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if name == sheet and (rows := int(attributes.get("table:number-rows-spanned", 1))) > 1:
                ranges.append(((row, column), (row + rows - 1, column)))
            column += int(attributes.get("table:number-columns-repeated", 1))

    with zipfile.ZipFile(path) as archive:
        if "content.xml" in archive.namelist() and b"rows-spanned" in (content := archive.read("content.xml")):
            parser = expat.ParserCreate()
            parser.StartElementHandler = start
            parser.Parse(content, True)
    return ranges
