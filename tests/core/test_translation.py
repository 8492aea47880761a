from lse_core.support.messages import Message
from lse_core.support.translation import translated


def test_a_number_keeps_its_format_inside_a_translated_message():
    reason = Message("Its text has {length:,} characters, and the limit is {limit:,}.", {"length": 2000, "limit": 1000})
    message = Message("{file}, row {row}: {reason}", {"file": "a.csv", "row": 2, "reason": reason})
    assert translated(message, "en") == str(message)
    assert "2,000" in translated(message, "zh")
    assert "characters" not in translated(message, "zh")
