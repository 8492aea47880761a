"""What a report is written from, and the sections that it can have."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lse_core.evaluation.accuracy_check import Accuracies
from lse_core.insights.analysis import Insights
from lse_core.insights.charts import Section
from lse_core.insights.groups import product_groupings
from lse_core.insights.themes import ThemeFindings
from lse_core.insights.voices import Quote, Voices
from lse_core.project.project import Project
from lse_core.project.report_plan import ReportPlan, Span
from lse_core.support.messages import Message
from lse_core.text.legible import LegibleText

MOST_GROUPS_SHOWN = 50  # as many as can be read on one sheet
_LONG_NAME = 20  # in bytes of UTF-8, as a Han character is wider than a letter


@dataclass(frozen=True)
class ReportContents:
    title: str
    plan: ReportPlan
    insights: Insights
    themes: ThemeFindings
    voices: Voices
    comparison: Section  # of the pair that she has chosen
    pinned: list[Quote]
    accuracy: Accuracies  # on the whole project's blind labels
    corrected_reviews: int  # among the report's


def section_titles() -> dict[str, Message]:
    """By the keys of `ReportPlan.left_out`, in the report's order."""
    return {
        "themes": Message("Themes"),
        "rising": Message("Rises and spikes"),
        "overview": Message("Overview"),
        "drivers": Message("What costs stars"),
        "trends": Message("Trends"),
        "change": Message("What changed"),
        "compare": Message("Compare"),
        "groups": Message("Where it differs"),
        "voices": Message("In their words"),
    }


def pinned_quotes(project: Project, spans: Sequence[Span]) -> list[Quote]:
    reviews = project.reviews.read([review for review, _, _ in spans])
    return [
        Quote(" ".join(LegibleText(text).between(start, end).split()).rstrip(",，、;； "), review, rating, day)
        for (review, start, end), text, rating, day in zip(
            spans, reviews.texts, reviews.ratings.tolist(), reviews.dates.tolist(), strict=True
        )
    ]


def long_group_names(project: Project) -> list[str]:
    """Those of the largest groups that a chart has no room for."""
    with project.snapshot():
        groupings = product_groupings(project.reviews, project.reviews.numbers())
    names = []
    for grouping in groupings:
        largest = np.argsort(-np.bincount(grouping.codes), kind="stable")[:MOST_GROUPS_SHOWN]
        names += [grouping.values[group] for group in largest]
    return [name for name in names if len(name.encode(errors="replace")) > _LONG_NAME]
