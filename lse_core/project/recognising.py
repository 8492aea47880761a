"""Which rows of a file are reviews that an earlier file gave, though cells have been corrected since.

One row says little: two shops both number their reviews from 1, and many people write "好评". So the files must first
be seen to overlap as a whole. Until then, only a row that is equal in every cell is the same review.
"""

from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from lse_core.project.identity import Sketch, mixed, tells_apart
from lse_core.reviews.batch import ReviewBatch

_VOTERS = 100  # pairs whose texts are read, to tell whether two files mean the same by an id
_UNIQUE_ID = 12  # characters in which the ids vary: no other site would have such an id
_ALIKE = 0.85  # of the characters of a text and its correction
_STEADY = 0.9  # of the pairs agree in a column that belongs to the review, unlike the day of a scrape
_MOST = 0.8  # of a file's texts are in its next edition
_UNIQUE = 0.98  # of the rows differ in cells that can stand in for an id
_MANY = 20  # shared texts are no chance
_RUN = 10  # nor are this many rows in the same order, at the start or the end of both files
_SHIFTS = 20  # between the files' row numbers that are tried


class Pairs(NamedTuple):
    """Rows of two sketches."""

    new: np.ndarray
    old: np.ndarray

    def where(self, kept: np.ndarray) -> "Pairs":
        return Pairs(self.new[kept], self.old[kept])

    def agree(self, new: np.ndarray, old: np.ndarray) -> np.ndarray:
        return new[self.new] == old[self.old]

    def plus(self, more: "Pairs") -> "Pairs":
        """With those of `more` whose rows are still free."""
        more = more.where(~np.isin(more.new, self.new) & ~np.isin(more.old, self.old))
        return Pairs(np.append(self.new, more.new), np.append(self.old, more.old))


_NONE = Pairs(np.empty(0, np.int64), np.empty(0, np.int64))


def recognise(new: Sketch, old: Sketch) -> Pairs:
    pairs = _by_id(new, old)
    # Two ids that differ are two reviews, whatever they say.
    left, right = _free(~new.own_id | ~old.own_id.all(), len(old), pairs)
    if not len(left) or set(new.texts[left].tolist()).isdisjoint(old.texts[right].tolist()):
        return pairs
    more = _by_text(new.take(left), old.take(right))
    more = Pairs(left[more.new], right[more.old])
    return pairs.plus(more.where(~(new.own_id[more.new] & old.own_id[more.old])))


def renamed_columns(new: Sketch, old: Sketch, pairs: Pairs) -> dict[str, str]:
    """For a new column that holds what a missing one held, the name of that one."""
    renamed: dict[str, str] = {}
    for name in (each for each in new.columns if each not in old.columns):
        filled = pairs.where(new.columns[name][pairs.new] != 0)
        for earlier in (each for each in old.columns if each not in (*new.columns, *renamed.values())):
            if _mostly(filled.agree(new.columns[name], old.columns[earlier]), _STEADY):
                renamed[name] = earlier
                break
    return renamed


def _by_id(new: Sketch, old: Sketch) -> Pairs:
    same = _join(mixed(new.ids, new.texts), mixed(old.ids, old.texts), new.own_id)
    pairs = _join(new.ids, old.ids, new.own_id, same)
    if len(pairs.new) and _ids_mean_the_same(new, old, pairs):
        return pairs
    return same.where(new.telling[same.new] | (len(pairs.new) < _RUN))


def _ids_mean_the_same(new: Sketch, old: Sketch, pairs: Pairs) -> bool:
    telling = new.telling[pairs.new] | old.telling[pairs.old]
    voters = pairs.where(telling) if telling.any() else pairs
    voters = voters.where(np.random.default_rng(0).permutation(len(voters.new))[:_VOTERS])
    alike = voters.agree(new.texts, old.texts) & ((new.texts[voters.new] != 0) | voters.agree(new.ratings, old.ratings))
    if new.read and old.read:
        ours, theirs = new.read(new.places[voters.new]), old.read(old.places[voters.old])
        if sum(len(set(place)) > 1 for place in zip(*ours.ids, strict=False)) >= _UNIQUE_ID:
            return True
        alike |= [_corrects(ours, theirs, row) for row in range(len(ours))]
    return bool(alike.mean() > (0.5 if telling.any() else 0.6))


def _by_text(new: Sketch, old: Sketch) -> Pairs:
    once = _once(new.texts), _once(old.texts)
    anchors = _join(new.texts, old.texts, once[0])
    anchors = anchors.where(once[1][anchors.old])
    in_order = _in_the_same_order(new, old, anchors)
    count, sizes = len(anchors.new), [int(each.sum()) for each in once]
    whole = count >= (3 if count >= _MOST * sizes[1] else _MANY) and count >= _MOST * min(sizes)
    varied = len(np.unique(new.texts[in_order.new])) >= (2 if new.telling[in_order.new].any() else 3)
    if varied or (whole and new.telling[anchors.new].any()) or count >= max(_MANY, 0.3 * min(sizes)):
        seeds = in_order.plus(anchors.where(new.telling[anchors.new] | whole))
        steady = _steady_fields(new, old, seeds)
        dated = seeds.where((new.dates[seeds.new] != 0) & (old.dates[seeds.old] != 0))
        same_days = not len(dated.new) or _mostly(dated.agree(new.dates, old.dates), 0.5)
        if same_days or old.date_column in steady or (whole and count >= _MANY):
            keys = [
                mixed(each.texts, *(cells[side] for cells in steady.values())) for side, each in enumerate((new, old))
            ]
            detailed = any(tells_apart(cells[0]) for name, cells in steady.items() if name != " rating")
            detailed |= " date" in steady and bool(new.dates.any())
            pairs = _join(keys[0], keys[1], new.telling | whole | detailed, seeds if whole else in_order)
            return _with_rewritten(pairs, [cells for name, cells in steady.items() if name != " rating"])
    keys = [new.whole_rows(), old.whole_rows()]
    return _join(keys[0], keys[1], new.distinctive() | (new.dates != 0), in_order.where(in_order.agree(*keys)))


