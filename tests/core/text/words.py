from itertools import pairwise

import numpy as np

from lse_core.text.folding import fold


def words_of(corpus, sentence):
    """The sentence's words, folded."""
    first, last = corpus.first_token[sentence : sentence + 2].tolist()
    cuts = [first, *(first + 1 + np.flatnonzero(corpus.word_start[first + 1 : last])).tolist(), last]
    return [fold(corpus.spelling(*word)) for word in pairwise(cuts)]
