"""What the reviews talk about: the thesaurus's entries that occur in them, and their own nouns."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from scipy import sparse

from lse_core.discovery.candidates import LEAST_REVIEWS, Candidates
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.matching import find_terms
from lse_core.lexicon.opinions import OpinionRule, Opinions
from lse_core.models.features.word_vectors import word_vectors
from lse_core.support.arrays import ranges
from lse_core.text.corpus import Corpus
from lse_core.text.features import presence
from lse_core.text.folding import fold
from lse_core.text.phrases import Matches
from lse_core.text.sentences import Link
from lse_core.text.tokens import Gap
from lse_core.text.word_lists import word_lists

MOST_NOUNS = 400
FEW_REVIEWS = 500  # among so few, one use of a word that the thesaurus knows is worth having
JUDGING_SHARE = 0.3  # a word that is this often a sentiment word is a verdict, not a subject
JUDGED_SHARE, LEAST_JUDGED = 0.12, 20  # a Chinese verb that is this often just before a verdict is a subject: 安装很快
WHOLE_SHARE = 0.5  # a lone character that is a whole word less often would mostly be found inside other words
PRODUCT_RANK = 15  # the product is among this many of the commonest subjects,
POINTED_SHARE, HAN_POINTED_SHARE = 0.1, 0.015  # and follows "this" or 这款 this often
PRODUCT_SHARE = 0.2  # failing that, it is the commonest subject, if no topic has it and this many reviews do
BRAND_SHARE = 0.15  # a word that the thesaurus lacks, and that is this often just before the product, is its make
_ADJECTIVE = re.compile(r"([^m]ent|ant|al|ive|[ai]ble|ous|ful|ic|est|ed|ly|ple|ute|ire|ary|lar)$")


@dataclass(frozen=True)
class Subjects:
    """Every array without a comment is (subjects,). The thing under review is no aspect, so it is left out."""

    terms: list[str]
    spellings: list[str]  # singular or plural, as the reviews mostly have it
    present: sparse.csr_array  # (sentences, subjects)
    vectors: np.ndarray  # (subjects, dimensions)
    noun: np.ndarray  # bool: fit to name an aspect
    vague: np.ndarray  # bool: any review may hold it, so it counts only where it heads a topic
    thesaurus: Mapping[str, list[str]]  # the entries of each topic

    @classmethod
    def of(
        cls, corpus: Corpus, candidates: Candidates, opinions: Opinions, thesaurus: Mapping[str, list[str]]
    ) -> "Subjects":
        entries = dict.fromkeys(entry for topic in thesaurus.values() for entry in topic)
        judging = np.zeros(len(corpus.word_start), bool)
        judging[opinions.last - 1] = True  # the tokens before an opinion's last may be its subject
        nouns = _nouns(corpus, candidates, opinions, judging)
        terms = [*_own_terms(candidates, nouns, entries), *entries]
        found = find_terms(corpus, terms)
        offsets = np.searchsorted(found.first, corpus.first_token)
        reviews = np.bincount(presence(found.phrase, offsets[corpus.offsets], len(terms)).indices, minlength=len(terms))
        own = np.array([term not in entries for term in terms])
        edges = np.append(corpus.word_start, True)
        whole = _share(found, edges[found.first] & edges[found.last], terms) >= WHOLE_SHARE
        whole |= [len(term) > 1 for term in terms]
        usable = whole & (reviews >= np.where(own | (corpus.review_count > FEW_REVIEWS), LEAST_REVIEWS, 1))

        kept = np.flatnonzero(usable & ~_name_the_product(corpus, candidates, terms, found, own))
        return cls(
            [terms[term] for term in kept],
            [_usual_spelling(corpus, found, term, terms[term]) for term in kept.tolist()],
            presence(found.phrase, offsets, len(terms))[:, kept],
            _vectors(corpus, candidates, found, len(terms))[kept],
            _share(found, np.append(nouns, False)[candidates.word_of[found.last - 1]], terms)[kept] >= 0.5,
            np.array([terms[term] in _vague_words() for term in kept], bool),
            thesaurus,
        )

    @cached_property
    def counts(self) -> np.ndarray:
        """Of the sentences that hold it."""
        return self.present.sum(axis=0)

    def centre(self, members: list[int]) -> np.ndarray:
        """(dimensions,) of length 1. Frequent subjects pull harder."""
        total = np.sqrt(self.counts[members]) @ self.vectors[members]
        return total / (np.linalg.norm(total) + 1e-9)


def _name_the_product(
    corpus: Corpus, candidates: Candidates, terms: list[str], found: Matches, own: np.ndarray
) -> np.ndarray:
    """(terms,) whether it is the thing under review, or its make. `own` are those that the thesaurus lacks."""
    counts = np.bincount(found.phrase, minlength=len(terms))
    pointed = _share(found, np.isin(found.first, find_terms(corpus, word_lists("proposals")["pointers"]).last), terms)
    product = pointed >= np.where([term.isascii() for term in terms], POINTED_SHARE, HAN_POINTED_SHARE)
    product &= counts >= max(np.sort(counts)[-PRODUCT_RANK:][0], LEAST_REVIEWS)
    if not product.any() and corpus.review_count > FEW_REVIEWS:
        product = own & (counts == counts.max()) & (counts >= PRODUCT_SHARE * corpus.review_count)
    names, phrases = [terms[name] for name in np.flatnonzero(product)], set(candidates.phrases)
    make = _share(found, np.isin(found.last, found.first[product[found.phrase]]), terms) >= BRAND_SHARE
    make |= [any(name in term or term + name in phrases for name in names) for term in terms]
    return product | (make & own)


def _share(found: Matches, chosen: np.ndarray, terms: list[str]) -> np.ndarray:
    """(terms,) the share of its matches that are chosen, (matches,) bool."""
    return np.bincount(found.phrase, chosen, len(terms)) / np.bincount(found.phrase, minlength=len(terms)).clip(1)


@cache
def _vague_words() -> frozenset[str]:
    return frozenset(form for word in word_lists("proposals")["vague"] for form in (word, *inflections(word)))


def _nouns(corpus: Corpus, candidates: Candidates, opinions: Opinions, judging: np.ndarray) -> np.ndarray:
    """(words,) whether it names something that can be praised."""
    judged = opinions.first[
        (opinions.rule != OpinionRule.BARE_NEGATOR) & (corpus.tokens.gap[opinions.first] == Gap.NONE.value)
    ]
    before = candidates.word_of[judged - 1]
    times = np.bincount(before[before >= 0], minlength=len(candidates.counts))
    acted = times >= np.maximum(JUDGED_SHARE * candidates.counts, LEAST_JUDGED)
    acted &= np.array([len(phrase) > 1 for phrase in candidates.phrases], bool)
    # "A different way" passes for a noun's company, but an adjective has no plural.
    words = set(candidates.phrases)
    adjective = [bool(_ADJECTIVE.search(phrase)) and f"{phrase}s" not in words for phrase in candidates.phrases]
    return (candidates.noun | acted) & ~np.array(adjective, bool) & (candidates.share_among(judging) < JUDGING_SHARE)


def _own_terms(candidates: Candidates, nouns: np.ndarray, entries: Iterable[str]) -> list[str]:
    """The commonest nouns that the thesaurus lacks, each in one form."""
    seen = {form for word in entries for form in (word, *inflections(word))} | _vague_words()
    terms: list[str] = []
    for word in np.argsort(-candidates.counts * candidates.keyness**2, kind="stable"):
        phrase = candidates.phrases[word]
        if nouns[word] and candidates.usable[word] and phrase not in seen and len(terms) < MOST_NOUNS:
            terms.append(phrase)
            seen.update((phrase, *inflections(phrase)))
    return terms


def _usual_spelling(corpus: Corpus, found: Matches, term: int, entry: str) -> str:
    matches = np.flatnonzero(found.phrase == term)[:50]
    spellings = Counter(fold(corpus.spelling(found.first[match], found.last[match])) for match in matches)
    return max((entry, f"{entry}s", f"{entry}es"), key=spellings.__getitem__)


def _vectors(corpus: Corpus, candidates: Candidates, found: Matches, term_count: int) -> np.ndarray:
    """(terms, dimensions), with each match read as one word. A clause is too short, so from stop to stop."""
    columns = np.where(candidates.word_of >= 0, candidates.word_of + term_count, -1)
    lengths = found.last - found.first
    columns[ranges(found.first, lengths)] = np.repeat(found.phrase, lengths)
    stops = np.append(np.flatnonzero(corpus.link <= Link.STOP.value), corpus.sentence_count)
    company = presence(columns, corpus.first_token[stops], term_count + len(candidates.phrases))
    return word_vectors(company)[:term_count]
