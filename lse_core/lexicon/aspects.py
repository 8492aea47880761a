"""What the analyst curates: aspects with their signature terms, and her own sentiment words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lse_core.support.messages import UserError

MAX_ASPECTS = 64
MAX_NAME_LENGTH = 100
NAME_SEPARATOR = "|"  # between the aspects of a sentence, in an exported cell
# Okabe and Ito's colours for colour-blind readers, then four of Paul Tol's muted scheme.
PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#999933", "#882255", "#44aa99")
# Then each of them darker, and each lighter: lightness is what every reader can tell apart.
_SHADES = tuple(
    "#" + bytes(round(part + (towards - part) * 0.45) for part in bytes.fromhex(colour[1:])).hex()
    for towards in (0, 255)
    for colour in PALETTE
)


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


def next_colour(aspects: Iterable[Aspect]) -> str:
    """The first of the palette's least used colours."""
    used = Counter(aspect.colour.lower() for aspect in aspects)
    return min(PALETTE + _SHADES, key=used.__getitem__)


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are the same name."""
    return " ".join(name.split()).casefold()


def checked_name(name: str, others: Iterable[str] = ()) -> str:
    """The name as it is kept, if an aspect beside those named `others` may have it."""
    name = " ".join(name.split())
    if not name:
        raise UserError("An aspect needs a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise UserError("An aspect's name has at most {limit} characters. Shorten it.", limit=MAX_NAME_LENGTH)
    if NAME_SEPARATOR in name:
        raise UserError("The name “{name}” holds a |, which separates aspects in exports. Use / instead.", name=name)
    if name_key(name) in map(name_key, others):
        raise UserError("There is already an aspect named “{name}”. Choose another name.", name=name)
    return name


def check_aspects(aspects: Sequence[Aspect]) -> None:
    if len(aspects) > MAX_ASPECTS:
        raise UserError("A project holds at most {limit} aspects. Merge or remove some.", limit=MAX_ASPECTS)
    for position, aspect in enumerate(aspects):
        checked_name(aspect.name, (other.name for other in aspects[:position]))


def replace_lexicon(current: Lexicon, new: Lexicon, next_id: int, retired: Iterable[Aspect] = ()) -> Lexicon:
    """The aspects of `new`, with the id and colour of their namesakes, current or retired, so that corrections apply.

    The others are numbered from `next_id`. The analyst's sentiment words are kept, unless `new` scores them anew.
    """
    check_aspects(new.aspects)
    known = {name_key(aspect.name): aspect for aspect in (*retired, *current.aspects)}
    coloured = [known[key] for aspect in new.aspects if (key := name_key(aspect.name)) in known]
    aspects = []
    for aspect in new.aspects:
        if namesake := known.get(name_key(aspect.name)):
            aspects.append(replace(aspect, id=namesake.id, colour=namesake.colour))
        else:
            aspects.append(replace(aspect, id=next_id, colour=next_colour(coloured)))
            coloured.append(aspects[-1])
            next_id += 1
    return Lexicon(tuple(aspects), current.sentiment_words | new.sentiment_words)


def lexicon_from_json(stored: dict[str, Any]) -> Lexicon:
    aspects = tuple(
        Aspect(each["id"], each["name"], each["colour"], tuple(each["terms"]), tuple(each["exclusions"]))
        for each in stored["aspects"]
    )
    return Lexicon(aspects, stored["sentiment_words"])
