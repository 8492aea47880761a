"""Tables whose columns have fixed names, such as a lexicon or a file of labels, in any form that reviews come in."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from lse_core.reviews.table import open_source
from lse_core.support.formulas import as_typed
from lse_core.support.messages import Message, UserError

_ROWS_ABOVE_HEADER = 30


class NamedRow(NamedTuple):
    file: str
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]  # only of the columns that the file has

    def error(self, reason: Message) -> UserError:
        return UserError("{file}, row {row}: {reason}", file=self.file, row=self.number, reason=reason)


def plain(word: str) -> str:
    """A heading or a fixed word, without the differences that typing it brings."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word).casefold()))


def read_named_rows(
    path: Path,
    columns: Mapping[str, Sequence[str]],
    required: Sequence[str],
    as_written: bool = False,
    prefix: str | tuple[()] = (),
) -> Iterator[NamedRow]:
    """The rows below the header. `columns` gives each column's other names. A row that cannot be read is an error.

    Unless `as_written`, cells are trimmed, and lose the apostrophe that an export puts before a formula.
    Columns whose names begin with `prefix` are kept too.
    """
    known = {plain(alias): name for name, aliases in columns.items() for alias in (name, *aliases)}

    def is_header(cells: list[str]) -> bool:
        return set(required) <= {known.get(plain(cell)) for cell in cells}

    source = open_source(path, is_header=is_header)
    rows = enumerate(source.rows(), 1)
    for _, header in chain([(0, source.names or [])], islice(rows, _ROWS_ABOVE_HEADER)):
        if isinstance(header, list) and is_header(header):
            names = [cell if cell.startswith(prefix) else known.get(plain(cell)) for cell in header]
            break
    else:
        raise UserError(
            "{file} has no header with the columns {columns}. Name them in its first row.",
            file=str(path),
            columns=",".join(required),
        )
    for name in columns:
        if names.count(name) > 1:
            raise UserError("{file} has two columns for {name}. Remove or rename one.", file=str(path), name=name)

    for number, cells in rows:
        row = NamedRow(str(path), number, {})
        if isinstance(cells, Message):
            raise row.error(cells)
        if any(map(str.strip, cells[len(names) :])):
            raise row.error(Message("It has more cells than the header. Put quotation marks around a cell's commas."))
        padded = chain(cells if as_written else (as_typed(cell.strip()) for cell in cells), [""] * len(names))
        row.cells.update((name, cell) for name, cell in zip(names, padded, strict=False) if name)
        repeats_header = all(cell == name or known.get(plain(cell)) == name for name, cell in row.cells.items())
        if any(map(plain, row.cells.values())) and not repeats_header:  # nor a rule, such as ---
            yield row
