import datetime
import random

import pytest

from lse_core.reviews.dates import OrderEvidence, count_back, parse_date
from lse_core.reviews.options import DateOrder

DAY = datetime.date(2026, 9, 3)


def orders(*cells):
    evidence = OrderEvidence()
    evidence.add(cells)
    return evidence.possible_orders()


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-09-03", "2026/9/3", "2026.09.03", "20260903", "20260903142500", "2026-09-03 23:59:59.1234567"),
        *(
            "2026-09-03T23:30:00-08:00",
            "2026-09-03T00:30:00Z",
            "2026年9月3日",
            "26年09月03日 下午2:05",
            "２０２６年９月３日",
        ),
        *("发表于2026-09-03", "3 September 2026", "Sept. 3rd, 2026", "03-Sep-26", "Thu Sep 03 10:00:00 +0000 2026"),
        *("Thu, 03 Sep 2026 10:00:00 GMT", "Reviewed in Canada on September 3, 2026", "Sep 3, 2026 9:15 PM"),
        *("46268", "46268.75", "1788436800", "1788436800000", "1788436800.5"),
    ],
)
def test_forms(cell):
    assert parse_date(cell) == dict.fromkeys(DateOrder, DAY)


@pytest.mark.parametrize("cell", ["2026-09", "September 2026", "2026年9月", "09/2026"])
def test_a_month_is_its_first_day(cell):
    assert set(parse_date(cell).values()) == {DAY.replace(day=1)}


@pytest.mark.parametrize("cell", ["", "3 days ago", "2026-02-30", "31/31/2026", "5", "12:30", "0001-01-01", "Sep 3"])
def test_what_is_no_date(cell):
    assert not parse_date(cell)


def test_one_cell_settles_the_order():
    assert orders("03/09/2026", "13/09/2026") == (DateOrder.DAY_FIRST,)
    assert orders("03/09/2026", "9/13/2026 2:05 PM") == (DateOrder.MONTH_FIRST,)
    assert orders(*["9/13/2026"] * 50, "13/9/2026") == (DateOrder.MONTH_FIRST,)


def test_an_order_is_in_doubt_only_where_it_matters():
    assert orders("03/09/2026", "04/09/2026") == (DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST)
    assert len(orders("13/09/2026", "09/13/2026")) > 1
    assert DateOrder.YEAR_FIRST in orders("18-09-23", "19-01-30")
    assert len(orders("03/03/2026", "2026-09-04")) == 1


@pytest.mark.parametrize("seed", range(5))
def test_written_dates_come_back(seed):
    rng = random.Random(seed)
    for _ in range(300):
        moment = datetime.datetime(1995, 1, 1, tzinfo=datetime.UTC) + datetime.timedelta(seconds=rng.randrange(10**9))
        clock = rng.choice(["", " %H:%M", " %H:%M:%S", " %I:%M %p"])
        certain = [
            *(moment.strftime(form + clock) for form in ("%Y-%m-%d", "%d %b %Y", "%B %d, %Y")),
            moment.isoformat(),
            f"{moment.year}年{moment.month}月{moment.day}日",
            str(int(moment.timestamp()) * rng.choice([1, 1000])),
            str(moment.timestamp() / 86400 + 25569),
        ]
        for cell in certain:
            assert parse_date(cell) == dict.fromkeys(DateOrder, moment.date()), cell
        for order, form in {"dmy": "%d/%m/%Y", "mdy": "%m/%d/%y", "ymd": "%y/%m/%d"}.items():
            cell = moment.strftime(form.replace("/", rng.choice("/.-")) + clock)
            assert parse_date(cell)[DateOrder(order)] == moment.date(), cell


@pytest.mark.parametrize("seed", range(5))
def test_any_cell_gives_a_likely_day_or_none(seed):
    rng = random.Random(seed)
    pieces = [*"0123456789-/.,: 年月T²٣", "2026", "12", "sep", "e+", "99999"]
    cells = ["".join(rng.choices(pieces, k=rng.randint(0, 8))) for _ in range(3000)]
    years = [day.year for cell in cells for day in parse_date(cell).values()]
    assert 1900 < min(years) < max(years) < 2100


@pytest.mark.parametrize(
    ("days", "cells"),
    {
        0: "an hour ago|刚刚|5小时前|just now",
        1: "Yesterday|昨天 12:30",
        2: "前天|2d ago|两天前",
        14: "Reviewed 2 weeks ago|两周前|十四天前|修改时间：2 週前",
        31: "Edited a month ago|last month|上个月|1 個月前",
        181: "半年前|6mo ago",
        365: "a year ago|一年前|去年",
    }.items(),
)
def test_relative_dates(days, cells):
    today = datetime.date(2026, 8, 15)
    assert {count_back(cell, today) for cell in cells.split("|")} == {today - datetime.timedelta(days)}


@pytest.mark.parametrize("cell", ["", "2 rooms ago", "Chicago", "3 nights", "前台", "999 years ago"])
def test_what_is_no_relative_date(cell):
    assert count_back(cell, datetime.date(2026, 8, 15)) is None
