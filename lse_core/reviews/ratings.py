"""Ratings as sites write them, and the scale that a whole column is on."""

import math
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from lse_core.reviews.names import Idea, ideas, stated_scale
from lse_core.reviews.rating_words import LADDERS, WORDS
from lse_core.support.han import simplify


class Rating(NamedTuple):
    value: float
    scale: int | None = None  # None for a bare number, which takes the column's scale
    word: str = ""
    in_stars: bool = False


_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "一": 1, "二": 2, "两": 2, "三": 3, "四": 4, "五": 5}

_NUMBER = r"\d{1,3}(?:[.,]\d+)?(?:e[-+]\d\d?)?"
_UNIT = r"(?:\s*(?:(?P<stars>stars?|颗?星级?|[★⭐*])|分|points?|pts))?"
_NUMERIC = re.compile(
    rf"(?:(?:rated|rating|scored?|评分)\s*:?\s*)?(?P<value>[-+]?{_NUMBER}){_UNIT}"
    r"(?:\s*(?:/|out of|of|[(,]?\s*(?:满分|最多|共))\s*(?P<scale>5|10|20|50|100)(?:[.,]0+)?"
    r"\s*(?:stars?|bubbles|points?|颗?星|分)?\)?|\s*(?P<percent>%)|\s*[-–—(:=.、]?\s*(?P<word>[^\W\d][^\d()]*)\)?)?"
)
_SPELLED = re.compile(rf"({'|'.join(_COUNTS)})(?:[\s_-]*(?:stars?|颗?星级?|分))?(半)?")
_STYLE_CLASS = re.compile(
    r"(?:[a-z][a-z\s_-]*)?(?:stars?|str|bubble|rating)[_-]?(\d)(?:[._-]?([05]))?(?:[\s_-][a-z\s_-]+)?"
)
_NPS_ANSWER = re.compile(r"[^\d+-]*?(?:\s-\s*)?(10|\d)(?:[.,]0+)?(?:\s*/\s*10)?[^\d%]*")
# Some forms export the two ends of the scale as their labels alone.
_NPS_ENDS = {
    "not at all likely": 0,
    "不可能": 0,
    "完全不可能": 0,
    "extremely likely": 10,
    "极有可能": 10,
    "非常可能": 10,
}
_LETTERED = re.compile(r"^[a-k][.、)]\s*(?=\S)")  # as 腾讯问卷 writes its options
_WORD_THEN_NUMBER = re.compile(r"(?P<word>\D+?)\s*[-(:=]?\s*(?P<value>10|\d)\s*分?\)?")
_GLYPHS = re.compile(r"([★⭐🌟*]*)(1⁄2)?([☆✩]*)")


@lru_cache(maxsize=4096)
def parse_rating(cell: str) -> Rating | None:
    if len(cell) > 80:
        return None
    text = simplify(unicodedata.normalize("NFKC", cell).replace("\ufe0f", "").strip().lstrip("'").lower())
    text = _LETTERED.sub("", text)
    if text in WORDS:
        return Rating(WORDS[text], 5, text)
    if (match := _NUMERIC.fullmatch(text)) and (not match["word"] or match["word"] in WORDS):
        scale = 100 if match["percent"] else int(match["scale"]) if match["scale"] else None
        return Rating(float(match["value"].replace(",", ".")), scale, in_stars=bool(match["stars"]))
    if (match := _WORD_THEN_NUMBER.fullmatch(text)) and match["word"] in WORDS:
        return Rating(float(match["value"]))
    if match := _SPELLED.fullmatch(text):
        return Rating(_COUNTS[match[1]] + 0.5 * bool(match[2]), 5)
    if match := _STYLE_CLASS.fullmatch(text):
        return Rating(int(match[1]) + int(match[2] or 0) / 10, 5)
    if text and (match := _GLYPHS.fullmatch(text.replace(" ", ""))):
        lit, half = len(match[1]), bool(match[2])
        return Rating(lit + 0.5 * half, 10 if lit + half + len(match[3]) == 10 else 5)
    return None


