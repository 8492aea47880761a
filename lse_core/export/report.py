"""The report: one HTML page that needs no other file and runs no script."""

from collections.abc import Iterable
from datetime import date
from html import escape
from importlib.resources import files

import numpy as np

from lse_core.export.report_charts import chart_svg, paint
from lse_core.insights.analysis import Insights
from lse_core.insights.charts import Chart, Finding, Section, Words
from lse_core.insights.sections.outline import key_findings, sections_of
from lse_core.insights.sections.overview import headlines
from lse_core.insights.sections.themes import leading, nothing_rises, rise_finding, rise_word, stars, trend_chart
from lse_core.insights.sections.trends import telling_aspects
from lse_core.insights.sections.voices import credit, side_names
from lse_core.insights.significance import FALSE_DISCOVERY_RATE
from lse_core.insights.themes import CountedTheme, ThemeFindings
from lse_core.insights.voices import Quote, Voice, Voices
from lse_core.insights.wording import described, percent, percent_tick, reviews
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message
from lse_core.support.translation import translated

_FULL_WIDTH, _HALF_WIDTH = 820, 396
_TREND_ASPECTS = 4
_MOST_GROUPS = 50  # as many as can be read on one sheet
_QUOTES = 3
_RISING, _THEMES = 4, {Sentiment.NEGATIVE: 10, Sentiment.POSITIVE: 5}


def report_html(name: str, insights: Insights, themes: ThemeFindings, voices: Voices, language: str) -> str:
    return _Report(insights, language).page(name, themes, voices)


