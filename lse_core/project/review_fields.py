"""How a block of reviews is stored. A block that lacks a field has only blanks in it."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lse_core.project.blocks import SEPARATOR, pack, unpack
from lse_core.reviews.batch import Part, ReviewBatch, Role
from lse_core.text.folding import searchable

RATING, DATE, CODE, PART = "<f8", "<M8[D]", "<u2", "<i4"
PART_FIELDS = ("parts", "questions", "asked")


class StoredParts(NamedTuple):
    table: np.ndarray  # (parts, 5): row, start, end, role, and the position in `questions`
    questions: list[str]


def review_fields(reviews: ReviewBatch) -> dict[str, bytes]:
    parts = [(row, *part[:3]) for row, own in enumerate(reviews.parts) for part in own]
    questions: dict[str, int] = {}
    asked = encode([part.question for own in reviews.parts for part in own], questions)
    fields = {
        "ids": pack(reviews.ids),
        "texts": pack(reviews.texts),
        "folded": pack(map(searchable, reviews.texts)),
        "ratings": reviews.ratings.astype(RATING).tobytes(),
        "dates": reviews.dates.astype(DATE).tobytes(),
        "parts": np.array(parts, PART).tobytes(),
    }
    if any(questions):
        fields |= {"questions": pack(questions), "asked": asked.astype(CODE).tobytes()}
    for name, cells in reviews.columns.items():
        values: dict[str, int] = {}
        fields[f"codes:{name}"] = encode(cells, values).astype(CODE).tobytes()
        fields[f"values:{name}"] = pack(values)
    return fields


def reviews_in(fields: Mapping[str, bytes]) -> ReviewBatch:
    """The other way round."""
    ids = unpack(fields["ids"])
    names = [name.removeprefix("codes:") for name in fields if name.startswith("codes:")]
    return ReviewBatch(
        ids,
        unpack(fields["texts"]),
        np.frombuffer(fields["ratings"], RATING).copy(),
        np.frombuffer(fields["dates"], DATE).copy(),
        parts_of(stored_parts(*(fields.get(name, b"") for name in PART_FIELDS)), np.arange(len(ids))),
        {name: unpack(fields[f"values:{name}"], codes_in(fields[f"codes:{name}"], len(ids))) for name in names},
    )


def blanked(fields: Mapping[str, bytes], gone: np.ndarray) -> dict[str, bytes]:
    """With nothing left of the rows in the mask `gone`. The other rows read the same from old and new fields mixed."""

    def keeping(name: str, kept: np.ndarray) -> bytes:
        strings = fields[name].split(SEPARATOR)
        for place in np.setdiff1d(np.arange(len(strings)), kept).tolist():
            strings[place] = b""
        return SEPARATOR.join(strings)

    parts = np.frombuffer(fields["parts"], PART).reshape(-1, 4)
    result = {name: keeping(name, np.flatnonzero(~gone)) for name in ("ids", "texts", "folded")} | {
        "ratings": np.where(gone, np.nan, np.frombuffer(fields["ratings"], RATING)).tobytes(),
        "dates": np.where(gone, np.datetime64("NaT", "D"), np.frombuffer(fields["dates"], DATE)).tobytes(),
        "parts": parts[~gone[parts[:, 0]]].tobytes(),
    }
    if "asked" in fields:
        result["asked"] = np.frombuffer(fields["asked"], CODE)[~gone[parts[:, 0]]].tobytes()
    for name in fields:
        if name.startswith("codes:"):
            codes, values = np.frombuffer(fields[name], CODE), name.replace("codes:", "values:", 1)
            result |= {name: (codes * ~gone).tobytes(), values: keeping(values, codes[~gone])}
    return dict(fields) | result


def encode(cells: list[str], codes: dict[str, int]) -> np.ndarray:
    return np.array([codes.setdefault(cell, len(codes)) for cell in cells], np.int32)


def codes_in(stored: bytes, size: int) -> np.ndarray:
    return np.frombuffer(stored, CODE) if stored else np.zeros(size, CODE)


def stored_parts(parts: bytes, questions: bytes, asked: bytes) -> StoredParts:
    """From the `PART_FIELDS`."""
    table = np.frombuffer(parts, PART).reshape(-1, 4)
    return StoredParts(np.column_stack([table, codes_in(asked, len(table))]), unpack(questions))


def parts_of(stored: StoredParts, rows: np.ndarray) -> list[tuple[Part, ...]]:
    if not len(stored.table):
        return [()] * len(rows)
    parts: dict[int, tuple[Part, ...]] = dict.fromkeys(rows.tolist(), ())
    for row, start, end, role, asked in stored.table[np.isin(stored.table[:, 0], rows)].tolist():
        parts[row] += (Part(start, end, Role(role), stored.questions[asked]),)
    return list(parts.values())
