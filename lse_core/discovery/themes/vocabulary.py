"""The words of the reviews that a rule may be made of, and which sentences use them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.discovery.themes.lists import dependent, listed, meaningless
from lse_core.discovery.themes.matching import PARTICLES, WordFinder, find_negators, negator_starts
from lse_core.discovery.themes.rules import Word
from lse_core.discovery.themes.wording import Wording
from lse_core.lexicon.inflections import inflections
from lse_core.support.han import HAN_RANGE
from lse_core.text.folding import fold
from lse_core.text.word_lists import word_lists

LEAST_USES = 3
_MOST_WORDS = 3000  # in each language
_LEAST_STANDING_ALONE = 0.3  # of a Chinese word's uses: the others are inside longer words
_LEAST_GRAMMAR = 0.3  # the share of listed words in the sentences of an English word; other languages have fewer
_LONG_SENTENCE = 5  # words: a shorter one needs no grammar
_COMMON = 20  # uses, from which a word can be seen to rise by itself
_PHRASAL = 0.65  # of a verb's uses are before a particle
_HAN_RUN = re.compile(f"[{HAN_RANGE}]{{1,200}}")
_FAILED_ACTION = re.compile(f"[{HAN_RANGE}]不[了上开进到通出清动下住掉起着]")  # 开不了, which the segmenter splits
_CONTENT_TAGS = ("n", "v", "a", "i", "l", "j", "z", "b", "s", "x", "o", "g")  # how jieba's tags begin


@dataclass(frozen=True)
class SampleVocabulary:
    words: list[Word]
    uses: sparse.csr_array  # (sentences, words) float32, 1 where a rule of that word alone matches
    plain: np.ndarray  # (words,) the position of each without its negator
    denying: np.ndarray  # (sentences,) bool: it has a negator


def read_vocabulary(sentences: Sequence[str], characters: Iterable[str] = ()) -> SampleVocabulary:
    """The Han `characters` count as words too, unless one word that has them is common, or has most uses."""
    wording = Wording(sentences)
    standing_alone = _chinese_words(sentences) if wording.han.any() else {}
    for character in characters:
        in_one_word = max((count for text, count in standing_alone.items() if character in text), default=0)
        if character not in meaningless() and in_one_word < min(_COMMON, "".join(sentences).count(character) / 2):
            standing_alone[character] = len(wording.key)
    texts = [*_english_words(wording), *standing_alone]
    word, first, _ = WordFinder([Word(text) for text in texts]).find(wording)
    counts = np.bincount(word, minlength=len(texts))
    usable = np.array([standing_alone.get(text, np.inf) for text in texts]) >= _LEAST_STANDING_ALONE * counts
    word, first = word[usable[word]], first[usable[word]]

    negators = find_negators(wording)
    negated = negator_starts(wording, negators)[first] >= 0
    negatable = np.bincount(word[negated], minlength=len(texts)) >= LEAST_USES
    kept = np.flatnonzero(np.concatenate([usable, negatable]))
    rows = wording.sentence[np.concatenate([first, first[negated]])]
    columns = np.concatenate([word, word[negated] + len(texts)])
    uses = sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), (len(sentences), 2 * len(texts)))
    words = [Word(texts[at % len(texts)], at >= len(texts)) for at in kept.tolist()]
    denying = np.bincount(wording.sentence[negators.first], minlength=len(sentences)) > 0
    return SampleVocabulary(
        words, uses[:, kept].astype(np.float32), np.searchsorted(kept, kept % max(len(texts), 1)), denying
    )


def _english_words(wording: Wording) -> list[str]:
    """The dictionary form of each word that is used enough."""
    tokens = np.flatnonzero(~wording.han)
    _, firsts, which, counts = np.unique(wording.key[tokens], True, True, True)
    spelled = wording.spellings(tokens[firsts], tokens[firsts] + 1)
    idle = np.array([text in meaningless() for text in spelled], bool)
    sentences = wording.sentence[tokens]
    lengths, grammar = np.bincount(sentences)[sentences], np.bincount(sentences, idle[which])[sentences]
    company = np.bincount(which, lengths)
    foreign = (np.bincount(which, grammar) < _LEAST_GRAMMAR * company) & (company > _LONG_SENTENCE * counts)
    found = {
        text: count
        for text, count, unfit in zip(spelled, counts.tolist(), (idle | foreign).tolist(), strict=True)
        if not unfit and len(text) > 1 and not text.isdigit()
    }
    stem_of = _stems(found)
    uses: Counter[str] = Counter()
    for text in found.keys() & stem_of.keys():
        uses[stem_of[text]] += found[text]

    particles = np.isin(which[1:], [at for at, text in enumerate(spelled) if text in PARTICLES])
    verbs = np.flatnonzero(particles & wording.follows[tokens[1:]] & (np.diff(tokens) == 1))
    pairs = zip(which[verbs].tolist(), which[verbs + 1].tolist(), strict=True)
    phrasal = Counter((stem_of.get(spelled[verb], ""), spelled[particle]) for verb, particle in pairs)
    for (verb, particle), count in phrasal.items():
        # "sign in" and "sign up" are two words, and "sign" is neither.
        if verb and count >= 2 * LEAST_USES and sum(phrasal[verb, each] for each in PARTICLES) > _PHRASAL * uses[verb]:
            uses[f"{verb} {particle}"], uses[verb] = count, 0
    common = sorted((-count, text) for text, count in uses.items() if count >= LEAST_USES)
    return [text for _, text in common[:_MOST_WORDS]]


def _stems(counts: dict[str, int]) -> dict[str, str]:
    """For each form, the word that stands for it. Of "delete" and the slip "delet", the one with more uses wins."""
    reach = {
        text: sum(counts.get(form, 0) for form in (text, *inflections(text)))
        for text, count in counts.items()
        if count > 1
    }
    stem_of: dict[str, str] = {}
    for text in sorted(reach, key=lambda text: (-reach[text], len(text), text)):
        forms = (text, *inflections(text))
        mostly_counted = 2 * sum(counts.get(form, 0) for form in forms if form in stem_of) > reach[text]
        # "ha" would count every "has".
        if text not in stem_of and not mostly_counted and listed("empty").isdisjoint(forms):
            stem_of |= {form: text for form in forms if form not in stem_of}
    return stem_of


def _chinese_words(sentences: Sequence[str]) -> dict[str, int]:
    """How often the segmenter finds each."""
    import rjieba  # loads its dictionary, which English reviews should not wait for

    runs = "\n".join(_HAN_RUN.findall(fold("\n".join(sentences))))
    counts: Counter[str] = Counter(rjieba.cut(runs))
    failures = Counter(_FAILED_ACTION.findall(runs))
    adverbs, idle = tuple(word_lists("common")["adverbs"]), meaningless()

    def has_content(text: str) -> bool:
        if text in idle or text == "\n":
            return False
        if text in dependent() or (text in failures and text[0] not in idle):
            return True
        tag, idle_characters = rjieba.tag(text)[0][1], sum(character in idle for character in text)
        guessed = len(rjieba.cut(text, False)) > 1 or tag in ("ns", "nr")  # or taken for a name, as 来安 in 来安装
        spoiled = idle_characters == len(text) or (guessed and idle_characters) or text.startswith(adverbs)
        return tag.startswith(_CONTENT_TAGS) and not spoiled

    counts |= failures
    common = counts.most_common(_MOST_WORDS)
    return {text: count for text, count in common if count >= LEAST_USES and has_content(text)}
