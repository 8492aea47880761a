"""One measure of one group or period, as the trends and the heat map both speak of it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from lse_core.insights.breakdown import RATING, Breakdown, Totals
from lse_core.insights.charts import Finding, Target, Words
from lse_core.insights.scope import Scope
from lse_core.insights.wording import RATED, about, counted_share, counted_stars, figure, named, percent, said_of
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.support.messages import Message

MOST_FINDINGS = 6


def written(value: float, measure: int) -> str:
    return figure(value) if measure == RATING else percent(value)


def counted_figure(total: float, size: float, measure: int) -> Message:
    return counted_stars(total / size, size) if measure == RATING else counted_share(total, size)


def measure_name(scope: Scope, measure: int) -> Message:
    return Message("Average rating") if measure == RATING else said_of(scope.subjects[measure], Sentiment.NEGATIVE)


def cell_target(scope: Scope, counted: Totals, cell: tuple[int, int], name: Words, within: Filter) -> Target:
    measure, total, size = cell[1], counted.sums[cell], counted.sizes[cell]
    tip = named(name, named(measure_name(scope, measure), counted_figure(total, max(size, 1), measure)))
    if measure == RATING:
        return Target(replace(within, stars=RATED), int(size), tip)
    return Target(about(scope.subjects[measure], Sentiment.NEGATIVE, within), int(total), tip)


@dataclass(frozen=True)
class CellWriter:
    scope: Scope
    breakdown: Breakdown
    names: Sequence[Words]  # of each group
    conditions: Sequence[Filter]

    def colour(self, group: int, measure: int) -> str:
        return "negative" if self.breakdown.is_worse(group, measure) else "positive"

    def target(self, group: int, measure: int) -> Target:
        counted, cell = self.breakdown, (group, measure)
        target = cell_target(self.scope, counted, cell, self.names[group], self.conditions[group])
        low, high = (written(edge[cell], measure) for edge in (counted.low, counted.high))
        tip = Message("{figure}; likely {low} to {high}", {"figure": target.tip, "low": low, "high": high})
        return replace(target, tip=tip)

    def findings(self, flags: Sequence[tuple[int, int]], phrases: Sequence[Words]) -> list[Finding]:
        """`phrases` name the groups inside a sentence."""
        findings = [self._finding(group, measure, phrases[group]) for group, measure in flags[:MOST_FINDINGS]]
        if len(flags) > MOST_FINDINGS:
            findings.append(Finding(Message("{count} figures stand out in all.", {"count": len(flags)})))
        return findings

    def _finding(self, group: int, measure: int, phrase: Words) -> Finding:
        sums, sizes = self.breakdown.sums[:, measure], self.breakdown.sizes[:, measure]
        values: dict[str, object] = {
            "name": phrase,
            "what": measure_name(self.scope, measure),
            "value": counted_figure(sums[group], sizes[group], measure),
            "usual": counted_figure(sums.sum() - sums[group], sizes.sum() - sizes[group], measure),
        }
        match measure == RATING, bool(self.breakdown.z[group, measure] > 0):
            case True, True:
                words = Message(
                    "The rating is clearly higher in {name}: {value}, against {usual} for the rest.", values
                )
            case True, False:
                words = Message("The rating is clearly lower in {name}: {value}, against {usual} for the rest.", values)
            case False, True:
                words = Message(
                    "{what} are clearly more common in {name}: {value}, against {usual} for the rest.", values
                )
            case _:
                words = Message("{what} are clearly rarer in {name}: {value}, against {usual} for the rest.", values)
        return Finding(words, self.colour(group, measure), self.target(group, measure))

    def legend(self, measures: Container[int]) -> list[tuple[str, Message]]:
        names = {"negative": Message("Worse than usual"), "positive": Message("Better than usual")}
        used = {self.colour(group, measure) for group, measure in self.breakdown.flags() if measure in measures}
        return [(colour, name) for colour, name in names.items() if colour in used]
