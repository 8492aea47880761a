import pytest

from lse_core.models.chain.texts import Example, split_review, train_three_levels
from lse_core.support.messages import UserError


def test_lines_with_words_are_paragraphs():
    assert split_review("\n房间很大。早餐很好。\r\n---\n\n服务很差\n") == [["房间很大。", "早餐很好。"], ["服务很差"]]
    assert split_review("") == []


def test_chinese_reviews_keep_their_labels_beside_empty_ones():
    examples = [
        Example(""),
        Example("房间很好。早餐很好。\n\n服务很差。", "好评", {0: "夸", 1: "怨"}, {0: "正", 1: "正", 2: "负"}),
        Example("...", "差评"),
        Example("隔音很差。", "差评", {0: "怨"}, {0: "负"}),
    ]
    empty, mixed, dots, poor = train_three_levels(examples).label([example.text for example in examples])
    assert empty.paragraphs == dots.paragraphs == []
    assert mixed == ("好评", [("夸", [("房间很好。", "正"), ("早餐很好。", "正")]), ("怨", [("服务很差。", "负")])])
    assert poor == ("差评", [("怨", [("隔音很差。", "负")])])


@pytest.mark.parametrize(
    ("examples", "complaint"),
    [
        ([], "Label at least one"),
        ([Example("很好。", "好评", sentences={0: "正"})], "Label at least one"),
        ([Example("很好。", "好评", {0: "夸"}, {1: "正"})], "it has only 1"),
    ],
)
def test_labels_that_cannot_be_used_are_explained(examples, complaint):
    with pytest.raises(UserError, match=complaint):
        train_three_levels(examples)
