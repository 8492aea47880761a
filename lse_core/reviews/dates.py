"""Dates as sites and spreadsheets write them, and the order of day and month in a whole column."""

import calendar
import datetime
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from lse_core.reviews.options import DateOrder
from lse_core.support.han import simplify

# A cell's day under each order that makes it a real date.
Readings = dict[DateOrder, datetime.date]

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:size]: number for number, name in enumerate(_MONTH_NAMES.split(), 1) for size in (3, 4, 9)}
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?![a-z])\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_CLOCK = re.compile(r"T?\d\d?[:：]\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[+-]\d\d:?\d\d)?")
_CERTAIN_FORMS = [
    re.compile(rf"(?<![\d/.-]){form}(?![/.-]?\d)")
    for form in (
        r"(?P<year>\d{4})(?:\s*[-/.]\s*| )(?P<month>\d\d?)(?:\s*[-/.]\s*| )(?P<day>\d\d?)",
        rf"{_YEAR}\s*年\s*(?P<month>\d\d?)\s*月(?:\s*(?P<day>\d\d?))?",
        rf"(?P<year>\d{{4}})[-/. ]{_MONTH}[-/. ]{_DAY}",
        rf"{_DAY}(?: of)?[-/.\s]*{_MONTH}[-/,\s]*{_YEAR}",
        rf"\b{_MONTH}[-/\s]*{_DAY}[-/,\s]+(?:[a-z]{{3,4}}\s+)?{_YEAR}",
        rf"\b{_MONTH}[-/,\s]*(?P<year>\d{{4}})",
        r"^(?P<year>\d{4})[-/](?P<month>\d\d?)$",
        r"^(?P<month>\d\d?)[-/](?P<year>\d{4})$",
        r"^(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:t?\d{6}z?)?$",
    )
]
_THREE_NUMBERS = re.compile(r"(?<![\d/.-])(\d\d?)(?:[-/.] ?| )(\d\d?)(?:[-/.,] ?| )(\d{4}|\d\d)(?![/.-]?\d)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:e\+?\d\d)?")
_AGO = re.compile(
    r"(\d{1,3}|\ban?|\bone|[一两二三四五六七八九十半]+)\s*个?\s*([a-z]+|秒|分钟|小时|天|日|周|星期|月|年)\s*(?:ago|以?前)"
)
_SPANS = {  # in months and days
    r"s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|秒|分钟|小时": (0, 0),
    r"d|days?|天|日": (0, 1),
    r"w|wks?|weeks?|周|星期": (0, 7),
    r"mos?|months?|月": (1, 0),
    r"y|yrs?|years?|年": (12, 0),
}
_NAMED_DAYS = {
    r"today|just now|今天|刚刚": "0 days ago",
    r"yesterday|昨天": "1 day ago",
    r"前天": "2 days ago",
    r"last (week|month|year)|上个?(周|月)|去(年)": r"1 \1\2\3 ago",
    r"半年": "6月",
    r"半个?月": "15天",
}
_EXCEL_EPOCH = datetime.date(1899, 12, 30)
_UNIX_EPOCH = datetime.date(1970, 1, 1)


def parse_date(cell: str) -> Readings:
    """The day as it was written: a time of day and its zone are left aside. Empty where the cell is no date."""
    return _parse_day(_CLOCK.sub(" ", cell)) if len(cell) <= 100 else {}


@lru_cache(maxsize=16384)
def _parse_day(cell: str) -> Readings:
    text = unicodedata.normalize("NFKC", cell).strip().lstrip("'").lower()
    if _NUMBER.fullmatch(text) and (day := _counted_day(float(text.replace(",", ".")))):
        return dict.fromkeys(DateOrder, day)
    for form in _CERTAIN_FORMS:
        if match := form.search(text):
            day = _day(match["year"], match["month"], match.groupdict().get("day") or "1")
            return dict.fromkeys(DateOrder, day) if day else {}
    if not (match := _THREE_NUMBERS.search(text)):
        return {}
    first, second, third = match.groups()
    days = {
        DateOrder.DAY_FIRST: _day(third, second, first),
        DateOrder.MONTH_FIRST: _day(third, first, second),
        DateOrder.YEAR_FIRST: _day(first, second, third) if len(first) == len(third) == 2 else None,
    }
    return {order: day for order, day in days.items() if day}


