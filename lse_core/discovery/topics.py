"""Which topics of the thesaurus the reviews bear out, and in which of its senses they use each word."""

from collections import Counter
from math import log1p
from statistics import fmean
from typing import NamedTuple

import numpy as np

from lse_core.discovery.subjects import Subjects
from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.files import read_starter, starter_names
from lse_core.support.han import HAN

HEADS = 3  # the entries that open a topic, in each language, say what it is about
HEAD_SHARE = 0.12  # where they make up less of its matches, its other words mean something else here
BROAD_TOPICS = 8  # breadth is measured against the mean of this many of the broadest
LEAST_BREADTH, LEAST_FIT = 0.3, 0.9  # its fit is its breadth, and twice the mean cosine between its words
KEPT_SHARE, LEAST_WORDS = 0.35, 3  # of its words that occur, a topic must keep so many from straying and from rivals
TRUSTED = 10  # sentences, from which a word's vector is believed
STRAY = 0.15  # below this cosine with its topic, a word has another sense here: "server" in an app
ENOUGH_SENTENCES = 5000  # for word vectors that can be trusted in full
STARTER_TERMS, EXPECTED_COHERENCE = 3, 0.35  # a topic with this many of the starter's terms is taken to cohere so well
HEAD_CLAIM = 0.2  # what heading a topic adds to its claim on a word, beside its cosine and its breadth


class Topic(NamedTuple):
    members: list[int]  # subjects
    entries: list[str]  # in the thesaurus


def heads(entries: list[str], language: str) -> list[str]:
    return [entry for entry in entries if bool(HAN.search(entry)) == (language == "zh")][:HEADS]


def topics_borne_out(subjects: Subjects) -> list[Topic]:
    """No subject is in two of them.

    Reviews of another field use only a topic's ambiguous words ("charge", for batteries). Those of its own field use
    many, and use them alike, so its breadth and its coherence tell the two apart. The likeliest starter vouches
    for the coherence of its own topics, as few reviews make poor word vectors.
    """
    place = {term: subject for subject, term in enumerate(subjects.terms)}
    topics = [
        Topic([place[entry] for entry in dict.fromkeys(entries) if entry in place], entries)
        for entries in subjects.thesaurus.values()
    ]
    topics = [topic for topic in topics if _headed(subjects, topic)]
    if not topics:
        return []
    breadths = np.array([_breadth(subjects, topic) for topic in topics])
    breadths /= np.sort(breadths)[-BROAD_TOPICS:].mean()
    trust, starter = min(subjects.present.shape[0] / ENOUGH_SENTENCES, 1), _likeliest_starter(subjects)
    claims = np.full((len(topics), len(subjects.terms)), -np.inf)
    for claim, topic, breadth in zip(claims, topics, breadths, strict=True):
        expected = EXPECTED_COHERENCE * (len(starter.intersection(topic.entries)) >= STARTER_TERMS)
        coherence = max(trust * _coherence(subjects, topic), expected)
        if breadth >= LEAST_BREADTH and breadth + 2 * coherence >= LEAST_FIT:
            for member, strength in _claims(subjects, topic, trust).items():
                claim[member] = strength + breadth
    least = [max(KEPT_SHARE * len(topic.members), LEAST_WORDS * trust) for topic in topics]
    while True:  # a topic that loses its heads, or most of its words, gives up the rest too
        owner = np.where(np.isfinite(claims).any(axis=0), claims.argmax(axis=0), -1)
        topics = [Topic(np.flatnonzero(owner == row).tolist(), topic.entries) for row, topic in enumerate(topics)]
        lost = [
            row
            for row, topic in enumerate(topics)
            if topic.members and (len(topic.members) < least[row] or not _headed(subjects, topic))
        ]
        if not lost:
            return [topic for topic in topics if topic.members]
        claims[min(lost, key=breadths.__getitem__)] = -np.inf


def _likeliest_starter(subjects: Subjects) -> set[str]:
    """The terms of the one whose aspects all occur most. A term that several starters share counts for less."""
    counts = Counter(dict(zip(subjects.terms, subjects.counts, strict=True)))
    starters = [read_starter(name).aspects for name in starter_names()]
    sharing = Counter(term for aspects in starters for aspect in aspects for term in aspect.terms)

    def fit(aspects: tuple[Aspect, ...]) -> float:
        return fmean(log1p(sum(counts[term] / sharing[term] for term in aspect.terms)) for aspect in aspects)

    return {term for aspect in max(starters, key=fit) for term in aspect.terms}


def _heading(subjects: Subjects, topic: Topic) -> list[int]:
    opening = {*heads(topic.entries, "en"), *heads(topic.entries, "zh")}
    return [member for member in topic.members if subjects.terms[member] in opening]


def _headed(subjects: Subjects, topic: Topic) -> bool:
    counts = subjects.counts * ~subjects.vague
    return counts[_heading(subjects, topic)].sum() > HEAD_SHARE * counts[topic.members].sum()


def _breadth(subjects: Subjects, topic: Topic) -> float:
    """The share of its entries that occur, in either language. Frequent words count for a little more."""
    chinese = np.array([bool(HAN.search(subjects.terms[member])) for member in topic.members])
    listed = sum(bool(HAN.search(entry)) for entry in topic.entries)
    weights = np.log1p(subjects.counts[topic.members])
    sizes = np.clip([listed, len(topic.entries) - listed], 15, 35)  # a long list is mostly rare words
    return float(max(np.array([weights[chinese].sum(), weights[~chinese].sum()]) / sizes))


def _coherence(subjects: Subjects, topic: Topic) -> float:
    weights, vectors = np.log1p(subjects.counts[topic.members]), subjects.vectors[topic.members]
    pairs = np.triu(np.outer(weights, weights), 1)
    return float((pairs * (vectors @ vectors.T)).sum() / (pairs.sum() + 1e-9))


def _claims(subjects: Subjects, topic: Topic, trust: float) -> dict[int, float]:
    heading = _heading(subjects, topic)
    lead = max(heading, key=subjects.counts.__getitem__)
    claims = {}
    for member in topic.members:
        others = [other for other in topic.members + heading if other != member]
        likeness = trust * float(subjects.vectors[member] @ subjects.centre(others)) + (1 - trust) * EXPECTED_COHERENCE
        if member == lead or (not subjects.vague[member] and (likeness >= STRAY or subjects.counts[member] < TRUSTED)):
            claims[member] = likeness + HEAD_CLAIM * (member in heading)
    return claims
