"""Growing themes: the weightiest statement that no theme has yet gathers those that say the same, and so on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lse_core.discovery.themes.statements import OWN_WEIGHT, Statements
from lse_core.models.features.word_vectors import unit_length

# A seed that only names a subject must keep close company, or be come back to within a review.
_LEAST_COHERENCE, _FULL_COHERENCE = 0.3, 0.5
_LEAST_REPETITION = 1.15
_LEAST_SIDEDNESS = 0.8
_POINTED = 1.3  # times the weight, for a seed that tells

# The cosines from which a statement says the same as the seed: if their words are akin, if it tells, and otherwise.
_AKIN, _ALIKE, _ASSOCIATED = 0.6, 0.72, 0.85
_STRANGER = 0.08  # more, where the thesaurus keeps them apart
_SLACK = 0.05  # less, for the fewer sentences that it would add
_LEAST_LEANING = 0.3  # of the words around it, in the seed's direction
_LEAST_SHARED = 2  # sentences in the theme's reviews, for a word that is not akin
_LEAST_GAIN, _LEAST_ADDED = 0.05, 3  # of the theme's reviews, and in all, for a place in the rule

_REPEAT = 0.85  # the cosine of two drafts that are one theme
_FACET = 0.62  # and from which a mere subject is a facet of a theme whose reviews it shares
_SHARING = 0.45  # added to it, times the share of the later one's reviews that the earlier has beyond chance
_LEAST_ADDITION = 0.12  # of a theme's reviews, for a repeat to be taken into its rule

_MAJOR_SHARE, _MAJOR_SENTENCES = 0.015, 60  # from both of which a subject is common
_MOSTLY_POINTED = 0.35  # of a theme's sentences

_OTHER_SENSE = 0.45  # the cosine below which a use of a word is not the theme's
_LEAST_SENSE, _LEAST_SENTENCES = 0.1, 8  # of the word's sentences, and in all, to be worth excluding
_UNLIKE_COMPOUND = 0.35  # the same, for a longer word that holds its character
_MOST_EXCLUDED = 6


@dataclass(eq=False)
class Draft:
    statements: list[int]  # the seed first
    has: np.ndarray  # (reviews,) bool
    direction: np.ndarray  # (dimensions,) of length 1


class Grower:
    def __init__(self, statements: Statements) -> None:
        self.drafts: list[Draft] = []
        self._statements = statements
        self._review_count = len(np.unique(statements.side.reviews))
        common = statements.sizes >= max(_MAJOR_SHARE * self._review_count, _MAJOR_SENTENCES)
        self._major = common & ~statements.pointed & (statements.repetition >= _LEAST_REPETITION)
        self._free = statements.sizes.copy()  # (statements,) sentences that no theme has
        self._taken = np.zeros(statements.members.shape[1], bool)
        self._by_sentence = statements.members.T.tocsr()

    def open(self) -> np.ndarray:
        """(statements,) the free sentences of each, or 0 where themes have taken it or half of them."""
        return self._free * (2 * self._free > self._statements.sizes)

    def seeds(self) -> Iterator[int]:
        """Frequent and coherent first. Each must be grown before the next is asked for."""
        statements, coherence = self._statements, self._statements.coherence
        repeated = statements.repetition >= _LEAST_REPETITION
        subject = ((coherence >= _LEAST_COHERENCE) | repeated) & (statements.sidedness >= _LEAST_SIDEDNESS)
        fit = np.where(statements.pointed, _POINTED, subject | (coherence >= _FULL_COHERENCE))
        fit *= statements.pointed | ~(
            statements.side.remedy[statements.first] & (statements.first == statements.second)
        )
        merit = fit * coherence.clip(_LEAST_COHERENCE, _FULL_COHERENCE) ** 2
        while (weights := self.open() * merit).any():
            yield int(weights.argmax())

    def grow(self, seed: int, favour: np.ndarray | float = 0.0) -> None:
        """Add a draft, unless it repeats an earlier one. `favour` is added to each statement's likeness to the seed."""
        statements, reviews = self._statements, self._statements.side.reviews
        draft = Draft([seed], np.zeros(reviews[-1] + 1, bool), statements.directions[seed])
        draft.has[reviews[statements.sentences(seed)]], self._free[seed] = True, 0
        kinship = statements.kinship(seed)
        least = np.where(kinship > 0, _AKIN, np.where(statements.pointed, _ALIKE, _ASSOCIATED) - _STRANGER * kinship)
        least = np.where(self._major[seed] & self._major, np.where(kinship > 0, _ASSOCIATED, np.inf), least - favour)
        vouched = (kinship > 0) | (np.asarray(favour) > 0)
        alike = np.flatnonzero((statements.directions @ draft.direction >= least) & (self.open() > 0))
        for other in alike[np.argsort(-statements.sizes[alike], kind="stable")].tolist():
            if vouched[other] or np.count_nonzero(draft.has[reviews[statements.sentences(other)]]) >= _LEAST_SHARED:
                self._admit(draft, other, least[other])
        rows = statements.all_sentences(draft.statements, {})
        self._free -= np.bincount(self._by_sentence[rows[~self._taken[rows]]].indices, minlength=len(self._free))
        self._taken[rows] = True
        self._aim(draft)
        if earlier := self._repeated(draft):
            self.join(earlier, draft)
        else:
            self.drafts.append(draft)

    def join(self, earlier: Draft, repeat: Draft) -> None:
        """A repeat is left out of the rule if it adds few reviews, or only keeps the same company."""
        statements, seed = self._statements, repeat.statements[0]
        same = statements.pointed[seed] or statements.kinship(seed)[earlier.statements].max() > 0
        if not same and earlier.direction @ repeat.direction < _REPEAT:
            return
        if np.count_nonzero(repeat.has & ~earlier.has) >= _LEAST_ADDITION * np.count_nonzero(earlier.has):
            earlier.statements += repeat.statements
            earlier.has |= repeat.has
            self._aim(earlier)

    def apart(self, earlier: Draft, later: Draft) -> bool:
        """Two common subjects stay apart though alike, as two fees do, unless the first already tells of one fault."""
        members = earlier.statements
        pointed = np.average(self._statements.pointed[members], weights=self._statements.sizes[members])
        return bool(self._major[members[0]] and self._major[later.statements[0]] and pointed < _MOSTLY_POINTED)

    def other_senses(self, draft: Draft) -> dict[int, list[int]]:
        """For single words, those beside which they belong to a different theme: "password" beside "share"."""
        statements, without = self._statements, {}
        side, first, second, sizes = statements.side, statements.first, statements.second, statements.sizes
        rivals = np.array([each.direction for each in self.drafts])
        for single in (each for each in draft.statements if first[each] == second[each]):
            word = first[single]
            paired = ((first == word) != (second == word)) & (
                sizes >= max(_LEAST_SENSE * sizes[single], _LEAST_SENTENCES)
            )
            uses = np.flatnonzero(paired & (2 * sizes < sizes[single]))
            around = unit_length(statements.around[uses])
            uses = uses[((around @ rivals.T).max(axis=1) >= _ALIKE) & (around @ draft.direction < _OTHER_SENSE)]
            others = np.where(first[uses] == word, second[uses], first[uses])
            others = others[~side.broad[others] & ~side.telling[others]].tolist()
            if others := [*others, *self._unlike_compounds(word, draft)]:
                without[single] = list(dict.fromkeys(others))[:_MOST_EXCLUDED]
        return without

    def _unlike_compounds(self, word: int, draft: Draft) -> list[int]:
        """A Han character is also found inside words that have nothing to do with it: 假 in 请假."""
        side, vectors = self._statements.side, self._statements.contexts.word_vectors
        if len(side.words[word].text) > 1:
            return []
        compounds = np.flatnonzero(side.overlapping[word] & ~side.telling)
        compounds = compounds[vectors[compounds] @ draft.direction < _UNLIKE_COMPOUND]
        return [at for at in compounds.tolist() if len(side.words[at].text) > 1]

    def _admit(self, draft: Draft, other: int, least: float) -> None:
        """A statement is judged by the reviews that it would add.

        In the others it stands beside the theme's words, and would pass just for being mentioned with them.
        """
        statements, reviews = self._statements, self._statements.side.reviews
        rows = statements.sentences(other)
        added = rows[~draft.has[reviews[rows]]]
        if len(added) >= max(_LEAST_ADDED, _LEAST_GAIN * np.count_nonzero(draft.has)):
            around = statements.contexts.vectors[added].mean(axis=0) - statements.own[other]
            vector = around + OWN_WEIGHT * statements.own[other]
            leaning = (vector if least < _ASSOCIATED else around) @ draft.direction
            if leaning < _LEAST_LEANING or vector @ draft.direction < (least - _SLACK) * np.linalg.norm(vector):
                return
            draft.statements.append(other)
            draft.has[reviews[added]] = True
        self._free[other] = 0

    def _aim(self, draft: Draft) -> None:
        weights = self._statements.sizes[None, draft.statements]
        draft.direction = unit_length(weights @ self._statements.vectors[draft.statements])[0]

    def _repeated(self, draft: Draft) -> Draft | None:
        if not self.drafts:
            return None
        statements, seed = self._statements, draft.statements[0]
        likenesses = np.array([each.direction for each in self.drafts]) @ draft.direction
        earlier, likeness = self.drafts[likenesses.argmax()], likenesses.max()
        shared = earlier.has[draft.has].mean() - 2 * np.count_nonzero(earlier.has) / self._review_count
        kinship = statements.kinship(earlier.statements[0])[seed]
        likeness += _STRANGER * kinship
        if self.apart(earlier, draft):
            return earlier if kinship > 0 and likeness >= _REPEAT else None
        if statements.pointed[seed] and self._major[earlier.statements[0]] and likeness < _REPEAT:
            return None  # one fault of a part that has several
        facet = not statements.pointed[seed] and likeness >= _FACET and shared > 0
        return earlier if facet or likeness + _SHARING * max(shared, 0) >= _REPEAT else None
