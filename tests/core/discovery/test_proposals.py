import csv
import random

import pytest

import lse_core
from lse_app.cli.main import main
from lse_core.project.project import Project

# A field that the thesaurus does not know. For each subject: its nouns, and what is said of them.
BEEHIVES = [
    (["frames", "foundation", "comb"], ["warped in the damp", "held the wax firmly", "sagged under honey"]),
    (["smoker", "bellows", "nozzle"], ["puffs cool smoke", "burns pellets evenly", "clogs with soot"]),
    (["veil", "gloves", "hood"], ["stops every sting", "tore at the zip", "lets stings through the mesh"]),
]
KITES = [
    (["骨架", "横杆", "碳杆"], ["一弯就折断", "弹性很足", "插接处松脱"]),
    (["齿轮", "轴承", "转轴"], ["转动很顺滑", "收线时卡住", "放线转得飞快"]),
]


def written(folder, texts):
    path = folder / "reviews.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
    return path


def proposed(folder, texts, language=None):
    lse_core.import_reviews(folder / "project.lse", [written(folder, texts)])
    return {
        aspect.name: set(aspect.terms)
        for aspect in lse_core.set_aspects(folder / "project.lse", "auto", language).aspects
    }


def reviews_of(subjects, pattern, count=400):
    pick = random.Random(0).choice
    return [pattern.format(*map(pick, pick(subjects))) for _ in range(count)]


@pytest.mark.parametrize(
    ("subjects", "pattern", "product"),
    [(BEEHIVES, "I bought this hive. The {}, well, {}.", "hive"), (KITES, "这款风筝到了。{}{}。", "风筝")],
    ids=["en", "zh"],
)
def test_an_unknown_field_gets_its_own_nouns_and_not_the_product(tmp_path, subjects, pattern, product):
    aspects = proposed(tmp_path, reviews_of(subjects, pattern))
    assert not any(product in terms for terms in aspects.values())
    homes = [next(name for name, terms in aspects.items() if len(terms & set(nouns)) > 1) for nouns, _ in subjects]
    assert len(set(homes)) == len(subjects)
    assert all(any(term in name for term in aspects[name]) for name in homes)


def test_a_word_of_another_field_brings_no_aspect_of_that_field(tmp_path):
    subjects = [
        (["subscription", "membership", "renewal"], ["was charged twice", "has a hidden charge", "is a yearly charge"]),
        (["login", "password", "account"], ["fails to verify", "needs a verification code", "locked me out"]),
    ]
    aspects = proposed(tmp_path, reviews_of(subjects, "I use this app. The {} {}."))
    assert any({"login", "password"} <= terms for terms in aspects.values())
    assert not any("battery" in name or "app" in terms for name, terms in aspects.items())


@pytest.mark.parametrize(
    ("language", "names", "expected", "product"),
    [("en", None, "price", "hotel"), ("zh", None, "价格", "酒店"), ("zh", "en", "price", "酒店")],
)
def test_the_samples_get_named_aspects(sample_project, tmp_path, language, names, expected, product):
    copy = tmp_path / "copy.lse"
    copy.write_bytes(sample_project(language, False).read_bytes())
    aspects = lse_core.set_aspects(copy, "auto", names).aspects
    assert 6 <= len(aspects) <= 16
    assert any(expected in aspect.name for aspect in aspects)
    terms = [term for aspect in aspects for term in aspect.terms]
    assert product not in terms
    assert len(terms) == len(set(terms))
    assert lse_core.set_aspects(copy, "auto", names).aspects == aspects


def test_analyze_needs_no_aspects(tmp_path, capsys):
    file = written(tmp_path, reviews_of(BEEHIVES, "I bought this hive. The {}, well, {}."))
    assert main(["analyze", str(file), "--out", str(tmp_path / "out"), "--quiet"]) == 0
    with Project.open(tmp_path / "out" / "project.lse") as project:
        names = [aspect.name for aspect in project.curation.lexicon().aspects]
    assert len(names) >= len(BEEHIVES)
    assert ", ".join(names) in capsys.readouterr().out


def test_reviews_with_no_subject_say_so(tmp_path):
    with pytest.raises(lse_core.UserError, match="too little to propose"):
        proposed(tmp_path, ["Good", "Bad", "Great!"])
