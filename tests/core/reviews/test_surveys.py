"""Exports in the shape of the common survey tools. Questions and answers are model-written."""

from itertools import cycle, islice

import pytest

from lse_core.reviews.batch import Role
from lse_core.reviews.options import NO_COLUMN
from lse_core.reviews.preview import preview
from lse_core.reviews.ratings import nps_score

EN = [
    *("The wifi kept dropping out.", "lovely staff and a great view", "Parking costs far too much", "Nothing"),
    *("More plugs by the bed please", "Breakfast was cold, and late.", "Good", "We waited an hour to check in."),
    *("The pool was clean and warm", "N/A", "Thin walls kept us awake!", "quiet and close to the station"),
]
SHORT = [
    "Breakfast",
    "the staff",
    "Location",
    "pool",
    "Clean room",
    "view",
    "Price",
    "The bed",
    "quiet",
    "Spa",
    "Bar",
    "gym",
]
ZH = [
    *("网络总是连不上", "前台很热情，早餐也丰富。", "停车收费太贵", "无", "希望多几个插座", "洗澡水忽冷忽热的"),
    *("很好", "办入住等了半小时", "泳池干净", "(空)", "隔音很差，睡不着觉", "离地铁很近"),
]
TIMES = [f"2026/03/{day} 10:11:12" for day in range(13, 25)]
NUMBERS = list(range(1, 13))
NAMES = [f"{first} {last}" for first in ("Ann", "Bo", "Cy", "Di") for last in ("Lee", "Shaw", "van Dijk")]
STARS, SMALL, TEN = [5, 2, 4, 1, 3, 5], [1, 2, 1, 3, 2, 4], [10, 3, 9, 0, 8, 6]
FACILITIES = ["Swimming pool, Free parking", "Room service", "Free parking, Room service", "Swimming pool"]
SOURCES = ["A friend told me", "Search engine", "Saw an advert online", "I had stayed before"]
NPS = "How likely are you to recommend us to a friend or colleague?"

# A name begins with T for text, R for the rating, N for the recommendation, B for both, and - for none of them.
SURVEYS = {
    "Google Forms": {
        "-Timestamp": TIMES,
        "-What is your name?": NAMES,
        "-How many people were in your party?": SMALL,
        "-Which facilities did you use?": FACILITIES,
        "-How did you hear about us?": SOURCES,
        "RHow would you rate your time at the hotel?": STARS,
        "TWhat did you like most?": SHORT,
        "TWhat is the number one thing we could improve?": EN,
        "-May we contact you?": ["Yes", "No"],
    },
    "Microsoft Forms": {
        "-ID": NUMBERS,
        "-Start time": TIMES,
        "-Completion time": TIMES,
        "-Email": ["anonymous"],
        "-Name": [""],
        "-What did you come for?": ["Work;A short break;", "A short break;", "Visiting my family;Work;"],
        "ROverall, how was your visit today?": ["Excellent", "Poor", "Good", "Very poor", "Average", "Excellent"],
        f"N{NPS}": TEN,
        "TTell us more about your answer": EN,
    },
    "Typeform": {
        "-#": [f"k{number}x9fq2" for number in NUMBERS],
        "-First, what's your job title?": [
            "Head of sales",
            "Software engineer",
            "Nurse",
            "Retired teacher",
            *NAMES[:8],
        ],
        "-Swimming pool": ["Swimming pool", ""],
        "-Room service": ["", "", "Room service"],
        "BOn a scale of 0 to 10, would you recommend us?": TEN,
        "TThanks! What's the main reason for that score?": EN,
        "-Submit Date (UTC)": TIMES,
        "-Network ID": [f"a{number}f0" for number in NUMBERS],
    },
    "问卷星": {
        "-序号": NUMBERS,
        "-提交答卷时间": TIMES,
        "-所用时间": [f"{number}秒" for number in NUMBERS],
        "-来源详情": ["直接访问"],
        "-1、您今年来过几次？": SMALL,
        "-2、您选择我们的原因是？": ["交通方便┋价格实惠", "朋友推荐", "价格实惠┋朋友推荐┋环境舒适", "交通方便"],
        "-3、您对早餐的满意度": ["满意", "一般", "很满意"],
        "R4、您对商家的总体评价：": ["非常满意", "不太满意", "比较满意", "非常不满意", "一般", "非常满意"],
        "N5、您向朋友推荐我们的可能性有多大？": ["极有可能", 3, 9, "不可能", 8, 6],
        "T6、您对商家还有哪些建议": ZH,
        "-总分": [23, 11, 18, 7],
    },
    "腾讯问卷": {
        "-编号": NUMBERS,
        "-开始答题时间": TIMES,
        "-答题时长": [35, 48, 120],
        "-1.你的年龄": ["A.18岁以下", "B.18~25岁", "C.26~30岁"],
        "-2.你常去的门店": ["A.朝阳大悦城店", "B.西单商场店", "C.国贸中心店"],
        "R3.你对本次服务满意吗": ["A.非常满意", "D.不满意", "B.满意", "E.非常不满意", "C.一般", "A.非常满意"],
        "T4.你最不满意的地方是什么": ZH,
    },
    "no verdict": {
        "-Age": [21, 34, 55],
        "-Number of children": SMALL,
        "-How often do you visit?": ["Once a week", "Every few months", "This was my first time"],
        "-How was your booking made?": ["Online", "By phone"],
        "-What best describes it?": ["It was better than I expected.", "It was as I expected."],
        "-Did you use the pool?": ["Yes", "No"],
        "-您入住了几晚": SMALL,
        "TAnything else you would like to tell us": EN,
    },
    "statements and a long question": {
        f"-{'We keep your answers for a year. ' * 9}Do you agree?": ["Yes"],
        "-The staff were friendly.": ["Strongly agree", "Disagree", "Agree"],
        "RPlease rate your stay.": ["5 - Excellent", "2", "4", "1 - Terrible", "3", "5 - Excellent"],
        "TPlease describe your stay.": EN,
    },
    "plain names": {
        "RRating": STARS,
        "NNPS": TEN,
        "-NPS group": [3, 1, 3, 1, 2, 1],
        "TComments": EN,
        "-Party size": SMALL,
    },
}


