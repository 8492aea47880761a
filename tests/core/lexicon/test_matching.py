import pytest

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.matching import find_aspects, find_terms
from lse_core.lexicon.related import find_related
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
        ("Too many ads on both TVs", ["ad", "tv"], [], ["ads", "TVs"]),
        ("An ad on the TV", ["ads", "TVs"], [], ["ad", "TV"]),
        ("Cafés, shelves and mice", ["café", "shelf", "mouse"], [], ["Cafés", "shelves", "mice"]),
        ("A café with one shelf", ["cafés", "shelves"], [], ["café", "shelf"]),
        ("It froze, and we paid for a cheaper one", ["freeze", "pay", "cheap"], [], ["froze", "paid", "cheaper"]),
        ("A new feed, as in the park", ["news", "fee", "a", "parking"], [], ["A"]),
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


def numbered(*terms):
    return [Aspect(number, f"aspect {number}", "", tuple(each.split(", "))) for number, each in enumerate(terms)]


@pytest.mark.parametrize(
    ("text", "terms", "expected"),
    [
        ("安装费着实坑人", ["安装", "安装费"], [[], ["安装费"]]),
        ("安装很快，安装费太高", ["安装", "安装费"], [["安装"], ["安装费"]]),
        ("The room service fee", ["room", "room service fee", "service"], [[], ["room service fee"], []]),
        ("A hidden service charge rise", ["hidden service charge", "charge rise"], [["hidden service charge"], []]),
        ("The price", ["price", "prices"], [["price"], ["price"]]),
    ],
)
def test_of_two_overlapping_terms_the_longer_counts(text, terms, expected):
    corpus = build_corpus([text])
    found = find_aspects(corpus, numbered(*terms))
    assert [list(map(corpus.spelling, each.first, each.last)) for each in found] == expected


def strongest_hints(text, aspects):
    corpus = build_corpus([text])
    related = find_related(corpus, aspects, find_aspects(corpus, aspects))
    return related.strengths[related.found.phrase].max(axis=0, initial=0)


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("The subtitles vanish", "playback, buffering"),
        ("字幕没了", "播放, 缓冲"),
        ("The cursor jumps", "trackpad, mouse"),
        ("铜管不够长", "安装, 打孔"),
        ("The hem frays", "fabric, cotton"),
        ("容易脱妆", "遮瑕, 持久"),
        ("The clutch slips", "gearbox, transmission"),
        ("又晚点了", "延误, 准点"),
        ("The quizzes repeat", "homework, exam"),
        ("放款太慢", "贷款, 还款"),
        ("No bonus this year", "salary, wage"),
    ],
)
def test_the_thesaurus_knows_each_domain(text, terms):
    own, other = strongest_hints(text, numbered(terms, "breakfast, 早餐"))
    assert own > 0.5
    assert other == 0


def test_a_term_with_several_senses_claims_less_of_each():
    by_ambiguous, by_plain = (strongest_hints("The potholes", numbered(term))[0] for term in ("seat", "lumbar"))
    assert 0 < by_ambiguous < by_plain
