"""Themes of model-written reviews, in which the faults and their weeks are known."""

import pickle
import random
import subprocess
import sys
from dataclasses import replace
from datetime import date
from functools import partial

import numpy as np
import pytest

import lse_core
from lse_core.discovery.themes import keeping
from lse_core.discovery.themes.rules import Rule, Theme
from lse_core.insights.theme_counts import recount_themes
from lse_core.insights.themes import marked_words
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.workflows.themes import themes_of
from tests.core.insights.planting import add_reviews, plant
from tests.tables import exported

# The first sentence of a complaint, and the one that goes with it. The last fault is the new one.
FAULTS = {
    "en": [
        (
            ["The lid leaks.", "The lid is leaking again.", "It leaked from the lid.", "A leak."],
            "Water all over the counter.",
        ),
        (["The handle is loose.", "The handle came loose.", "Loose handle."], "The screw fell off."),
        (["The timer won't start.", "Timer doesn't start.", "The timer never starts."], "I pressed the dial twice."),
        (
            ["It smells of plastic.", "Smells of burnt plastic.", "A plastic smell.", "It smells."],
            "The tea tastes odd.",
        ),
    ],
    "zh": [
        (["壶盖漏水。", "盖子一直漏水。", "又漏水了。"], "桌面全湿了。"),
        (["把手松动。", "把手有点松动。", "把手又松动了。"], "螺丝掉了。"),
        (["定时不能启动。", "定时没法启动。", "定时失灵。"], "旋钮按了两遍。"),
        (["塑料味很重。", "一股塑料味。", "烧出来有塑料味。"], "泡茶都变味。"),
    ],
}
KEY_WORDS = {"en": ["leak", "loose", "start", "smell"], "zh": ["漏水", "松动", "启动", "味"]}
VERDICTS = {
    "en": ["Worst product ever.", "Please fix it.", "Do not buy."],
    "zh": ["太差了。", "不要买。", "非常失望。"],
}
PRAISE = {"en": ["It boils quickly.", "Great product.", "I love it."], "zh": ["烧水很快。", "很好。", "非常满意。"]}
NEW_SINCE = date(2026, 3, 2)


def kettles(path, language="en", count=1500, shuffled=False):
    """Ten weeks. The new fault fills the last two, in branch B01. Returns the project and each review's fault."""
    rng, rows = random.Random(1), []
    days = np.datetime64("2026-01-05") + np.arange(count) * 70 // count
    for day in days:
        branch, fault = rng.randrange(4), rng.choices([0, 1, 2, -1], [5, 4, 3, 28])[0]
        if branch == 1 and day >= NEW_SINCE and rng.random() < 0.4:
            fault = 3
        if fault < 0:
            rows.append((rng.choices(PRAISE[language], k=4), [1] * 4, 5, branch, fault))
        else:
            ways, beside = FAULTS[language][fault]
            first, second, third = rng.sample(VERDICTS[language], 3)
            said = [first, rng.choice(ways), beside if rng.random() < 0.3 else second, third]
            rows.append((said, [-1, rng.choice([-1, 0]), -1, -1], 1, branch, fault))
    sentences, sides, ratings, branches, faults = zip(*rows, strict=True)
    days = np.random.default_rng(0).permutation(days) if shuffled else days
    return plant(path, np.array(sides), ratings, days, branches, list(sentences)), np.array(faults)


@pytest.fixture
def project(tmp_path):
    with kettles(tmp_path / "kettles.lse")[0] as opened:
        yield opened


def about(findings, word):
    (found,) = (each for each in findings.themes if word in f"{each.theme.name} {each.theme.rule}".lower())
    return found


def described(findings):
    return [(each.theme, each.numbers.tolist(), each.quotes[:1], each.rise, each.pinned) for each in findings.themes]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_faults_are_found_and_the_new_one_rises(tmp_path, language):
    project, faults = kettles(tmp_path / "kettles.lse", language)
    with project:
        findings = themes_of(project, Filter())
    for fault, word in enumerate(KEY_WORDS[language]):
        reviews = set(np.flatnonzero(faults == fault))
        best = max(findings.of_side(Sentiment.NEGATIVE), key=lambda each: len(reviews.intersection(each.numbers)))
        assert set(best.numbers) <= reviews
        assert best.reviews >= 0.9 * len(reviews)
        assert word in best.theme.name.lower()
        assert (best.mean_rating, best.share, best.trend.sum()) == (1, best.reviews / 1500, best.reviews)
        assert marked_words([best.theme], best.quotes[0].text)
    assert all(set(faults[each.numbers]) == {faults[each.numbers[0]]} for each in findings.themes)  # no verdicts
    (rising,) = findings.rising()
    assert (rising.theme, rising.rise.since, rising.rise.earlier_reviews) == (best.theme, NEW_SINCE, 0)
    assert (rising.rise.concentration.column, rising.rise.concentration.value) == ("branch", "B01")