def table(columns):
    return [list(columns), *zip(*(islice(cycle(cells), 12) for cells in columns.values()), strict=True)]


@pytest.mark.parametrize("tool", SURVEYS)
def test_each_question_finds_its_place(write, read, tool):
    def marked(marks):
        return tuple(name[1:] for name in SURVEYS[tool] if name[0] in marks)

    result = read(write(table({name[1:]: cells for name, cells in SURVEYS[tool].items()})))
    reading = result.reading
    assert (reading.text, reading.rating, reading.nps) == (marked("T"), "".join(marked("RB")), "".join(marked("NB")))
    assert (result.rows[0], result.notes) == (2, [])
    if marked("R"):
        assert result.ratings == STARS * 2
    if reading.nps:
        assert list(map(nps_score, result.columns[reading.nps])) == TEN * 2


@pytest.mark.parametrize(
    "steps",
    [
        "Very dissatisfied,Dissatisfied,Neutral,Satisfied,Very satisfied",
        "Not at all satisfied,Slightly satisfied,Moderately satisfied,Very satisfied,Extremely satisfied",
        "Not at all satisfied,Not so satisfied,Somewhat satisfied,Very satisfied,Extremely satisfied",
        "Very unhappy,Unhappy,Neither happy nor unhappy,Happy,Very happy",
        "Extremely bad,Somewhat bad,Neither good nor bad,Somewhat good,Extremely good",
        "Terrible,Poor,Average,Good,Excellent",
        "Poor,Fair,Good,Very good,Excellent",
        "Very unlikely,Unlikely,Neither likely nor unlikely,Likely,Very likely",
        "Very poor (1),Poor (2),Fair (3),Good (4),Excellent (5)",
        "1 = Not at all satisfied,2,3,4,5 = Extremely satisfied",
        "很不满意,不满意,一般,满意,很满意",
        "非常不滿意,不滿意,普通,滿意,非常滿意",
        "非常不满意,不太满意,基本满意,比较满意,非常满意",
        "不满意,一般,满意,很满意,非常满意",
        "非常差,比较差,一般,比较好,非常好",
        "很不满意(1分),不满意(2分),一般(3分),满意(4分),很满意(5分)",
    ],
)
def test_worded_scales(write, read, steps):
    result = read(write(table({"How was your stay?": steps.split(","), "Why?": EN})))
    assert result.ratings[:5] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("columns", "option"),
    [
        ({"Rate the food": STARS, "Rate the room": SMALL, "Why?": EN}, "rating"),
        ({"Overall, I was satisfied.": ["Agree", "Strongly disagree", "Neutral"], "Why?": EN}, "rating"),
        ({"How was it?": ["Meh", "Wow", "Yuck"], "Why?": EN}, "rating"),
        ({"How likely are you to switch?": STARS, "Why?": EN}, "rating"),
        ({"How satisfied are you?": [7, 2, 6, 5], "Why?": EN}, "scale"),
        ({"Rating": STARS, "What did you like?": FACILITIES}, "text"),
        ({"Rating": STARS, "Why did you choose us?": SOURCES, "What is your name?": NAMES}, "text"),
        ({"Rating": STARS, "Content": ["Spa", "Gym"]}, "text"),
        ({"Age": SMALL, "Feedback": ["Very satisfied", "Dissatisfied", "Satisfied"]}, "text"),
        ({"1、您的性别": ["男", "女"], "2、您喜欢哪些方面": ["交通方便┋价格实惠", "环境舒适", "价格实惠"]}, "text"),
    ],
)
def test_a_doubt_is_asked_about(write, columns, option):
    assert preview(write(table(columns))).questions[0].option == option


