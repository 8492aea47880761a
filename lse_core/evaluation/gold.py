"""The labels that people gave, as a task's `gold.jsonl` holds them."""

import json
from pathlib import Path
from typing import NamedTuple

from lse_core.support.messages import UserError

_SIDES = {"pos": 1, "neu": 0, "neg": -1}
UNPLACED = "other"  # the gold aspect of an opinion that fits none

Opinion = tuple[str, int]  # an aspect and a side


class GoldSentence(NamedTuple):
    start: int
    end: int
    opinions: frozenset[Opinion]


class GoldReview(NamedTuple):
    id: str
    rated_side: int  # 0 where the rating is unknown or between two and four stars
    stated_side: int  # the side that its explanations are for; 0 for neither
    opinions: frozenset[Opinion] | None  # of the review as a whole
    sentences: list[GoldSentence]


def read_gold(path: Path) -> list[GoldReview]:
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        raise UserError("{file} cannot be opened: {cause}.", file=str(path), cause=error.strerror) from None
    reviews = []
    for number, line in enumerate(lines, 1):
        try:
            reviews += [_gold_review(json.loads(line))] if line.strip() else []
        except (ValueError, KeyError, TypeError, AttributeError):
            raise UserError(
                "{file}, line {line}: this is not a gold review. Give a JSON object with an id, "
                "and a rating, opinions or sentences.",
                file=str(path),
                line=number,
            ) from None
    return reviews


def _gold_review(record: dict) -> GoldReview:
    def opinions(holder: dict) -> frozenset[Opinion]:
        return frozenset((aspect, _SIDES[side]) for aspect, side in holder["opinions"])

    rating = record.get("rating", 3)
    return GoldReview(
        str(record["id"]),
        (rating >= 4) - (rating <= 2),
        _SIDES.get(record.get("polarity", ""), 0),
        opinions(record) if "opinions" in record else None,
        [GoldSentence(int(one["start"]), int(one["end"]), opinions(one)) for one in record.get("sentences", ())],
    )
