import random
import re

import pytest

from lse_core.discovery.themes.matching import Matcher, meeting, rule_searches
from lse_core.discovery.themes.rules import Rule, RuleLine, Word
from lse_core.discovery.themes.wording import Wording
from lse_core.support.messages import UserError
from lse_core.text.folding import fold


def found_by_search(rule, text):
    return any(
        all(any(needle in fold(text) for needle in choices) for choices in search.required)
        for search in rule_searches(rule)
    )


@pytest.mark.parametrize(
    ("rule", "matching", "others"),
    [
        ("black/blank + screen", ["The SCREEN went black.", "blank screens"], ["black bars", "a blackish screen"]),
        ("crash", ["It crashes", "crashed again", "Ｃｒａｓｈ"], ["a crashpad", ""]),
        ("not load", ["won’t load", "It doesn't even load", "unable to load", "didn t load"], ["no, it loads"]),
        ("not load", ["never ever once loads"], ["not that it ever loads", "it not only loads fast"]),
        ("receipt + not", ["The receipt was never sent"], ["The receipt came, no doubt"]),
        ("log in", ["I logged in", "log-in fails"], ["a log, in a way", "the blog in question"]),
        ("password -share -reset", ["wrong password"], ["password sharing", "reset my password"]),
        ("wi-fi; router", ["no Wi-Fi", "wi fi", "routers"], ["fi"]),
        ("mcdonald's", ["McDonalds", "at 'McDonald's'"], ["donald"]),
        ("漏水", ["內機漏水了", "wifi漏水"], ["漏，水", "漏 水"]),
        ("不 加热", ["不加热", "没有办法加热", "无法加热"], ["不错加热快", "不，加热", "加热不快"]),
        ("usb + 松", ["USB口很松"], ["USBC口很松"]),
    ],
)
def test_what_a_rule_matches(rule, matching, others):
    assert meeting(Rule.parse(rule), [*matching, *others]).tolist() == list(range(len(matching)))
    assert all(found_by_search(Rule.parse(rule), each) for each in matching)


def test_a_rule_with_a_line_that_cannot_be_searched_for_has_no_searches():
    assert rule_searches(Rule.parse("leak; not")) == rule_searches(Rule.parse("leak/éclair")) == []


def test_matching_agrees_with_a_plain_search():
    rng = random.Random(0)
    words = ["xq", "zv", "xq zv", "甲", "甲乙", "乙丙甲", "k9"]
    pieces = ["xq ", "ZV ", "zv", "甲", "乙", "丙", ", ", "k9 ", "😀", "\n", "'"]
    sentences = ["".join(rng.choices(pieces, k=rng.randrange(9))) for _ in range(600)]

    def some(least):
        return tuple(map(Word, rng.sample(words, rng.randint(least, 2))))

    def has(sentence, alternatives):
        patterns = (rf"(?<![a-z0-9]){w.text}(?![a-z0-9])" if w.text.isascii() else w.text for w in alternatives)
        return any(re.search(pattern, sentence.lower().replace("'", "")) for pattern in patterns)

    def meets(sentence, line):
        return all(has(sentence, part) for part in line.parts) and not has(sentence, line.without)

    rules = [Rule(tuple(RuleLine((some(1), some(1))[: rng.randint(1, 2)], some(0)) for _ in "12")) for _ in range(60)]
    for rule, found in zip(rules, Matcher(rules).matches(Wording(sentences)), strict=True):
        assert found.tolist() == [at for at, each in enumerate(sentences) if any(meets(each, x) for x in rule.lines)]
        assert all(found_by_search(rule, sentences[at]) for at in found)


def test_marks_are_the_words_of_the_lines_that_are_met():
    sentences = ["😀 It's a 'black' screen and won't even load", "screen", "屏幕一直不加热"]
    marks = Matcher([Rule.parse("black + screen\nnot load\nwhite + screen\n不 加热")]).marks(sentences)
    marked = [[text[start:end] for start, end in spans] for text, spans in zip(sentences, marks, strict=True)]
    assert marked == [["black", "screen", "won't even load"], [], ["不加热"]]


def test_a_rule_reads_back_as_it_is_written():
    rule = Rule.parse(" Black | blank＋SCREEN  -dark mode\n\n不 制熱；not  load、e-mail")
    assert str(rule) == "black/blank + screen -dark mode\n不 制热\nnot load/e-mail"
    assert Rule.parse(str(rule)) == rule
    assert str(Rule.of_search("A/V -sync + lag!")) == "a v + lag -sync"


@pytest.mark.parametrize("text", ["", " \n", "a +", "a//b", "-a", "a -", "a -b + c", "a + !!"])
def test_a_broken_rule_is_refused(text):
    with pytest.raises(UserError):
        Rule.parse(text)
