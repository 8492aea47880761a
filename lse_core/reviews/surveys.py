"""What a survey's question asks for, by its wording in Chinese or English."""

import re
import unicodedata
from collections.abc import Callable

from lse_core.support.han import simplify


def _worded(pattern: str) -> Callable[[str], bool]:
    search = re.compile(pattern).search
    return lambda name: bool(search(simplify(re.sub(r"[\s_]+", " ", unicodedata.normalize("NFKC", name).lower()))))


is_question = _worded(
    r"\?|^ ?(?:q ?\d|\d\d?(?:[.、)]\D|\.\d ?\w))|^ ?(?:please|tell|describe|share|explain|rate|how|what|why|any)\b"
    r"|\b(?:you|your) \w+ \w+|\b(?:comments?|feedback|thoughts) (?:on|about)\b|[请您]|你[对的觉认]"
)
asks_openly = _worded(
    r"\b(?:why|reasons?|comments?|feedback|suggest\w*|tell us|describe|explain|anything|thoughts|think|improve\w*"
    r"|better|(?:dis)?like|own words)\b|意见|建议|原因|理由|为什么|写下|说说|描述|感受|想说|改进|改善|留言"
)
asks_for_a_fact = _worded(
    r"\bhow (?:many|much|often|long|old|far|did you (?:hear|book|find (?:us|out)))\b"
    r"|\b(?:which|where|who|when)\b(?! i\b| you\b)"
    r"|\b(?:select|choose|tick|number of|age|nights?|days?|years?|size|quantity|qty|floor|price|level|name|address"
    r"|(?:guest|room|adult|visit|stay|item|time|photo|order|hour|minute|month)s|children|kids|people|party"
    r"|e-?mail|phone|job title|occupation|purpose)\b"
    r"|[多单]选|哪[个家里种一些]|几[个次天晚岁位人]|多少[^分]|多久|[次人天晚件]数|数量|年龄|性别|姓名|地址|职业|城市|楼层|价格"
)
asks_for_a_verdict = _worded(
    r"\b(?:rate|rating|stars?|score|(?:dis)?satisf\w*|recommend\w*)\b"
    r"|(?:^|[,.:] )[\d. ]*how (?:was|is|were|are)\b(?!.*(?:ed|made|paid)\W*$)"
    r"|\bhow (?:good|happy|pleased|well|did we do|do you feel|(?:much )?d(?:o|id) you (?:like|enjoy))\b"
    r"|\boverall (?:experience|impression)"
    r"|满意|评价|[打评]\w{0,2}[分星]|如何$|如何\W|怎么样|推荐|[总整]体(?:体验|感受|印象)"
)
asks_to_recommend = _worded(
    r"(?:likel|would you|\b10\b).*recommend|recommend.*\b10\b|\bnps\b|net promoter"
    r"|(?:可能|愿意|意愿|会).*推荐|推荐.*(?:可能|意愿|10)|推荐[值度]|(?<![a-z])nps(?![a-z])"
)
