"""Words that are common in any reviews, for each language."""

SEARCHED = {"en": "the", "zh": "不错"}
TERM = {"en": "place", "zh": "感觉"}
RULE = {"en": "service/staff + slow/rude", "zh": "服务/前台 + 差/慢"}
