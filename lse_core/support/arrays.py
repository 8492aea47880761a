"""Ragged data as flat arrays: item `i` owns the positions `offsets[i]:offsets[i + 1]`."""

from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np

Items = TypeVar("Items", np.ndarray, list[Any])


def offsets_of(counts: np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


def owners(offsets: np.ndarray) -> np.ndarray:
    return np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))


def ranges(firsts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """`range(first, first + count)` for each pair, end to end."""
    offsets = offsets_of(counts)
    return np.repeat(firsts - offsets[:-1], counts) + np.arange(offsets[-1])


def slices(items: Items, size: int) -> Iterator[Items]:
    """The items, `size` at a time."""
    return (items[first : first + size] for first in range(0, len(items), size))


def contiguous(array: np.ndarray, dtype: type) -> np.ndarray:
    """Writable and in C order, copied only if need be: numba would compile a kernel again for any other array."""
    return np.require(array, dtype, ["C", "W"])
