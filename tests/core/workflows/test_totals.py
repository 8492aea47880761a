"""The analyst here finds a complaint about the first aspect in every third review, whatever the model says."""

from itertools import groupby, islice

import pytest

import lse_core
from lse_app.cli.main import main
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.filters import Filter
from lse_core.project.project import Project


def check(path, count):
    """Label the next reviews, and return the labels."""
    reviews = islice(groupby(lse_core.sentences_to_check(path, 3000), lambda sentence: sentence.review), count)
    labels = [
        Correction(*sentence, Sentiment.NEGATIVE, frozenset({1} if number % 3 == 0 else ()))
        for number, sentences in reviews
        for sentence in sentences
    ]
    with Project.open(path) as project, project.transaction():
        for label in labels:
            project.checks.set(label)
    return labels


def add_reviews(path, count):
    rows = [f"The staff were rude on day {day}. The bed was lovely.,2" for day in range(count)]
    (file := path.with_name("august.csv")).write_text("\n".join(["text,rating", *rows]), encoding="utf-8")
    lse_core.import_reviews(path, [file])


def test_shares_follow_her_labels_and_reach_the_report(trained_project, tmp_path):
    check(trained_project, 29)
    assert not lse_core.corrected_totals(trained_project).totals
    check(trained_project, 71)
    totals = lse_core.corrected_totals(trained_project)
    complaints = totals.totals[0]
    with Project.open(trained_project) as project:
        wanted = Filter(aspect_ids=frozenset({1}), sentence_sentiments=frozenset({Sentiment.NEGATIVE}))
        assert (totals.checked, complaints.count) == (100, len(project.select(wanted)))
    assert complaints.count / totals.reviews < complaints.corrected.low < 1 / 3 < complaints.corrected.high
    lse_core.write_report(trained_project, tmp_path / "r.html")
    html = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "100 random reviews were labelled" in html
    assert f"–{complaints.corrected.high:.0%})" in html
    assert "would halve the widest interval" in html


def test_half_a_review_and_lone_sentences_count_for_accuracy_alone(trained_project):
    last = check(trained_project, 40)[-1]
    with Project.open(trained_project) as project:
        project.checks.remove(*last.span)
        for sentence in lse_core.sentences_to_check(trained_project, 3000)[100::40]:
            project.checks.set(Correction(*sentence, Sentiment.NEGATIVE, frozenset({1})))
        assert lse_core.check_accuracy(trained_project).model.both.total == len(project.checks.all())
    totals = lse_core.corrected_totals(trained_project)
    assert (totals.checked, totals.gaps) == (39, 0)


def test_a_sample_says_nothing_of_reviews_that_came_later(trained_project):
    check(trained_project, 60)
    before = lse_core.corrected_totals(trained_project)
    add_reviews(trained_project, 120)
    after = lse_core.corrected_totals(trained_project)
    assert not after.totals
    assert lse_core.corrected_totals(trained_project, Filter(numbers=tuple(range(240)))) == before
    assert all(label.review >= 240 for label in check(trained_project, after.gaps))
    assert lse_core.corrected_totals(trained_project).checked >= 55 + after.gaps


def test_correcting_the_checked_reviews_does_not_pass_for_a_better_model(trained_project):
    labels = check(trained_project, 60)
    before = lse_core.corrected_totals(trained_project).totals[0]
    with Project.open(trained_project) as project:
        project.corrections.add(labels)
    corrected = lse_core.corrected_totals(trained_project).totals[0]
    assert corrected.count != before.count
    assert corrected.corrected == before.corrected
    lse_core.train(trained_project)
    alone = len({label.review for label in labels if label.aspect_ids}) / 60
    assert lse_core.corrected_totals(trained_project).totals[0].corrected.share == pytest.approx(alone)


def test_a_later_aspect_is_corrected_by_the_later_reviews(trained_project):
    check(trained_project, 35)
    with Project.open(trained_project) as project:
        project.aspects.add("lifts", ["lift"])
    lse_core.train(trained_project)
    assert "lifts" not in {str(each.aspect.name) for each in lse_core.corrected_totals(trained_project).totals}
    check(trained_project, 30)
    sizes = {
        str(each.aspect.name): each.corrected.checked for each in lse_core.corrected_totals(trained_project).totals
    }
    assert (sizes["lifts"], sizes["room"]) == (30, 65)


def test_next_month_leaves_the_old_labels_and_retraining_says_what_moved(trained_project, capsys):
    def complaints(numbers):
        with Project.open(trained_project) as project:
            return project.summary().complained[numbers].tolist()

    before = complaints(slice(240))
    add_reviews(trained_project, 20)
    assert main(["label-new", str(trained_project)]) == 0
    assert "Labelled 20 new reviews" in capsys.readouterr().out
    assert complaints(slice(240)) == before
    assert all(complaints(slice(240, 260)))
    assert lse_core.label_new_reviews(trained_project) == 0

    before = complaints(slice(260))
    with Project.open(trained_project) as project:
        project.aspects.add_terms(1, ["staff", "breakfast"])
    changes = lse_core.train(trained_project).changes
    moved = changes.aspects[0].complaints
    shares = [sum(mask & 1 for mask in masks) / 260 for masks in (before, complaints(slice(260)))]
    assert [moved.before, moved.after] == pytest.approx(shares)
    assert moved in changes.moved_shares
