"""The report's pieces as HTML that is also well-formed XML, so that the PDF can be laid out from it."""

import re
from collections.abc import Iterable, Mapping
from html import escape

from lse_core.export.report_charts import chart_svg, paint
from lse_core.insights.charts import Chart, Finding, Words
from lse_core.insights.sections.voices import credit
from lse_core.insights.voices import Quote
from lse_core.support.messages import Message
from lse_core.support.translation import translated

FULL_WIDTH, _HALF_WIDTH = 820, 396
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(name: str, content: Iterable[str], look: str = "") -> str:
    attribute = f' class="{look}"' if look else ""
    return f"<{name}{attribute}>{''.join(content)}</{name}>"


class Markup:
    def __init__(self, language: str, short_names: Mapping[str, str]) -> None:
        self.language = language
        self._short_names = {" ".join(value.split()): name for value, name in short_names.items()}

    def say(self, words: Words) -> str:
        return _NOT_IN_XML.sub(" ", translated(self._shortened(words), self.language))

    def _shortened(self, words: object) -> object:
        if isinstance(words, Message):
            return Message(words.template, {name: self._shortened(value) for name, value in words.values.items()})
        return self._short_names.get(words, words) if isinstance(words, str) else words

    def tag(self, name: str, words: Words, look: str = "") -> str:
        """All words enter the page here or in a chart, and are escaped."""
        return element(name, [escape(self.say(words))], look)

    def section(self, title: Words, parts: Iterable[str], look: str = "") -> str:
        """Nothing, where it has no parts."""
        content = "".join(parts)
        return element("section", [self.tag("h2", title), content], look) * bool(content)

    def findings(self, findings: Iterable[Finding]) -> str:
        items = [self.tag("li", each.words, each.colour) for each in findings]
        return element("ul", items, "findings") * bool(items)

    def table(self, heads: Iterable[Words], rows: Iterable[Iterable[str]], look: str) -> str:
        """A row is its cells' markup."""
        head = element("thead", [element("tr", (self.tag("th", each) for each in heads))])
        return element("table", [head, *(element("tr", cells) for cells in rows)], look)

    def figure(self, chart: Chart, wide: bool, explained: bool = True) -> str:
        keys = [
            f'<span><i style="background:{paint(colour)}"></i>{escape(self.say(words))}</span>'
            for colour, words in chart.legend
        ]
        caption = [self.tag("h3", chart.title), self.tag("p", chart.hint) * explained]
        height = (300 if wide else 230) if chart.x.title else 150 if wide else 110
        drawing = chart_svg(chart, FULL_WIDTH if wide else _HALF_WIDTH, height, self.say)
        parts = [element("figcaption", caption), drawing, element("p", keys, "legend") * bool(keys)]
        return element("figure", parts, "wide" * wide)

    def quote(self, quote: Quote) -> str:
        return element("blockquote", [self.tag("q", quote.text), self.tag("cite", credit(quote))])
