"""All the sections, and the few findings that lead."""

from collections.abc import Iterable, Sequence

from lse_core.insights.analysis import Insights
from lse_core.insights.charts import Finding, Section
from lse_core.insights.sections.change import change_section
from lse_core.insights.sections.drivers import drivers_section
from lse_core.insights.sections.groups import groups_section
from lse_core.insights.sections.overview import overview
from lse_core.insights.sections.trends import trends


def sections_of(insights: Insights, trend_aspects: Sequence[int]) -> dict[str, Section]:
    return {
        "overview": overview(insights.scope),
        "drivers": drivers_section(insights.scope, insights.drivers),
        "trends": trends(insights, trend_aspects),
        "change": change_section(insights),
        "groups": groups_section(insights),
    }


def key_findings(sections: Iterable[Section]) -> list[Finding]:
    """The first two of each section that are good or bad news."""
    return [each for section in sections for each in section.findings[:2] if each.colour != "muted"]