def test_nothing_rises_when_the_dates_are_shuffled(tmp_path):
    with kettles(tmp_path / "kettles.lse", shuffled=True)[0] as project:
        findings = themes_of(project, Filter())
    assert (about(findings, "smell").rise, findings.rising(), findings.rising_shortage) == (None, [], None)


def test_a_rise_is_never_laid_on_a_person(tmp_path, monkeypatch):
    def with_authors(project, texts, ratings, days, columns):
        add_reviews(project, texts, ratings, days, {"author": columns["branch"]})

    monkeypatch.setattr("tests.core.insights.planting.add_reviews", with_authors)
    with kettles(tmp_path / "kettles.lse")[0] as project:
        assert about(themes_of(project, Filter()), "smell").rise.concentration is None


@pytest.mark.parametrize(
    "selection",
    [Filter(), Filter(columns=(("branch", frozenset({"B01"})),)), Filter(aspect_ids=frozenset({2})), Filter("the")],
)
def test_every_count_is_what_its_filter_selects_and_its_export_holds(project, selection):
    findings, mentions = themes_of(project, selection), exported(project.path, "mentions", selection)
    rows = exported(project.path, "themes", selection)
    assert [(row["theme"], int(row["reviews"])) for row in rows] == [(x.theme.name, x.reviews) for x in findings.themes]
    assert len({row["theme"] for row in rows}) == len(rows) > 0
    for each in findings.themes:
        wanted = findings.selection_of(each.theme)
        assert Filter.from_json(wanted.to_json()) == wanted
        assert project.select(wanted).tolist() == each.numbers.tolist()
        spans = [
            [(row["review_id"], row["start"], row["end"], row["text"]) for row in table]
            for table in (
                [row for row in mentions if row["theme"] == each.theme.name],
                exported(project.path, "sentences", wanted),
            )
        ]
        assert spans[0] == spans[1]


def test_the_table_of_themes(project):
    (row,) = (row for row in exported(project.path, "themes") if row["rising_since"])
    assert (row["sentiment"], row["aspect"], row["rising_since"]) == ("negative", "Service", "2026-03-02")
    assert (row["concentrated_in"], "plastic" in row["quote"]) == ("branch: B01", True)


def test_her_edits_show_and_are_undone(project):
    findings = themes_of(project, Filter())
    leak, handle, timer = (about(findings, word) for word in KEY_WORDS["en"][:3])
    states, changes = [described(findings)], []
    for edit in (
        partial(keeping.dismiss, theme=timer.theme),
        partial(keeping.merge, source=handle.theme, target=leak.theme),
        partial(keeping.edit, theme=leak.theme, name="Badly made"),
        partial(keeping.pin, theme=about(findings, "smell").theme),
    ):
        changes.append(project.curation.change(partial(project.curation.edit_themes, edit)))
        findings = recount_themes(project, findings)
        states.append(described(findings))
    first, second, *others = findings.of_side(Sentiment.NEGATIVE)
    assert not {each.theme for each in others} & {timer.theme, handle.theme, leak.theme}
    assert (first.pinned, second.theme.name, second.reviews) == (True, "Badly made", leak.reviews + handle.reviews)
    assert described(themes_of(project, Filter())) == states.pop()
    for change in reversed(changes):
        project.curation.undo(change)
        findings = recount_themes(project, findings)
        assert described(findings) == states.pop()


def test_a_correction_shows_at_once(project):
    findings = themes_of(project, Filter())
    leak = about(findings, "leak")
    wanted = findings.selection_of(leak.theme)
    assert len(project.select(wanted)) == leak.reviews
    project.corrections.add([Correction(*(int(column[0]) for column in leak.mentions), Sentiment.NEUTRAL)])
    assert about(recount_themes(project, findings), "leak").reviews == len(project.select(wanted)) == leak.reviews - 1


