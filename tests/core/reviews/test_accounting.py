import json
import random

import pytest

from lse_core.reviews import limits
from lse_core.reviews.preview import preview
from lse_core.reviews.reader import read_reviews
from lse_core.reviews.table import CHUNK_ROWS
from lse_core.support.messages import UserError
from lse_core.support.progress import Cancelled, Progress

HEADER = "id,text,rating\n"


def test_every_row_is_accounted_for(write, read):
    lines = ["1,good bed,5", "", ",,", "2,,4", "3, ,", "4,too, many,2", "id,text,rating", "5,short row", "Total,,4.5"]
    result = read(write(HEADER + "\n".join(lines) + "\n"))
    assert (result.rows, result.texts) == ([2, 5, 9], ["good bed", "", "short row"])
    assert result.skipped == [(3, "empty"), (4, "empty"), (6, "empty"), (7, "unreadable"), (8, "empty"), (10, "empty")]


def test_a_bad_rating_or_date_keeps_the_review_and_is_noted(write, read):
    result = read(write("text,rating,date\na b,5,2026-09-03\nc d,soso,2026-09-04\ne f,4,sometime\ng h,N/A,\n"))
    assert (result.ratings, result.dates[2:]) == ([5, None, 4, None], [None, None])
    assert [row for row, _ in result.notes] == [3, 4]
    assert "soso" in result.notes[0][1]
    assert "sometime" in result.notes[1][1]


@pytest.mark.parametrize(
    "broken", ['2,"never closed, sadly,3', '2,"said "no", twice",3', '2,"first, line\nand "more" of it,3']
)
def test_a_broken_quote_spoils_only_its_row(write, read, broken):
    result = read(write(f'{HEADER}1,good bed,5\n{broken}\n3,plain row,4\n4,"quoted, row",2\n'))
    assert (result.ids, result.rows, result.skipped) == (["1", "3", "4"], [2, 4, 5], [(3, "unreadable")])


def test_quotes_in_a_file_that_quotes_nothing_are_text(write, read):
    texts = ['"Luxury" it is not', '"Never again', "plain row", 'a 32" screen']
    assert read(write("text\trating\n" + "".join(f"{text}\t2\n" for text in texts), "a.tsv")).texts == texts


@pytest.mark.parametrize("last", [b'3,"cut, off', b'3,"cut\noff', b"3,cut of", "3,房间".encode()[:-1]])
def test_a_cut_off_last_line(write, read, last):
    result = read(write(f"{HEADER}1,房间很干净,5\n2,服务不太好,2\n".encode() + last))
    assert (result.texts, result.skipped) == (["房间很干净", "服务不太好"], [(4, "unreadable")])


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_json_cut_off_anywhere_keeps_its_whole_records(write, read, name):
    records = [json.dumps({"text": f"房 {number}", "rating": 4.5, "seen": False}) for number in range(3)]
    start = "[" + ",".join(records[:2]) + "," if name == "a.json" else "\n".join(records[:2]) + "\n"
    for length in range(1, len(records[2])):
        result = read(write(start + records[2][:length], name))
        assert (result.texts, result.skipped) == (["房 0", "房 1"], [(3, "unreadable")])


def test_bad_bytes_spoil_only_their_row(write, read):
    result = read(write(HEADER.encode() + b"1,good bed,5\n2,b\xffd,1\n3,fine bed,4\n"), encoding="utf-8")
    assert (result.ids, result.skipped) == (["1", "3"], [(3, "unreadable")])
    assert "--encoding" in result.reasons[0]


def test_the_limit_of_a_review(write, read):
    longest = "好" * limits.REVIEW_CHARACTERS
    result = read(write([["text", "rating"], [longest, 5], [longest + "!", 4], ["fine bed", 3]]))
    assert (result.texts, result.skipped) == ([longest, "fine bed"], [(3, "unreadable")])
    assert "1,000,000" in result.reasons[0]


def test_the_last_rows_can_settle_the_scale_and_the_date_order(write, read):
    early, late = [["a b", 4, "03/09/2026"]] * (CHUNK_ROWS + 10), [["c d", 9, "09/23/2026"]] * 1500
    result = read(write([["text", "rating", "date"], *early, *late]))
    assert (result.ratings[0], result.dates[0]) == (2, "2026-03-09")
    assert result.rows == list(range(2, CHUNK_ROWS + 1512))


def test_an_ambiguous_file_is_previewed_but_read_only_with_options(write, read):
    path = write("text,rating,date\na b,7,03/09/2026\nc d,4,04/09/2026\n")
    questions = preview(path).questions
    assert [(each.option, each.choices) for each in questions] == [
        ("scale", (5, 7, 10)),
        ("date_order", ("dmy", "mdy")),
    ]
    with pytest.raises(UserError, match="--scale"):
        read(path)
    with pytest.raises(UserError, match=r"03/09/2026.*--date-order"):
        read(path, scale=10)
    result = read(path, scale=10, date_order="dmy")
    assert (result.ratings, result.dates) == ([3.5, 2], ["2026-09-03", "2026-09-04"])


@pytest.mark.parametrize("seed", range(20))
def test_any_text_survives_a_csv_file(write, read, seed):
    rng = random.Random(seed)
    pieces = [*',;|\t"\n ', "\r\n", "bed", "很好", "😊", "5", "text", "\u2028", "\x1c"]
    texts = ["x" + "".join(rng.choices(pieces, k=rng.randint(0, 12))) for _ in range(40)]
    path = write([["id", "text", "rating"], *([row, text, 4] for row, text in enumerate(texts))], encoding="utf-8-sig")
    assert read(path).texts == [text.replace("\r\n", "\n") for text in texts]


def test_reading_can_be_cancelled_before_the_first_batch(write):
    class Cancelling(Progress):
        def advance(self, steps=1):
            raise Cancelled

    with pytest.raises(Cancelled):
        next(read_reviews(write(HEADER + "1,good bed,5\n"), progress=Cancelling()))
