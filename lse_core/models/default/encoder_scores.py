"""What the sentence encoder made of each sentence. It is part of the model, which so needs no encoder to label."""

from dataclasses import dataclass

import numpy as np

from lse_core.models.features.parsing import ParsedReviews


@dataclass(frozen=True)
class EncoderScores:
    keys: np.ndarray  # (encoded sentences,) int64, sorted
    sentiment: np.ndarray  # (encoded sentences,) float16, added to the logit
    aspects: np.ndarray  # (encoded sentences, aspects) float16, added to the logits
    word_share: np.ndarray  # () float32: how much the words still count beside `sentiment`
    taught_weights: np.ndarray  # (features,) float32: the sentence weights for sentences that were not encoded

    def aspect_logits(self, parsed: ParsedReviews) -> np.ndarray:
        """(sentences, aspects) 0 for a sentence that was not encoded."""
        rows, encoded = look_up(self.keys, parsed.keys)
        return self.aspects[rows].astype(np.float32) * encoded[:, None]

    def sentiment_logits(self, parsed: ParsedReviews) -> tuple[np.ndarray, np.ndarray]:
        """(sentences,) the logits, and whether each counts. The analyst's own sentiment words are not argued with."""
        rows, counts = look_up(self.keys, parsed.keys)
        counts[parsed.opinions.sentence[parsed.opinions.own]] = False
        return self.sentiment[rows].astype(np.float32), counts


def look_up(keys: np.ndarray, wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(wanted,) a position in the sorted `keys`, and whether that is the wanted key."""
    rows = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return rows, keys[rows] == wanted
