"""Several open questions, read and counted apart; and the net promoter score."""

import random

import numpy as np
import pytest

import lse_core as lse
from lse_core.insights.nps import Nps
from lse_core.insights.scope import read_scope
from lse_core.insights.sections.overview import headlines, overview
from lse_core.labels.corrections import Correction
from lse_core.project.project import Project
from tests.tables import read_csv, sample_file, write_rows

STAY, FOOD = "How was your stay?", "Any comments on the restaurant?"
RECOMMEND = "How likely are you to recommend us to a friend?"


@pytest.fixture
def answers():
    rng, texts = random.Random(0), [row["text"] for row in read_csv(sample_file())]
    return [
        {
            "Overall rating": rng.randint(1, 5),
            RECOMMEND: "" if number % 9 == 0 else rng.randint(0, 10),
            STAY: texts[number],
            FOOD: rng.choice(
                ["", f"The breakfast on day {number} was awful.", f"Table {number} was lovely. Rude staff."]
            ),
        }
        for number in range(200)
    ]


@pytest.fixture
def survey(answers, tmp_path):
    path = tmp_path / "survey.lse"
    lse.import_reviews(path, write_rows(tmp_path / "survey.csv", answers))
    lse.set_aspects(path, "hotel")
    lse.train(path)
    return path


def test_each_question_is_counted_from_its_own_sentences(survey, answers, tmp_path):
    lse.export_table(survey, "sentences", tmp_path / "all.csv")
    every = read_csv(tmp_path / "all.csv")
    for place, question in enumerate((STAY, FOOD)):
        wanted = lse.Filter(question=question)
        own = [row for row in every if (int(row["start"]) > len(answers[int(row["review_id"][1:]) - 1][STAY])) == place]
        lse.export_table(survey, "sentences", tmp_path / f"{place}.csv", wanted)
        assert read_csv(tmp_path / f"{place}.csv") == own
        with Project.open(survey) as project:
            scope = read_scope(project, wanted)
            assert len(scope) == sum(bool(row[question]) for row in answers)
            for aspect, complaints in zip(scope.aspects, scope.complaints, strict=True):
                negative = (row for row in own if row["sentiment"] == "negative")
                assert complaints == len({row["review_id"] for row in negative if aspect.name in row["aspects"]})
            lse.export_table(survey, "aspects", tmp_path / f"aspects{place}.csv", wanted)
            assert [int(row["complaints"]) for row in read_csv(tmp_path / f"aspects{place}.csv")] == list(
                scope.complaints
            )
            lse.export_table(survey, "reviews", tmp_path / f"reviews{place}.xlsx", wanted)
            lse.export_table(survey, "reviews", tmp_path / f"reviews{place}.csv", wanted)
            rows = read_csv(tmp_path / f"reviews{place}.csv")
            assert [row["text"] for row in rows] == [row[question] for row in answers if row[question]]
            assert all(row["explanation"][:8] in row["text"] for row in rows)
            assert sum(row["sentiment"] == "positive" for row in rows) == (scope.sentiment > 0).sum()
            targets = [mark.target for mark in overview(scope).charts[0].marks if getattr(mark, "target", None)]
            for target in [*targets, *(each.target for each in headlines(scope))]:
                assert len(project.select(scope.narrowed(target.condition))) == target.count


def test_a_search_and_a_correction_keep_to_the_question(survey, answers):
    with Project.open(survey) as project:
        found = project.select(lse.Filter(question=FOOD, search="staff"))
        assert found.tolist() == [at for at, row in enumerate(answers) if "staff" in row[FOOD]]
        negative = lse.Filter(question=FOOD, sentence_sentiments=frozenset({lse.Sentiment.NEGATIVE}))
        assert found[0] in project.select(negative)
        labels = project.labels(found[:1])
        project.corrections.add([Correction(found[0], labels.start[-1], labels.end[-1], lse.Sentiment.NEUTRAL)])
        assert found[0] not in project.select(negative)
        with pytest.raises(lse.UserError, match="How was your stay"):
            project.select(lse.Filter(question="Why?"))


def test_the_score_stands_beside_the_stars_and_counts_unlabelled_answers_too(survey, answers, tmp_path):
    more = [row | {STAY: f"Das Zimmer {at} war leider nicht sehr sauber."} for at, row in enumerate(answers[:40])]
    lse.import_reviews(survey, write_rows(tmp_path / "more.csv", more))
    given = [row[RECOMMEND] for row in answers + more if row[RECOMMEND] != ""]
    score = 100 * (sum(each >= 9 for each in given) - sum(each <= 6 for each in given)) / len(given)
    with Project.open(survey) as project:
        scope = read_scope(project, lse.Filter())
        assert len(project.select(scope.narrowed(scope.nps.answered))) == len(given)
    shown = {str(each.name): each.figure for each in headlines(scope)}
    assert shown[f"NPS ({len(given)} answers)"] == f"−{round(-score)}"
    assert shown["Average rating"].startswith(f"{np.mean([row['Overall rating'] for row in answers]):.2f}")


@pytest.mark.parametrize("shares", [(0.5, 0.3, 0.2), (0.9, 0.07, 0.03), (0.2, 0.1, 0.7)])
def test_its_interval_covers_the_truth(shares):
    drawn = np.random.default_rng(0).multinomial(50, shares, 2000)
    intervals = [Nps(50, promoters, detractors, None, None).interval for promoters, _, detractors in drawn]
    assert 0.93 < np.mean([low <= 100 * (shares[0] - shares[2]) <= high for low, high in intervals]) < 0.985
