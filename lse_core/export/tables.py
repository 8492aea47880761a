"""The exported tables: a row for each review, for each sentence, or for each aspect."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lse_core.export.cells import (
    CellBlock,
    CellKind,
    Cells,
    Highlight,
    TableColumn,
    looked_up,
    number_cells,
    offset_cells,
    score_cells,
)
from lse_core.export.fingerprints import Fingerprint, aspects_code, fingerprint_cells, span_code
from lse_core.labels.annotations import Annotations, Sentiment
from lse_core.labels.parts import parts_at
from lse_core.lexicon.aspects import NAME_SEPARATOR, Aspect
from lse_core.reviews.batch import ReviewBatch
from lse_core.reviews.named_rows import plain

ASPECT_PREFIX = "aspect:"
SOURCE_PREFIX = "source:"
SENTIMENTS = ("neutral", "positive", "negative")  # indexed by Sentiment, so -1 is the last
# A sheet of labels gives these names a meaning, in any case and spelling.
_READ_BACK = {"reviewid", "start", "end", "text", "aspect", "aspects", "sentiment", "sentimentscore", "explanation"}
_READ_BACK |= {"source", "fingerprint", "checked", "choosefrom", "review", "origin"}
_VERDICTS = ("", "neutral", "positive", "negative", "mixed", "untrained")
_REMARKS = (TableColumn("note", CellKind.TEXT, 24), TableColumn("checked_by", CellKind.TEXT, 14))
_NO_ASPECT_COLOUR = "#000000"


class Remarks(NamedTuple):
    """What people have added to some reviews."""

    notes: Cells  # for each review
    review_checkers: Cells
    sentence_checkers: Cells


@dataclass(frozen=True)
class Labelled:
    """Some reviews with their labels. A mask left `None` marks every review as annotated, and nothing as corrected."""

    reviews: ReviewBatch
    labels: Annotations
    annotated: np.ndarray | None = None  # (reviews,) bool: those that have a label
    corrected: np.ndarray | None = None  # (sentences,) the `Field`s that the analyst set
    revisions: np.ndarray | None = None  # (reviews,) the latest edit of its corrections
    untrained: frozenset[int] = frozenset()  # the aspects that no run has looked for
    remarks: Remarks | None = None

    def remarks_or_blanks(self) -> Remarks:
        reviews, sentences = (looked_up([""], np.zeros(n, int)) for n in (len(self.reviews), len(self.labels.start)))
        return self.remarks or Remarks(reviews, reviews, sentences)

    def source_cells(self, names: Sequence[str]) -> list[Cells]:
        return [Cells.of(self.reviews.columns.get(name) or [""] * len(self.reviews)) for name in names]

    def aspect_tables(self, aspects: Sequence[Aspect]) -> tuple[np.ndarray, np.ndarray]:
        """(sentences, aspects) twice: whether each of these aspects is shown, and its score."""
        columns = [self.labels.aspect_ids.index(aspect.id) for aspect in aspects]
        return self.labels.aspects[:, columns], self.labels.aspect_scores[:, columns]

    @cached_property
    def texts(self) -> Cells:
        return Cells.of(self.reviews.texts)

    def sentence_texts(self, rows: np.ndarray) -> Cells:
        labels = self.labels
        origins = self.texts.start[labels.sentence_reviews[rows]]
        return Cells(self.texts.text, origins + labels.start[rows], origins + labels.end[rows])

    def questions(self, rows: np.ndarray) -> Cells:
        parts, which = parts_at(self.reviews, self.labels.sentence_reviews[rows], self.labels.start[rows])
        return looked_up([part.question for part in parts], which)

    def verdicts(self, aspects: Sequence[Aspect]) -> np.ndarray:
        """(reviews, aspects) positions in `_VERDICTS`."""
        sentences, columns = np.nonzero(self.aspect_tables(aspects)[0])
        said = np.zeros((3, len(self.reviews), len(aspects)), dtype=bool)
        said[self.labels.sentiment[sentences], self.labels.sentence_reviews[sentences], columns] = True
        neutral, positive, negative = said
        return np.select([positive & negative, negative, positive, neutral], [4, 3, 2, 1], 5 * ~self.trained(aspects))

    def trained(self, aspects: Sequence[Aspect]) -> np.ndarray:
        """(aspects,) bool."""
        return np.array([aspect.id not in self.untrained for aspect in aspects], bool)

    def highlight(self, sentence: int, aspects: Sequence[Aspect]) -> Highlight:
        """The sentence's span, in the colour of its strongest aspect."""
        labels = self.labels
        scores: dict[str, float] = {}
        for aspect in aspects:
            column = labels.aspect_ids.index(aspect.id)
            if labels.aspects[sentence, column]:
                scores.setdefault(aspect.colour, labels.aspect_scores[sentence, column])
        colour = max(scores, key=scores.__getitem__, default=_NO_ASPECT_COLOUR)
        return Highlight(int(labels.start[sentence]), int(labels.end[sentence]), colour)


