"""Findings that were once false or empty."""

import re
from datetime import date

import numpy as np
import pytest

import lse_core
from lse_core.insights.analysis import Choices, analyse, keep_choices, with_kept
from lse_core.insights.breakdown import RATING
from lse_core.insights.charts import Dot
from lse_core.insights.cohorts import Pair
from lse_core.insights.groups import likely_grouping, offered_columns
from lse_core.insights.periods import Grain
from lse_core.insights.sections.outline import sections_of
from lse_core.insights.sections.overview import headlines
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from tests.core.insights import planting
from tests.core.insights.planting import STARS_LOST, draw, plant, sides_and_ratings
from tests.tables import read_csv

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
JULY, AUGUST = np.datetime64("2025-07-15"), np.datetime64("2025-08-15")


def told(project, view, **choices):
    section = sections_of(analyse(project, Filter(), Choices(**choices)), ())[view]
    return [str(each.words) for each in section.findings if each.colour != "muted"]


def planted_cells(path, cells):
    """A cell is its day, its version, its reviews, and how many of those complain about the room."""
    days, versions, sizes, counts = zip(*cells, strict=True)
    sides = np.zeros((sum(sizes), 4), int)
    sides[:, 0] = -np.concatenate([np.arange(size) < count for size, count in zip(sizes, counts, strict=True)]).astype(
        int
    )
    return plant(path, sides, None, np.repeat(days, sizes), columns={"version": np.repeat(versions, sizes).tolist()})


def test_star_only_reviews_dilute_no_share(tmp_path):
    random, branches, days, chances = draw(0, 4000, 4)
    blank = ((branches == 1) | (days >= np.datetime64("2025-12-01"))) & (random.random(4000) < 0.7)
    sides, ratings = sides_and_ratings(random, chances)
    with plant(tmp_path / "p.lse", sides, ratings, days, branches, blank=blank) as project:
        insights = analyse(project, Filter(), Choices())
        assert [told(project, view) for view in ("groups", "trends", "change")] == [[], [], []]
        assert f"({(sides[~blank, 0] < 0).sum()} of {(~blank).sum():,})" in told(project, "overview")[0]
    assert insights.by_group.sizes[1, RATING] == (branches == 1).sum()
    assert insights.drivers.stars_lost == pytest.approx(STARS_LOST, abs=0.05)
    assert {str(each.name): each.figure for each in headlines(insights.scope)}["With text"] == f"{(~blank).sum():,}"
    for table, share in (("aspects", 1), ("drivers", np.mean(sides[~blank, 0] < 0))):
        lse_core.export_table(project.path, table, tmp_path / f"{table}.csv")
        assert float(read_csv(tmp_path / f"{table}.csv")[0]["share"]) == pytest.approx(share, abs=1e-4)


def test_complaints_with_no_aspect_count_as_other(tmp_path):
    sides = np.zeros((100, 5), int)
    sides[:31, 0] = sides[25:48, 4] = -1
    with plant(tmp_path / "p.lse", sides) as project:
        insights = analyse(project, Filter(), Choices())
    assert {str(each.name): each.figure for each in headlines(insights.scope)}["With a complaint"] == "48%"
    overview = sections_of(insights, ())["overview"]
    assert str(overview.charts[0].y.ticks[-1][1]) == "Other (no aspect)"
    assert [mark.target.count for mark in overview.charts[0].clickable] == [31, 23]
    assert "23% (23 of 100) of the reviews with text make a complaint" in str(overview.findings[1].words)


def test_no_finding_rests_on_two_reviews(tmp_path):
    cells = [(JULY, "1.0", 998, 15), (JULY, "2.0", 2, 2), (AUGUST, "1.0", 500, 8), (AUGUST, "2.0", 500, 8)]
    with planted_cells(tmp_path / "p.lse", cells) as project:
        assert [told(project, view) for view in ("groups", "trends", "change")] == [[], [], []]


def test_every_finding_states_its_reviews(tmp_path):
    with planting.eventful(tmp_path / "p.lse", 4000) as project:
        sections = sections_of(analyse(project, Filter(), Choices()), ())
    findings = [str(each.words) for section in sections.values() for each in section.findings if each.target]
    assert len(findings) > 10
    for words in findings:
        assert not re.search(r"%(?! \([\d,]+ of [\d,]+\))|\d\.\d\d(?! stars| \([\d,]+ reviews\))", words), words