def nps_score(cell: str) -> int | None:
    """An answer to "How likely are you to recommend us?", such as `7`, `9分` or `10 - Extremely likely`."""
    if match := _NPS_ANSWER.fullmatch(unicodedata.normalize("NFKC", cell).strip().lstrip("'")):
        return int(match[1])
    rating = parse_rating(cell)
    return _NPS_ENDS.get(rating.word) if rating else None


def possible_scales(cells: Mapping[str, int], name: str) -> tuple[int, ...]:
    """The scales that a column's bare numbers may be on, from how often each cell occurs. Several mean doubt."""
    if stated := stated_scale(name):
        return (stated,)
    ratings = [(rating, count) for cell, count in cells.items() if (rating := parse_rating(cell))]
    numbers = [(rating.value, count) for rating, count in ratings if not rating.scale and -3 <= rating.value <= 100]
    own_scales = {rating.scale for rating, _ in ratings if rating.scale}
    values = {value for value, _ in numbers}
    if not values:
        return (max(own_scales, default=5),)

    total = sum(count for _, count in numbers)

    def share_above(limit: float) -> float:
        return sum(count for value, count in numbers if value > limit) / total

    in_fives = all(value % 5 == 0 for value in values) and max(values) > 10 and 5 not in values
    # A 99 among ones to fives is a slip or a code for "no answer", not a sign of a hundred points.
    top = max(values) if in_fives or share_above(10) > 0.25 else max(value for value in values if value <= 10)
    if top > 50:
        return (100,) if share_above(50) >= 0.2 else (50, 100)
    if top > 10:
        return (
            (50,)
            if in_fives
            else (5, 10, 20, 50, 100)
            if top <= 20
            else (5, 10, 50, 100)
            if min(values) <= 5
            else (50, 100)
        )
    if top > 5:
        if own_scales == {10} or (top > 7 and share_above(5) >= 0.2):
            return (10,)
        return (5, 10) if top > 7 or top % 1 else (5, int(top), 10)
    if own_scales == {10}:
        return (5, 10)
    named = ideas(name)
    if own_scales == {5} or Idea.STARS in named or any(rating.in_stars for rating, _ in ratings):
        return (5,)
    is_label = Idea.LABEL in named and Idea.RATING not in named
    if top <= 1:
        return (1,) if len(values) > 1 or is_label or top % 1 else (1, 5)
    # Class labels such as 0, 1, 2 are not stars, nor are a survey's four steps.
    has_few_steps = (
        is_label or min(values) <= 0 or (Idea.UNKNOWN in named and share_above(3) and len(values) == 4 and total >= 30)
    )
    return (math.ceil(top), 5) if top <= 4 and has_few_steps else (5,)


def stars_by_cell(cells: Collection[str], scale: int) -> dict[str, float]:
    """Each of a column's distinct cells as one to five stars; NaN where it is no rating on that scale."""
    ratings = {cell: parse_rating(cell) for cell in cells}
    words = {rating.word for rating in ratings.values() if rating and rating.word}
    ladder = next((steps for steps in LADDERS if set(steps[-2:]) <= words <= set(steps)), ())
    numbers = [rating.value for rating in ratings.values() if rating and not rating.scale]
    lowest = -scale if -scale in numbers else 0 if 0 in numbers or scale == 1 else 1
    in_percent = scale == 1 and lowest == 0 and any(0 < number < 1 for number in numbers)  # a workbook's 80% is 0.8

    def stars(rating: Rating | None) -> float:
        if rating is None:
            return math.nan
        if rating.word in ladder:
            return ladder.index(rating.word) + 1
        best = rating.scale or scale
        if best < 10 and best != 5 and not in_percent:  # even steps from the worst to the best
            return 1 + 4 * (rating.value - lowest) / (best - lowest) if lowest <= rating.value <= best else math.nan
        # Sites with five stars write 0 where none was given; ten and a hundred points do start at 0.
        if not 0 <= rating.value <= best or (rating.value == 0 and best in (5, 50)):
            return math.nan
        return max(1.0, round(rating.value * 5 / best, 6))

    return {cell: stars(rating) for cell, rating in ratings.items()}
