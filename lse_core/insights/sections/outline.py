"""All the sections, and the few findings that lead."""

from collections.abc import Mapping, Sequence

from lse_core.insights.analysis import Insights
from lse_core.insights.charts import Finding, Section
from lse_core.insights.sections.change import change_section
from lse_core.insights.sections.drivers import drivers_section
from lse_core.insights.sections.groups import groups_section
from lse_core.insights.sections.overview import overview
from lse_core.insights.sections.themes import theme_findings
from lse_core.insights.sections.trends import trends
from lse_core.insights.themes import ThemeFindings
from lse_core.project.filters import NO_ASPECT


def sections_of(insights: Insights, trend_aspects: Sequence[int], most_groups: int = 100) -> dict[str, Section]:
    return {
        "overview": overview(insights.scope),
        "drivers": drivers_section(insights.scope, insights.drivers),
        "trends": trends(insights, trend_aspects),
        "change": change_section(insights),
        "groups": groups_section(insights, most_groups),
    }


def key_findings(sections: Mapping[str, Section], themes: ThemeFindings | None) -> list[Finding]:
    """Themes, what costs stars, what is praised, what changed and where. That nothing stands out is an answer too."""
    news = {name: [each for each in section.findings if each.colour != "muted"] for name, section in sections.items()}
    praise = [each for each in news["overview"] if each.colour == "positive"]
    other = [
        each for each in sections["overview"].findings if each.target and NO_ASPECT in each.target.condition.aspect_ids
    ]
    return [
        *(theme_findings(themes) if themes else ()),
        *(news["drivers"][:2] + praise + other if news["drivers"] else sections["overview"].findings),
        *((news["change"] or news["trends"])[:2] or sections["change"].findings[:1]),
        *(news["groups"][:2] or sections["groups"].findings[:1]),
    ]
