"""The model's sentences in which a search finds something, without making a string of any other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lse_core.project.blocks import SEPARATOR, Blocks, pack, present_reviews
from lse_core.project.database import Database
from lse_core.project.predictions import ARRAYS
from lse_core.project.search import places_of, row_bounds


class BlockText(NamedTuple):
    first: int  # the number of its first review
    texts: bytes  # packed
    folded: bytes
    present: np.ndarray  # (reviews,) bool: a removed one may not be erased yet
    counts: np.ndarray  # (reviews,) of sentences; 0 where there are no labels yet
    start: np.ndarray  # (sentences,) code points into the review
    end: np.ndarray

    def holding(self, needles: Sequence[str]) -> tuple[list[str], np.ndarray]:
        """The sentences that hold a folded needle, folded; and the numbers of the other reviews that hold one.

        Those have no sentences yet, or a repair has moved their folded text from under the stored offsets.
        """
        places = places_of(self.folded, [pack([needle]) for needle in needles])
        if not len(places):
            return [], places
        bounds, places = _in_code_points(self.folded, row_bounds(self.folded), places)
        [stored_bounds] = _in_code_points(self.texts, row_bounds(self.texts))
        found = self.present & (np.diff(np.searchsorted(places, bounds)) > 0)
        aligned = found & (np.diff(bounds) == np.diff(stored_bounds)) & (self.counts > 0)
        origins, wanted = np.repeat(bounds[:-1], self.counts), np.repeat(aligned, self.counts)
        start, end = (origins + self.start)[wanted], (origins + self.end)[wanted]
        holding = np.append(places, bounds[-1])[np.searchsorted(places, start)] < end
        text = self.folded.replace(SEPARATOR, b"\n").decode()
        spans = zip(start[holding].tolist(), end[holding].tolist(), strict=True)
        return [text[first:last] for first, last in spans], self.first + np.flatnonzero(found & ~aligned)


def block_texts(database: Database) -> Iterator[BlockText]:
    """Of every review. Call it in a snapshot."""
    imported, labelled = Blocks.of(database, "import"), Blocks.of(database, "run")
    for block in imported.blocks:
        counts, spans = np.zeros(block.size, np.int64), [np.empty((2, 0), np.int32)]
        for own, rows in labelled.holding(np.arange(block.first, block.first + block.size)):
            names = ("offsets", "start", "end")
            stored = zip(labelled.fields((own, name) for name in names), names, strict=True)
            offsets, start, end = (np.frombuffer(data, ARRAYS[name]) for data, name in stored)
            if len(start):
                counts[own.first - block.first + rows] = np.diff(offsets)[rows]
                spans.append(np.stack([start, end])[:, offsets[rows[0]] : offsets[rows[-1] + 1]])
        # As in a search, a checksum would double the time, and these bytes are never shown.
        texts, folded = imported.fields([(block, "texts"), (block, "folded")], verify=False)
        present = present_reviews(database)[block.first : block.first + block.size]
        yield BlockText(block.first, texts, folded, present, counts, *np.hstack(spans))


def _in_code_points(packed: bytes, *places: np.ndarray) -> list[np.ndarray]:
    continuations = np.flatnonzero(np.frombuffer(packed, np.int8) < -64)  # UTF-8's bytes 10xxxxxx
    return [each - np.searchsorted(continuations, each) for each in places]
