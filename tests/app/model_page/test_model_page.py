from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QTextEdit, QTreeWidget

from lse_app.theme.plots import Plot
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.models.settings import PRESET_VALUES, PRESETS, Settings
from lse_core.workflows.auditing import check_accuracy, sentences_to_check
from tests.app.driving import click, named, open_tab, press, visible_text, wait_for_jobs, wait_until


@pytest.fixture
def page(open_page, trained_project):
    return open_page(trained_project, "model")


def type_into(page, name, text, confirm=True):
    field = named(page, name, QLineEdit)
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClicks(field, text)
    if confirm:
        QTest.keyClick(field, Qt.Key.Key_Return)


def test_settings_are_saved_at_once_and_undone(page):
    saved = page.workspace.project.curation.settings
    preset = named(page, "Preset", QComboBox)
    assert preset.count() == len(PRESETS)
    QTest.keyClick(preset, Qt.Key.Key_Down)
    typed = {
        "Extraction size": "40%",
        "Sentence loss weight": "0",
        "Document loss weight": "2",
        "C": "1e-2",
        "Seed": "7",
    }
    for name, text in typed.items():
        type_into(page, name, text)
    assert saved() == Settings(PRESETS[1], 7, 0.4, 0, 2, 0.01)
    type_into(page, "C", "")
    assert saved().cost is None
    click(page, "Reset")
    assert saved() == Settings()
    page.workspace.undo()
    assert named(page, "Extraction size", QLineEdit).text() == "0.4"


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("C", "0", "more than 0"),
        ("C", "nan", "more than 0"),
        ("Extraction size", "3", "at most 1"),
        ("Seed", "1.5", "1.5"),
    ],
)
def test_a_bad_setting_is_refused_in_place(page, name, text, reason):
    type_into(page, name, text)
    assert reason in visible_text(page)
    assert page.workspace.project.curation.settings() == Settings()
    assert named(page, name, QLineEdit).text() != text


def test_runs_are_compared_and_gone_back_to(qtbot, window, open_page, imported_project):
    page = open_page(imported_project, "model")
    workspace, project = page.workspace, page.workspace.project
    click(page, "Train now")
    wait_for_jobs(qtbot, workspace)
    first, numbers = workspace.run, range(len(project.reviews))
    first_labels = project.predictions(numbers)
    assert first.report.curves
    assert all(named(page, name).getPlotItem().listDataItems() for name in first.report.curves)

    room, *others = workspace.lexicon.aspects
    room = replace(room, terms=(*room.terms[1:], "night"))
    workspace.curate("", workspace.project.curation.set_lexicon, replace(workspace.lexicon, aspects=(room, *others)))
    project.aspects.merge(others[0].id, others[1].id)
    type_into(page, "Extraction size", "0.3", confirm=False)
    click(window, "Train")
    wait_for_jobs(qtbot, workspace)
    runs, details = named(page, "Training runs", QTreeWidget), named(page, "About the run", QTextEdit)
    assert runs.topLevelItem(0).text(2) == f"{workspace.run.report.figures['held_out_accuracy']:.1%}"
    assert "Terms of room: +night, −room" in details.toPlainText()
    assert f"Removed aspect: {others[0].name}" in details.toPlainText()
    assert f"Extraction size: {PRESET_VALUES['default']['extraction_size']} → 0.3" in details.toPlainText()

    second, merged_into = workspace.lexicon, project.curation.merged_into()
    runs.setFocus()
    press(window, "Down")
    click(page, "Use its terms and settings")
    assert (workspace.lexicon, project.curation.settings()) == (first.lexicon, first.settings)
    click(page, "Go back to this run")
    wait_for_jobs(qtbot, workspace)
    assert [named(page, "Training runs").topLevelItem(place).text(3) for place in (0, 1)] == ["", "In use"]
    assert np.array_equal(project.predictions(numbers).aspects, first_labels.aspects)
    press(window, "Ctrl+Z")
    assert (workspace.lexicon, project.curation.merged_into()) == (second, merged_into)


def test_the_accuracy_check(qtbot, window, page):
    project, aspects = page.workspace.project, page.workspace.lexicon.aspects
    drawn = sentences_to_check(project.path)
    open_tab(page, "Accuracy check")
    shown = named(page, "Sentence to label", QTextEdit)

    def showing(sentence):
        return project.reviews.texts([sentence.review])[0][sentence.start : sentence.end] in shown.toPlainText()

    wait_until(qtbot, lambda: showing(drawn[0]))
    for name in ("−  Negative", aspects[1].name, "Save and next"):
        click(page, name)
    press(window, "+", "1", "3", "Return")
    assert [(label.sentiment, label.aspect_ids) for label in project.checks.all()] == [
        (-1, {aspects[1].id}),
        (1, {aspects[0].id, aspects[2].id}),
    ]
    press(window, "Ctrl+Z")
    assert showing(drawn[1])
    assert "Label 9 more" in visible_text(page)

    press(window, *["Return"] * 11)
    wait_until(qtbot, lambda: "on 12 sentences of random reviews" in visible_text(page))
    check = check_accuracy(project.path)
    for name, accuracy in (("Model", check.model.sentiment), ("Keywords", check.keywords.aspects)):
        low, high = accuracy.interval
        assert f"{name}\n{accuracy.share:.0%}\n{100 * low:.0f}–{high:.0%}" in visible_text(page)
    assert project.corrections.count() == 0

    click(page, "Start over")
    assert not project.checks.all()
    press(window, "Ctrl+Z")
    assert len(project.checks.all()) == 12


def test_a_check_of_whole_reviews_brings_intervals_to_the_overview(qtbot, window, page):
    project = page.workspace.project
    for number in range(5):
        page.workspace.curate("", project.aspects.add, f"more {number}", [f"more{number}"])
    drawn = sentences_to_check(project.path, 400)
    reviews = list(dict.fromkeys(sentence.review for sentence in drawn))[:30]
    *earlier, last = (sentence for sentence in drawn if sentence.review in reviews)
    for sentence in earlier:
        project.checks.set(Correction(*sentence, Sentiment.NEUTRAL, frozenset()))
    open_tab(page, "Accuracy check")
    wait_until(qtbot, lambda: "30 or more reviews" in visible_text(page) and named(page, "Save and next").isEnabled())
    named(page, "Sentence to label").setFocus()
    press(window, "-", "A", "Return")
    label = project.checks.all()[-1]
    assert (label.span, label.aspect_ids) == (last, {page.workspace.lexicon.aspects[9].id})
    wait_until(qtbot, lambda: "would halve the widest interval" in visible_text(page))
    insights = window.show_page("insights")
    wait_until(qtbot, lambda: "corrected by 30 reviews checked blind" in visible_text(insights))


def test_the_curves_are_drawn_while_training_runs(qtbot, window, open_page, imported_project):
    page, drawn = open_page(imported_project, "model"), []

    def count_points():
        plots = page.findChildren(Plot)
        drawn.append(sum(len(line.xData) for plot in plots for line in plot.getPlotItem().listDataItems()))

    window.workspace.curves_changed.connect(count_points)
    click(page, "Train now")
    wait_for_jobs(qtbot, window.workspace)
    assert len(drawn) > 2
    assert drawn == list(range(len(drawn)))
