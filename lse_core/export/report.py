"""The report: one HTML page that needs no other file and runs no script."""

from collections.abc import Iterator
from datetime import date
from importlib.resources import files

import numpy as np

from lse_core.export.report_contents import MOST_GROUPS_SHOWN, ReportContents, section_titles
from lse_core.export.report_markup import Markup, element
from lse_core.export.report_opening import opening, rises, theme_headings
from lse_core.insights.charts import Section, Words
from lse_core.insights.sections.outline import sections_of
from lse_core.insights.sections.themes import leading, rise_finding, rise_word, stars, trend_chart
from lse_core.insights.sections.totals import by_complaints, next_step, with_interval
from lse_core.insights.sections.trends import telling_aspects
from lse_core.insights.sections.voices import side_names
from lse_core.insights.significance import FALSE_DISCOVERY_RATE
from lse_core.insights.themes import CountedTheme
from lse_core.insights.voices import Voice
from lse_core.insights.wording import percent, percent_tick, reviews
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message

_TREND_ASPECTS = 4
_QUOTES = 3
_RISING, _THEMES = 4, {Sentiment.NEGATIVE: 10, Sentiment.POSITIVE: 5}


def report_html(contents: ReportContents, language: str) -> str:
    return _Report(contents, Markup(language, contents.plan.short_names)).page()


