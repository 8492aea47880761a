import random

import pytest

from lse_core.text.corpus import build_corpus
from lse_core.text.legible import LegibleText, legible
from lse_core.text.sentences import Split

DELIVERED = {
    "wasn&#39;t &amp; won&#x27;t": "wasn't & won't",
    "said &amp;quot;no&amp;quot;": 'said "no"',
    "not&nbsp;clean&nbspat all": "not clean at all",
    "很干净&hellip;&hellip；&hellip难吃&#38388;": "很干净………难吃间",
    "one<br /><BR>two&lt;br&gt;three": "one\n\ntwo\nthree",
    '<p class="a">很<b>好</b></p>': "\n很好\n",
    'see <a href="x?a=1&b=2">this</a><img src=a.png>!': "see this !",
    r"one\ntwo\r\n三\n四": "one\ntwo\n三\n四",
    r"wasn\'t \u597d \ud83d\ude0a": "wasn't 好 😊",
    "line_x000D_\n": "line\n",
    "wasn´t, it`s, I‘m, don''t, isn?t, can\ufffdt": "wasn't, it's, I'm, don't, isn't, can't",
    "wasnâ€™t a cafÃ© ðŸ˜Š": "wasn’t a café 😊",
    "wasnÃ¢â‚¬â„¢t": "wasn’t",
    "房间很好。".encode().decode("latin-1"): "房间很好。",
    "couldn抰, it鈥檚": "couldn’t, it’s",
}


@pytest.mark.parametrize(("delivered", "meant"), DELIVERED.items())
def test_text_reads_as_what_it_stands_for(delivered, meant):
    assert legible(delivered) == meant


@pytest.mark.parametrize(
    "text",
    [
        "B&B; R&D, Q&A & more",
        "x.com/?a=1&copy=2&quot=3",
        "I <3 it, a < b and c > d",
        "thanks <chef Ann>, <a real gem>",
        r"saved in C:\new\table, good\really bad",
        "café…” and Straße“",
        "Was it on? the light wasn't",
        "价格<100，^_^",
    ],
)
def test_what_only_looks_damaged_is_left(text):
    assert legible(text) == text


@pytest.mark.parametrize("split", list(Split))
def test_offsets_point_into_the_stored_text_at_the_sentences_of_the_clean_one(split):
    pieces = [
        "&#39;",
        "&amp;",
        "&hellip;",
        "<br>",
        "<b>",
        "</b>",
        r"\n",
        "â€™",
        " Ã© ",
        "good",
        "但是",
        "好",
        *" ., ，。",
    ]
    rng = random.Random(3)
    texts = ["".join(rng.choices(pieces, k=rng.randrange(25))) for _ in range(600)]
    stored, clean = build_corpus(texts, split), build_corpus([legible(text) for text in texts], split)
    assert stored.sentence_texts() == clean.sentence_texts()
    for sentence, review in enumerate(stored.review_of):
        text, start, end = texts[review], stored.start[sentence], stored.end[sentence]
        assert legible(text[start:end]) == LegibleText(text).between(start, end) == clean.sentence_text(sentence)


def test_the_analysts_span_is_in_the_stored_text():
    text = "Tea &amp; cake <b>and</b> a view"
    corpus = build_corpus(["&lt;3 it", text], spans=[(1, 0, 14)])
    assert (corpus.start[1], corpus.end[1]) == (0, 14)
    assert corpus.sentence_texts() == ["<3 it", "Tea & cake", "and a view"]
