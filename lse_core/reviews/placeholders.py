"""Cells that only stand in for something missing."""

import re

from lse_core.support.han import simplify

_UNANSWERED = ("(空)", "（空）", "(跳过)", "（跳过）", "(跳過)", "(未填写)", "(blank)", "(empty)", "(skipped)", "#n/a")
_NULLS = frozenset(
    {"", "-", "--", "—", "–", "/", "n/a", "na", "nan", "nat", "null", "none", "\\n", "无", "暂无", *_UNANSWERED}
)
ERRORS = frozenset({"#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!"})
_TOTALS = frozenset({"total", "totals", "subtotal", "grand total", "合计", "总计", "小计", "合計", "總計"})
_LONGEST = 80
_TAG = re.compile(r"</?[a-z]+ ?/?>")
_WRITTEN_BY_THE_SITE = re.compile(
    r"\W*(?:"
    r"[此该]?(?:用户|买家|顾客)(?:暂时?)?(?:未|没有?)(?:及时)?(?:填写|做出|作出|发表|留下)?(?:任何|文字)?(?:评价|评论|点评)(?:内容)?"
    r"(?:\W*系统默认(?:好评|评价))?"
    r"|(?:(?:评价方|您)(?:未|没有)(?:及时)?(?:做出|作出|填写)(?:评价|内容)\W*)?(?:系统)?默认(?:好评|评价)"
    r"|[此该]用户觉得商品\w{1,4}(?:\W*给出了?\w{1,2}星\w{0,2})?|暂无(?:评价|评论|点评)(?:内容)?"
    r"|no (?:negative|positive)|there are no comments available for this review"
    r"|(?:this|the) (?:guest|user|customer) did(?: not|n.?t) (?:leave|write) a (?:comment|review)"
    r"(?:\W+and has left just a rating)?"
    r"|\[(?:deleted|removed)\]?"
    r")\W*",
    re.IGNORECASE,
)
_NOTHING = re.compile(
    r"\W*(?:(?:absolutely )?nothing(?: really| at all| much)?|no|nil|no complaints?|没有|沒有|暂时没有|無)\W*",
    re.IGNORECASE,
)


def is_null(cell: str) -> bool:
    """Blank, or what a program or a typist puts for "no value"."""
    return cell.strip().lower() in _NULLS


def is_placeholder(cell: str) -> bool:
    """Blank, or what a site shows where the reviewer wrote nothing."""
    text = (_TAG.sub("", cell) if "<" in cell else cell).strip()
    if len(text) > _LONGEST:
        return False
    return (
        not text
        or text in ERRORS
        or text.lower() in _UNANSWERED
        or bool(_WRITTEN_BY_THE_SITE.fullmatch(simplify(text)))
    )


def says_nothing(answer: str) -> bool:
    """An answer such as "Nothing" to "What did you dislike?", which is no complaint."""
    return len(answer) <= _LONGEST and bool(_NOTHING.fullmatch(answer))


def is_total(cell: str) -> bool:
    """The label of a spreadsheet's row of sums."""
    return len(cell) < 20 and cell.strip(" :：").lower() in _TOTALS
