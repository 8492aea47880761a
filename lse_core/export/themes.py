"""The tables of themes: a row for each theme, and a row for each of its sentences."""

from collections.abc import Iterator, Sequence

import numpy as np

from lse_core.export.cells import CellBlock, CellKind, Cells, TableColumn, looked_up, number_cells
from lse_core.insights.themes import CountedTheme
from lse_core.lexicon.aspects import Aspect
from lse_core.project.reviews import Reviews
from lse_core.support.arrays import offsets_of, slices
from lse_core.support.progress import Progress

THEME_COLUMNS = (
    TableColumn("theme", CellKind.TEXT, 36),
    TableColumn("sentiment", CellKind.LABEL),
    TableColumn("aspect", CellKind.TEXT, 16),
    TableColumn("reviews", CellKind.NUMBER),
    TableColumn("share", CellKind.NUMBER),
    TableColumn("rising_since", CellKind.LABEL),
    TableColumn("quote", CellKind.TEXT, 60),
    TableColumn("mean_rating", CellKind.NUMBER),
    TableColumn("concentrated_in", CellKind.TEXT, 24),
    TableColumn("rule", CellKind.TEXT, 60),
)
MENTION_COLUMNS = (
    *THEME_COLUMNS[:2],
    TableColumn("review_id", CellKind.TEXT),
    TableColumn("start", CellKind.NUMBER),
    TableColumn("end", CellKind.NUMBER),
    TableColumn("text", CellKind.TEXT, 80),
)
_BLOCK_REVIEWS = 8192


def themes_block(themes: Sequence[CountedTheme], aspects: Sequence[Aspect]) -> CellBlock:
    names: dict[int | None, str] = {aspect.id: aspect.name for aspect in aspects}
    places = [each.rise and each.rise.concentration for each in themes]
    return CellBlock(
        [
            *map(Cells.of, _names_and_sides(themes)),
            Cells.of([names.get(each.aspect_id, "") for each in themes]),
            number_cells(np.array([each.reviews for each in themes])),
            number_cells(np.array([each.share for each in themes]).round(6)),
            Cells.of([each.rise.since.isoformat() if each.rise else "" for each in themes]),
            Cells.of([each.quotes[0].text if each.quotes else "" for each in themes]),
            number_cells(np.array([each.mean_rating for each in themes]).round(2)),
            Cells.of([f"{place.column}: {place.value}" if place else "" for place in places]),
            Cells.of([str(each.theme.rule).replace("\n", "; ") for each in themes]),
        ]
    )


def mention_blocks(themes: Sequence[CountedTheme], reviews: Reviews, progress: Progress) -> Iterator[CellBlock]:
    """In the order of the reviews, so that each is read once."""
    if not themes:
        return
    theme = np.repeat(np.arange(len(themes)), [len(each.mentions.review) for each in themes])
    review, start, end = np.concatenate([each.mentions for each in themes], axis=1)
    order, numbers = np.lexsort((start, review)), np.unique(review)
    ordered = review[order]
    progress.stage("Exporting", len(numbers))
    for some in slices(numbers, _BLOCK_REVIEWS):
        rows = order[np.searchsorted(ordered, some[0]) : np.searchsorted(ordered, some[-1], side="right")]
        places, texts = np.searchsorted(some, review[rows]), reviews.texts(some)
        origins = offsets_of(np.array([len(text) for text in texts]))[places]
        yield CellBlock(
            [
                *(looked_up(words, theme[rows]) for words in _names_and_sides(themes)),
                looked_up(reviews.ids(some), places),
                number_cells(start[rows]),
                number_cells(end[rows]),
                Cells("".join(texts), origins + start[rows], origins + end[rows]),
            ]
        )
        progress.advance(len(some))


def _names_and_sides(themes: Sequence[CountedTheme]) -> tuple[list[str], list[str]]:
    return [each.theme.name for each in themes], [each.theme.side.name.lower() for each in themes]