class _Report:
    def __init__(self, contents: ReportContents, markup: Markup) -> None:
        self._contents, self._scope, self._markup, self._tag = contents, contents.insights.scope, markup, markup.tag

    def page(self) -> str:
        contents, markup = self._contents, self._markup
        insights = contents.insights
        sections = sections_of(insights, telling_aspects(insights)[:_TREND_ASPECTS], MOST_GROUPS_SHOWN)
        head = [
            '<meta charset="utf-8"/><meta name="viewport" content="width=device-width, initial-scale=1"/>',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>""",
            self._tag("title", Message("Review report: {name}", {"name": contents.title})),
            element("style", [(files("lse_resources") / "report.css").read_text(encoding="utf-8")]),
        ]
        chosen = {"themes": self._themes(), "rising": self._rising()}
        chosen |= {key: self._section(section) for key, section in sections.items()}
        chosen["compare"] = self._section(contents.comparison)
        chosen["overview"] += self._totals()
        chosen["voices"] = self._voices()
        body = [
            opening(contents, sections, markup),
            markup.section(Message("Chosen quotes"), map(markup.quote, contents.pinned)),
            *(chosen[key] for key in section_titles() if key not in contents.plan.left_out),
            markup.section(Message("How this was measured"), (self._tag("p", each, "note") for each in self._method())),
        ]
        code = "zh-Hans" if markup.language == "zh" else markup.language
        page = element("head", head) + element("body", [element("main", body)])
        return f'<!DOCTYPE html>\n<html lang="{code}">{page}</html>\n'

    def _themes(self) -> str:
        findings = self._contents.themes
        parts = [self._tag("p", findings.shortage, "note")] if findings.shortage else []
        for side, title in theme_headings().items():
            if themes := leading(findings, side, _THEMES[side]):
                heads = (
                    title,
                    Message("Reviews"),
                    Message("Share"),
                    Message("Rating") if self._scope.rated.any() else "",
                )
                parts.append(self._markup.table(heads, map(self._theme_row, themes), side.name.lower()))
        return self._markup.section(Message("Themes"), parts)

    def _theme_row(self, counted: CountedTheme) -> list[str]:
        words = [self._tag("b", counted.theme.name)]
        words += [self._tag("small", each.name) for each in self._scope.aspects if each.id == counted.aspect_id]
        if counted.rise:
            words.append(self._tag("mark", rise_word(counted.rise)))
        words += [self._tag("q", quote.text) for quote in counted.quotes[:1]]
        figures = (f"{counted.reviews:,}", percent(counted.share), stars(counted))
        return [element("td", words), *(self._tag("td", each) for each in figures)]

    def _rising(self) -> str:
        findings, markup, parts = self._contents.themes, self._markup, []
        for counted in rises(self._contents)[:_RISING]:
            chart = trend_chart(findings, counted)
            sides = [markup.figure(chart, False) if chart else "", element("div", map(markup.quote, counted.quotes))]
            parts.append(
                element("article", [markup.findings([rise_finding(counted)]), element("div", sides, "charts")])
            )
        return markup.section(Message("Rises and spikes"), parts)

    def _section(self, section: Section) -> str:
        """One that the reviews cannot fill is left out: what it needs is for the analyst, not for her reader."""
        if section.needs:
            return ""
        charts, figures = section.charts, []
        narrow = [place for place, chart in enumerate(charts) if not chart.needs_width]
        paired = narrow[len(narrow) % 2 :]
        for place, chart in enumerate(charts):
            repeated = place > 0 and chart.hint == charts[place - 1].hint
            figures.append(self._markup.figure(chart, place not in paired, not repeated))
        notes = [self._tag("p", note, "note") for note in section.notes]
        parts = [self._markup.findings(section.findings), element("div", figures, "charts"), *notes]
        return self._markup.section(section.title, parts)

    def _totals(self) -> str:
        totals = self._contents.insights.totals
        if not totals.totals:
            return ""
        corrected, rows = Message("Corrected share"), []
        for pair in by_complaints(totals):
            cells: list[Words] = [pair[0].aspect.name]
            for each in pair:
                counted: dict[str, object] = {"count": f"{each.count:,}", "share": percent(each.count / totals.reviews)}
                cells += [Message("{count} ({share})", counted), with_interval(each.corrected)]
            rows.append([self._tag("td", cell) for cell in cells])
        heads = (Message("Aspect"), Message("Complaints"), corrected, Message("Praise"), corrected)
        note = Message(
            "Counts are by the labels. Shares are of the {reviews} reviews with text. The corrected ones allow for "
            "the errors found in {checked} random reviews, and have 95% intervals.",
            {"reviews": f"{totals.reviews:,}", "checked": f"{totals.checked:,}"},
        )
        notes = [self._tag("p", each, "note") for each in (note, next_step(totals))]
        table = self._markup.table(heads, rows, "totals")
        return self._markup.section(Message("Shares corrected for the model's errors"), [table, *notes])

    def _voices(self) -> str:
        voices, parts = self._contents.voices, []
        for column in np.argsort(-self._scope.complaints, kind="stable").tolist():
            aspect = self._scope.aspects[column]
            if any(voices[aspect.id, side].reviews for side in side_names()):
                sides = [self._voice(side, voices[aspect.id, side]) for side in side_names()]
                parts.append(element("article", [self._tag("h3", aspect.name), element("div", sides, "sides")]))
        return self._markup.section(Message("In their words"), parts)

    def _voice(self, side: Sentiment, voice: Voice) -> str:
        parts = [element("h4", [self._tag("b", side_names()[side]), self._tag("span", reviews(voice.reviews))])]
        return element("div", [*parts, *map(self._markup.quote, voice.quotes[:_QUOTES])], side.name.lower())

    def _method(self) -> Iterator[Message]:
        insights, left_out = self._contents.insights, self._contents.plan.left_out
        yield Message(
            "A model labelled each sentence with its aspects and its sentiment, and the analyst's corrections "
            "were laid over that. Some labels will be wrong. Every count is a number of reviews."
        )
        if not left_out >= {"themes", "rising"}:
            yield Message(
                "A theme is a rule: words that occur together in a sentence that complains, or praises. Its count is "
                "of every review that meets the rule, and its share is of the reviews with text. It is called rising "
                "only if the rise is unlikely to be chance, allowing for all the themes and weeks that were tried."
            )
        if insights.drivers and "drivers" not in left_out:
            yield Message(
                "The stars lost come from one regression of the rating on the complaints about all aspects, "
                "with labels from models that had not seen the review's rating."
            )
        if insights.by_group or insights.by_period:
            yield Message(
                "A group or period stands out only if the difference is large enough to matter and unlikely to be "
                "chance, allowing for the number of comparisons (a false discovery rate of {rate}).",
                {"rate": percent_tick(FALSE_DISCOVERY_RATE)},
            )
        yield Message("Made with LSE Studio on {day}.", {"day": date.today()})