def _counted_day(number: float) -> datetime.date | None:
    """Excel's days, or Unix time in seconds down to nanoseconds. Their likely ranges do not overlap."""
    if 20_000 <= number < 73_000:
        return _EXCEL_EPOCH + datetime.timedelta(int(number))
    for ticks in (1, 1e3, 1e6, 1e9):
        if 5e8 <= number / ticks < 4e9:
            return _UNIX_EPOCH + datetime.timedelta(number / ticks // 86_400)
    return None


def _day(year: str, month: str, day: str) -> datetime.date | None:
    number = int(year) + (0 if len(year) == 4 else 2000 if int(year) < 70 else 1900)
    try:
        # Databases write the year 1 or 9999 for "no date".
        return datetime.date(number, _MONTHS.get(month) or int(month), int(day)) if 1900 < number < 2100 else None
    except ValueError:
        return None


def is_relative(cell: str) -> bool:
    return _time_ago(cell) is not None


def count_back(cell: str, today: datetime.date) -> datetime.date | None:
    """The day of a cell such as "3 weeks ago" or 昨天."""
    if (span := _time_ago(cell)) is None:
        return None
    year, month = divmod(today.year * 12 + today.month - 1 - span[0], 12)
    if year <= 1900:
        return None
    day = min(today.day, calendar.monthrange(year, month + 1)[1])
    return datetime.date(year, month + 1, day) - datetime.timedelta(span[1])


@lru_cache(maxsize=4096)
def _time_ago(cell: str) -> tuple[int, int] | None:
    """In months and days."""
    if len(cell) > 35:
        return None
    text = simplify(cell.lower())
    for name, meaning in _NAMED_DAYS.items():
        text = re.sub(name, meaning, text)
    if not (match := _AGO.search(text)):
        return None
    number, unit = match.groups()
    tens, _, ones = number.replace("两", "二").rpartition("十")
    digit = "零一二三四五六七八九".find
    in_chinese = max(0, digit(ones)) + 10 * max(1, digit(tens)) * ("十" in number)
    count = int(number) if number.isdecimal() else 1 if number.isascii() else in_chinese
    return next(
        ((count * span[0], count * span[1]) for units, span in _SPANS.items() if re.fullmatch(units, unit)), None
    )


class OrderEvidence:
    """Gathers what a column's cells say about the order of day, month and year."""

    def __init__(self) -> None:
        self._cells_by_orders: Counter[frozenset[DateOrder]] = Counter()
        self._doubtful = ""  # a cell that gives different days
        self._decisive = ""  # a cell that some order cannot read
        self.relative = ""  # a cell such as "3 weeks ago"

    def add(self, cells: Iterable[str]) -> None:
        for cell, count in Counter(cells).items():
            readings = parse_date(cell)
            if not readings and not self.relative and is_relative(cell):
                self.relative = cell
            if 0 < len(readings) < len(DateOrder):
                self._cells_by_orders[frozenset(readings)] += count
                self._decisive = cell
            if not self._doubtful and len(set(readings.values())) > 1:
                self._doubtful = cell

    def possible_orders(self) -> tuple[DateOrder, ...]:
        """Several where the column leaves a doubt that changes some date."""
        ruled_out = {
            order: sum(count for orders, count in self._cells_by_orders.items() if order not in orders)
            for order in DateOrder
        }
        # A few slips do not unsettle an order that many cells prove; two orders mixed in one column do.
        fewest = min(ruled_out.values())
        orders = tuple(order for order in DateOrder if ruled_out[order] <= 10 * fewest)
        return orders if self._doubtful or fewest else orders[:1]

    @property
    def example(self) -> str:
        """A cell whose reading depends on the order."""
        return self._doubtful or self._decisive
