"""Names that hold a word of praise, as Comfort Suites and 美的 do. A name is no opinion.

A name is known by a key: that of the word of praise with the token after it.
"""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from lse_core.lexicon.opinions import OpinionRule, Opinions, find_opinions
from lse_core.text.corpus import Corpus, build_corpus
from lse_core.text.folding import fold
from lse_core.text.tokens import Char, Gap
from lse_core.text.word_sets import clause_words, run_keys

NO_NAMES = np.zeros(0, np.int64)
LEAST_CAPITALISED, CAPITALISED_SHARE = 3, 0.6
LEAST_USES, MOST_GRADED = 20, 0.05
INDIFFERENT = 0.8  # a name is about as common in complaints as in praise; praise is far rarer there
LONGEST_HAN_WORD = 2  # a longer listed phrase is part of no name
MOST_PRODUCTS = 5000

_PRODUCT_HEADER = re.compile(
    r"(product|brand|item|model|shop|store|seller|hotel|restaurant|business|app|company|course|airline|bank)"
    r"[\W_]*(name|title)?|(商品|产品|品牌|店铺|商家|门店|酒店|餐厅|应用|公司|课程|车型|型号|店)(名称?|标题)?"
)
_OPENING = re.compile(r"[\u3400-\u9fff]{2,5}|[A-Za-z']+(?: [A-Za-z']+){1,2}")


def find_names(corpus: Corpus, opinions: Opinions, columns: Mapping[str, Sequence[str]]) -> np.ndarray:
    """The keys of the names that the reviews' product columns give, or that their use in the reviews betrays."""
    return np.union1d(_of_products(columns), _by_use(corpus, opinions))


def without_names(corpus: Corpus, opinions: Opinions, names: np.ndarray) -> Opinions:
    """A graded word stays (很美的), and so does an English one that is not followed by a capital."""
    if not len(names):
        return opinions
    praise, keys = _followed_praise(corpus, opinions)
    following = corpus.tokens.kind[opinions.last[praise]]
    named = np.isin(keys, names) & (opinions.first == opinions.word)[praise] & (following != Char.LOWER.value)
    kept = np.ones(len(opinions.value), bool)
    kept[praise[named]] = False
    return opinions.where(kept)


def _followed_praise(corpus: Corpus, opinions: Opinions) -> tuple[np.ndarray, np.ndarray]:
    """The built-in words of praise that another word follows at once, and the key of each pair."""
    tokens = corpus.tokens
    plain = (
        (opinions.value > 0)
        & (opinions.rule == OpinionRule.PLAIN.value)
        & ~opinions.own
        & (opinions.last < len(tokens.key))
    )
    praise = np.flatnonzero(plain)
    kind, gap = tokens.kind[opinions.last[praise]], tokens.gap[opinions.last[praise]]
    praise = praise[
        (kind <= Char.HAN.value) & (gap <= np.where(kind == Char.HAN.value, Gap.NONE.value, Gap.SPACE.value))
    ]
    return praise, run_keys(tokens, opinions.last[praise] - 1, 2) ^ (tokens.key[opinions.word[praise]] >> 1)


def _of_products(columns: Mapping[str, Sequence[str]]) -> np.ndarray:
    """A product's title opens with its brand, and goes on with praise that is meant as such."""
    products = [values for header, values in columns.items() if _PRODUCT_HEADER.fullmatch(fold(header.strip()))]
    titles = list(dict.fromkeys(title for values in products for title in values))[:MOST_PRODUCTS]
    corpus = build_corpus([found.group() for title in titles if (found := _OPENING.match(title))])
    return _followed_praise(corpus, find_opinions(corpus, {}))[1]


def _by_use(corpus: Corpus, opinions: Opinions) -> np.ndarray:
    """English names have capitals inside a sentence. Chinese ones take no "very", and are at home in complaints."""
    tokens = corpus.tokens
    praise, keys = _followed_praise(corpus, opinions)
    distinct, pair = np.unique(keys, return_inverse=True)
    word, after = opinions.word[praise], opinions.last[praise]

    def count(marked: np.ndarray) -> np.ndarray:
        return np.bincount(pair, marked, len(distinct))

    inside = (tokens.gap[word] == Gap.SPACE.value) & (tokens.kind[word - 1] == Char.LOWER.value)
    capitalised = count(inside & (tokens.kind[word] == Char.UPPER.value) & (tokens.kind[after] == Char.UPPER.value))
    english = (capitalised >= LEAST_CAPITALISED) & (capitalised >= CAPITALISED_SHARE * count(inside))

    review, han = corpus.review_of[opinions.sentence], tokens.kind[word] == Char.HAN.value
    han &= (after - word <= LONGEST_HAN_WORD) & ~clause_words("verb", "final_particle").starts_at(tokens, after)
    tone = np.bincount(review, opinions.value, corpus.review_count)
    unhappy = tone[review[praise]] < opinions.value[praise]  # by the review's other words
    sizes = np.diff(tokens.offsets)
    expected, uses = sizes[tone < 0].sum() / max(sizes.sum(), 1), count(han)
    chinese = (uses >= LEAST_USES) & (count(opinions.first[praise] < word) <= MOST_GRADED * uses)
    chinese &= count(unhappy) >= np.maximum(INDIFFERENT * expected * uses, LEAST_USES / 4)
    return distinct[english | chinese]
