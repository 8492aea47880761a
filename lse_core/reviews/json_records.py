"""JSON and JSON Lines. The keys of all records become columns, nested ones as `author.name`."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from lse_core.reviews import limits
from lse_core.reviews.decoding import UNDECODABLE, open_text, read_lines, undecodable
from lse_core.reviews.names import Idea, ideas
from lse_core.reviews.source import Row, Source, check_fits_in_memory, check_width, with_plain_newlines
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import Progress

# Numbers stay as they were written, so that a 19-digit id keeps its digits.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_BETWEEN_RECORDS = re.compile(r"[\s,]*")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # an emoji that a scraper cut in two


def open_json(path: Path, encoding: str, progress: Progress) -> Source:
    document = None if _has_a_record_on_each_line(path, encoding) else _read_document(path, encoding)

    def records() -> Iterator[Any]:
        return _unpack_places(map(_decode_line, read_lines(path, encoding)) if document is None else document)

    def rows(names: list[str] | None) -> Iterator[Row]:
        for record in records():
            if isinstance(record, Message):
                yield record
                continue
            if names is None:
                cells = [_as_text(value) for value in record]
            else:
                fields = _fields(record)
                cells = [_as_text(fields.get(name)) for name in names]
            yield undecodable(encoding) if UNDECODABLE in "".join(cells) else cells

    if _is_list_of_rows(records()):
        return Source(lambda: rows(None), encoding=encoding)
    keys: dict[str, Any] = {}
    for number, record in enumerate(records()):
        if not isinstance(record, Message):
            keys.update(_fields(record))
            check_width(path, len(keys))
        if number % 10_000 == 0:
            progress.advance(0)
    names = list(keys) or ["text"]
    return Source(lambda: rows(names), [_as_text(name) for name in names], encoding)


def _is_list_of_rows(records: Iterable[Any]) -> bool:
    return all(isinstance(record, list | Message) for record in records)


def _has_a_record_on_each_line(path: Path, encoding: str) -> bool:
    with open_text(path, encoding) as file:
        lines = list(islice(filter(str.strip, iter(partial(file.readline, limits.LINE_CHARACTERS), "")), 3))
    if lines and len(lines[0]) == limits.LINE_CHARACTERS:
        return False
    if len(lines) < 2 or lines[0].strip() in ("[", "{"):
        return path.suffix.lower() != ".json" and len(lines) == 1 and lines[0][0] != "["
    if path.suffix.lower() != ".json":
        return True
    return lines[0][0] == "{" and any(line[0] == "{" and isinstance(_decode_line(line), dict) for line in lines)


def _decode_line(line: str) -> Any:
    try:
        return _DECODER.decode(line.strip().removesuffix(",") or "{}")
    except (ValueError, RecursionError):
        return Message("It is not valid JSON, or the file ends in the middle of it.")


def _read_document(path: Path, encoding: str) -> list[Any]:
    check_fits_in_memory(path, path.stat().st_size)
    with open_text(path, encoding) as file:
        text = file.read().rstrip()
    opening = re.match(r"\s*\[", text)
    position = opening.end() if opening else 0
    values: list[Any] = []
    try:
        # Record by record, so that a list that was cut off keeps what it has.
        while (position := _BETWEEN_RECORDS.match(text, position).end()) < len(text):  # type: ignore[union-attr]
            if text[position : position + 2] == "]":
                break
            value, position = _DECODER.raw_decode(text, position)
            values.append(value)
        return values if opening or len(values) != 1 else _records_within(values[0])
    except json.JSONDecodeError as error:
        if values and (error.msg.startswith("Unterminated string") or error.pos >= len(text) - len("\\u000")):
            return [*values, Message("The file ends in the middle of this row.")]
        raise UserError(
            "{file} is not valid JSON at line {line}, column {column}. Mend it there, or export it again.",
            file=path.name,
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecursionError:
        raise UserError("{file} is nested too deeply to be a list of reviews.", file=path.name) from None


def _records_within(document: Any) -> list[Any]:
    """The records of an object: a list somewhere inside it, as an API answers, or one of pandas' layouts."""
    if not isinstance(document, dict) or not document:
        return [document]
    values = list(document.values())
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return [document["columns"], *document["data"]]
    lists = dict(_lists_of_records(document))
    with_text = {key: records for key, records in lists.items() if _has_text(records[0])}
    if len(with_text) > 1:  # a list for each branch or page
        return [{"group": key, **_fields(record)} for key, records in with_text.items() for record in records]
    if lists and (with_text or not _has_text(document)):
        return max((with_text or lists).values(), key=len)
    if all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    if all(isinstance(value, dict) for value in values):
        if all(key.isdigit() for key in values[0]):
            return [{name: column.get(key) for name, column in document.items()} for key in values[0]]
        return [{"id": key, **record} for key, record in document.items()]
    texts = [value for value in values if isinstance(value, list)]
    return max(texts, key=len) if texts and not _has_text(document) else [document]


def _lists_of_records(document: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, list[Any]]]:
    for key, value in document.items():
        if isinstance(value, dict):
            yield from _lists_of_records(value, f"{prefix}{key}.")
        elif isinstance(value, list) and value and isinstance(value[0], dict) and Idea.REPLY not in ideas(key):
            yield prefix + key, value


def _has_text(record: dict[str, Any]) -> bool:
    named = (ideas(key) - {Idea.PERSON} for key, value in _fields(record).items() if isinstance(value, str))
    return any(name and name <= {Idea.REVIEW, Idea.TEXT} for name in named)


def _unpack_places(records: Iterable[Any]) -> Iterator[Any]:
    """A record of a place or a page that lists its reviews becomes a record for each of them."""
    for record in records:
        keys = [key for key, value in record.items() if isinstance(value, list)] if isinstance(record, dict) else []
        key = next((key for key in keys if ideas(key) == {Idea.REVIEW} and record[key]), None)
        if key is None or _has_text(record):
            yield record
        else:
            yield from ({**record, key: review} for review in record[key])


def _fields(record: Any, prefix: str = "") -> dict[str, Any]:
    if not isinstance(record, dict):
        return {"text": record}
    fields = {}
    for key, value in record.items():
        if isinstance(value, dict) and prefix.count(".") < 8:
            fields.update(_fields(value, f"{prefix}{key}."))
        else:
            fields[prefix + key] = value
    return fields


def _as_text(value: Any) -> str:
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
    return with_plain_newlines(text if text.isascii() else _HALF_CHARACTER.sub("\ufffd", text))
