import pytest

from lse_core.lexicon.names import find_names, without_names
from lse_core.lexicon.statements import read_statements


def praise_in(text, reviews, columns=None):
    names = find_names(*read_statements(reviews, {}), columns or {})
    corpus, opinions = read_statements([text], {})
    kept = without_names(corpus, opinions, names)
    return [corpus.spelling(first, last) for first, last in zip(kept.first, kept.last, strict=True)]


@pytest.mark.parametrize(
    ("header", "product", "text"),
    [("Hotel name", "Happy Panda Hostel", "We went to Happy Panda"), ("商品名称", "舒适家 节能空调", "选的舒适家")],
)
def test_the_product_column_gives_names(header, product, text):
    assert praise_in(text, ["x"], {"comment title": [product]})
    assert not praise_in(text, ["x"], {header: [product]})


def test_the_same_words_stay_praise_where_they_are_no_name():
    columns = {"product": ["Happy Panda", "舒适家 节能空调"]}
    assert praise_in("One happy panda", ["x"], columns) == ["happy"]
    assert praise_in("很舒适家里人说节能空调", ["x"], columns) == ["很舒适", "节能"]


def test_capitals_inside_sentences_betray_an_english_name():
    reviews = ["We ate at Lucky Dragon and had great food"] * 4 + ["It has Great Food"]
    assert praise_in("Lucky Dragon has Great Food", reviews) == ["Great"]


def test_being_as_common_in_complaints_betrays_a_chinese_name():
    reviews = ["优品空调太差了，噪音很大", "优品空调不错，制冷快速"] * 15
    assert praise_in("优品空调制冷快速吗", ["x"]) != ["快速"]
    assert praise_in("优品空调制冷快速吗", reviews) == ["快速"]
