from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.languages import Languages

ASPECT = Aspect(1, "facilities", "", ("wifi", "pool", "zumba", "设施", "舞蹈室"), ("pool table", "网络预订"))
ENGLISH, CHINESE = ["Nice pool", "👍", ""], ["房间的WiFi很快", "在Liverpool住的"]


def shown(texts):
    aspect = Languages(texts).shown(ASPECT)
    return aspect.terms + aspect.exclusions


def test_a_starters_phrases_in_an_absent_language_are_hidden_and_the_analysts_own_are_not():
    assert shown(ENGLISH) == ("wifi", "pool", "zumba", "舞蹈室", "pool table")


def test_a_borrowed_word_is_shown():
    assert shown(CHINESE) == ("wifi", "zumba", "设施", "舞蹈室", "网络预订")


def test_all_are_shown_for_both_languages_and_for_no_reviews():
    assert shown(ENGLISH + CHINESE) == shown([]) == ASPECT.terms + ASPECT.exclusions
