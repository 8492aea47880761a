import random

import pytest

from lse_core.reviews import limits
from lse_core.support.messages import UserError

ENGLISH = [
    "The bed was soft.",
    "Cold soup, and we waited an hour.",
    "Close to the station",
    "Thin walls kept us awake.",
]
CHINESE = ["房间很大，但是隔音太差了。", "前台很热情，早餐也丰富。", "位置方便，下次还会再来。", "停车收费实在太贵"]


def rows(texts):
    return [["text", "rating"], *([text, 4] for text in texts)]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, CHINESE[0]) for name in ("utf-8-sig", "gbk", "utf-16", "utf-16-be", "utf-16-le")),
        ("big5", "房間很大，但是隔音太差了。早上的服務態度很好。"),
        ("cp1252", "The café wasn’t open – a pity at £90 a night."),
        ("cp1252", "Breakfast was €20"),
        ("cp1252", "A nice café"),
        ("utf-8", "Best café in town!!! 😊😊 :-) ~~~"),
        ("utf-8", "周一2点"),
        ("cp1252", "Now we’re home, we’re glad"),
        ("euc_kr", "방이 깨끗하고 직원들이 친절했습니다"),
    ],
)
def test_encodings(write, read, encoding, text):
    assert read(write(rows([text]), encoding=encoding)).texts == [text]


@pytest.mark.parametrize("seed", range(20))
def test_windows_1252_with_few_curly_apostrophes(write, read, seed):
    rng = random.Random(seed)
    texts = rng.choices(ENGLISH, k=rng.choice([5, 50, 500]))
    for row in rng.sample(range(len(texts)), rng.randint(1, 4)):
        texts[row] += rng.choice([" We couldn’t sleep.", " It’s a pity.", " We’re back in May.", " I’ll return."])
    assert read(write(rows(texts), encoding="cp1252")).texts == texts


@pytest.mark.parametrize("price", ["早餐要20€", "早餐€20一位", "€ 20 太贵了"])
def test_gbk_with_the_euro_as_windows_writes_it(write, read, price):
    content = "".join(f"{text},4\n" for text in ["评论", price, *CHINESE]).replace(",4", ",评分", 1)
    assert read(write(b"\x80".join(part.encode("gbk") for part in content.split("€")))).texts == [price, *CHINESE]


@pytest.mark.parametrize(("encoding", "last"), [("utf-8", "很好 😊"), ("gbk", CHINESE[0]), ("cp1252", "It’s fine")])
def test_a_file_that_is_ascii_for_its_first_megabytes(write, read, encoding, last):
    texts = [*["A quiet room. " * 100] * 2000, last]
    assert read(write(rows(texts), encoding=encoding)).texts == texts


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
@pytest.mark.parametrize("shift", [0, 1])
def test_utf_16_with_an_emoji_wherever_a_sample_may_end(write, read, encoding, shift):
    texts = ["a" * shift + "A quiet room", *["Good " + "😊" * 3000] * 100]
    assert read(write(rows(texts), encoding=encoding)).texts == texts


def test_damaged_utf_8_without_a_mark_loses_only_its_row(write, read):
    content = "".join(f"{text},4\n" for text in CHINESE).encode().replace("丰富".encode(), "丰富".encode()[:-1])
    result = read(write(b"text,rating\n" + content))
    assert (result.texts, result.skipped) == ([CHINESE[0], *CHINESE[2:]], [(3, "unreadable")])


def test_damaged_english_utf_8_is_not_taken_for_windows_1252(write, read):
    path = write("text,rating\nIt’s a nice café,5\nWe couldn’t sleep,1\n".encode() + b"Cut sh\xe2\x80,2\n")
    with pytest.raises(UserError, match=r"damaged.*--encoding"):
        read(path)
    assert read(path, encoding="utf-8").texts == ["It’s a nice café", "We couldn’t sleep"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("cp1251", "Очень чисто и уютно"), ("cp932", "部屋はとてもきれいでした。"), ("mac-roman", "We couldn’t sleep")],
)
def test_another_encoding_is_asked_for(write, read, encoding, text):
    path = write(rows([text]), encoding=encoding)
    for options in ({}, {"encoding": "klingon"}):
        with pytest.raises(UserError, match="--encoding"):
            read(path, **options)
    assert read(path, encoding=encoding).texts == [text]


@pytest.mark.parametrize(("name", "cause"), [("a.csv", "a line of"), ("a.jsonl", "MB"), ("a.json", "MB")])
def test_one_endless_line_is_refused(write, read, monkeypatch, name, cause):
    monkeypatch.setattr(limits, "LINE_CHARACTERS", 1000)
    monkeypatch.setattr(limits, "WHOLE_FILE_MEGABYTES", 1)
    with pytest.raises(UserError, match=cause):
        read(write("[" + '{"text": "A quiet room"},' * 50_000, name))