class ReviewTable:
    title = "Reviews"

    def __init__(self, aspects: Sequence[Aspect], source_columns: Sequence[str] = ()) -> None:
        self._aspects, self._source_columns = aspects, source_columns
        own = [
            TableColumn("id", CellKind.TEXT),
            TableColumn("text", CellKind.TEXT, 80),
            TableColumn("rating", CellKind.NUMBER),
            TableColumn("sentiment", CellKind.LABEL),
            TableColumn("sentiment_score", CellKind.NUMBER),
            TableColumn("explanation", CellKind.TEXT, 50),
            *(TableColumn(ASPECT_PREFIX + aspect.name, CellKind.LABEL) for aspect in aspects),
            *_REMARKS,
        ]
        self.columns = own + _source_columns(source_columns, own)

    def block(self, labelled: Labelled) -> CellBlock:
        reviews, labels = labelled.reviews, labelled.labels
        sentiments, scores = looked_up(SENTIMENTS, labels.review_sentiment), score_cells(labels.review_score)
        sentiments = sentiments.only(~labels.unreadable)
        if labelled.annotated is not None:
            sentiments, scores = sentiments.only(labelled.annotated), scores.only(labelled.annotated)
        explaining = np.flatnonzero(labels.explanation)
        explanations = list(labelled.sentence_texts(explaining))
        bounds = np.searchsorted(explaining, labels.offsets).tolist()

        def highlights(review: int) -> list[Highlight]:
            sentences = explaining[bounds[review] : bounds[review + 1]]
            return [labelled.highlight(sentence, self._aspects) for sentence in sentences]

        cells = [
            Cells.of(reviews.ids),
            labelled.texts,
            number_cells(reviews.ratings),
            sentiments,
            scores,
            Cells.of([" ".join(explanations[first:last]) for first, last in pairwise(bounds)]),
            *(looked_up(_VERDICTS, verdicts) for verdicts in labelled.verdicts(self._aspects).T),
            *labelled.remarks_or_blanks()[:2],
            *labelled.source_cells(self._source_columns),
        ]
        return CellBlock(cells, highlights)


def _source_columns(names: Sequence[str], own: Sequence[TableColumn], barred: Container[str] = ()) -> list[TableColumn]:
    reserved = {column.name for column in own}
    taken = reserved | set(names)
    columns = []
    for name in names:
        if name in reserved or name.startswith(ASPECT_PREFIX) or plain(name) in barred:
            while name in taken:
                name = SOURCE_PREFIX + name
            taken.add(name)
        columns.append(TableColumn(name, CellKind.TEXT, 16))
    return columns


def _date_cells(dates: np.ndarray) -> Cells:
    distinct, which = np.unique(dates, return_inverse=True)
    return looked_up([str(day or "") for day in distinct.tolist()], which)