def test_other_scales_once_they_are_given(write, read):
    path = write(table({"How satisfied are you? (1-7)": [1, 4, 7], "Mood": [-2, 0, 2], "Why?": EN}))
    assert read(path).ratings[:3] == read(path, rating="Mood", scale=2).ratings[:3] == [1, 3, 5]


def test_the_parts_of_a_question_in_a_second_header(write, read):
    top = [
        "Respondent ID",
        "Please rate us on:",
        "",
        "Which did you use?",
        "",
        "What did you dislike?",
        "Anything you'd like to add?",
    ]
    second = ["", "Room", "Overall", "Swimming pool", "Room service", "Open-Ended Response", "Open-Ended Response"]
    _, *rows = table(dict(enumerate([NUMBERS, SMALL, STARS, ["Swimming pool", ""], ["Room service"], SHORT, EN])))
    result = read(write([top, second, *rows]))
    assert (result.ratings, result.reading.rating) == (STARS * 2, "Please rate us on: - Overall")
    assert [(part.question, part.role) for part in result.parts[0]] == [(top[5], Role.DISLIKED), (top[6], Role.PLAIN)]


def test_blank_rows_between_headers(write, read):
    _, *rows = table({"a": STARS, "b": EN})
    result = read(write([["Q1", "Q2"], [], ["Rate us", "Why?"], [" "], ["", '{"ImportId":"QID2"}'], *rows]))
    assert (result.reading.text, result.ratings) == (("Why?",), STARS * 2)


def test_a_stated_scale_makes_low_answers_a_recommendation(write, read):
    assert read(write(table({f"{NPS} (0 = no, 10 = surely)": [0, 4, 5], "Why?": EN}))).ratings[:3] == [1, 2, 2.5]


@pytest.mark.parametrize(
    ("name", "cells"), [("其他建议", [*["很好", "无", "不错"] * 3, *ZH[:3]]), ("content", ["good", "nice", "ok"])]
)
def test_terse_answers_are_text(write, read, name, cells):
    assert read(write(table({"Rating": STARS, name: cells}))).reading.text == (name,)


def test_a_title_is_no_upper_header(write, read):
    result = read(write([["Guest survey", "Autumn", ""], *table({"id": NUMBERS, "text": EN, "rating": STARS})]))
    assert (result.reading.text, result.reading.rating) == (("text",), "rating")


def test_the_recommendation_can_be_chosen_or_declined(write, read):
    path = write(table({"Rating": STARS, NPS: TEN, "Q7": TEN, "Why?": EN}))
    assert [read(path, nps=name).reading.nps for name in (None, "q7", NO_COLUMN)] == [NPS, "Q7", ""]


@pytest.mark.parametrize(
    ("cell", "score"),
    [
        *{
            "10 - Extremely likely": 10,
            "9分": 9,
            "0 (Not at all likely)": 0,
            "7.0": 7,
            "8/10": 8,
            "极有可能10": 10,
        }.items(),
        *((cell, None) for cell in ("", "11", "-3", "7.5", "9%", "Promoter", "2026-03-01")),
    ],
)
def test_answers_from_0_to_10(cell, score):
    assert nps_score(cell) == score
