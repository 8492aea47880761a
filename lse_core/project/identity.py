"""Which rows of an import are duplicates, and what id each new review gets."""

from collections.abc import Iterable
from hashlib import blake2b

from lse_core.project.blocks import pack
from lse_core.reviews.batch import ReviewBatch

SHORT_BYTES = 30  # under ten Han characters or about five words: what different people write alike
OPENING_ROWS = 10  # stand in for what comes before the first row
FINGERPRINT_BYTES = 12


class Fingerprints:
    """Of the rows of one file, in order. Two rows are the same review if their fingerprints are equal.

    A row with an id is known by that and its text, and any other by all of its cells. But a short text with nothing
    beside it except stars could be anyone's, so it is also known by the rows before it: each "好评" of a one-column
    file is kept, as are next month's, while importing the same file again still adds nothing.
    """

    def __init__(self) -> None:
        self._previous = b""

    def of(self, batch: ReviewBatch) -> list[bytes]:
        if not self._previous and len(batch):
            self._previous = _digest(pack(batch.texts[:OPENING_ROWS]))
        columns = [batch.columns[name] for name in sorted(batch.columns)]
        fingerprints = []
        rows = zip(batch.ids, batch.texts, batch.ratings.tolist(), batch.dates.tolist(), strict=True)
        for row, (source_id, text, rating, date) in enumerate(rows):
            if source_id:
                content = pack((source_id, text))
            else:
                cells = [values[row] for values in columns]
                content = pack(("", text, str(rating), str(date), *cells))
                if not date and not any(cells) and len(pack((text,))) < SHORT_BYTES:
                    content += self._previous
            self._previous = _digest(content)
            fingerprints.append(self._previous)
        return fingerprints


class Ids:
    """Keeps every id in a project unique."""

    def __init__(self, stored: Iterable[str]) -> None:
        self.stored = {review_id: number for number, review_id in enumerate(stored)}
        self._claimed: set[str] = set()
        self._clashes: dict[str, int] = {}

    def claim(self, source_id: str, file: str, number: int) -> str:
        """The source's id or `r1`, `r2`, ...; where that is taken, `FILE:id`, then `FILE:id#2`, ..."""
        review_id = wanted = source_id or f"r{number + 1}"
        while review_id in self.stored or review_id in self._claimed:
            qualified = f"{file}:{wanted}"
            clashes = self._clashes[qualified] = self._clashes.get(qualified, 0) + 1
            review_id = qualified if clashes == 1 else f"{qualified}#{clashes}"
        self._claimed.add(review_id)
        return review_id


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=FINGERPRINT_BYTES).digest()
