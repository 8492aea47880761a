"""What a side's sentences could be saying. A statement is one telling word, or two that go together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from lse_core.discovery.themes.contexts import Contexts, SideWords, by_review, learn_contexts, sidedness
from lse_core.discovery.themes.matching import WordFinder
from lse_core.discovery.themes.rules import Rule, RuleLine, Word
from lse_core.discovery.themes.vocabulary import LEAST_USES
from lse_core.discovery.themes.wording import Wording
from lse_core.models.features.word_vectors import unit_length

OWN_WEIGHT = 0.5  # of a statement's own words in its vector, beside the words around them
_MOST_PAIRS = 2500
_LEAST_LIFT = 2.5  # times as often together as by chance
_LEAST_EVIDENCE = 5  # the log-likelihood ratio of that
_LEAST_SIDEDNESS = 0.7


@dataclass(frozen=True)
class Statements:
    """Arrays are (statements,) unless they say otherwise."""

    side: SideWords
    contexts: Contexts
    first: np.ndarray  # positions in `side.words`
    second: np.ndarray  # the same as `first` for a single word
    members: sparse.csr_array  # (statements, sentences)
    reviews: sparse.csr_array  # (statements, reviews)
    sidedness: np.ndarray  # the share of its uses that are on this side, were both sides as large
    own: np.ndarray  # (statements, dimensions) the part of its sentences' mean context that its own words make
    around: np.ndarray  # (statements, dimensions) the rest

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.diff(self.members.indptr)

    @cached_property
    def repetition(self) -> np.ndarray:
        """Sentences for each review: a subject is come back to, and a turn of phrase is not."""
        return self.sizes / np.diff(self.reviews.indptr)

    @cached_property
    def standing(self) -> np.ndarray:
        """From 0 towards 1: whether it is common enough to be a theme of its own."""
        return self.sizes / (self.sizes + 40)

    @cached_property
    def vectors(self) -> np.ndarray:
        return self.around + OWN_WEIGHT * self.own

    @cached_property
    def directions(self) -> np.ndarray:
        return unit_length(self.vectors.copy())

    @cached_property
    def coherence(self) -> np.ndarray:
        """How much alike the words around it are, beyond what so few reviews would be by chance."""
        chance = (self.contexts.vectors**2).sum(axis=1).mean() / np.diff(self.reviews.indptr)
        return np.sqrt(((self.around**2).sum(axis=1) - chance).clip(min=0))

    @cached_property
    def pointed(self) -> np.ndarray:
        """Whether its words say what is wrong or right, and do not just name a subject."""
        return self.side.telling[self.first] | self.side.telling[self.second]

    def sentences(self, statement: int) -> np.ndarray:
        return self.members.indices[self.members.indptr[statement] : self.members.indptr[statement + 1]]

    def all_sentences(self, statements: list[int], without: dict[int, list[int]]) -> np.ndarray:
        """Those that `rule` would match."""
        rows = {each: self.sentences(each) for each in statements}
        for each, others in without.items():
            rows[each] = rows[each][self.side.uses[rows[each]][:, others].sum(axis=1) == 0]
        return np.unique(np.concatenate(list(rows.values())))

    def made_by(self, sentences: Sequence[str]) -> np.ndarray:
        """(sentences, statements) for any sentences."""
        wording, said = Wording(sentences), np.zeros((len(sentences), len(self.side.words)), bool)
        places = WordFinder(self.side.words).find(wording)
        said[wording.sentence[places.first], places.item] = True
        return said[:, self.first] & said[:, self.second]

    def kinship(self, statement: int) -> np.ndarray:
        """1 where the words are akin to this one's, and -1 where the thesaurus has them under other topics."""
        one, other = self.side.kindred[self.first[statement]], self.side.kindred[self.second[statement]]
        akin = (one[self.first] & other[self.second]) | (other[self.first] & one[self.second])
        known = self.side.known[self.first] | self.side.known[self.second]
        return akin * 1.0 - (known[statement] & known & ~((one | other)[self.first] | (one | other)[self.second]))

    def rule(self, statements: list[int], without: dict[int, list[int]]) -> Rule:
        """The single words on one line, and a line for each word that the pairs share.

        `without` has, for some single words, the words beside which they mean something else.
        """
        words, lines = self.side.words, []
        pairs = [(words[self.first[each]], words[self.second[each]]) for each in statements if each not in without]
        if alone := tuple(one for one, other in pairs if one == other):
            lines.append(RuleLine((alone,)))
        for each, others in without.items():
            lines.append(RuleLine(((words[self.first[each]],),), tuple(words[other] for other in others)))
        pairs = [pair for pair in pairs if pair[0] != pair[1]]
        while pairs:
            said: list[Word] = [word for pair in pairs for word in pair]
            shared = max(said, key=said.count)
            lines.append(RuleLine(((shared,), tuple(pair[pair[0] == shared] for pair in pairs if shared in pair))))
            pairs = [pair for pair in pairs if shared not in pair]
        return Rule(tuple(lines))


def list_statements(side: SideWords) -> Statements:
    """Those that are mostly said on this side."""
    singles = np.flatnonzero(side.specific)
    first, second = (np.concatenate([singles, each]) for each in _pairs(side))
    members, opposite = (_having_both(uses, first, second) for uses in (side.uses, side.opposite_uses))
    sizes, reviews = members.sum(axis=1), by_review(members, side.reviews)
    leaning = sidedness(members.T, opposite.T)
    kept = np.flatnonzero((leaning >= _LEAST_SIDEDNESS) & (np.diff(reviews.indptr) >= LEAST_USES))
    first, second, members, sizes = first[kept], second[kept], members[kept], sizes[kept, None]

    contexts = learn_contexts(side)
    own_words = side.overlapping[first] | side.overlapping[second]
    own_weights = (members @ contexts.weights).toarray() / sizes - contexts.weights.mean(axis=0)
    own = (own_weights * own_words) @ contexts.word_vectors
    around = members @ contexts.vectors / sizes - own
    return Statements(side, contexts, first, second, members, reviews[kept], leaning[kept], own, around)


def _pairs(side: SideWords) -> tuple[np.ndarray, np.ndarray]:
    counts, together = side.uses.sum(axis=0), sparse.triu(side.uses.T @ side.uses, 1).tocoo()
    first, second, seen = together.row, together.col, together.data
    expected = counts[first] * counts[second] / side.uses.shape[0]
    evidence = seen * np.log(seen / expected) - seen + expected
    says = side.specific[first] | side.specific[second]
    says |= (side.telling[first] & side.broad[second]) | (side.broad[first] & side.telling[second])
    fit = (seen >= LEAST_USES) & (seen > _LEAST_LIFT * expected) & (evidence > _LEAST_EVIDENCE)
    fit = np.flatnonzero(fit & ~side.overlapping[first, second] & says)
    best = fit[np.argsort(-evidence[fit], kind="stable")[:_MOST_PAIRS]]
    return first[best], second[best]


def _having_both(uses: sparse.csr_array, first: np.ndarray, second: np.ndarray) -> sparse.csr_array:
    by_word = uses.T.tocsr()
    return by_word[first] * by_word[second]