class _Report:
    def __init__(self, insights: Insights, language: str) -> None:
        self._insights, self._scope, self._language = insights, insights.scope, language

    def _say(self, words: Words) -> str:
        return translated(words, self._language)

    def _tag(self, name: str, words: Words, look: str = "") -> str:
        """All words enter the page here or in a chart, and are escaped."""
        return _element(name, [escape(self._say(words))], look)

    def page(self, name: str, themes: ThemeFindings, voices: Voices) -> str:
        sections = sections_of(self._insights, telling_aspects(self._insights)[:_TREND_ASPECTS], _MOST_GROUPS)
        style = (files("lse_resources") / "report.css").read_text(encoding="utf-8")
        head = [
            '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
            self._tag("title", Message("Review report: {name}", {"name": name})),
            _element("style", [style]),
        ]
        findings = key_findings(sections, themes)
        body = [
            self._masthead(name),
            _element("section", [self._tag("h2", Message("Key findings")), self._findings(findings)]),
            self._themes(themes),
            self._rising(themes),
            *map(self._section, sections.values()),
            self._voices(voices),
            self._method(),
        ]
        code = "zh-Hans" if self._language == "zh" else self._language
        page = _element("head", head) + _element("body", [_element("main", body)])
        return f'<!DOCTYPE html>\n<html lang="{code}">{page}</html>\n'

    def _masthead(self, name: str) -> str:
        scope, calendar = self._scope, self._insights.calendar
        facts = [described(scope.selection, scope.aspects), *scope.left_out()]
        if calendar:
            facts.append(
                Message(
                    "Written from {first} to {last}",
                    {"first": calendar.periods[0].first, "last": calendar.periods[-1].last},
                )
            )
        tiles = [
            _element("div", [self._tag("strong", each.figure), self._tag("span", each.name)])
            for each in headlines(scope)
        ]
        title = [self._tag("p", Message("Review report"), "kicker"), self._tag("h1", name)]
        about = _element("p", [self._tag("span", fact) for fact in facts], "facts")
        return _element("header", [*title, about, _element("div", tiles, "tiles")])

    def _findings(self, findings: Iterable[Finding]) -> str:
        return _element("ul", [self._tag("li", each.words, each.colour) for each in findings], "findings")

    def _themes(self, findings: ThemeFindings) -> str:
        parts = [self._tag("h2", Message("Themes"))]
        if findings.shortage:
            parts.append(self._tag("p", findings.shortage, "note"))
        for side, title in (
            (Sentiment.NEGATIVE, Message("Top complaints")),
            (Sentiment.POSITIVE, Message("Top praise")),
        ):
            if themes := leading(findings, side, _THEMES[side]):
                rating = Message("Rating") if self._scope.rated.any() else ""
                heads = [self._tag("th", each) for each in (title, Message("Reviews"), Message("Share"), rating)]
                rows = [_element("thead", [_element("tr", heads)]), *map(self._theme_row, themes)]
                parts.append(_element("table", rows, side.name.lower()))
        return _element("section", parts)

    def _theme_row(self, counted: CountedTheme) -> str:
        words = [self._tag("b", counted.theme.name)]
        words += [self._tag("small", each.name) for each in self._scope.aspects if each.id == counted.aspect_id]
        if counted.rise:
            words.append(self._tag("mark", rise_word(counted.rise)))
        words += [self._tag("q", quote.text) for quote in counted.quotes[:1]]
        figures = (f"{counted.reviews:,}", percent(counted.share), stars(counted))
        return _element("tr", [_element("td", words), *(self._tag("td", each) for each in figures)])

    def _rising(self, findings: ThemeFindings) -> str:
        parts = []
        for counted in findings.rising()[:_RISING]:
            chart = trend_chart(findings, counted)
            sides = [
                self._figure(chart, False, True) if chart else "",
                _element("div", map(self._quote, counted.quotes)),
            ]
            parts.append(
                _element("article", [self._findings([rise_finding(counted)]), _element("div", sides, "charts")])
            )
        title = self._tag("h2", Message("Rising"))
        return _element("section", [title, *(parts or [self._tag("p", nothing_rises(findings), "note")])])

    def _section(self, section: Section) -> str:
        title = self._tag("h2", section.title)
        if section.needs:
            return _element("section", [title, self._tag("p", section.needs, "note")], "whole")
        charts, figures = section.charts, []
        for place, chart in enumerate(charts):
            wide = place == 0 and len(charts) % 2 == 1
            repeated = place > 0 and chart.hint == charts[place - 1].hint
            figures.append(self._figure(chart, wide, not repeated))
        notes = [self._tag("p", note, "note") for note in section.notes]
        parts = [title, self._findings(section.findings), _element("div", figures, "charts"), *notes]
        return _element("section", parts)

    def _figure(self, chart: Chart, wide: bool, explained: bool) -> str:
        keys = [
            f'<span><i style="background:{paint(colour)}"></i>{escape(self._say(words))}</span>'
            for colour, words in chart.legend
        ]
        caption = [self._tag("h3", chart.title), self._tag("p", chart.hint) * explained]
        height = 230 if chart.x.title else 150 if wide else 110
        drawing = chart_svg(chart, _FULL_WIDTH if wide else _HALF_WIDTH, height, self._say)
        parts = [_element("figcaption", caption), drawing, _element("p", keys, "legend") * bool(keys)]
        return _element("figure", parts, "wide" * wide)

    def _voices(self, voices: Voices) -> str:
        parts = []
        for column in np.argsort(-self._scope.complaints, kind="stable").tolist():
            aspect = self._scope.aspects[column]
            if any(voices[aspect.id, side].reviews for side in side_names()):
                sides = [self._voice(side, voices[aspect.id, side]) for side in side_names()]
                parts.append(_element("article", [self._tag("h3", aspect.name), _element("div", sides, "sides")]))
        return _element("section", [self._tag("h2", Message("In their words")), *parts]) * bool(parts)

    def _voice(self, side: Sentiment, voice: Voice) -> str:
        parts = [_element("h4", [self._tag("b", side_names()[side]), self._tag("span", reviews(voice.reviews))])]
        return _element("div", [*parts, *map(self._quote, voice.quotes[:_QUOTES])], side.name.lower())

    def _quote(self, quote: Quote) -> str:
        return _element("blockquote", [self._tag("q", quote.text), self._tag("cite", credit(quote))])

    def _method(self) -> str:
        paragraphs = [
            Message(
                "A model labelled each sentence with its aspects and its sentiment, and the analyst's corrections "
                "were laid over that. Some labels will be wrong. Every count is a number of reviews."
            ),
            Message(
                "A theme is a rule: words that occur together in a sentence that complains, or praises. Its count is "
                "of every review that meets the rule, and its share is of the reviews with text. It is called rising "
                "only if the rise is unlikely to be chance, allowing for all the themes and weeks that were tried."
            ),
            Message(
                "The stars lost come from one regression of the rating on the complaints about all aspects, "
                "with labels from models that had not seen the review's rating."
            ),
            Message(
                "A group or period stands out only if the difference is large enough to matter and unlikely to be "
                "chance, allowing for the number of comparisons (a false discovery rate of {rate}).",
                {"rate": percent_tick(FALSE_DISCOVERY_RATE)},
            ),
            Message("Made with LSE Studio on {day}.", {"day": date.today()}),
        ]
        title = self._tag("h2", Message("How this was measured"))
        return _element("footer", [title, *(self._tag("p", each) for each in paragraphs)], "whole")


def _element(name: str, content: Iterable[str], look: str = "") -> str:
    return f"<{name}{f' class={look}' if look else ''}>{''.join(content)}</{name}>"
