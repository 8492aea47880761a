"""A folder of results: `reviews.csv` and `sentences.csv`, written together as the reviews are annotated."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lse_core.export.files import table_writer
from lse_core.export.tables import Labelled, ReviewTable, SentenceTable
from lse_core.lexicon.aspects import Aspect

REVIEWS_FILE = "reviews.csv"
SENTENCES_FILE = "sentences.csv"
RESULT_FILES = (REVIEWS_FILE, SENTENCES_FILE)


@contextmanager
def results_writer(
    folder: Path, aspects: Sequence[Aspect], source_columns: Sequence[str], questions: bool = False
) -> Iterator[Callable[[Labelled], None]]:
    reviews, sentences = ReviewTable(aspects, source_columns), SentenceTable(aspects, questions=questions)
    with (
        table_writer(folder / REVIEWS_FILE, reviews.title, reviews.columns) as write_reviews,
        table_writer(folder / SENTENCES_FILE, sentences.title, sentences.columns) as write_sentences,
    ):

        def write(labelled: Labelled) -> None:
            write_reviews(reviews.block(labelled))
            write_sentences(sentences.block(labelled))

        yield write
