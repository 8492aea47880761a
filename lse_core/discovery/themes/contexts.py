"""The words of one side, and what surrounds each sentence, as vectors learned from these reviews alone."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import sparse

from lse_core.discovery.themes.lists import dependent, listed, sided_words
from lse_core.discovery.themes.rules import Word
from lse_core.discovery.themes.sample import ThemeSample
from lse_core.discovery.themes.vocabulary import LEAST_USES, SampleVocabulary
from lse_core.models.features.word_vectors import row_directions, unit_length
from lse_core.text.word_lists import word_lists

_MOST_WORDS = 1800
_LEAST_NEGATED = 0.17  # of a word's uses on the side, for "not load" to be a word of its own
_DIMENSIONS = 80
_NEIGHBOURS = (0.5, 0.3)  # how much the words of the next sentence count, and of the one after, on either side
_BROAD_SHARE, _BROAD_REVIEWS = 0.1, 50  # a word of more of a side's reviews than both names the product, not a fault
_NAME_SHARE, _NAME_REVIEWS = 0.15, 12  # so does one that the thesaurus lacks, even among few reviews
_DOMINANT = 0.85
_SHORT_CONTEXT = 20  # added to a context's squared length, so that one of few words weighs less


@dataclass(frozen=True)
class SideWords:
    """Arrays are (words,) unless they say otherwise. Sentences are those of the side."""

    words: list[Word]
    rows: np.ndarray  # (sentences,) positions in the sample
    reviews: np.ndarray  # (sentences,)
    denying: np.ndarray  # (sentences,) bool: it has a negator
    uses: sparse.csr_array  # (sentences, words)
    opposite_uses: sparse.csr_array  # (sentences of the other side, words)
    negated: np.ndarray
    telling: np.ndarray  # says what is wrong or right: "crash", "slow", "not load"
    specific: np.ndarray  # can be a theme alone: "crash", "subtitle"
    broad: np.ndarray  # names a whole aspect or the product: "account"
    remedy: np.ndarray  # what a customer does about a fault: "refund"
    overlapping: np.ndarray  # (words, words) one is found wherever the other is: 充电 and 充电器
    kindred: np.ndarray  # (words, words) they share a stem, a character or a topic of the thesaurus
    known: np.ndarray  # to the thesaurus


@dataclass(frozen=True)
class Contexts:
    weights: sparse.csr_array  # (sentences, words) of the words in and around each sentence
    word_vectors: np.ndarray  # (words, dimensions)
    vectors: np.ndarray  # (sentences, dimensions), with a mean of 0


def side_words(sample: ThemeSample, vocabulary: SampleVocabulary, side: int) -> SideWords:
    rows = np.flatnonzero(sample.sides == side)
    counts = vocabulary.uses[rows].sum(axis=0)
    counts *= counts >= _LEAST_NEGATED * counts[vocabulary.plain]
    kept = np.argsort(-counts, kind="stable")[: min(_MOST_WORDS, np.count_nonzero(counts >= LEAST_USES))]
    words, uses, reviews = [vocabulary.words[at] for at in kept], vocabulary.uses[:, kept], sample.reviews[rows]
    texts, negated = [word.text for word in words], np.array([word.negated for word in words], bool)

    def among(listing: Collection[str]) -> np.ndarray:
        return np.array([text in listing for text in texts], bool)

    sided = among(sided_words(side)) & ~negated
    spread = by_review(uses[rows].T, reviews).sum(axis=1)
    count = len(np.unique(reviews))
    everywhere = spread > max(_BROAD_SHARE * count, _BROAD_REVIEWS)
    everywhere |= (spread > max(_NAME_SHARE * count, _NAME_REVIEWS)) & ~among(_topics())
    everywhere &= ~negated
    opposite = uses[sample.sides == -side]
    # Unless it is a fault that dominates them all, and is hardly mentioned on the other side.
    dominant = sidedness(uses[rows], opposite) >= _DOMINANT
    dominant &= among(_topics()) | (5 * opposite.shape[0] > len(rows))
    broad = among(listed("broad")) | (everywhere & ~sided & ~dominant & ~among(dependent()))
    specific = ~broad & (~among(dependent()) | (negated & among(listed("actions"))))
    holds = _sharing([found_within(text) for text in texts], [[text] for text in texts])
    kin = [[*_topics().get(text, ()), *([text[:5]] if text.isascii() else text.replace("不", ""))] for text in texts]
    return SideWords(
        words,
        rows,
        reviews,
        vocabulary.denying[rows],
        uses[rows],
        opposite,
        negated,
        (sided & ~among(listed("remedies")))
        | negated
        | among(listed("qualities"))
        | np.array([text[1:2] == "不" for text in texts], bool),
        specific,
        broad,
        among(listed("remedies")),
        holds | holds.T,
        _sharing(kin, kin),
        among(_topics()),
    )


def learn_contexts(side: SideWords) -> Contexts:
    """Words are alike if the same words surround them: the SVD of positive pointwise mutual information."""
    count, uses = len(side.rows), side.uses
    around = uses
    for step, weight in enumerate(_NEIGHBOURS, 1):
        earlier = np.flatnonzero(side.reviews[step:] == side.reviews[:-step])
        links = sparse.csr_array((np.full(len(earlier), weight, np.float32), (earlier, earlier + step)), (count, count))
        around = around + (links + links.T) @ uses
    around = around.minimum(1)
    counts, together = uses.sum(axis=0), (uses.T @ around).tocoo()
    seen = together.data * ~side.overlapping[together.row, together.col]
    totals = [np.bincount(each, seen, len(counts)) for each in (together.row, together.col)]
    expected = totals[0][together.row] * totals[1][together.col] / max(seen.sum(), 1)
    information = np.log((seen + 0.3) / (expected + 0.3)).clip(min=0) * np.sqrt(seen.clip(max=3))
    information *= (counts**0.25 / np.sqrt(np.bincount(together.row, information**2, len(counts)) + 1e-9))[together.row]
    matrix = sparse.csr_array((information, (together.row, together.col)), together.shape, np.float32)
    matrix.eliminate_zeros()
    word_vectors = row_directions(matrix, _DIMENSIONS)
    word_vectors = unit_length(word_vectors - counts @ word_vectors / counts.sum())

    # A rare word's vector is unsure, and a negated word is there twice.
    rarity = np.log(count / counts) * counts / (counts + 5) / (1 + side.negated)
    weights = around @ sparse.diags_array(rarity.astype(np.float32))
    weights = sparse.diags_array(1 / np.sqrt((weights * weights).sum(axis=1) + _SHORT_CONTEXT)) @ weights
    vectors = weights @ word_vectors
    return Contexts(weights.tocsr(), word_vectors, vectors - vectors.mean(axis=0))


def sidedness(uses: sparse.sparray, opposite_uses: sparse.sparray) -> np.ndarray:
    """(columns,) the share of the uses that are on this side, were the other side no larger. Rows are sentences."""
    counts, balance = uses.sum(axis=0), min(uses.shape[0] / max(opposite_uses.shape[0], 1), 1)
    return (counts + 0.5) / (counts + balance * opposite_uses.sum(axis=0) + 1)


def by_review(members: sparse.sparray, reviews: np.ndarray) -> sparse.csr_array:
    """From (items, sentences) to (items, reviews), 1 where any sentence of the review is a member."""
    owners = sparse.csr_array((np.ones(len(reviews), np.float32), (np.arange(len(reviews)), reviews)))
    return (members @ owners).minimum(1).tocsr()


@cache
def _topics() -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for topic, entries in word_lists("topics").items():
        for entry in entries:
            topics.setdefault(entry, []).append(f"topic {topic}")
    return topics


def found_within(text: str) -> list[str]:
    """The words that are found wherever this one is."""
    return [text] if text.isascii() else [text[start:end] for end in range(len(text) + 1) for start in range(end)]


def _sharing(left: Sequence[Iterable[str]], right: Sequence[Iterable[str]]) -> np.ndarray:
    """(left, right) whether the two have a member in common."""
    holders: dict[str, list[int]] = {}
    for column, members in enumerate(right):
        for member in members:
            holders.setdefault(member, []).append(column)
    shared = np.zeros((len(left), len(right)), bool)
    for row, members in enumerate(left):
        shared[row, [column for member in members for column in holders.get(member, ())]] = True
    return shared
