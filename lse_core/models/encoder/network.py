"""Running the encoder. This is the only module that imports PyTorch."""

import os
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from transformers.utils import logging

from lse_core.models.encoder.passages import Passage
from lse_core.support.messages import UserError

MOST_TOKENS = 128
BATCH_TOKENS = 768  # a tenth of a second on one core
PASSAGES_AT_ONCE = 4096


class Network:
    def __init__(self, folder: Path) -> None:
        logging.disable_progress_bar()
        try:
            loaded = SentenceTransformer(
                str(folder), local_files_only=True, trust_remote_code=False, model_kwargs={"use_safetensors": True}
            )
        except Exception as error:  # each library that reads one of its files has errors of its own
            raise UserError(
                "The sentence encoder in {folder} cannot be loaded ({cause}). Copy or download it again.",
                folder=str(folder),
                cause=str(error).partition("\n")[0],
            ) from error
        self._tokenizer, self._device, self._layers = loaded.tokenizer, loaded.device, loaded[0].auto_model.eval()
        self._threads = 1
        if self._device.type == "cpu":
            self._threads = min(os.cpu_count() or 1, 8)
            torch.set_num_threads(1)  # a batch for each core is quicker than all cores for each batch
            if torch.backends.quantized.engine in ("x86", "fbgemm"):
                _to_int8(self._layers)

    def encode(self, passages: Sequence[Passage]) -> Iterator[tuple[Passage, np.ndarray]]:
        """Each passage with a vector for each of its clauses, in any order."""
        by_length = sorted(passages, key=lambda passage: len(passage.text))
        pool = ThreadPoolExecutor(self._threads, "encode")
        try:
            for first in range(0, len(by_length), PASSAGES_AT_ONCE):
                for encoded in pool.map(self._encode, self._batches(by_length[first : first + PASSAGES_AT_ONCE])):
                    yield from encoded
        finally:
            pool.shutdown(cancel_futures=True)

    def _batches(self, passages: Sequence[Passage]) -> Iterator[list[tuple[Passage, Any]]]:
        """Passages with their tokens. Those of a batch have the same number, so nothing is padded."""
        texts = [passage.text for passage in passages]
        tokens = self._tokenizer(texts, truncation=True, max_length=MOST_TOKENS).encodings
        lengths = np.array([len(each) for each in tokens])
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            for batch in np.array_split(alike, -(-len(alike) * length // BATCH_TOKENS)):
                yield [(passages[at], tokens[at]) for at in batch]

    def _encode(self, batch: list[tuple[Passage, Any]]) -> list[tuple[Passage, np.ndarray]]:
        with torch.inference_mode():
            ids = torch.tensor([tokens.ids for _, tokens in batch], device=self._device)
            states = self._layers(input_ids=ids).last_hidden_state.float().cpu().numpy()
        return [
            (passage, _clause_shares(passage, tokens.offsets) @ state)
            for (passage, tokens), state in zip(batch, states, strict=True)
        ]


def _to_int8(layers: Any) -> None:
    quantization: Any = torch.ao.quantization
    with warnings.catch_warnings(action="ignore"):  # PyTorch announces that this will move to another package
        quantization.quantize_dynamic(layers, {torch.nn.Linear: quantization.per_channel_dynamic_qconfig}, inplace=True)


def _clause_shares(passage: Passage, spans: list[tuple[int, int]]) -> np.ndarray:
    """(clauses, tokens) 1 for a clause's own tokens. The marks at both ends, which span nothing, belong to all."""
    ends = np.array(spans)[:, 1]
    clause = np.searchsorted(passage.starts, ends) - 1
    return ((clause == np.arange(len(passage.starts))[:, None]) | (ends == 0)).astype(np.float32)
