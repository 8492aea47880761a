import sqlite3
from contextlib import closing
from datetime import date

import numpy as np
import pytest

import lse_core
from lse_core.discovery.themes.rules import Rule, Theme
from lse_core.insights.analysis import Choices, analyse
from lse_core.insights.breakdown import RATING
from lse_core.insights.cohorts import Pair
from lse_core.insights.groups import likely_grouping
from lse_core.insights.periods import Grain
from lse_core.insights.sections.compare import compare_section
from lse_core.insights.sections.outline import key_findings, sections_of
from lse_core.insights.sections.overview import headlines
from lse_core.insights.sections.trends import trends
from lse_core.insights.theme_counts import Population, count_themes
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.filters import Filter, View
from lse_core.project.project import Project
from lse_core.workflows.relabelling import label_out_of_fold
from tests.core.insights import planting
from tests.core.insights.planting import STARS_LOST, draw, plant, sides_and_ratings

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
NEGATIVE = frozenset({Sentiment.NEGATIVE})
BAD_FOOD = Theme("Bad food", Sentiment.NEGATIVE, Rule.parse("food + terrible"))


@pytest.fixture(scope="module")
def eventful(tmp_path_factory):
    with planting.eventful(tmp_path_factory.mktemp("insights") / "eventful.lse") as project:
        yield project


def everything(project, **choices):
    return analyse(project, Filter(), Choices(**choices))


def test_training_and_relabelling_recover_planted_drivers(tmp_path):
    random, _, _, chances = draw(3, 1200)
    sides, ratings = sides_and_ratings(random, chances)
    sentences = planting.sentences_of(np.where(sides < 0, -1, 1).tolist())
    texts = [" ".join([*random.permutation(each), f"Visit {number}."]) for number, each in enumerate(sentences)]
    with Project.create(tmp_path / "trained.lse") as project:
        planting.add_reviews(project, texts, ratings)
        project.curation.set_lexicon(planting.LEXICON)
        lse_core.train(project.path)
        assert everything(project).drivers is None
        label_out_of_fold(project)
        drivers = everything(project).drivers
        assert ((drivers.low <= STARS_LOST) & (drivers.high >= STARS_LOST)).all()
        assert (drivers.high - drivers.low < 0.2).all()
        lse_core.train(project.path)
        assert everything(project).drivers is None, "the last run's labels were used"


def test_drivers_need_no_second_labels_where_few_reviews_taught_the_model(tmp_path, monkeypatch):
    random, _, _, chances = draw(0, 600)
    sides, _ = sides_and_ratings(random, chances)
    with plant(tmp_path / "p.lse", sides, np.where(sides[:, 0] < 0, 1.0, 5.0)) as project:
        expected = everything(project).drivers.stars_lost
        with closing(sqlite3.connect(project.path)) as database, database:
            database.execute("DELETE FROM out_of_fold")
        assert everything(project).drivers is None
        monkeypatch.setattr("lse_core.models.sampling.MOST_REVIEWS", 10)
        assert everything(project).drivers.stars_lost == pytest.approx(expected)


def test_drivers_use_out_of_fold_labels_with_corrections_and_merges(tmp_path):
    random, _, _, chances = draw(0, 600)
    sides, ratings = sides_and_ratings(random, chances)
    with plant(tmp_path / "p.lse", sides, ratings) as project:
        shifted = project.predictions(np.roll(np.arange(600), 1))
        project.out_of_fold.save(project.runs.current().id, np.arange(600), shifted)
        assert np.abs(everything(project).drivers.stars_lost).max() < 0.3
        project.corrections.add([Correction(7, 0, 200, Sentiment.NEGATIVE), Correction(8, 0, 200, Sentiment.POSITIVE)])
        assert project.out_of_fold.complaints()[1][7:9].tolist() == [0b1111, 0]
        project.aspects.merge(1, 2)
        assert project.out_of_fold.complaints()[1][7] == 0b111


def test_the_planted_branch_and_period_are_flagged_and_no_others(eventful):
    insights = everything(eventful)
    assert {insights.grouping.values[group] for group, _ in insights.by_group.flags()} == {"B03"}
    assert insights.by_group.flags()[0][1] == 2
    assert insights.calendar.grain is Grain.MONTH
    assert {period for period, _ in insights.by_period.flags()} == {11}
    told = " ".join(str(each.words) for each in key_findings(sections_of(insights, ()), None))
    assert "Complaints about “Food” are clearly more common in “B03”" in told
    assert "Complaints about “Service” rose" in told
    assert "Average rating fell" in told


def test_a_change_is_put_down_to_its_aspect(eventful):
    insights = everything(eventful)
    stars = insights.change.stars_by_aspect(insights.drivers)
    assert stars[1] == pytest.approx(-1.5 * 0.22, abs=0.08)
    assert stars.sum() == pytest.approx(insights.change.plain.gaps[RATING], abs=0.05)
    quiet = everything(eventful, compared=(date(2025, 6, 9), date(2025, 3, 9))).change
    assert (str(quiet.earlier.name), str(quiet.later.name)) == ("Mar 2025", "Jun 2025")
    assert not quiet.plain.clear.any()


def test_more_reviews_from_a_poor_branch_are_mix_and_not_change(tmp_path):
    random, _, days, chances = draw(0)
    poor = random.random(len(days)) < np.where(days >= np.datetime64("2025-10-01"), 0.7, 0.2)
    chances[poor, 0] = 0.8
    with plant(tmp_path / "p.lse", *sides_and_ratings(random, chances), days, poor.astype(int)) as project:
        insights = everything(project, grain=Grain.QUARTER)
    change = insights.change
    assert change.plain.gaps[RATING] == pytest.approx(-0.5 * 0.6, abs=0.05)
    assert np.diff(change.like_for_like.means[:, RATING]) == pytest.approx(0, abs=0.05)
    rating, room = (str(each.words) for each in sections_of(insights, ())["change"].findings)
    assert rating.startswith("Average rating fell")
    assert room.startswith("Complaints about “Room” rose")
    assert all("mostly a different mix by branch" in each for each in (rating, room))


