"""Strings travel as 64-bit keys. This is how keys are made and how compiled loops look them up."""

from typing import Any

import numpy as np

from lse_core.support.compiled import kernel, subroutine

MISSING = -1


@subroutine
def mix(key: Any, value: Any) -> Any:
    """The key of a sequence, from the key of all but its last item. A sequence starts from 0. Takes arrays too."""
    mixed = (np.uint64(key) + np.uint64(value) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    return np.int64(mixed ^ (mixed >> np.uint64(29)))


@subroutine
def slot_of(table: np.ndarray, key: int) -> int:
    """The row of a table that holds the key, or the free row where it belongs."""
    mask = len(table) - 1
    slot = key & mask
    while table[slot, 1] != MISSING and table[slot, 0] != key:
        slot = (slot + 1) & mask
    return slot


@kernel
def _fill(table: np.ndarray, keys: np.ndarray, values: np.ndarray) -> None:
    for position in range(len(keys)):
        slot = slot_of(table, keys[position])
        table[slot, 0] = keys[position]
        table[slot, 1] = values[position]


def key_table(keys: np.ndarray, values: np.ndarray) -> np.ndarray:
    """(slots, 2) rows of key and value: `table[slot_of(table, key), 1]` is the key's last value, or MISSING."""
    table = np.full((1 << (3 * len(keys)).bit_length(), 2), MISSING, dtype=np.int64)
    _fill(table, np.array(keys, dtype=np.int64), np.array(values, dtype=np.int64))
    return table


@kernel
def _look_up(table: np.ndarray, keys: np.ndarray, values: np.ndarray) -> None:
    for position in range(len(keys)):
        values[position] = table[slot_of(table, keys[position]), 1]


def look_up(table: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """(keys,) int32 the value of each key, or MISSING."""
    values = np.empty(len(keys), np.int32)
    _look_up(table, keys, values)
    return values
