"""Between offsets into stored texts and positions in their legible forms, all joined."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lse_core.support.arrays import offsets_of
from lse_core.text.legible import may_need_repair, repaired, repairs


class Shortening(NamedTuple):
    """Where repairs made the joined texts shorter."""

    text_start: np.ndarray  # (texts + 1,) in the stored texts, joined
    place: np.ndarray  # (repairs,) the legible position after each
    vanished: np.ndarray  # (repairs,) bool: nothing is left of it, as of a tag
    lost: np.ndarray  # (repairs + 1,) characters, by all the repairs before

    def stored_spans(self, offsets: np.ndarray, start: np.ndarray, end: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Legible spans as int32 offsets into their stored texts. Text `t` owns spans `offsets[t]:offsets[t + 1]`."""
        origin = np.repeat(self.text_start[:-1], np.diff(offsets))
        start = start + self.lost[np.searchsorted(self.place, start, "right")]
        end = end + self.lost[np.searchsorted(self.place + self.vanished, end, "right")]
        return (start - origin).astype(np.int32), (end - origin).astype(np.int32)

    def legible_positions(self, texts: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        stored = self.text_start[texts] + offsets
        passed = np.searchsorted(self.place + self.lost[1:], stored, "right")
        return np.minimum(stored - self.lost[passed], np.append(self.place, self.text_start[-1])[passed])


def read_legibly(texts: Sequence[str]) -> tuple[list[str], Shortening]:
    text_start = offsets_of(np.fromiter(map(len, texts), np.int64, len(texts)))
    read, made = list(texts), []
    for number, text in enumerate(texts):
        if may_need_repair(text) and (needed := list(repairs(text))):
            read[number], origin = repaired(text, needed), int(text_start[number])
            made += [(origin + end, end - start - len(meant), not meant) for start, end, meant in needed]
    end, lost, vanished = np.array(made, np.int64).reshape(-1, 3).T
    lost = offsets_of(lost)
    return read, Shortening(text_start, end - lost[1:], vanished.astype(bool), lost)
