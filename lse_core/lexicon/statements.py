"""Clauses regrouped by what they say: a fragment joins its neighbour, and two opposed opinions part."""

from collections.abc import Mapping, Sequence

import numpy as np

from lse_core.lexicon.opinions import Opinions, find_opinions
from lse_core.support.arrays import offsets_of, owners, ranges
from lse_core.text.corpus import Corpus, build_corpus
from lse_core.text.sentences import CONTINUES, Link
from lse_core.text.spans import Span
from lse_core.text.tokens import Char, Gap
from lse_core.text.word_sets import clause_words

# Lengths in tokens, for English and for Chinese. They bound clauses that hold no opinion.
SCRAP = np.array([1, 2])  # says nothing, even with a full stop
PHRASE = np.array([2, 2])  # says nothing, even with a verb
VERBLESS = np.array([8, 6])  # a longer one has a verb that is not listed
LONGEST_JOINED = np.array([40, 40])
CLEAR = 0.5  # the value from which an opinion is parted from an opposed one
PLAINLY_OPPOSED = 0.7  # the same with only "and" between them
LONGEST_SUBJECT = 4  # Han characters


def read_statements(
    texts: Sequence[str], own_words: Mapping[str, int], spans: Sequence[Span] = ()
) -> tuple[Corpus, Opinions]:
    """The default preset's sentences and their opinions. The analyst's words move no boundary; her `spans` do."""
    clauses = build_corpus(texts)
    opinions = find_opinions(clauses, {})
    links = np.full(len(clauses.word_start), CONTINUES, np.int8)
    first, link = clauses.first_token[:-1], clauses.link.copy()
    commas = np.flatnonzero(link == Link.COMMA.value)
    link[commas[clause_words("concession").starts_at(clauses.tokens, first[commas - 1])]] = Link.CONTRAST
    links[first] = np.where(_joined(clauses, opinions), CONTINUES, link)
    _part_opposed(clauses, opinions, links)
    corpus = clauses.recut(links, spans)
    if own_words:
        opinions = find_opinions(clauses, own_words)
    return corpus, opinions._replace(sentence=corpus.sentence_of[opinions.last - 1])


def default_sentences(texts: Sequence[str]) -> Corpus:
    return read_statements(texts, {})[0]


def _joined(clauses: Corpus, opinions: Opinions) -> np.ndarray:
    """(clauses,) whether each goes on from the one before."""
    tokens, first, last = clauses.tokens, clauses.first_token[:-1], clauses.first_token[1:]
    size, han = last - first, tokens.kind[last - 1] == Char.HAN.value
    han |= tokens.kind[first] == Char.HAN.value
    script, gap = han.astype(np.int8), tokens.gap[first]
    silent = np.bincount(opinions.sentence, minlength=len(first)) == 0
    answer = np.isin(first, opinions.headings.first)  # to a question on a form, which is whole however short
    silent &= ~answer

    fragment = silent & (size <= VERBLESS[script])
    tested = np.flatnonzero(fragment & (size > PHRASE[script]))
    verbs = clause_words("verb", "action").starts_at(tokens, ranges(first[tested], size[tested]))
    fragment[tested] = np.diff(offsets_of(verbs)[offsets_of(size[tested])]) == 0

    fits = size + np.roll(size, 1) <= LONGEST_JOINED[script]
    unpunctuated = (clauses.link == Link.STOP.value) & (gap == Gap.SPACE.value) & ~han
    after_comma = ((clauses.link == Link.COMMA.value) | unpunctuated) & fits & ~answer
    before_comma = np.roll(after_comma, -1)
    ahead = np.zeros(len(first), bool)
    open_ended = np.flatnonzero(after_comma | before_comma)
    ahead[open_ended] = clause_words("opens_ahead", "concession").starts_at(tokens, first[open_ended])
    ahead[open_ended] |= clause_words("closes_ahead").ends_before(tokens, last[open_ended]) & silent[open_ended]
    back = np.zeros(len(first), bool)
    back[after_comma] = clause_words("opens_back", "opens_predicate").starts_at(tokens, first[after_comma])
    # A Chinese fragment names the topic of what follows. An English one adds to what came before.
    ahead |= fragment & ~back & (han | ~after_comma)
    ahead &= silent | ~han
    back |= (fragment & ~ahead) | (ahead & ~before_comma & (fragment | ~han))
    side = np.sign(np.bincount(opinions.sentence, opinions.value, len(first)))
    # One more adjective, as in 安装迅速，及时. A verdict such as 很好 is on the whole, and stays apart.
    adjective = np.flatnonzero((size <= PHRASE[script]) & (side != 0) & (side == np.roll(side, 1)))
    back[adjective] |= ~clause_words("verb", "verdict").starts_at(tokens, first[adjective])
    joined = after_comma & (back | np.roll(ahead, 1))

    turns = np.flatnonzero((clauses.link == Link.CONTRAST.value) & (gap < Gap.DOT.value))
    adverb = clause_words("adverb").starts_at(tokens, first[turns]) & (gap[turns] < Gap.COMMA.value)
    joined[turns] = silent[turns - 1] & (adverb | (fragment[turns - 1] & ~joined[turns - 1]))
    joined[turns] |= adverb & clause_words("unfinished").ends_before(tokens, first[turns])
    joined[turns] |= silent[turns] & fits[turns] & clause_words("concession").starts_at(tokens, first[turns])

    scrap = silent & (size <= SCRAP[script]) & ~joined & ~np.roll(joined, -1)
    same_line = (gap < Gap.LINE.value) & (tokens.kind[first] != Char.DIGIT.value) & ~answer
    return joined | (same_line & (scrap | np.roll(scrap & ~same_line, 1)) & (size + np.roll(size, 1) <= 100))


