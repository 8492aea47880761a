"""All the sections, and the few findings that lead."""

from collections.abc import Mapping, Sequence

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


def key_findings(sections: Mapping[str, Section]) -> list[Finding]:
    """The good and bad news. Where two sections tell the same story, the more exact one tells it."""
    news = {name: [each for each in section.findings if each.colour != "muted"] for name, section in sections.items()}
    praise = [each for each in news["overview"] if each.colour == "positive"]
    leading = news["drivers"][:1] + praise if news["drivers"] else news["overview"]
    return leading + (news["change"] or news["trends"])[:2] + news["groups"][:2]
