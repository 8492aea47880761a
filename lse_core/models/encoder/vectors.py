"""A vector for each sentence. Those of the latest trainings are kept in the user's cache folder."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from lse_core.models.encoder.passages import Passage
from lse_core.models.encoder.source import WEIGHTS, require_encoder, vectors_folder
from lse_core.support.progress import Progress

MOST_BYTES = 400_000_000  # a million sentences
SENTENCES_IN_A_FILE = 20_000  # about what a cancelled training loses


def sentence_vectors(passages: Sequence[Passage], progress: Progress) -> np.ndarray:
    """(clauses, dimensions) int8, for the clauses of all the passages in their order. Only the direction counts."""
    folder = require_encoder()
    cache = _Cache(folder)
    wanted = np.fromiter((key for passage in passages for key in passage.clause_keys()), np.int64)
    known = cache.read(wanted)
    if new := [passage for passage in dict.fromkeys(passages) if passage.clause_keys()[0] not in known]:
        progress.stage("Loading the sentence encoder")
        from lse_core.models.encoder.network import Network

        network = Network(folder)
        unsaved: dict[int, np.ndarray] = {}
        progress.stage("Encoding sentences", sum(len(passage.text) for passage in new))
        for passage, vectors in network.encode(new):
            rounded = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
            unsaved.update(zip(passage.clause_keys(), rounded, strict=True))
            progress.advance(len(passage.text))
            if len(unsaved) >= SENTENCES_IN_A_FILE:
                known |= unsaved
                cache.add(unsaved)
                unsaved = {}
        known |= unsaved
        cache.add(unsaved)
    return np.array([known[key] for key in wanted.tolist()])


class _Cache:
    """Files of keys and vectors, of which the least recently used go. One that cannot be used only costs time."""

    def __init__(self, encoder: Path) -> None:
        self._folder = vectors_folder()
        with (encoder / WEIGHTS).open("rb") as weights:
            weights.seek(max(weights.seek(0, 2) - 2**20, 0))
            self._encoder = f"{zlib.crc32(weights.read()):08x}"

    def read(self, wanted: np.ndarray) -> dict[int, np.ndarray]:
        known: dict[int, np.ndarray] = {}
        needed = set(wanted.tolist())
        for path in sorted(self._folder.glob(f"{self._encoder}-*.npz")):
            with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(path, allow_pickle=False) as stored:
                keys = stored["keys"]
                if used := [at for at, key in enumerate(keys.tolist()) if key in needed]:
                    known.update(zip(keys[used].tolist(), stored["vectors"][used], strict=True))
                    path.touch()
        return known

    def add(self, vectors: dict[int, np.ndarray]) -> None:
        if not vectors:
            return
        keys = np.fromiter(vectors, np.int64)
        with suppress(OSError):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)  # a vector tells something of its sentence
            path = self._folder / f"{self._encoder}-{zlib.crc32(keys.tobytes()):08x}.npz"
            np.savez(path, keys=keys, vectors=np.array(list(vectors.values())))
            room = MOST_BYTES
            for path in sorted(self._folder.glob("*.npz"), key=lambda path: -path.stat().st_mtime):
                if (room := room - path.stat().st_size) < 0:
                    path.unlink()
