import pytest

from lse_core.lexicon.aspects import MAX_ASPECTS, PALETTE, Aspect, Lexicon, check_aspects, checked_name, replace_lexicon
from lse_core.support.messages import UserError


def test_a_name_is_trimmed():
    assert checked_name("  Front \n desk ", ["Room"]) == "Front desk"


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "needs"), ("a|b", "separates"), ("ROOM ", "already"), ("x" * 101, "100")]
)
def test_a_bad_name_is_refused(name, cause):
    with pytest.raises(UserError, match=cause):
        checked_name(name, ["Room"])


def test_the_number_of_aspects_is_limited():
    aspects = [Aspect(number, f"a{number}", "#000000") for number in range(MAX_ASPECTS + 1)]
    check_aspects(aspects[1:])
    with pytest.raises(UserError, match="at most 64"):
        check_aspects(aspects)


def test_namesakes_keep_their_id_and_colour_and_the_rest_get_new_ones():
    current = Lexicon((Aspect(3, "Room", PALETTE[0], ("bed",)), Aspect(5, "Gone", PALETTE[1])), {"meh": -1, "ok": 1})
    new = Lexicon((Aspect(1, "Food", "", ("egg",)), Aspect(2, "room", "", ("sofa",)), Aspect(3, "Spa", "")), {"ok": 0})
    assert replace_lexicon(current, new, next_id=9) == Lexicon(
        (
            Aspect(9, "Food", PALETTE[1], ("egg",)),
            Aspect(3, "room", PALETTE[0], ("sofa",)),
            Aspect(10, "Spa", PALETTE[2]),
        ),
        {"meh": -1, "ok": 0},
    )
