"""The three sentiments as every page names, signs and keys them."""

from lse_app.translation import tr
from lse_core.reviews.batch import Part, Role

SIGNS = {1: "+", 0: "0", -1: "−"}
KEYS = {1: ("+", "="), 0: ("0",), -1: ("-",)}  # "=" is "+" without Shift


def sentiment_names() -> dict[int, str]:
    return {1: tr("Positive"), 0: tr("Neutral"), -1: tr("Negative")}


def part_caption(part: Part | None) -> str:
    """The question that a joined column answers. Without it, “Nothing” or “The breakfast” makes no sense."""
    if part is None:
        return ""
    by_role = tr("Liked") if part.role == Role.LIKED else tr("Disliked") if part.role == Role.DISLIKED else ""
    is_code = part.question.isascii() and " " not in part.question  # such as Negative_Review
    return by_role if by_role and is_code else " ".join(part.question.split())
