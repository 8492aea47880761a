"""The three sentiments as every page names, signs and keys them."""

from lse_app.translation import tr

SIGNS = {1: "+", 0: "0", -1: "−"}
KEYS = {1: ("+", "="), 0: ("0",), -1: ("-",)}  # "=" is "+" without Shift


def sentiment_names() -> dict[int, str]:
    return {1: tr("Positive"), 0: tr("Neutral"), -1: tr("Negative")}
