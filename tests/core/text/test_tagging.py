import sys

import pytest

from lse_core.support.messages import UserError
from lse_core.text import tagging
from lse_core.text.tagging import tag_words


def test_english_is_folded_and_its_clitics_are_parted():
    pytest.importorskip("textblob")
    tagged = tag_words("A GREAT café, but I don’t think it's worth 3.5")
    assert " ".join(word for word, _ in tagged) == "a great café , but i do n't think it 's worth 3.5"
    assert {("a", "DT"), ("great", "JJ"), ("n't", "RB"), ("3.5", "CD")} <= set(tagged)


def test_only_english_needs_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "textblob.en", None)
    tagging._english_tagger.cache_clear()
    assert tag_words("房間Café，3.5") == [("房间", "n"), ("café", "eng"), (",", "x"), ("3.5", "m")]
    assert tag_words("!") == [("!", "x")]
    assert tag_words("Great!", english_tags=False) == [("great", "eng"), ("!", "x")]
    with pytest.raises(UserError, match=r'pip install "\.\[paper\]"'):
        tag_words("A great product")
