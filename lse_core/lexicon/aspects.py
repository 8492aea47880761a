"""What the analyst curates: aspects with their signature terms, and her own sentiment words."""

from dataclasses import dataclass, field

MAX_ASPECTS = 64


@dataclass(frozen=True)
class Aspect:
    id: int  # never reused in a project, so corrections and runs outlive a rename
    name: str
    colour: str  # "#rrggbb"
    terms: tuple[str, ...] = ()
    exclusions: tuple[str, ...] = ()  # longer phrases inside which a term does not count: 服务费 for 服务


@dataclass(frozen=True)
class Lexicon:
    aspects: tuple[Aspect, ...] = ()
    sentiment_words: dict[str, int] = field(default_factory=dict)  # 1, -1, or 0 to silence a built-in word

    @property
    def aspect_ids(self) -> tuple[int, ...]:
        return tuple(aspect.id for aspect in self.aspects)