@pytest.mark.parametrize("column", [None, ""])
def test_a_bad_release_is_a_change_and_not_mix(tmp_path, column):
    cells = [(JULY, "1.0", 5000, 215), (AUGUST, "1.0", 1000, 43), (AUGUST, "2.0", 4000, 257)]
    with planted_cells(tmp_path / "p.lse", cells) as project:
        assert (analyse(project, Filter(), Choices(column=column)).grouping is None) == (column == "")
        assert told(project, "change", grain=Grain.MONTH, column=column) == [
            "Complaints about “Room” rose from 4.3% (215 of 5,000) in Jul 2025 to 6.0% (300 of 5,000) in Aug 2025."
        ]


def test_a_change_that_the_mix_hides_follows_the_plain_comparison(tmp_path):
    cells = [(JULY, "1.0", 500, 25), (JULY, "2.0", 1500, 450), (AUGUST, "1.0", 1500, 255), (AUGUST, "2.0", 500, 220)]
    with planted_cells(tmp_path / "p.lse", cells) as project:
        [words] = told(project, "change", grain=Grain.MONTH)
        assert not told(project, "change", grain=Grain.MONTH, column="")
    assert words.startswith(
        "Complaints about “Room”: 24% (475 of 2,000) in Jul 2025 and 24% (475 of 2,000) in Aug 2025"
    )
    assert words.endswith("at the same mix, it goes from 18% (2,000 reviews) to 30% (2,000 reviews).")


@pytest.mark.parametrize("name", ["userName", "user_id", "Author", "reviewerID", "用户名", "會員ID", "昵称", "评论者"])
def test_people_are_never_a_group(tmp_path, name):
    columns = {name: [f"Regular {at % 9}" for at in range(90)], "customer type": ["new", "old"] * 45}
    columns["who"] = ["Anonymous"] * 60 + [f"Guest {at}" for at in range(30)]
    with Project.create(tmp_path / "p.lse") as project:
        planting.add_reviews(project, [f"Visit {at}." for at in range(90)], columns=dict(reversed(columns.items())))
        assert name not in offered_columns(project.reviews)
        assert likely_grouping(project.reviews, np.arange(90)).column == "customer type"


def test_an_empty_value_makes_no_finding_and_versions_sort_as_versions(tmp_path):
    cells = [(JULY, version, 300, 30) for version in ("8.10.0", "8.9.1", "10.0", "8.120.0")]
    with planted_cells(tmp_path / "p.lse", [*cells, (JULY, "", 900, 600)]) as project:
        assert not told(project, "groups")
        section = sections_of(analyse(project, Filter(), Choices()), ())["groups"]
    assert [name for _, name in section.charts[0].y.ticks] == ["10.0", "8.120.0", "8.10.0", "8.9.1"]
    assert "900 reviews" in str(section.notes[0])


def test_stray_early_reviews_draw_no_collapse(tmp_path):
    strays = [(JULY - np.timedelta64(90 * back, "D"), "1.0", size, size) for back, size in enumerate((25, 2, 1, 3), 1)]
    months = [(JULY + np.timedelta64(30 * later, "D"), "1.0", 800, 80) for later in range(4)]
    with planted_cells(tmp_path / "p.lse", strays + months) as project:
        section = sections_of(analyse(project, Filter(), Choices(Grain.MONTH)), [0])["trends"]
    assert [mark.y for mark in section.charts[0].marks if isinstance(mark, Dot)] == [0.1] * 4
    assert all(each.colour == "muted" for each in section.findings)
    assert "31 reviews" in str(section.notes[0])


def test_the_project_keeps_the_choices_and_the_report_follows_them(tmp_path):
    days, lines = (date(2025, 2, 1), date(2025, 11, 1)), (Filter(search="lovely"),)
    kept = Choices(Grain.QUARTER, "", days, Pair.of_values("branch", "B03"), lines)
    with planting.eventful(tmp_path / "p.lse", 2000) as project:
        keep_choices(project, kept)
    with Project.open(project.path) as project:
        assert with_kept(project) == kept
        assert with_kept(project, Choices(Grain.WEEK, "branch")) == Choices(
            Grain.WEEK, "branch", None, kept.pair, lines
        )
    lse_core.write_report(project.path, tmp_path / "r.html")
    report = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "in Q1 2025" in report
    assert "Search for “lovely”" in report
    assert "Rating and complaints by branch" not in report
