"""From a filter to the reviews, and the sentences, that it is about."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from lse_core.discovery.themes.matching import meeting
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import NO_ASPECT, Filter, View
from lse_core.project.labels import Labels, sentence_texts, theme_sides
from lse_core.project.reviews import Reviews
from lse_core.project.summary import MASKS, Summary, sentiment_bits
from lse_core.reviews.batch import rating_sides
from lse_core.support.progress import Progress
from lse_core.text.folding import fold
from lse_core.text.legible import LegibleText
from lse_core.text.search_terms import SearchTerms, search_terms, sought_id


def matching_reviews(
    wanted: Filter, reviews: Reviews, summary: Summary, noted: Collection[int], progress: Progress
) -> np.ndarray:
    wanted = with_view(wanted)
    keep = _in_view(wanted.view, reviews, summary, noted) & _by_labels(wanted, summary) & _by_source(wanted, reviews)
    if wanted.numbers is not None:
        keep &= _marked(wanted.numbers, len(keep))
    if wanted.search.strip() and keep.any():
        named = reviews.with_id(review_id) if (review_id := sought_id(wanted.search)) else []
        keep &= _marked(np.append(reviews.meeting(search_terms(wanted.search), progress), named), len(keep))
    numbers = np.flatnonzero(keep)
    if wanted.view is View.CHECK_NEXT:
        # They are stored as float16, whose bits sort like their values, and 16-bit integers sort in linear time.
        priorities = summary.check_priority[numbers].astype(np.float16).view(np.uint16)
        return numbers[np.argsort(~priorities, kind="stable")]
    return numbers


def matching_sentences(wanted: Filter, labels: Labels, texts: Sequence[str], among: np.ndarray) -> np.ndarray:
    """(sentences,) bool, for reviews that the filter has selected. Only those `among` answer its question."""
    wanted = with_view(wanted)
    keep = among.copy()
    owners = labels.sentence_reviews
    if wanted.aspect_ids:
        chosen = labels.aspects[:, np.isin(labels.aspect_ids, list(wanted.aspect_ids))].any(axis=1)
        keep &= chosen | ~labels.aspects.any(axis=1) if NO_ASPECT in wanted.aspect_ids else chosen
    if wanted.sentence_sentiments:
        keep &= np.isin(labels.sentiment, list(wanted.sentence_sentiments))
    if wanted.view is View.HIDDEN_COMPLAINTS:
        keep &= labels.aspects.any(axis=1) & (labels.sentiment == Sentiment.NEGATIVE)
    if wanted.view is View.CORRECTED:
        keep &= labels.corrected | labels.cut
    if wanted.search.strip():
        keep[keep] = _meeting_search(search_terms(wanted.search), labels, texts, keep)
    for theme in wanted.themes:
        keep &= theme_sides(labels) == theme.side
        keep &= _marked(np.flatnonzero(keep)[meeting(theme.rule, sentence_texts(labels, texts, keep))], len(keep))
    if wanted.view is View.CHECK_NEXT:
        candidates = np.flatnonzero(keep & (labels.check_priority > 0))
        by_priority = candidates[np.argsort(-labels.check_priority[candidates], kind="stable")]
        keep = _marked(by_priority[np.unique(owners[by_priority], return_index=True)[1]], len(keep))
    return keep


def _meeting_search(terms: SearchTerms, labels: Labels, texts: Sequence[str], among: np.ndarray) -> np.ndarray:
    """Only a sentence that has all the words itself is meant; but every one of a review that was found by its id."""
    read = [LegibleText(text) for text in texts]
    folded, owners = [fold(each.text) for each in read], labels.sentence_reviews[among]
    stored = zip(owners.tolist(), labels.start[among].tolist(), labels.end[among].tolist(), strict=True)
    spans = [(folded[review], read[review].offset(start), read[review].offset(end)) for review, start, end in stored]

    def holding(choices: tuple[str, ...], places: list[tuple[str, int, int]]) -> np.ndarray:
        # A phrase may run over a comma into the next sentence, and then both are meant.
        found = [
            any(term in text[max(start - len(term) + 1, 0) : end + len(term) - 1] for term in choices)
            for text, start, end in places
        ]
        return np.array(found, bool)

    by_text = terms.met_by(partial(holding, places=[(text, 0, len(text)) for text in folded]), len(folded))
    return terms.met_by(partial(holding, places=spans), len(spans)) | ~by_text[owners]


def with_view(wanted: Filter) -> Filter:
    """Among hidden complaints, choosing an aspect means complaints about it."""
    if wanted.view is View.HIDDEN_COMPLAINTS and not wanted.sentence_sentiments:
        return replace(wanted, sentence_sentiments=frozenset({Sentiment.NEGATIVE}))
    return wanted


def _in_view(view: View, reviews: Reviews, summary: Summary, noted: Collection[int]) -> np.ndarray:
    match view:
        case View.ALL | View.CHANGED | View.CONFLICTS:  # `Project` knows the earlier labels, and whose they are
            return np.ones(reviews.end, bool)
        case View.HIDDEN_COMPLAINTS:
            sides = np.where(np.isnan(reviews.ratings()), summary.sentiment, rating_sides(reviews.ratings()))
            return (sides > 0) & (summary.complained != 0)
        case View.DISAGREEING:
            return rating_sides(reviews.ratings()) * summary.sentiment < 0
        case View.CORRECTED:
            return summary.corrected
        case View.CHECK_NEXT:
            return summary.check_priority > 0
        case View.NOTED:
            return _marked(list(noted), reviews.end)


def _by_labels(wanted: Filter, summary: Summary) -> np.ndarray:
    keep = np.ones(len(summary.sentiment), bool)
    if wanted.aspect_ids:
        chosen = summary.mask_of(wanted.aspect_ids)
        sides = wanted.sentence_sentiments or Sentiment
        found = [getattr(summary, MASKS[side]) & chosen != 0 for side in sides]
        if NO_ASPECT in wanted.aspect_ids:
            found.append(summary.aspectless_sentiments & sentiment_bits(sides) != 0)
        keep &= np.any(found, axis=0)
    elif wanted.sentence_sentiments:
        keep &= summary.sentence_sentiments & sentiment_bits(wanted.sentence_sentiments) != 0
    if wanted.review_sentiments:
        keep &= summary.labelled & np.isin(summary.sentiment, list(wanted.review_sentiments))
    return keep


def _by_source(wanted: Filter, reviews: Reviews) -> np.ndarray:
    keep = reviews.present().copy()
    if wanted.question:
        reviews.check_question(wanted.question)
        keep &= reviews.answers(wanted.question)[:, 1] > 0
    if wanted.stars:
        keep &= np.isin(np.nan_to_num(np.floor(reviews.ratings() + 0.5)), list(wanted.stars))
    if wanted.first_date:
        keep &= reviews.dates() >= np.datetime64(wanted.first_date)
    if wanted.last_date:
        keep &= reviews.dates() <= np.datetime64(wanted.last_date)
    for name, values in wanted.columns:
        if values:
            column = reviews.column(name)
            keep &= np.array([value in values for value in column.values], bool)[column.codes]
    return keep


def _marked(positions: Sequence[int] | np.ndarray, count: int) -> np.ndarray:
    marks = np.zeros(count, bool)
    marks[np.asarray(positions, dtype=np.int64)] = True
    return marks
