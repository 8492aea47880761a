import csv
import random

import pytest

import lse_core
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.lexicon.findings import Context, Count
from lse_core.lexicon.matching import match_terms
from lse_core.project.project import Project
from lse_core.text.corpus import build_corpus
from lse_core.workflows.curating import Curator

# For each subject: its nouns, and what is said of them.
ENGLISH = [
    (["battery", "charger", "cable"], ["drains quickly", "is durable", "overheats badly", "charges slowly"]),
    (["screen", "display", "panel"], ["is wonderfully bright", "flickers annoyingly", "is sharp", "is too dim"]),
    (["courier", "parcel", "box"], ["arrived late", "was badly damaged", "was delivered promptly", "shipped broken"]),
]
CHINESE = [
    (["电池", "续航", "电源"], ["很耐用", "太短", "充电很慢", "发热严重"]),
    (["屏幕", "画面", "色彩"], ["很清晰", "亮度不够", "非常鲜艳", "显示模糊"]),
    (["快递", "物流", "包装"], ["很及时", "太拖拉", "运输破损", "发货迅速"]),
]


def project_of(folder, texts, *terms):
    with (folder / "reviews.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
    path = folder / "project.lse"
    lse_core.import_reviews(path, [folder / "reviews.csv"])
    with Project.open(path) as project:
        aspects = (Aspect(number, each[0], "#0072b2", tuple(each)) for number, each in enumerate(terms, 1))
        project.curation.set_lexicon(Lexicon(tuple(aspects)))
    return path


def gadget_reviews(subjects):
    chance = random.Random(0)
    frames = ["The {} {}. ", "My {} {} said Maria. "] if subjects is ENGLISH else ["{}{}。", "我觉得这个{}{}。"]
    return [
        "".join(chance.choice(frames).format(*map(chance.choice, subject)) for subject in chance.sample(subjects, 2))
        for _ in range(300)
    ]


def phrases(suggestions):
    return [suggestion.phrase for suggestion in suggestions]


@pytest.mark.parametrize(
    ("term", "exclusions", "sentences"),
    [
        ("room", (), 4),
        ("room", ("room service",), 3),
        ("room service", (), 1),
        ("batteries", (), 1),
        ("oclock", (), 1),
        ("服务", (), 3),
        ("服务", ("服务费",), 2),
        ("ＷｉＦｉ", (), 1),
        ("👍", (), 1),
        ("broom", (), 0),
        ("(", (), 0),
    ],
)
def test_counts_follow_the_matcher(tmp_path, term, exclusions, sentences):
    texts = [
        "Our ROOMS were big, room for all 👍. The room was warm.",
        "Room service came at nine o’clock with a battery",
        "The bathroom had wifi",
        "服務態度很好。但是还要收服务费。",
        "服务员很热情",
    ]
    curator = Curator(project_of(tmp_path, texts))
    in_training = match_terms(build_corpus(texts), [Aspect(1, "", "", (term,), exclusions)]).sum()
    assert curator.count([term], exclusions) == curator.count_exactly([term], exclusions) == {term: Count(in_training)}
    assert in_training == sentences


def test_a_large_project_gets_an_estimate_and_then_the_exact_count(tmp_path):
    texts = [*gadget_reviews(ENGLISH), "A zeppelin brought it"]
    curator = Curator(project_of(tmp_path, texts), sample_size=100)
    terms = ["battery", "screen", "parcel", "zeppelin"]
    exact = {term: Count(sum(term in text for text in texts)) for term in terms}
    assert curator.count_exactly(terms) == exact
    estimate = curator.count(["battery"])["battery"]
    assert not estimate.exact
    assert estimate.sentences == pytest.approx(exact["battery"].sentences, rel=0.4)
    assert curator.rare_contexts("zeppelin") == [Context(300, "A ", "zeppelin", " brought it")]
    assert len(curator.rare_contexts("battery", limit=7)) == 7


@pytest.mark.parametrize("exclusions", [(), ("room service", "服务员")])
def test_counts_from_a_runs_sentences_are_those_from_reading_every_review(tmp_path, exclusions):
    chance = random.Random(0)
    pieces = [
        *("The ROOMS were dirty. ", "Room service was slow, and the room was cold. ", "A mushroom soup! ", "😀 é "),
        *("We left at six o'clock. ", "Good, better than most. ", "<p>A nice&nbsp;room</p>", "Bed &amp; room. "),
        *("服務很好，", "服务员很热情。", "衣服务必带好。", "房间很大，房间也干净。", "", "\n"),
    ]
    texts = [f"{number}. " + "".join(chance.choices(pieces, k=chance.randrange(5))) for number in range(2500)]
    lse_core.train(path := project_of(tmp_path, texts[:2200], ["room", "服务"]))
    project_of(tmp_path, texts, ["room", "服务"])  # the last ones have no labels
    with Project.open(path) as project:
        project.remove([*range(5, 50), *range(1024, 2048)])
    for terms in (["room", "room service", "oclock", "good", "服务", "房间"], ["room", "😀"]):
        by_reading = Curator(path, sample_size=len(texts)).count(terms, exclusions)
        assert Curator(path).count_exactly(terms, exclusions) == by_reading
        assert all(count.exact for count in by_reading.values())


def test_contexts_keep_to_their_review_and_its_spelling(tmp_path):
    curator = Curator(project_of(tmp_path, ["Fine.", "😀 <b>Rooms</b> ok!", "word " * 30 + "room" + " word" * 30]))
    short, long = sorted(curator.contexts("room"))
    assert short == Context(1, "😀 ", "Rooms", " ok!")
    assert (long.before[:5], long.match, long.after[-5:]) == ("…word", "room", "word…")


def test_imported_reviews_are_counted(tmp_path):
    curator = Curator(project_of(tmp_path, ["A good room"]))
    assert curator.count(["room"]) == {"room": Count(1)}
    project_of(tmp_path, ["A good room", "A bad room"])
    assert curator.count(["room"]) == {"room": Count(2)}


@pytest.mark.parametrize("subjects", [ENGLISH, CHINESE], ids=["en", "zh"])
def test_suggestions_are_the_aspects_own_words(tmp_path, subjects):
    curator = Curator(project_of(tmp_path, gadget_reviews(subjects), *([nouns[0]] for nouns, _ in subjects)))
    for aspect_id, (nouns, remarks) in enumerate(subjects, 1):
        suggested = phrases(curator.suggest(aspect_id))
        assert set(nouns[1:]) <= set(suggested)
        assert nouns[0] not in suggested
        assert all(word in " ".join(nouns + remarks) for phrase in suggested[:5] for word in phrase.split())
        assert not {"the", "was", "maria", "觉得", "这个", "非常"} & set(suggested)


def test_a_lone_aspect_gets_suggestions_and_dismissals_hold(tmp_path):
    path = project_of(tmp_path, gadget_reviews(ENGLISH), ["battery"])
    assert {"charger", "cable"} <= set(phrases(Curator(path).suggest(1)))
    with Project.open(path) as project:
        project.curation.set_dismissed(1, ["chargers"])
    assert {"charger", "cable"} & set(phrases(Curator(path).suggest(1))) == {"cable"}


def proposed_terms(coverage):
    return [term for proposal in coverage.proposals for term in proposal.terms]


@pytest.mark.parametrize("subjects", [ENGLISH, CHINESE], ids=["en", "zh"])
def test_coverage_names_the_subjects_of_a_new_domain(tmp_path, subjects):
    texts = gadget_reviews(subjects)
    curator = Curator(project_of(tmp_path, texts))
    coverage = curator.coverage()
    assert (coverage.uncovered_share, coverage.from_run) == (1, False)
    assert {nouns[0] for nouns, _ in subjects} <= set(proposed_terms(coverage))

    project_of(tmp_path, texts, subjects[0][0], subjects[1][0])
    coverage = curator.coverage()
    assert 0.1 < coverage.uncovered_share < 0.6
    assert subjects[2][0][0] in proposed_terms(coverage)
    assert not set(subjects[0][0] + subjects[1][0]) & set(proposed_terms(coverage))


def test_coverage_follows_the_run_and_corrections(trained_project):
    with Project.open(trained_project) as project:
        labels = project.labels(range(len(project.reviews)))
        opinions = labels.sentiment != 0
        uncovered = int((opinions & ~labels.aspects.any(axis=1)).sum())
        coverage = Curator(trained_project).coverage()
        assert coverage.opinions == Count(opinions.sum())
        assert coverage.uncovered_share == pytest.approx(uncovered / opinions.sum())
        place = (opinions & labels.aspects.any(axis=1)).argmax()
        span = labels.sentence_reviews[place], labels.start[place], labels.end[place]
        project.corrections.add([Correction(*span, aspect_ids=frozenset())])
    assert Curator(trained_project).coverage().uncovered_share == pytest.approx((uncovered + 1) / opinions.sum())


@pytest.mark.parametrize("texts", [[], ["..."], ["Good"], ["ok", "ok!", "ok?"], ["房间", "房间!", "房间?"]], ids=repr)
def test_too_little_gives_empty_answers(tmp_path, texts):
    if texts:
        path = project_of(tmp_path, texts, ["room"], ["房间"])
    else:
        path = tmp_path / "empty.lse"
        lse_core.set_aspects(path, "hotel")
    curator = Curator(path)
    assert curator.count(["room"]) == curator.count_exactly(["room"]) == {"room": Count(0)}
    assert curator.suggest(1) == curator.contexts("room") == curator.coverage().proposals == []
