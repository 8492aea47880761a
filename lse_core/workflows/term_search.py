"""Looking for terms in every review. A search of the folded texts first leaves few of them to read."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from lse_core.lexicon.findings import Context
from lse_core.lexicon.hits import contexts_of, count_texts_with, sentences_with
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.needles import needles_of
from lse_core.lexicon.statements import default_sentences
from lse_core.project.concordance import BlockText
from lse_core.project.project import Project
from lse_core.support.arrays import slices
from lse_core.support.progress import Progress
from lse_core.support.threads import worked_ahead
from lse_core.text.corpus import Corpus

BATCH_REVIEWS = 2000
BLOCKS_AT_ONCE = 8


def count_sentences(project: Project, terms: Sequence[str], exclusions: Sequence[str], progress: Progress) -> list[int]:
    """For each term. Splitting reviews is the slow part, so the run's sentences are taken where there are some."""
    totals, needles = np.zeros(len(terms), int), _needles(terms)

    def count_in(blocks: list[BlockText]) -> tuple[list[int], np.ndarray]:
        sentences, others = zip(*(block.holding(needles) for block in blocks), strict=True)
        return count_texts_with([each for some in sentences for each in some], terms, exclusions), np.hstack(others)

    with project.snapshot():
        unsplit = [np.empty(0, np.int64) if needles else project.reviews.numbers()]
        if needles:
            blocks = project.block_texts()
            batches = iter(lambda: list(islice(blocks, BLOCKS_AT_ONCE)), [])
            for counts, numbers in worked_ahead(count_in, batches, progress):
                totals += counts
                unsplit.append(numbers)
                progress.advance(0)
        for _, corpus in _corpora(project, np.concatenate(unsplit), progress):
            totals += np.array([len(sentences_with(corpus, term, exclusions)) for term in terms], int)
    return totals.tolist()


def find_contexts(
    project: Project, term: str, exclusions: Sequence[str], limit: int, progress: Progress
) -> list[Context]:
    contexts: list[Context] = []
    needles = _needles([term])
    holding = project.reviews.containing(needles, progress) if needles else project.reviews.numbers()
    for numbers, corpus in _corpora(project, holding, progress):
        contexts += contexts_of(corpus, numbers, term, exclusions, limit - len(contexts), None)
        if len(contexts) == limit:
            break
    return contexts


def _needles(terms: Sequence[str]) -> list[str]:
    return needles_of(form for term in terms for form in (term, *inflections(term)))


def _corpora(project: Project, numbers: np.ndarray, progress: Progress) -> Iterator[tuple[np.ndarray, Corpus]]:
    progress.stage("Counting", len(numbers))
    batches = list(slices(numbers, BATCH_REVIEWS))
    corpora = worked_ahead(default_sentences, map(project.reviews.texts, batches), progress)
    for batch, corpus in zip(batches, corpora, strict=True):
        yield batch, corpus
        progress.advance(len(batch))
