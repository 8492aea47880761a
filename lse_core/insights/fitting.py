"""Fitting names into a chart, for the window and the report alike. Lengths are in pixels."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

Measure = Callable[[str], float]
Point = tuple[float, float]

LINE_HEIGHT = 14
SLANT = 50  # degrees, of heads that do not fit side by side
LONGEST_CALLOUT = 170
_LONGEST_SLANTED = 150
_WIDE_COLUMN = 70
_GAP = 8  # under the heads
_DOT_REACH = 7
_RINGS = range(11, 140, 11)
_ANGLES = [math.radians(angle) for angle in (0, 180, -90, 90, -40, -140, 40, 140, -65, -115, 65, 115, -20, 20, 200)]


def fitted(names: Sequence[str], room: float, measure: Measure) -> list[str]:
    """Each within the room, and no two alike.

    A long name keeps its two ends, where the brand and the model stand, or else the place where it differs.
    """
    short = [_ends(name, room, measure) for name in names]
    first_try = list(short)
    for place, name in enumerate(names):
        twins = {other for other, text in zip(names, first_try, strict=True) if text == first_try[place]} - {name}
        if twins and measure(name) > room:
            partings = [0, *sorted({_shared_start(name, twin) for twin in twins})]
            ways = [partial(_from, parting=parting, room=room, measure=measure) for parting in partings]
            rivals = [other for other in names if other != name and other[:1] == name[:1]]
            short[place] = next((way for way in ways if way(name) not in map(way, rivals)), ways[-1])(name)
    repeats = Counter(short)
    for place, name in enumerate(short):
        if repeats[name] > 1:
            number = f" ({place + 1})"
            short[place] = _cut(name, room - measure(number), measure) + number
    return short


class Heads(NamedTuple):
    lines: list[list[str]]  # of each column
    slanted: bool
    height: float


def fitted_heads(names: Sequence[str], room: float, measure: Measure) -> Heads:
    """Above columns that are `room` wide: on one line, or on two where the columns are wide, or else slanted."""
    if max(map(measure, names)) <= room:
        return Heads([[name] for name in fitted(names, room, measure)], False, LINE_HEIGHT + _GAP)
    if room >= _WIDE_COLUMN:
        heads = fitted(names, 2 * room - LINE_HEIGHT, measure)
        return Heads([_broken(head, room, measure) for head in heads], False, 2 * LINE_HEIGHT + _GAP)
    heads = fitted(names, _LONGEST_SLANTED, measure)
    height = max(map(measure, heads)) * math.sin(math.radians(SLANT)) + LINE_HEIGHT
    return Heads([[head] for head in heads], True, height + _GAP)


def name_room(width: float) -> float:
    """For the names of the rows, in a chart this wide."""
    return min(max(width * 0.34, 140), 300)


def callout_places(
    points: Sequence[Point], widths: Sequence[float], size: Point, rightwards: bool = False
) -> list[Point]:
    """The centre of each point's name, in a plot of this size: the nearest free place, or else the least crowded."""
    taken = [(x, y, 2.0 * _DOT_REACH, 2.0 * _DOT_REACH) for x, y in points]  # centres and sizes

    def crowding(centre: Point, width: float) -> float:
        return sum(
            max((width + across) / 2 + 4 - abs(centre[0] - x), 0) * max((LINE_HEIGHT + up) / 2 - abs(centre[1] - y), 0)
            for x, y, across, up in taken
        )

    rings = _RINGS[rightwards:]  # a line's colour must show on the way to its name
    places, angles = [], [angle for angle in _ANGLES if math.cos(angle) > 0.1 or not rightwards]
    for (x, y), width in zip(points, widths, strict=True):
        best, least = (x, y), math.inf
        for across, up in ((ring * math.cos(angle), ring * math.sin(angle)) for ring in rings for angle in angles):
            lean = round(across) and math.copysign(width / 2, across), round(up) and math.copysign(LINE_HEIGHT / 2, up)
            centre = (
                min(max(x + across + lean[0], width / 2), size[0] - width / 2),
                min(max(y + up + lean[1], LINE_HEIGHT / 2), size[1] - LINE_HEIGHT / 2),
            )
            if (crowded := crowding(centre, width)) < least:
                best, least = centre, crowded
            if not least:
                break
        taken.append((*best, width, LINE_HEIGHT))
        places.append(best)
    return places


def leader(point: Point, centre: Point, width: float) -> tuple[Point, Point]:
    """The line from the edge of a point's dot to its name."""
    x = min(max(point[0], centre[0] - width / 2 - 1), centre[0] + width / 2 + 1)
    y = min(max(point[1], centre[1] - LINE_HEIGHT / 2), centre[1] + LINE_HEIGHT / 2)
    hidden = _DOT_REACH / max(math.dist(point, (x, y)), _DOT_REACH)
    return (point[0] + (x - point[0]) * hidden, point[1] + (y - point[1]) * hidden), (x, y)


def _shared_start(one: str, other: str) -> int:
    return next((at for at, pair in enumerate(zip_longest(one, other)) if pair[0] != pair[1]), len(one))


def _start(text: str, room: float, measure: Measure) -> str:
    return text[: bisect_right(range(1, len(text) + 1), room, key=lambda length: measure(text[:length]))]


def _broken(text: str, room: float, measure: Measure) -> list[str]:
    """At a space, if the rest then fits."""
    first = _start(text, room, measure)
    words = first.rpartition(" ")[0]
    if first != text and words and measure(text[len(words) + 1 :]) <= room:
        first = words
    return [line for line in (first, text[len(first) :].strip()) if line]


def _cut(text: str, room: float, measure: Measure) -> str:
    return text if measure(text) <= room else _start(text, room - measure("…"), measure).rstrip() + "…"


def _from(text: str, parting: int, room: float, measure: Measure) -> str:
    """Its start, and then from a little before the place `parting`."""
    head = _start(text, room * 0.4, measure)
    return _cut(text if parting - 2 <= len(head) else f"{head}…{text[parting - 2 :]}", room, measure)


def _ends(text: str, room: float, measure: Measure) -> str:
    if measure(text) <= room:
        return text
    head = _cut(text, room * 0.62, measure)
    return head + _start(text[::-1], room - measure(head), measure)[::-1].lstrip()
