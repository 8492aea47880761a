"""A folder of results: `reviews.csv` and `sentences.csv`, written together as the reviews are annotated."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from lse_core.export.files import is_export, refuse_overwrite, table_writer
from lse_core.export.tables import Labelled, ReviewTable, SentenceTable
from lse_core.lexicon.aspects import Aspect
from lse_core.messages import UserError
from lse_core.saving import make_folder

REVIEWS_FILE = "reviews.csv"
SENTENCES_FILE = "sentences.csv"


@contextmanager
def results_folder(folder: Path, inputs: Sequence[Path]) -> Iterator[None]:
    """Make the folder, if its files may be replaced. One that a failed job leaves empty is removed again."""
    for path, table in ((folder / REVIEWS_FILE, ReviewTable(())), (folder / SENTENCES_FILE, SentenceTable(()))):
        refuse_overwrite(path, inputs)
        # The analyst chose only the folder, and her own data may well have this name.
        if path.is_file() and not is_export(path, table.columns):
            raise UserError(
                "{file} is not an earlier result, so it is not overwritten. Write to another folder.", file=str(path)
            )
    existed = folder.is_dir()
    make_folder(folder)
    try:
        yield
    except BaseException:
        if not existed:
            with suppress(OSError):
                folder.rmdir()
        raise


@contextmanager
def results_writer(
    folder: Path, aspects: Sequence[Aspect], source_columns: Sequence[str]
) -> Iterator[Callable[[Labelled], None]]:
    reviews, sentences = ReviewTable(aspects, source_columns), SentenceTable(aspects)
    with (
        table_writer(folder / REVIEWS_FILE, reviews.title, reviews.columns) as write_reviews,
        table_writer(folder / SENTENCES_FILE, sentences.title, sentences.columns) as write_sentences,
    ):

        def write(labelled: Labelled) -> None:
            write_reviews(reviews.block(labelled))
            write_sentences(sentences.block(labelled))

        yield write