def assert_counts_match_clicks(project, selection):
    insights = analyse(project, selection, Choices(Grain.QUARTER))
    lines = Filter(columns=(("branch", frozenset({"B03"})),)), Filter(search="lovely"), Filter(themes=(BAD_FOOD,))
    scope, sections = insights.scope, list(sections_of(insights, range(5)).values())
    sections.append(trends(analyse(project, selection, Choices(Grain.QUARTER, lines=lines)), [0]))
    with project.snapshot():
        themes = count_themes(project, Population.of(project, selection), [BAD_FOOD])
    project.curation.set_views({"Low": Filter(stars=frozenset({2, 3})), "Food": Filter(search='"food was terrible"')})
    for pair in (Pair.of_values("branch", "B03"), Pair.around(date(2025, 6, 1)), Pair.of_views("Low", "Food")):
        sections.append(compare_section(project, scope, pair, themes))
    targets = [each.target for each in headlines(scope)]
    targets += [each.target for section in sections for each in section.findings if each.target]
    targets += [mark.target for section in sections for chart in section.charts for mark in chart.clickable]
    assert len(targets) > 20
    for target in targets:
        if target.count:
            opened = project.select(scope.narrowed(target.condition))
            assert len(opened) == target.count, target
            assert np.isin(opened, scope.numbers).all()


@pytest.mark.parametrize(
    "selection",
    [
        Filter(),
        Filter(aspect_ids=frozenset({1}), sentence_sentiments=NEGATIVE),
        Filter(sentence_sentiments=NEGATIVE, stars=frozenset({0, 3})),
        Filter(view=View.HIDDEN_COMPLAINTS),
        Filter(review_sentiments=NEGATIVE, search="food was terrible"),
        Filter(
            columns=(("branch", frozenset({"B01", "B03"})),), first_date=date(2025, 2, 9), last_date=date(2025, 11, 3)
        ),
        Filter(numbers=tuple(range(0, 900, 2))),
    ],
)
def test_every_count_is_what_its_click_opens(tmp_path, selection):
    with planting.eventful(tmp_path / "p.lse", 900) as project:
        project.corrections.add([Correction(4, 0, 200, Sentiment.NEGATIVE)], {5: Sentiment.NEGATIVE})
        assert_counts_match_clicks(project, selection)


def test_the_counts_match_among_blank_reviews_and_sentences_with_no_aspect(tmp_path):
    random, branches, days, _ = draw(0, 600, 4)
    sides, ratings = random.integers(-1, 2, (600, 5)), random.integers(1, 6, 600)
    with plant(tmp_path / "p.lse", sides, ratings, days, branches, blank=random.random(600) < 0.3) as project:
        assert_counts_match_clicks(project, Filter())


def test_reviews_that_no_run_has_seen_are_left_out(tmp_path):
    with planting.eventful(tmp_path / "p.lse", 300) as project:
        planting.add_reviews(project, ["New."], [1], np.datetime64("2025-05-05"), {"branch": ["B03"]})
        assert everything(project).scope.unlabelled == 1
        assert_counts_match_clicks(project, Filter())


def test_views_say_what_they_need_and_the_rest_works(tmp_path):
    with plant(tmp_path / "p.lse", np.array([[1, -1, 0, 0], [1, 1, 0, -1]])) as project:
        sections = sections_of(everything(project), ())
    needs = {name: str(section.needs) for name, section in sections.items()}
    assert "star ratings" in needs["drivers"]
    assert "dates" in needs["trends"]
    assert "dates" in needs["change"]
    assert "column" in needs["groups"]
    assert [str(each.words) for each in sections["overview"].findings] == [
        "Findings need at least 20 reviews with text."
    ]
    assert sections["overview"].charts[0].clickable


def test_periods_and_groups_need_no_ratings(tmp_path):
    random, branches, days, chances = draw(0, 3000)
    chances[days >= np.datetime64("2025-12-01"), 1] = 0.4
    with plant(tmp_path / "p.lse", sides_and_ratings(random, chances)[0], None, days, branches) as project:
        sections = sections_of(everything(project), [1])
    assert [name for name, section in sections.items() if section.needs] == ["drivers"]
    assert "Complaints about “Service” rose" in str(sections["change"].findings[0].words)


@pytest.mark.parametrize("numbers", [(1,), (0,), (1, 2), tuple(range(25))])
def test_a_handful_of_reviews_flags_nothing(eventful, numbers):
    sections = sections_of(analyse(eventful, Filter(numbers=numbers), Choices(column="branch")), range(4))
    assert all(each.colour == "muted" for name in ("trends", "change", "groups") for each in sections[name].findings)


def test_the_default_grouping_looks_like_a_branch(tmp_path):
    days = np.datetime64("2025-01-01") + (np.arange(90) % 3).astype("m8[D]")
    names = [f"Guest {number}" for number in range(90)]
    columns = {
        "guest": names,
        "day": [f"Jan {day}" for day in days],
        "verdict": ["bad", "good"] * 45,
        "likes": ["0", "0", "1", "1", "1"] * 18,
        "shop": ["North"] * 45 + ["South"] * 45,
    }
    with Project.create(tmp_path / "p.lse") as project:
        planting.add_reviews(project, names, [1, 5] * 45, days, columns)
        assert likely_grouping(project.reviews, np.arange(90)).column == "shop"
        assert likely_grouping(project.reviews, np.arange(4)) is None