def _part_opposed(clauses: Corpus, opinions: Opinions, links: np.ndarray) -> None:
    """Cut between opposed opinions of one sentence, where each is left with words of its own."""
    tokens, bounds = clauses.tokens, np.append(np.flatnonzero(links != CONTINUES), len(links))
    clear = np.flatnonzero(np.abs(opinions.value) >= CLEAR)
    sentence, side = np.searchsorted(bounds, opinions.first[clear], "right") - 1, opinions.value[clear] > 0
    pairs = np.flatnonzero((sentence[1:] == sentence[:-1]) & (side[1:] != side[:-1]))
    one, other, sentence = clear[pairs], clear[pairs + 1], sentence[pairs]
    ended, resumed = opinions.last[one], opinions.first[other]

    # Every token from the end of the one to the start of the other is a place to cut.
    counts = (resumed - ended + 1).clip(min=0)
    places, pair = ranges(ended, counts), owners(offsets_of(counts))
    paused = (tokens.gap[places] >= Gap.COMMA.value) | (tokens.kind[places - 1] == Char.EMOJI.value)
    han = tokens.kind[places] == Char.HAN.value
    paused |= han & (tokens.gap[places] > Gap.NONE.value) & (tokens.chars[tokens.start[places] - 1] != Char.COLON.value)
    joins = clause_words("joiner").starts_at(tokens, places) & clauses.word_start[places]
    joins &= (np.minimum(np.abs(opinions.value[one]), np.abs(opinions.value[other])) > PLAINLY_OPPOSED)[pair]
    # 送货快安装慢: a subject stands before each opinion, and nothing else between them.
    binding = clause_words("verb", "particle", "final_particle").starts_at(tokens, places) & (places < resumed[pair])
    bare = (np.bincount(pair, binding, len(pairs)) == 0) & (counts > 2) & (counts <= LONGEST_SUBJECT + 1)
    bare &= opinions.first[one] - bounds[sentence] >= 2
    bare &= ~clause_words("verb", "particle", "final_particle").ends_before(tokens, opinions.first[one])
    subject = bare[pair] & han & (places == ended[pair])

    joins &= han | (counts > 2)[pair]  # "good and bad days" share their noun
    merit = np.select([paused, joins, subject], [3, 2, 1])
    merit *= (places - bounds[sentence][pair] >= 2 - paused) & (bounds[sentence + 1][pair] - places >= 2 + joins * ~han)
    merit *= (tokens.kind[places] != Char.EMOJI.value) & ~clause_words("opens_predicate").starts_at(tokens, places)
    order = np.lexsort((-places, -merit, pair))
    best = order[np.diff(pair[order], prepend=-1) > 0]
    cuts = places[best[merit[best] > 0]]
    links[cuts[np.diff(cuts, prepend=-2) > 1]] = Link.CONTRAST