def _with_rewritten(pairs: Pairs, fields: list[tuple[np.ndarray, np.ndarray]]) -> Pairs:
    """A row with another text is the same review if its other cells are, such as the author and the very second."""
    if not fields or len(pairs.new) < _MANY:
        return pairs
    new, old = (mixed(*(cells[side] for cells in fields)) for side in (0, 1))
    if not _mostly(_once(old), _UNIQUE):
        return pairs
    more = _join(new, old, _once(new), pairs)
    return more.where((np.arange(len(more.new)) < len(pairs.new)) | _once(old)[more.old])


def _steady_fields(new: Sketch, old: Sketch, pairs: Pairs) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    names = {name: name for name in new.columns if name in old.columns} | renamed_columns(new, old, pairs)
    fields = {" rating": (new.ratings, old.ratings), " date": (new.dates, old.dates)}
    fields |= {earlier: (new.columns[name], old.columns[earlier]) for name, earlier in names.items()}
    return {name: cells for name, cells in fields.items() if _mostly(pairs.agree(*cells), _STEADY)}


def _in_the_same_order(new: Sketch, old: Sketch, anchors: Pairs) -> Pairs:
    """The stretches that both files have, with the rows in them whose text has been corrected."""
    shifts, counts = np.unique(anchors.old - anchors.new, return_counts=True)
    likely = [int(shifts[at]) for at in np.argsort(-counts, kind="stable")[:_SHIFTS] if counts[at] > 1]
    found = _NONE
    for shift in dict.fromkeys([*likely, 0, len(old) - len(new)]):
        rows = np.arange(max(-shift, 0), min(len(new), len(old) - shift))
        line = Pairs(rows, rows + shift)
        equal = line.agree(new.texts, old.texts)
        run = np.cumsum(~equal)
        anchored = np.isin(rows, anchors.new[anchors.old - anchors.new == shift])
        sure = np.bincount(run, anchored) > 1
        long = np.bincount(run, equal) >= (min(_RUN, len(rows)) if len(new) == len(old) else _RUN)
        sure[0] |= long[0] and shift == 0
        sure[-1] |= long[-1] and shift == len(old) - len(new)
        if not len(inside := np.flatnonzero(equal & sure[run])):
            continue
        stretch = np.arange(max(inside[0] - 1, 0), min(inside[-1] + 2, len(rows)))
        beside = np.convolve(equal, [1, 1, 1])[1:-1] > 0
        if len(differing := stretch[(~equal & beside)[stretch]]) and new.read and old.read:
            ours, theirs = new.read(new.places[line.new[differing]]), old.read(old.places[line.old[differing]])
            equal[differing] = [_corrects(ours, theirs, row) for row in range(len(ours))]
        found = found.plus(line.where(stretch[equal[stretch]]))
    return found


def _corrects(new: ReviewBatch, old: ReviewBatch, row: int) -> bool:
    """Whether a text is the other, read otherwise: in another encoding, from another column, or lightly edited."""
    ours, theirs = new.texts[row], old.texts[row]
    if not ours or not theirs:
        return False
    if any(ours == cells[row] for cells in old.columns.values()) or ours in theirs.split("\n"):
        return True
    if any(theirs == cells[row] for cells in new.columns.values()) or theirs in ours.split("\n"):
        return True
    return SequenceMatcher(None, ours[:200], theirs[:200], autojunk=False).ratio() >= _ALIKE


def _join(new: np.ndarray, old: np.ndarray, allowed: np.ndarray, made: Pairs = _NONE) -> Pairs:
    """Beyond the pairs already `made`, the nth `allowed` row with a key pairs with the nth old one."""
    left, right = _free(allowed, len(old), made)
    if not len(left):
        return made
    _, ours, theirs = np.intersect1d(_numbered(new[left]), _numbered(old[right]), True, return_indices=True)
    return Pairs(np.append(made.new, left[ours]), np.append(made.old, right[theirs]))


def _free(allowed: np.ndarray, old_count: int, made: Pairs) -> tuple[np.ndarray, np.ndarray]:
    left, right = allowed.copy(), np.ones(old_count, bool)
    left[made.new] = right[made.old] = False
    return np.flatnonzero(left), np.flatnonzero(right)


def _numbered(keys: np.ndarray) -> np.ndarray:
    order = np.argsort(keys, kind="stable")
    ranks = np.empty(len(keys), np.int64)
    ranks[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return mixed(keys, ranks)


def _once(keys: np.ndarray) -> np.ndarray:
    _, places, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return (counts[places] == 1) & (keys != 0)


def _mostly(marks: np.ndarray, share: float) -> bool:
    return bool(len(marks) and marks.mean() >= share)
