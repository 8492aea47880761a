"""The report's first page: all that a manager needs in order to act."""

from collections.abc import Iterator, Mapping

from lse_core.evaluation.accuracy_check import FEWEST_LABELS
from lse_core.export.report_contents import ReportContents
from lse_core.export.report_markup import Markup, element
from lse_core.insights.charts import Finding, Section, Words
from lse_core.insights.sections.outline import key_findings
from lse_core.insights.sections.overview import headlines
from lse_core.insights.sections.themes import leading, nothing_rises, rise_finding
from lse_core.insights.sections.totals import by_complaints, with_interval
from lse_core.insights.themes import CountedTheme
from lse_core.insights.wording import described, percent
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message

_THEMES, _RISING = 5, 3


def theme_headings() -> dict[Sentiment, Message]:
    return {Sentiment.NEGATIVE: Message("Top complaints"), Sentiment.POSITIVE: Message("Top praise")}


def rises(contents: ReportContents) -> list[CountedTheme]:
    """Those that have not eased come first, since something can still be done about them."""
    return sorted(contents.themes.rising(), key=lambda each: not (each.rise and each.rise.ongoing))


def opening(contents: ReportContents, sections: Mapping[str, Section], markup: Markup) -> str:
    """It says nothing from a section that she has left out."""
    left_out, themes = contents.plan.left_out, contents.themes
    findings = {key: () if key in left_out else section.findings for key, section in sections.items()}
    withheld = [each for key in left_out & sections.keys() for each in sections[key].findings]
    leading_findings = [each for each in key_findings(sections, None) if each not in withheld]
    of_change = [each for each in leading_findings if each in (*findings["change"], *findings["trends"])]
    changed = list({str(each.words): each for each in (*findings["change"][:1], *of_change)}.values())
    others = [each for each in leading_findings if each not in of_change]
    rising = [rise_finding(each) for each in rises(contents)[:_RISING]] or [Finding(nothing_rises(themes))]
    conclusions = [markup.tag("p", line) for line in contents.plan.conclusions.splitlines() if line.strip()]
    parts = [
        _masthead(contents, markup),
        markup.section(Message("Conclusions"), conclusions, "conclusions"),
        _top_themes(contents, markup) * ("themes" not in left_out),
        markup.section(Message("Rises and spikes"), [markup.findings(rising)]) * ("rising" not in left_out),
        markup.section(Message("What changed"), [markup.findings(changed)]),
        markup.section(Message("Other findings"), [markup.findings(others)]),
        markup.section(Message("How far the labels were checked"), [markup.findings(map(Finding, _checks(contents)))]),
    ]
    return element("div", parts, "opening")


def _masthead(contents: ReportContents, markup: Markup) -> str:
    scope, calendar = contents.insights.scope, contents.insights.calendar
    facts: list[Words] = [described(scope.selection, scope.aspects), *scope.left_out()]
    if calendar:
        days: dict[str, object] = {"first": calendar.periods[0].first, "last": calendar.periods[-1].last}
        facts.append(Message("Written from {first} to {last}", days))
    tiles = [
        element("div", [markup.tag("strong", each.figure), markup.tag("span", each.name)]) for each in headlines(scope)
    ]
    title = [markup.tag("p", Message("Review report"), "kicker"), markup.tag("h1", contents.title)]
    about = markup.tag("p", " · ".join(map(markup.say, facts)), "facts")
    return element("header", [*title, about, element("div", tiles, "tiles")])


def _top_themes(contents: ReportContents, markup: Markup) -> str:
    tables = []
    for side, title in theme_headings().items():
        rows = [
            [markup.tag("td", cell) for cell in (each.theme.name, f"{each.reviews:,}", percent(each.share))]
            for each in leading(contents.themes, side, _THEMES)
        ]
        if rows:
            table = markup.table((title, Message("Reviews"), Message("Share")), rows, "brief")
            tables.append(element("div", [table], side.name.lower()))
    return element("div", tables, "charts") * bool(tables)


def _checks(contents: ReportContents) -> Iterator[Message]:
    totals, accuracy = contents.insights.totals, contents.accuracy
    if totals.totals:
        complaints = by_complaints(totals)[0][0]
        yield Message(
            "{count} random reviews were labelled without sight of the model's answers. Corrected by them, "
            "{corrected} of the reviews with text complain about “{aspect}”, against {share} by the labels. "
            "The range is a 95% interval.",
            {
                "count": f"{totals.checked:,}",
                "aspect": complaints.aspect.name,
                "corrected": with_interval(complaints.corrected),
                "share": percent(complaints.count / totals.reviews),
            },
        )
    if accuracy.both.total >= FEWEST_LABELS:
        yield Message(
            "On {count} sentences labelled blind in this project, the model had the sentiment right in {sentiment}, "
            "and the aspects in {aspects}.",
            {
                "count": f"{accuracy.both.total:,}",
                "sentiment": percent(accuracy.sentiment.share),
                "aspects": percent(accuracy.aspects.share),
            },
        )
    if totals.totals:
        yield Message("Unless it is called corrected, a figure is counted from the labels, errors and all.")
    else:
        yield Message(
            "The labels are a model's, and no large enough random sample of these reviews has been checked. "
            "The shares are not corrected for its errors: take them as estimates."
        )
    if contents.corrected_reviews:
        yield Message("Reviews with labels set by hand: {count}.", {"count": f"{contents.corrected_reviews:,}"})
