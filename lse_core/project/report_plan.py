"""What the analyst has written and chosen for her report."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

Span = tuple[int, int, int]  # a review's number, and a start and an end in its text


@dataclass(frozen=True)
class ReportPlan:
    title: str = ""  # empty for the project's name
    conclusions: str = ""  # plain text, a paragraph a line
    left_out: frozenset[str] = frozenset()  # sections, by their keys
    quotes: tuple[Span, ...] = ()  # pinned, in her order
    short_names: Mapping[str, str] = field(default_factory=dict)  # for the values of a column

    def with_quote(self, span: Span, pinned: bool) -> Self:
        others = tuple(each for each in self.quotes if each != span)
        return replace(self, quotes=(*others, span) if pinned else others)

    def to_json(self) -> dict[str, Any]:
        """Sets are lists of strings, which an undo merges with other windows' edits."""
        stored = {
            "title": self.title.strip(),
            "conclusions": self.conclusions.strip(),
            "left_out": sorted(self.left_out),
            "quotes": [" ".join(map(str, span)) for span in self.quotes],
            "short_names": {value: name.strip() for value, name in self.short_names.items() if name.strip()},
        }
        return {name: value for name, value in stored.items() if value}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        spans = (map(int, each.split()) for each in stored.get("quotes", ()))
        return cls(
            stored.get("title") or "",
            stored.get("conclusions") or "",
            frozenset(stored.get("left_out", ())),
            tuple((review, start, end) for review, start, end in spans),
            dict(stored.get("short_names", {})),
        )