class SentenceTable:
    title = "Sentences"

    def __init__(self, aspects: Sequence[Aspect], source_columns: Sequence[str] = (), questions: bool = False) -> None:
        """With `questions`, a column names the one that each sentence answers."""
        self._aspects, self._source_columns, self._questions = aspects, source_columns, questions
        own = [
            TableColumn("review_id", CellKind.TEXT),
            TableColumn("start", CellKind.NUMBER, 8),
            TableColumn("end", CellKind.NUMBER, 8),
            TableColumn("text", CellKind.TEXT, 70),
            TableColumn("aspects", CellKind.TEXT, 20),
            TableColumn("sentiment", CellKind.LABEL),
            TableColumn("sentiment_score", CellKind.NUMBER),
            TableColumn("explanation", CellKind.NUMBER),
            TableColumn("source", CellKind.LABEL),
            *(TableColumn(ASPECT_PREFIX + aspect.name, CellKind.NUMBER) for aspect in aspects),
            TableColumn("strongest", CellKind.NUMBER),
            TableColumn("fingerprint", CellKind.LABEL, 18),
            TableColumn("rating", CellKind.NUMBER, 8),
            TableColumn("date", CellKind.LABEL),
            *_REMARKS,
            *[TableColumn("question", CellKind.TEXT, 24)] * questions,
        ]
        self.columns = own + _source_columns(source_columns, own, _READ_BACK)

    def block(self, labelled: Labelled, wanted: np.ndarray | None = None) -> CellBlock:
        """`wanted` is a mask of the sentences; all of them without it."""
        labels = labelled.labels
        rows = np.arange(len(labels.start)) if wanted is None else np.flatnonzero(wanted)
        shown, scores = (table[rows] for table in labelled.aspect_tables(self._aspects))
        corrected = np.zeros(len(rows), bool) if labelled.corrected is None else labelled.corrected[rows]
        texts, reviews = labelled.sentence_texts(rows), labels.sentence_reviews[rows]
        fingerprints = Fingerprint(
            0 if labelled.revisions is None else labelled.revisions[reviews],
            span_code(labels.start[rows].astype(np.int64), labels.end[rows]),
            shown @ np.array([aspects_code([aspect.name]) for aspect in self._aspects], np.int32),
            corrected,
            labels.explanation[rows],
            labels.sentiment[rows] + 1,
        )
        source, remarks = labelled.reviews, labelled.remarks_or_blanks()
        scored = zip(map(score_cells, scores.T), labelled.trained(self._aspects), shown.T, strict=True)

        def highlights(row: int) -> list[Highlight]:
            if not labels.explanation[rows[row]]:
                return []
            return [
                labelled.highlight(rows[row], self._aspects)._replace(
                    start=0, end=int(texts.end[row] - texts.start[row])
                )
            ]

        cells = [
            looked_up(labelled.reviews.ids, reviews),
            offset_cells(labels.start[rows]),
            offset_cells(labels.end[rows]),
            texts,
            self.joined_names(shown, scores),
            looked_up(SENTIMENTS, labels.sentiment[rows]),
            score_cells(labels.score[rows]),
            looked_up(("0", "1"), labels.explanation[rows]),
            looked_up(("model", "analyst"), corrected != 0),
            *(cells if trained else cells.only(given) for cells, trained, given in scored),
            looked_up(("0", "1"), labels.strongest[rows]),
            fingerprint_cells(fingerprints),
            *(each.take(reviews) for each in (number_cells(source.ratings), _date_cells(source.dates), remarks.notes)),
            remarks.sentence_checkers.take(rows),
            *([labelled.questions(rows)] if self._questions else []),
            *(each.take(reviews) for each in labelled.source_cells(self._source_columns)),
        ]
        return CellBlock(cells, highlights)

    def joined_names(self, shown: np.ndarray, scores: np.ndarray) -> Cells:
        """The names of each sentence's aspects, the strongest first. Each distinct list is joined once."""
        names = [aspect.name for aspect in self._aspects]
        lists, codes = [""], np.zeros(len(shown), np.intp)
        counts = shown.sum(axis=1)
        remaining = np.where(shown, scores.astype(np.float32), -1)
        for rank in range(counts.max(initial=0)):
            rows = np.flatnonzero(counts > rank)
            strongest = remaining[rows].argmax(axis=1)
            remaining[rows, strongest] = -1
            pairs, which = np.unique(codes[rows] * len(names) + strongest, return_inverse=True)
            codes[rows] = len(lists) + which
            separator = NAME_SEPARATOR if rank else ""
            lists += [lists[pair // len(names)] + separator + names[pair % len(names)] for pair in pairs.tolist()]
        return looked_up(lists, codes)


class AspectSummary:
    """Counts that are added up block by block. The four verdicts of an aspect sum to its `reviews`."""

    title = "Aspects"
    columns = (
        TableColumn("aspect", CellKind.TEXT, 20),
        *(
            TableColumn(name, CellKind.NUMBER)
            for name in ("reviews", "share", "positive", "negative", "mixed", "neutral")
        ),
        *(TableColumn(name, CellKind.NUMBER) for name in ("sentences", "positive_sentences", "negative_sentences")),
        TableColumn("explanations", CellKind.NUMBER),
        *(
            TableColumn(name, CellKind.NUMBER)
            for name in ("praise", "complaints", "in_positive_reviews", "in_negative_reviews")
        ),
    )

    def __init__(self, aspects: Sequence[Aspect], untrained: frozenset[int] = frozenset()) -> None:
        self._aspects = aspects
        self._trained = np.array([aspect.id not in untrained for aspect in aspects], bool)
        self._with_text = 0
        self._counts = np.zeros((12, len(aspects)), dtype=np.int64)

    def add(self, labelled: Labelled) -> None:
        labels = labelled.labels
        verdicts, shown = labelled.verdicts(self._aspects), labelled.aspect_tables(self._aspects)[0]
        self._with_text += int(np.count_nonzero(np.diff(labels.offsets) * ~labels.unreadable))
        tables = [
            *(verdicts == _VERDICTS.index(verdict) for verdict in ("positive", "negative", "mixed", "neutral")),
            shown,
            shown[labels.sentiment == Sentiment.POSITIVE],
            shown[labels.sentiment == Sentiment.NEGATIVE],
            shown[labels.explanation],
            *(
                np.isin(verdicts, [_VERDICTS.index(side), _VERDICTS.index("mixed")])
                for side in ("positive", "negative")
            ),
            *(verdicts[labels.review_sentiment == side] > 0 for side in (Sentiment.POSITIVE, Sentiment.NEGATIVE)),
        ]
        self._counts += np.array([table.sum(axis=0) for table in tables])

    def block(self) -> CellBlock:
        reviews = self._counts[:4].sum(axis=0)
        shares = np.round(reviews / max(self._with_text, 1), 4)
        names = Cells.of([aspect.name for aspect in self._aspects])
        return CellBlock(
            [names, *(number_cells(each).only(self._trained) for each in (reviews, shares, *self._counts))]
        )
