"""The words of worded scales, and what each is worth in stars."""

YES_OR_NO = frozenset({"yes", "no", "true", "false", "是", "否"})

_WORDS_BY_STARS = {
    5: "好评,极好,超赞,超棒,完美,力荐,优秀,优,强烈推荐,正面,正向,积极,是,极有可能,一定会,肯定会,"
    "positive,pos,excellent,exceptional,outstanding,amazing,great,delighted,recommended,yes,true,thumbs up,👍,"
    "😍,😀,😃,😄,😁",
    4: "很好,良好,良,不错,推荐,可能会,very good,above average,🙂,😊",
    3: "中评,一般,一般般,还行,还可以,普通,中性,中立,中,中等,尚可,不确定,说不清,"
    "neutral,neu,mixed,average,fair,ok,okay,so-so,undecided,😐",
    2: "可能不会,below average,🙁,☹,😕",
    1: "差评,糟糕,很糟糕,不推荐,负面,负向,消极,否,一定不会,肯定不会,"
    "negative,neg,terrible,awful,not recommended,no,false,thumbs down,👎,😞,😠,😡",
}
# Each quality with its opposites. A word of degree before one makes it a step of a scale.
_QUALITIES = {
    "satisfied": ("dissatisfied", "unsatisfied"),
    "happy": ("unhappy",),
    "pleased": ("displeased",),
    "likely": ("unlikely",),
    "good": ("bad", "poor"),
    "positive": ("negative",),
    "agree": ("disagree",),
    "满意": ("不满意", "不满"),
    "好": ("差", "不好"),
    "愿意": ("不愿意",),
    "可能": ("不可能",),
    "喜欢": ("不喜欢",),
    "同意": ("不同意",),
    "符合": ("不符合",),
}
_STRONG = "very ,extremely ,completely ,highly ,totally ,strongly ,非常,很,十分,极其,极,特别,完全"
_MILD = ",somewhat ,fairly ,quite ,moderately ,slightly ,mostly ,rather ,比较,较,基本,还算,有点,有些"
_NOT_QUITE = "not ,not so ,not very ,not too ,不太,不大,不够,不怎么"


def _graded_words() -> dict[str, int]:
    words: dict[str, int] = {}
    for good, opposites in _QUALITIES.items():
        for degrees, stars in ((_STRONG, 5), (_MILD, 4)):
            for degree in degrees.split(","):
                words |= {degree + good: stars} | {degree + bad: 6 - stars for bad in opposites}
        words |= {degree + good: 2 for degree in _NOT_QUITE.split(",")}
        words |= {f"not at all {good}": 1, f"not {good} at all": 1}
        for bad in opposites:
            words |= {f"neither {good} nor {bad}": 3, f"neither {bad} nor {good}": 3, f"neither {good} or {bad}": 3}
    return words


WORDS = _graded_words() | {word: stars for stars, words in _WORDS_BY_STARS.items() for word in words.split(",")}

# One to five stars. A word's worth depends on its company: 好 is the middle step where two better words exist.
LADDERS = (
    ("很差", "一般", "好", "很好", "非常好"),
    ("差", "一般", "好", "很好", "非常好"),
    ("很差", "差", "一般", "好", "很好"),
    ("不满意", "一般", "满意", "很满意", "非常满意"),
    ("非常不满意", "不太满意", "基本满意", "比较满意", "非常满意"),
    ("poor", "fair", "good", "very good", "excellent"),
    ("very poor", "poor", "average", "good", "very good"),
    ("very poor", "poor", "fair", "good", "very good"),
    ("very bad", "bad", "neutral", "good", "very good"),
    ("very negative", "negative", "neutral", "positive", "very positive"),
    *(
        tuple(f"{degree} {quality}" for degree in ("not at all", *middle, "very", "extremely"))
        for quality in ("satisfied", "likely", "happy")
        for middle in (("slightly", "moderately"), ("slightly", "somewhat"), ("not so", "somewhat"))
    ),
)