def test_a_filter_starts_from_earlier_counts_only_while_they_hold(project, monkeypatch):
    leak = about(themes_of(project, Filter()), "leak")
    edit = project.corrections.add([Correction(*(int(column[0]) for column in leak.mentions), Sentiment.POSITIVE)])
    themes_of(project, Filter()).speed_up(project)
    read, texts = [], project.reviews.texts
    monkeypatch.setattr(project.reviews, "texts", lambda numbers: read.extend(numbers) or texts(numbers))
    assert project.select(Filter(themes=(leak.theme,))).tolist() == read == leak.numbers[1:].tolist()
    project.corrections.undo(edit)
    assert project.select(Filter(themes=(leak.theme,))).tolist() == leak.numbers.tolist()


def test_a_kept_theme_survives_training_and_counts_new_reviews(trained_project):
    theme = Theme("Broken kettle", Sentiment.NEGATIVE, Rule.of_search("Samovar!"))
    lse_core.edit_themes(trained_project, partial(keeping.add, theme=theme))
    assert about(lse_core.find_themes(trained_project), "samovar").reviews == 0
    with Project.open(trained_project) as project:
        add_reviews(project, ["The samovars were dirty and broken.", "What a lovely samovar!", ""], [1, 5, 3])
        count = len(project.reviews)
    for _ in range(2):
        findings = lse_core.find_themes(trained_project)
        assert (about(findings, "samovar").numbers.tolist(), findings.reviews) == ([count - 3], count - 1)
        lse_core.train(trained_project)


def test_a_theme_starts_from_a_sentence(project):
    theme = lse_core.theme_of_sentence(project.path, "Annoyingly, my kettle leaks.")
    assert len(project.select(Filter(themes=(theme,)))) == about(themes_of(project, Filter()), "leak").reviews
    assert str(lse_core.theme_of_sentence(project.path, "The spout whistles!").rule) == "spout + whistles"
    with pytest.raises(lse_core.UserError):
        lse_core.theme_of_sentence(project.path, "It is terrible.")


@pytest.mark.parametrize("numbers", [(), (0,), tuple(range(6))])
def test_too_few_reviews_are_said_to_be(project, numbers):
    findings = themes_of(project, Filter(numbers=numbers))
    assert findings.of_side(Sentiment.NEGATIVE) == []
    assert "Too few reviews make the same complaint" in str(findings.shortage)
    assert findings.rising_shortage


def test_it_can_be_cancelled_at_every_stage(project):
    class Stopping(lse_core.Progress):
        def __init__(self, stage):
            self.wanted, self.now = stage, None

        def stage(self, name, total=0):
            self.now = name

        def advance(self, steps=1):
            if self.now == self.wanted:
                raise lse_core.Cancelled

    for stage in ("Finding themes", "Counting themes"):
        with pytest.raises(lse_core.Cancelled):
            themes_of(project, Filter(), Stopping(stage))


def test_another_process_finds_the_same_and_the_window_needs_no_heavy_library(project):
    findings = themes_of(project, Filter())
    script = """
import pickle, sys
from lse_core.insights.theme_counts import recount_themes
from lse_core.project.project import Project
from lse_core.workflows.themes import themes_of
findings, project = pickle.load(sys.stdin.buffer), Project.open(sys.argv[1])
recounted = recount_themes(project, findings)
assert len(project.select(findings.selection_of(findings.themes[0].theme)))
assert not {"numba", "scipy", "jieba", "rjieba"} & sys.modules.keys()
pickle.dump((recounted, themes_of(project, findings.selection)), sys.stdout.buffer)
"""
    stale = pickle.dumps(replace(findings, stamp=None))
    done = subprocess.run([sys.executable, "-c", script, project.path], input=stale, stdout=subprocess.PIPE, check=True)
    assert [described(each) for each in pickle.loads(done.stdout)] == [described(findings)] * 2


def test_corrections_change_the_counts_and_never_the_list(project):
    before = themes_of(project, Filter())
    loose = about(before, "loose")
    project.correct_all(before.selection_of(loose.theme), Sentiment.POSITIVE)
    after = themes_of(project, Filter())
    assert {each.theme for each in after.found} == {each.theme for each in before.found}
    assert described(after) == described(recount_themes(project, before))
    assert next(each.reviews for each in after.found if each.theme == loose.theme) == 0 < loose.reviews
