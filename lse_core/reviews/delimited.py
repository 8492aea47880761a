"""CSV, TSV and plain text with a review on each line."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise, tee
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from lse_core.reviews import limits
from lse_core.reviews.contents import Contents, is_value
from lse_core.reviews.decoding import UNDECODABLE, read_lines, undecodable
from lse_core.reviews.header import filled_cells, known_names
from lse_core.reviews.source import HeaderTest, Row, Source
from lse_core.support.messages import Message, UserError

_SEPARATORS = "\x01\x1f§¦\t;|,，"  # of equally good ones, that which is rarest in prose
_MARK = re.compile(r"[~^#@$*!=:；、\\¬·•│｜]")  # a separator only between known names
_NO_SEPARATOR = "\ufdd1"
_SAMPLE_LINES = 1000
_DECLARATION = re.compile(r'"?sep=(.)"?\s*')  # Excel's way to name the separator
_MARKUP = re.compile(r"\s*(?:<(?:!doctype|html|\?xml|table|meta)|%PDF-|\{\\rtf)", re.IGNORECASE)


class _Dialect(NamedTuple):
    separator: str
    width: int  # the usual number of cells
    padded: bool = False  # a space follows each separator


def open_delimited(path: Path, encoding: str, is_header: HeaderTest | None) -> Source:
    # A cell beyond the review limit is still parsed, so that it is refused as one row.
    csv.field_size_limit(max(csv.field_size_limit(), 16 * limits.REVIEW_CHARACTERS))
    head = list(islice(read_lines(path, encoding), _SAMPLE_LINES))
    start = "".join(head[:20])
    if _MARKUP.match(start) or start.rstrip("\0").count("\0") > max(2, len(start) // 20):
        raise UserError(
            "{file} is not a table or plain text. Save it as CSV or xlsx, or choose its encoding with --encoding.",
            file=path.name,
        )
    is_plain = path.suffix.lower() == ".txt"
    dialect = _find_dialect(head, is_plain, is_header)

    def rows() -> Iterator[Row]:
        lines = read_lines(path, encoding)
        if head and _DECLARATION.fullmatch(head[0]):
            lines = chain("\n", islice(lines, 1, None))  # blanked, so that the rows keep their numbers
        if dialect is None and is_plain:
            return (undecodable(encoding) if UNDECODABLE in line else [line.removesuffix("\n")] for line in lines)
        return _parse(lines, dialect or _Dialect(_NO_SEPARATOR, 1), encoding)

    return Source(rows, encoding=encoding)


def _find_dialect(head: list[str], is_plain: bool, is_header: HeaderTest | None) -> _Dialect | None:
    """None for a single column, whose commas are the reviewers' own."""
    text = "".join(head)
    declared = _DECLARATION.fullmatch(head[0]) if head else None
    best, best_merit = None, (False, 0.0, False)
    unusual = [mark for mark in _MARK.findall("".join(head[:1])[:200]) if known_names(head[0].split(mark)) > 1]
    for separator in declared[1] if declared else dict.fromkeys([*_SEPARATORS, *unusual]):
        if separator not in text:
            continue
        padded = text.count(f'{separator} "') > text.count(f'{separator}"') and _pads_every_row(head, separator)
        parsed = _parse(head[bool(declared) :], _Dialect(separator, 0, padded), "")
        rows = [row for row in parsed if isinstance(row, list) and filled_cells(row)]
        split = [row for row in rows if len(row) > 1]
        if not split:
            continue
        reads_as_prose = separator != "\t" and (is_plain or separator == "，" or split[0][1][:1] == " ")
        # One name is enough at the very top, unless it may be the first words of a review: "No comment, really".
        names = 1 if split[0] is rows[0] and not reads_as_prose else 2
        header = next(filter(is_header, split[:30]), None) if is_header else _named_row(split[:30], names)
        width = len(header) if header else mode(map(len, split))
        regular = [row for row in split if len(row) == width]
        regularity = len(regular) / (len(rows) - rows.index(regular[0]))
        has_values = any(Contents(column).share(is_value) >= 0.5 for column in zip(*regular, strict=True))
        is_table = len(regular) >= len(rows) / 2 and (
            (has_values and len(regular) >= min(2, len(rows))) or (regularity >= 0.9 and not reads_as_prose)
        )
        merit = (bool(header), regularity, has_values)
        if (declared or header or is_table) and merit > best_merit:
            padded = padded or all(cell[:1] == " " for cell in regular[0][1:])
            best, best_merit = _Dialect(separator, width, padded), merit
    return best


def _named_row(rows: list[list[str]], names_for_the_first: int) -> list[str] | None:
    row = max(rows, key=known_names)
    return row if known_names(row) >= (names_for_the_first if row is rows[0] else 2) else None


def _pads_every_row(head: list[str], separator: str) -> bool:
    first = next(line for line in head if separator in line)
    return first.count(separator) == first.count(separator + " ")


def _parse(lines: Iterable[str], dialect: _Dialect, encoding: str) -> Iterator[Row]:
    """Rows of cells. A quote that never closes spoils its own row: the lines that it swallowed are read again."""
    separator, width, padded = dialect
    unread = iter(lines)
    again: Iterator[str] = iter(())
    suspect_lines = 0  # those at the start of `again` that may be the rest of a broken row
    seen_full_row = seen_short_row = False
    while True:
        ahead, behind = tee(chain(again, unread))
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=padded, strict=True)
        done = 0
        try:
            for cells in reader:
                count, done = reader.line_num - done, reader.line_num
                written = next(behind) if count == 1 else "".join(islice(behind, count))
                if len(cells) == width:
                    seen_full_row, suspect_lines = True, 0
                elif done <= suspect_lines:
                    continue
                elif len(cells) < width and seen_full_row and filled_cells(cells):
                    if written[-1] != "\n" and not seen_short_row:
                        yield Message("The file ends in the middle of this row.")
                        return
                    seen_short_row = True
                yield undecodable(encoding) if UNDECODABLE in written else cells
            return
        except csv.Error:
            line, *swallowed = islice(behind, reader.line_num - done)
        again = iter([*swallowed, *again])
        is_rest_of_broken_row, suspect_lines = done < suspect_lines, len(swallowed)
        if plain := _split_plainly(line, dialect):
            suspect_lines = 0
            yield plain
        elif not is_rest_of_broken_row:
            yield Message("Its quotation marks do not match, or the file ends in the middle of it.")


def _split_plainly(line: str, dialect: _Dialect) -> list[str] | None:
    """Programs that quote nothing leave a reviewer's own quotes at the start of a cell."""
    cells = line.removesuffix("\n").split(dialect.separator)
    is_cut_off = line[-1] != "\n" and line.count('"') % 2 == 1
    has_quoted_cells = any(cell.count('"') == 2 and cell[0] == cell[-1] == '"' for cell in cells)
    splits_a_sentence = any(left[:1] == '"' and right[:1] == " " for left, right in pairwise(cells))
    is_doubtful = is_cut_off or has_quoted_cells or splits_a_sentence or UNDECODABLE in line
    return cells if len(cells) == dialect.width and not is_doubtful else None
