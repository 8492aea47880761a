import itertools

import pytest

from lse_core.discovery.themes import keeping
from lse_core.discovery.themes.matching import meeting
from lse_core.discovery.themes.rules import Rule, Theme
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import UserError

WORDS = ("black", "blank", "screen", "sound", "menu")
SENTENCES = [", ".join(each) for size in range(6) for each in itertools.combinations(WORDS, size)]


def theme(name, rule, side=Sentiment.NEGATIVE):
    return Theme(name, side, Rule.parse(rule))


def matched(kept):
    return set(meeting(kept.theme.rule, SENTENCES).tolist())


SCREEN, SOUND = theme("Black screen", "black/blank + screen\nmenu -sound"), theme("No sound", "sound")


@pytest.mark.parametrize("words", ["blank", "sound", "black/menu", "black/blank", "screen"])
def test_a_split_parts_the_sentences_and_a_merge_joins_them_again(words):
    rest, part = kept = keeping.split((), SCREEN, words, "Part")
    whole = matched(keeping.KeptTheme(SCREEN))
    assert matched(part) == whole & set(meeting(Rule.parse(words), SENTENCES).tolist())
    assert matched(rest) == whole - matched(part)
    (merged,) = keeping.merge(kept, part.theme, rest.theme)
    assert (matched(merged), merged.theme.name, merged.origins) == (whole, SCREEN.name, (SCREEN.rule,))


def test_an_edit_changes_the_theme_as_it_is_kept_now():
    kept = keeping.edit(keeping.pin((), SCREEN), SCREEN, rule=SOUND.rule)
    (renamed,) = keeping.edit(kept, SCREEN, name="  Dark  picture ")
    assert (renamed.theme, renamed.pinned) == (theme("Dark picture", "sound"), True)
    assert keeping.KeptTheme.from_json(renamed.to_json()) == renamed
    assert keeping.forget((renamed,), renamed.theme) == ()


@pytest.mark.parametrize(
    "edit",
    [
        lambda kept: keeping.add(kept, theme("no  SOUND", "mute")),
        lambda kept: keeping.edit(kept, SCREEN, name="No sound"),
        lambda kept: keeping.edit(kept, SCREEN, name=" "),
        lambda kept: keeping.merge(kept, SOUND, SOUND),
        lambda kept: keeping.merge(kept, SOUND, theme("Clear sound", "sound", Sentiment.POSITIVE)),
        lambda kept: keeping.split(kept, SOUND, "sound", "All of it"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edit):
    with pytest.raises(UserError):
        edit(keeping.add((), SOUND))


def test_an_aspect_gets_terms_that_stand_alone():
    terms = keeping.signature_terms(theme("", "not load/buffer\nslow + zipper\nblack + screen\n屏幕 + 坏\nnot"))
    assert terms == ["load", "buffer", "zipper", "black screen", "screen black", "屏幕坏", "坏屏幕"]
