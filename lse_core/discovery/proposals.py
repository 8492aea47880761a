"""Aspects proposed from the reviews: the thesaurus's topics that they bear out, and groups of their own nouns."""

from collections.abc import Collection, Sequence
from statistics import median

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from lse_core.discovery.subjects import Subjects
from lse_core.discovery.topics import TRUSTED, Topic, heads, topics_borne_out
from lse_core.lexicon.aspects import Aspect, name_key
from lse_core.lexicon.findings import Count, Proposal
from lse_core.lexicon.matching import match_terms
from lse_core.models.features.word_vectors import DIMENSIONS
from lse_core.support.han import HAN
from lse_core.text.corpus import Corpus
from lse_core.text.folding import fold
from lse_core.text.word_lists import word_lists

MOST_PROPOSED = 16  # an analyst can check this many
MOST_TERMS = 24
LEAST_SHARE = 0.003  # of the sentences, for an aspect
TAKEN_SHARE = 0.9  # a word that comes with another aspect's terms this often is one of them, or as good as
# Cosines between word vectors.
JOIN_TOPIC, JOIN_NOUNS = 0.7, 0.45  # from these, a noun joins a topic, or other nouns
SAME, AKIN = 0.8, 0.6  # from these, two topics are one aspect; or one that has no place of its own joins another
OWN_WEIGHT = 0.5  # of a group of nouns that the thesaurus does not vouch for
OWN_SHARE = 0.1  # beside the five weightiest groups, a lighter one of nouns is mostly a chance gathering
SECOND_NAME = 0.4  # a part this large, beside the largest, is named too
NAME_FITNESS = (10, 3, 3)  # of a topic's heads, beside 1 for its other nouns

Group = list[Topic]  # the parts of one aspect; those of the reviews' own nouns have no entries


def propose_aspects(
    corpus: Corpus,
    subjects: Subjects,
    language: str,
    among: np.ndarray | None = None,
    beside: Sequence[Aspect] = (),
    dismissed: Collection[str] = (),
) -> list[Proposal]:
    """The largest first, by the sentences `among`, (sentences,) bool. None has a name or term of those `beside`."""
    among = np.ones(corpus.sentence_count, bool) if among is None else among
    unwanted = {fold(phrase) for aspect in beside for phrase in aspect.exclusions}.union(dismissed)
    free = match_terms(corpus, beside).any(axis=1) @ subjects.present < TAKEN_SHARE * subjects.counts
    free &= np.array([term not in unwanted for term in subjects.terms], bool)
    mentions = among.astype(np.float32) @ subjects.present * free
    names = {name_key(aspect.name) for aspect in beside}
    proposals = []
    for group in _largest_groups(subjects, mentions, max(LEAST_SHARE * among.sum(), 1)):
        members = sorted(_members(group), key=lambda member: -mentions[member])[:MOST_TERMS]
        choices = (_name(subjects, mentions, group, language), *(subjects.spellings[member] for member in members))
        if name := next((choice for choice in choices if name_key(choice) not in names), None):
            names.add(name_key(name))
            sentences = among & (subjects.present[:, members].sum(axis=1) > 0)
            proposals.append(Proposal(name, tuple(subjects.terms[m] for m in members), Count(int(sentences.sum()))))
    return sorted(proposals, key=lambda proposal: -proposal.hits.sentences)


def _members(group: Group) -> list[int]:
    return [member for part in group for member in part.members]


def _largest_groups(subjects: Subjects, mentions: np.ndarray, least: float) -> list[Group]:
    def weight(topic: Topic) -> float:
        return float(mentions[topic.members].sum()) * (1 if topic.entries else OWN_WEIGHT)

    topics = topics_borne_out(subjects)
    topics += _place_nouns(subjects, topics, min(TRUSTED, 4 + least))
    topics = [topic._replace(members=[member for member in topic.members if mentions[member]]) for topic in topics]
    topics = sorted((topic for topic in topics if topic.members), key=weight, reverse=True)
    least_own = max(least, OWN_SHARE * median([weight(topic) for topic in topics[:5]] or [0]))
    groups: list[Group] = []
    for topic in topics:
        room = len(groups) < MOST_PROPOSED and weight(topic) >= (least if topic.entries else least_own)
        likeness = np.array([subjects.centre(_members(group)) for group in groups]).reshape(-1, DIMENSIONS)
        likeness = likeness @ subjects.centre(topic.members)
        if likeness.max(initial=0) >= (AKIN if topic.entries and not room else SAME):
            groups[likeness.argmax()].append(topic)
        elif room:
            groups.append([topic])
    return groups


def _place_nouns(subjects: Subjects, topics: list[Topic], least: float) -> list[Topic]:
    """The other nouns join the topic that they resemble, unless they would swamp it. The rest make groups."""
    vectors = subjects.vectors
    loose = subjects.noun & ~subjects.vague & (subjects.counts >= least) & vectors.any(axis=1)
    loose[_members(topics)] = False
    centres = np.array([subjects.centre(topic.members) for topic in topics]).reshape(-1, DIMENSIONS)
    sizes = [subjects.counts[topic.members].sum() for topic in topics]
    rest = []
    for noun in np.flatnonzero(loose).tolist():
        likeness = centres @ vectors[noun]
        if likeness.max(initial=0) >= JOIN_TOPIC and subjects.counts[noun] < sizes[likeness.argmax()]:
            topics[likeness.argmax()].members.append(noun)
        else:
            rest.append(noun)
    labels = np.zeros(len(rest))
    if len(rest) > 1:
        labels = fcluster(linkage(vectors[rest], "average", "cosine"), 1 - JOIN_NOUNS, "distance")
    return [Topic(np.array(rest)[labels == label].tolist(), []) for label in np.unique(labels)]


def _name(subjects: Subjects, mentions: np.ndarray, group: Group, language: str) -> str:
    """After its largest part, and the next if that is large too. In a group of nouns, each is a part."""
    if not group[0].entries:
        group = [Topic([member], []) for member in _members(group)]
    first, *others = sorted(group, key=lambda part: -mentions[part.members].sum())
    name = _part_name(subjects, mentions, first, language)
    if others and mentions[others[0].members].sum() >= SECOND_NAME * mentions[first.members].sum():
        second = _part_name(subjects, mentions, others[0], language)
        if name not in second and second not in name:
            return f"{name}与{second}" if HAN.search(name) else f"{name} and {second}"
    return name


def _part_name(subjects: Subjects, mentions: np.ndarray, part: Topic, language: str) -> str:
    """As the reviews call it, unless they are in the other language and the thesaurus can translate."""
    opening = heads(part.entries, language)
    fitness = dict(zip(opening, NAME_FITNESS, strict=False))
    best = max(part.members, key=lambda m: mentions[m] * fitness.get(subjects.terms[m], 1 if subjects.noun[m] else 0.1))
    foreign = bool(HAN.search(subjects.terms[best])) != (language == "zh")
    word = opening[0] if foreign and opening else subjects.terms[best]
    names = dict(pair.split(" = ") for pair in word_lists("proposals")["names"])
    return names.get(word, word if foreign else subjects.spellings[best])
