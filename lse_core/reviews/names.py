"""What the name of a column says about it, in Chinese or English and however it is cased or joined."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from lse_core.support.han import simplify


class Idea(Enum):
    REVIEW = auto()
    TEXT = auto()
    TITLE = auto()
    LIKED = auto()
    DISLIKED = auto()
    FOLLOW_UP = auto()
    REPLY = auto()
    RATING = auto()
    STARS = auto()
    SCORE = auto()
    LABEL = auto()
    OVERALL = auto()
    DATE = auto()
    ID = auto()
    SERIAL = auto()
    PERSON = auto()
    THING = auto()  # what was reviewed, or the page that it was on
    TALLY = auto()
    COLLECTED = auto()
    DETAIL = auto()  # a fact about a review that is none of its text
    FILLER = auto()
    UNKNOWN = auto()


BODY = {Idea.REVIEW, Idea.TEXT}
OPINION = {Idea.LIKED, Idea.DISLIKED}
GRADE = {Idea.RATING, Idea.STARS, Idea.SCORE}
NOT_THE_REVIEWERS = {Idea.REPLY, Idea.TALLY, Idea.COLLECTED}

_WORDS_BY_IDEA = {
    Idea.REVIEW: "review comment feedback opinion remark verbatim testimonial tweet "
    "评论 评价 点评 评语 反馈 留言 意见 短评 影评 书评 初评 首评 口碑 心得",
    Idea.TEXT: "text txt content body message sentence 内容 正文 文本 文字 详情 内文",
    Idea.TITLE: "title headline heading summary subject 标题 主题",
    Idea.LIKED: "like liked pro positive advantage 优点 满意 喜欢 好评 正面",
    Idea.DISLIKED: "dislike disliked con negative disadvantage improve improved improvement better "
    "缺点 不满意 不满 不喜欢 不足 改进 改善 差评 负面",
    Idea.FOLLOW_UP: "followup append appended additional 追评 追加",
    Idea.REPLY: "reply replies replied response responded owner merchant seller developer manager management "
    "回复 回覆 回应 答复 答覆 商家 卖家 店家 掌柜 解释 酒店反馈 宾馆反馈",
    Idea.RATING: "rating rate rated 评分 打分 评级 评价等级 评论等级 商家评分",
    Idea.STARS: "star 星级 星数 星 星星",
    Idea.SCORE: "score grade point nps csat satisfaction satisfied 分 分数 得分 分值 总分 满意度",
    Idea.LABEL: "label sentiment polarity recommend recommended voted 情感 倾向 极性 标签 是否推荐",
    Idea.OVERALL: "overall total 总体 综合 整体 总评 总",
    Idea.DATE: "date time datetime timestamp day at create created creation published publish posted submitted "
    "日期 时间 时间戳",
    Idea.ID: "id uuid guid 编号",
    Idea.SERIAL: "no index # 序号",
    Idea.PERSON: "user reviewer customer cus guest author buyer member 用户 会员 客户 顾客 买家 作者 客人 住客 人 者",
    Idea.THING: "hotel restaurant product item shop store business app movie book page listing place "
    "酒店 餐厅 商品 产品 店铺 门店 商户 页面 电影 宝贝",
    Idea.TALLY: "average avg mean count number num length helpful helpfulness useful vote likes thumb "
    "平均 均分 数 数量 点赞 有用",
    Idea.COLLECTED: "crawl crawled scrape scraped collected fetched seen export exported imported "
    "采集 抓取 爬取 导出 入库",
    Idea.DETAIL: "name url link image photo language lang type source version status address tag birth "
    "名 名称 昵称 暱称 链接 网址 图片 类型 来源 地址 状态",
    Idea.FILLER: "of the your my full original raw unix epoch value attribute utc on up is out "
    "的 发布 发表 创建 提交 首次 初次",
}
_IDEAS = {word: idea for idea, words in _WORDS_BY_IDEA.items() for word in words.split()}
_ANY_WORD = "|".join(sorted(_IDEAS, key=len, reverse=True))
_KNOWN = re.compile(rf"({_ANY_WORD})s?")
_RUN_TOGETHER = re.compile(rf"({_ANY_WORD})s??({_ANY_WORD})s?")
_CHINESE_WORD = re.compile(rf"{_ANY_WORD}|.")
_PERSONAL = re.compile(
    r"^(?:full|first|last|nick|profile|display)?[ _]?name$|e-?mail|phone.?n|avatar|昵称|姓名|邮箱|手机号|电话|头像"
    r"|^(?:来自|来源)?ip(?:[ _]?address|地址)?$|latitude|longitude|external.*reference"
)
_PHRASES = {
    r"(?:would(?: you)?|['’]d) like|what was .* like": "wish",
    r"(?:not|n.?t)(?: you)? liked?|liked? (?:the )?least": "dislike",
    r"follow.up": "followup",
    r"^(?:respon(?:se|dent) ?|submission ?|答卷)(?:id|编号)$": "review id",
}
_SCALE = re.compile(
    r"(?:(?<![\dq])[01]\s*(?:-|–|~|to|到|至)\s*|(?:out.?of|/|满分)[\s_]*)([4-7]|10|20|50|100)(?!\d)|([57]|10|100)\s*分制"
)


@lru_cache(maxsize=4096)
def ideas(name: str) -> frozenset[Idea]:
    """`reviewText`, `REVIEW_TEXT` and `评论内容` all give {REVIEW, TEXT}; any word that is not known adds UNKNOWN."""
    name = name.removesuffix(".label")  # the App Store's feed wraps every value in one
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", unicodedata.normalize("NFKC", name))
    text = _SCALE.sub(" ", simplify(spaced.lower()))
    for phrase, meaning in _PHRASES.items():
        text = re.sub(phrase, meaning, text)
    words: list[str] = []
    for run in re.findall(r"[a-z]+|#|[^\W\da-z]+", text):
        if not run.isascii():
            words += _CHINESE_WORD.findall(run)
        elif match := _KNOWN.fullmatch(run) or _RUN_TOGETHER.fullmatch(run):
            words += match.groups()
        else:
            words.append(run)
    return frozenset(_IDEAS.get(word, Idea.UNKNOWN) for word in words) - {Idea.FILLER}


def names_a_person(name: str) -> bool:
    """Whether a column may tell who wrote the review."""
    return Idea.PERSON in ideas(name) or bool(_PERSONAL.search(simplify(name.lower())))


def stated_scale(name: str) -> int | None:
    """The scale in a name such as `Score (1-10)` or `评分（满分100）`."""
    match = _SCALE.search(simplify(unicodedata.normalize("NFKC", name).lower()))
    return int(match[1] or match[2]) if match else None
