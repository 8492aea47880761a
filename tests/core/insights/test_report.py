import html
import re
import shutil
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pytest

import lse_core
from lse_app.cli.main import main
from lse_core.discovery.themes import keeping
from lse_core.discovery.themes.rules import Rule, Theme
from lse_core.insights.sections.themes import leading
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import Lexicon
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from tests.core.insights import planting
from tests.tables import read_csv


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(re.sub("<style>.*</style>", "", path.read_text(encoding="utf-8"), flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data + "\n"


@pytest.fixture(scope="module")
def eventful(tmp_path_factory):
    with planting.eventful(tmp_path_factory.mktemp("report") / "酒店.lse", 4000) as project:
        project.curation.set_views({"Low": Filter(stars=frozenset({2, 3}))})
        return project.path


def test_the_report_tells_the_findings_and_needs_no_other_file(eventful, tmp_path):
    assert lse_core.write_report(eventful, tmp_path / "r.html") == 4000
    page = Parsed(tmp_path / "r.html")
    assert "Complaints about “Food” are clearly more common in “B03”" in page.text
    assert "The service was terrible." in page.text
    assert "svg" in page.tags
    assert not page.attributes & {"src", "href"}
    assert not re.search(r"\bnan\b", (tmp_path / "r.html").read_text(encoding="utf-8"))


def test_the_chinese_report_has_no_english_of_its_own(eventful, tmp_path):
    lse_core.write_report(eventful, tmp_path / "r.html", Filter(stars=frozenset({0, 3, 4, 5})), "zh")
    theirs = {"the", "was", "terrible", "lovely", "room", "service", "food", "price", "branch", "lse", "studio"}
    assert set(re.findall("[a-z]{2,}", Parsed(tmp_path / "r.html").text.lower())) <= theirs


def test_reviews_and_names_stay_text(tmp_path):
    markup = '"><b id=x>{bold}</b><img alt=y>'
    sentences = [[f"The room had {html.escape(markup)} on the wall.", "a.", "b.", "c."]] * 30
    with planting.plant(tmp_path / "p.lse", -np.ones((30, 4), int), sentences=sentences) as project:
        first, *others = planting.LEXICON.aspects
        project.curation.set_lexicon(Lexicon((replace(first, name=markup), *others)))
        project.curation.edit_themes(
            lambda kept: keeping.add(kept, Theme(markup, Sentiment.NEGATIVE, Rule.parse("wall")))
        )
    lse_core.write_report(project.path, tmp_path / "r.html")
    page = Parsed(tmp_path / "r.html")
    assert f"The room had {markup} on the wall." in page.text
    assert f"criticised aspect is “{markup}”" in page.text
    assert f"Share\n{markup}\n30\n" in page.text
    assert "img" not in page.tags
    assert "id" not in page.attributes


def test_the_command_reports_on_a_filter(eventful, tmp_path, capsys):
    out = tmp_path / "r.html"
    options = ["--view", "Low", "--where", "branch=B01", "--where", "branch=B02", "--from", "2025-07-01"]
    assert main(["report", str(eventful), str(out), *options, "--period", "quarter", "--by", "branch"]) == 0
    assert "Stars: 2, 3 · branch: B01, B02 · Dates: 2025-07-01 – …" in Parsed(out).text
    assert "Q2 2025" not in Parsed(out).text
    assert "Wrote the report" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["r.csv"], ".html"),
        (["r.html", "--where", "shop=1"], "no column shop"),
        (["r.html", "--where", "branch"], "COLUMN=VALUE"),
        (["r.html", "--by", "shop"], "no column shop"),
        (["r.html", "--view", "High"], "no saved view"),
        (["r.html", "--search", "unicorn"], "No review passes"),
        (["r.html", "--from", "May"], "--from"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(eventful, tmp_path, monkeypatch, capsys, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    assert main(["report", str(eventful), *arguments]) == 2
    assert complaint in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_drivers_table(eventful, tmp_path):
    assert lse_core.export_table(eventful, "drivers", tmp_path / "d.csv") == 4
    rows = read_csv(tmp_path / "d.csv")
    assert tuple(row["aspect"] for row in rows) == planting.NAMES
    for row, planted in zip(rows, planting.STARS_LOST, strict=True):
        assert float(row["low"]) < float(row["stars_lost"]) < float(row["high"])
        assert float(row["stars_lost"]) == pytest.approx(planted, abs=0.05)
    with Project.open(eventful) as project:
        assert int(rows[0]["complaints"]) == len(project.reviews.containing(["room was terrible"]))
    with pytest.raises(UserError, match="star ratings"):
        lse_core.export_table(eventful, "drivers", tmp_path / "d.csv", Filter(stars=frozenset({0})))


@pytest.mark.parametrize(
    ("language", "lift", "rising", "overview"),
    [("en", "lift", "has been rising since 2026-11", "Overview"), ("zh", "电梯", "自 2026-11", "总览")],
)
def test_the_demos_themes_lead_the_report(demo_original, tmp_path, language, lift, rising, overview):
    project = shutil.copyfile(demo_original(language), tmp_path / "demo.lse")
    lse_core.write_report(project, tmp_path / "r.html", language=language)
    lines = Parsed(tmp_path / "r.html").text.splitlines()
    lead = lines[: lines.index(overview)]
    assert any(lift in line.lower() and rising in line for line in lead)
    for each in lse_core.find_themes(project).of_side(Sentiment.NEGATIVE)[:5]:
        assert str(each.reviews) in lead[lead.index(each.theme.name) :][:6]


def test_with_too_few_reviews_the_report_says_so(trained_project, tmp_path):
    lse_core.write_report(trained_project, tmp_path / "r.html", Filter(numbers=(0, 1, 2)))
    text = Parsed(tmp_path / "r.html").text
    assert "Too few reviews make the same complaint" in text
    assert "Too few reviews to see what is rising" in text


def test_the_report_is_hers(eventful, tmp_path):
    project, out = shutil.copyfile(eventful, tmp_path / "p.lse"), tmp_path / "r.html"
    with Project.open(project) as opened:
        inside, outside = (int(opened.select(Filter(stars=frozenset({stars})))[0]) for stars in (4, 5))
        quoted = [text[1:12].strip() for text in opened.reviews.texts([inside, outside])]
    quotes = ((inside, 1, 12), (outside, 1, 12))
    lse_core.plan_report(project, title="June", conclusions="Fix <it>.\nSoon.", quotes=quotes)
    lse_core.plan_report(project, short_names={"B03": "Harbour"}, left_out=frozenset({"drivers"}))
    assert main(["report", str(project), str(out)]) == 0
    text = Parsed(out).text
    lines = text.splitlines()
    order = ["June", "Fix <it>.", "Soon.", "How far the labels were checked", "Chosen quotes", "Overview"]
    assert sorted(order, key=lines.index) == order
    assert set(quoted) <= set(lines)
    assert "Harbour" in text
    assert "B03" not in text
    assert "costs" not in text
    lse_core.write_report(project, out, Filter(stars=frozenset({4})))
    lines = Parsed(out).text.splitlines()
    assert sum(map(lines.count, set(quoted))) == 1
    with pytest.raises(UserError, match="no section"):
        lse_core.plan_report(project, left_out={"chapter"})


def test_praise_from_bad_reviews_leads_only_if_she_pins_it(demo_original, tmp_path):
    found = lse_core.find_themes(shutil.copyfile(demo_original("en"), tmp_path / "demo.lse"))
    praise = found.of_side(Sentiment.POSITIVE)[0]
    for rating, pinned, leads in ((1.9, False, 0), (1.9, True, 1), (4.5, False, 1), (np.nan, False, 1)):
        findings = replace(found, themes=[replace(praise, mean_rating=rating, pinned=pinned)])
        assert len(leading(findings, Sentiment.POSITIVE, 5)) == leads
