"""The three sentiments as every page names, signs and keys them."""

from lse_app.translation import tr
from lse_core.reviews.batch import Role

SIGNS = {1: "+", 0: "0", -1: "−"}
KEYS = {1: ("+", "="), 0: ("0",), -1: ("-",)}  # "=" is "+" without Shift


def sentiment_names() -> dict[int, str]:
    return {1: tr("Positive"), 0: tr("Neutral"), -1: tr("Negative")}


def role_caption(role: Role | None) -> str:
    """The question that a joined column answers. Without it, “Nothing” or “The breakfast” makes no sense."""
    return tr("Liked") if role == Role.LIKED else tr("Disliked") if role == Role.DISLIKED else ""
