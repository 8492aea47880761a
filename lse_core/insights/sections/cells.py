"""One measure of one group or period, as the trends and the heat map both speak of it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from lse_core.insights.breakdown import RATING, Breakdown
from lse_core.insights.charts import Finding, Target, Words
from lse_core.insights.scope import Scope
from lse_core.insights.wording import RATED, about, figure, named, percent, reviews
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.support.messages import Message

MOST_FINDINGS = 6


def written(value: float, measure: int) -> str:
    return figure(value) if measure == RATING else percent(value)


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
        values: dict[str, object] = {
            "value": written(counted.means[cell], measure),
            "low": written(counted.low[cell], measure),
            "high": written(counted.high[cell], measure),
        }
        if measure == RATING:
            tip = Message("{value} stars on average ({low} to {high})", values)
            condition, count = replace(self.conditions[group], stars=RATED), counted.sizes[cell]
        else:
            aspect = self.scope.aspects[measure]
            values |= {"aspect": aspect.name, "reviews": reviews(counted.sizes[cell])}
            tip = Message("{value} of {reviews} complain about {aspect} ({low} to {high})", values)
            condition, count = about(aspect, Sentiment.NEGATIVE, self.conditions[group]), counted.sums[cell]
        return Target(condition, int(count), named(self.names[group], tip))

    def findings(self, flags: Sequence[tuple[int, int]]) -> list[Finding]:
        findings = []
        for group, measure in flags[:MOST_FINDINGS]:
            values: dict[str, object] = {
                "name": self.names[group],
                "value": written(self.breakdown.means[group, measure], measure),
                "usual": written(self.breakdown.elsewhere[group, measure], measure),
            }
            if measure == RATING:
                words = Message(
                    "{name} stands out with an average rating of {value}, against {usual} for the rest.", values
                )
            else:
                words = Message(
                    "{name} stands out on {aspect}: {value} of its reviews complain, against {usual} of the rest.",
                    values | {"aspect": self.scope.aspects[measure].name},
                )
            findings.append(Finding(words, self.colour(group, measure), self.target(group, measure)))
        if len(flags) > MOST_FINDINGS:
            findings.append(Finding(Message("{count} figures stand out in all.", {"count": len(flags)})))
        return findings

    def legend(self, measures: Container[int]) -> list[tuple[str, Message]]:
        names = {"negative": Message("Worse than usual"), "positive": Message("Better than usual")}
        used = {self.colour(group, measure) for group, measure in self.breakdown.flags() if measure in measures}
        return [(colour, name) for colour, name in names.items() if colour in used]
