import pytest

from lse_core.lexicon.matching import find_terms
from lse_core.text.corpus import build_corpus


@pytest.mark.parametrize(
    ("text", "terms", "exclusions", "expected"),
    [
        ("服务态度好，太贵了", ["服务", "贵"], [], ["服务", "贵"]),
        ("服務很好", ["服务"], [], ["服務"]),
        ("服务很好", ["服務"], [], ["服务"]),
        ("服务好但收服务费", ["服务"], ["服务费"], ["服务"]),
        ("贵宾室很贵", ["贵"], ["贵宾"], ["贵"]),
        ("Rooms, the room's door, a mushroom", ["room"], [], ["Rooms", "room's"]),
        ("We waited, waiting for batteries", ["wait", "battery"], [], ["waited", "waiting", "batteries"]),
        ("One pillow", ["pillows"], [], ["pillow"]),
        ("Front-desk staff at the front", ["front desk"], [], ["Front-desk"]),
        ("Room service charges and room service", ["room service"], ["service charge"], ["room service"]),
        ("房间的WIFI很快", ["wifi"], [], ["WIFI"]),
        ("Anything (at all)", ["(", "", "%"], [], []),
    ],
)
def test_terms_are_found_as_people_write_them(text, terms, exclusions, expected):
    corpus = build_corpus([text])
    found = find_terms(corpus, terms, exclusions)
    assert list(map(corpus.spelling, found.first, found.last)) == expected
