"""Small model-written files, after faults seen in real exports."""

import datetime
from collections import Counter
from pathlib import Path

import pytest

from lse_core import analyze
from lse_core.support.messages import UserError

CASES = Path(__file__).with_name("cases")
EVEN = dict.fromkeys([1, 2, 3, 4, 5], 16)


@pytest.mark.parametrize(
    ("name", "text", "ratings"),
    [
        ("survey_nights.csv", "What did you think of the hotel?", {None: 6}),
        ("survey_checkbox.csv", "Column3", {None: 6}),
        ("route_beside_title.csv", "Review_Title", {1: 3, 5: 3}),
        ("qualtrics_words.csv", "Please tell us about your stay.", EVEN),
        ("surveymonkey.csv", "Do you have any other comments, questions, or concerns?", EVEN),
        ("qualtrics_two_headers.xlsx", "Please tell us about your stay.", {1: 7, 2: 9, 3: 10, 4: 27, 5: 27}),
        ("wjx_header.csv", "4、请写下您对酒店的意见。", {1: 1, 2: 1, 3: 1, 4: 1, 5: 2}),
        ("wjx_sparse.xlsx", "2、您对我们有什么意见或建议？", EVEN),
        ("percent.xlsx", "review", dict.fromkeys(EVEN, 4)),
        ("other_separator.csv", "review", {1: 1, 2: 1, 3: 1, 4: 1}),
    ],
)
def test_the_text_and_the_ratings(read, name, text, ratings):
    result = read(CASES / name)
    assert (result.reading.text, Counter(result.ratings), result.skipped, result.notes) == ((text,), ratings, [], [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("survey_no_open_question.csv", "reads like open text.*--text"),
        ("zero_to_four.csv", r"--scale .*\(4, 5\)"),
        ("too_many_cells.csv", "Row 2: It has more cells than the header"),
    ],
)
def test_a_message_names_the_cause(read, name, cause):
    with pytest.raises(UserError, match=cause):
        read(CASES / name)


def test_encodings(read):
    assert any("couldn’t" in text for text in read(CASES / "windows_1252.csv").texts)
    euros = read(CASES / "gbk_euro.csv")
    assert (len(euros.texts), euros.skipped, "€" in "".join(euros.texts)) == (241, [], True)
    damaged = read(CASES / "utf8_one_bad_byte.csv")
    assert (len(damaged.texts), damaged.skipped) == (5, [(4, "unreadable")])


def test_a_recommendation_is_the_rating_and_stays_a_column(read):
    result = read(CASES / "qualtrics_nps.csv")
    question = "How likely are you to recommend us to a friend?"
    assert (result.reading.rating, result.reading.nps, result.ids[0]) == (question, question, "R_a0bc")
    assert (result.ratings, result.columns[question]) == ([5, 1.5, 4.5, 1, 4, 3], ["10", "3", "9", "0", "8", "6"])


def test_placeholders(read):
    assert sum(map(bool, read(CASES / "wjx_sparse.xlsx").texts)) == 20
    result = read(CASES / "placeholders.csv")
    assert (result.texts[:4], result.ratings) == ([""] * 4, [5, 4, 5, 5, 2, 1])


def test_zero_to_four(read):
    assert read(CASES / "zero_to_four.csv", scale=4).ratings == [1, 2, 3, 4, 5, 1]


def test_merged_cells(read):
    result = read(CASES / "merged_cells.xlsx")
    assert (result.columns["hotel"], result.dates) == (["Lakeside"] * 3 + ["Airport"] * 3, ["2026-09-03"] * 6)


def test_a_short_row_is_noted(read):
    ((row, note),) = read(CASES / "bare_carriage_return.csv").notes
    assert (row, "line break" in note) == (2, True)


def test_relative_dates(read):
    result = read(CASES / "relative_dates.csv")
    assert (result.notes, ["--saved-on" in str(note) for note in result.reading.notes]) == ([], [True])
    result = read(CASES / "relative_dates.csv", saved_on=datetime.date(2026, 5, 31))
    assert result.dates == ["2026-05-24", "2026-02-28", "2025-05-31", "2026-05-29", "2025-12-31", "2022-05-31"]
    assert not result.reading.notes


def test_a_file_of_emoji_is_not_told_to_import_reviews(write, tmp_path):
    with pytest.raises(UserError, match="no words to learn from"):
        analyze(write("text,rating\n😀😀,5\n😡,1\n"), "hotel", tmp_path / "out")
