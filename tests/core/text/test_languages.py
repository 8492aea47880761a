import pytest

from lse_core.text.corpus import build_corpus
from lse_core.text.languages import unreadable_reviews

UNREADABLE = [
    "La aplicación no funciona y el precio es muy alto",
    "Excelente",
    "Das Zimmer war nicht sauber",
    "Aplikasi bagus tapi sering error",
    "bahut accha app hai",
    "Ứng dụng rất tốt",
    "Очень плохой сервис",
    "التطبيق لا يعمل",
    "ห้องสะอาดมาก good",
    "방이 깨끗해요",
    "部屋はとても綺麗でした",
]
READABLE = [
    "Good",
    "La Quinta",
    "Wi-Fi 5G",
    "The crème brûlée was très good and the staff were lovely",
    "Pasta al dente, chili con carne",
    "cute (ฅ´ω`ฅ)",
    "房间很干净",
    "奈雪の茶很好喝",
    "👍",
    "",
]


def test_other_languages_are_told_from_chinese_and_english():
    texts = UNREADABLE + READABLE
    flags = unreadable_reviews(build_corpus(texts))
    assert [text for text, flag in zip(texts, flags, strict=True) if flag] == UNREADABLE


@pytest.mark.parametrize("texts", [[], [""], ["!"]])
def test_no_words_are_not_a_foreign_language(texts):
    assert unreadable_reviews(build_corpus(texts)).tolist() == [False] * len(texts)
