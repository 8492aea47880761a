import re
import subprocess
import sys
from shutil import which

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

import lse_core
from lse_app.insights_page.report_dialog import ReportDialog
from lse_core.project.report_plan import ReportPlan
from tests.app.driving import choose, choose_file, click, named, open_tab, press, wait_for_jobs, wait_until

needs_poppler = pytest.mark.skipif(not which("pdftotext"), reason="needs poppler-utils")


def pages_of(pdf):
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True, encoding="utf-8").stdout
    return [re.sub(r"\s", "", page) for page in text.split("\f")]


def open_dialog(window):
    press(window, "Ctrl+R")
    [dialog] = [each for each in window.findChildren(ReportDialog) if each.isVisible()]
    return dialog


def test_what_she_writes_is_kept_undone_and_saved_as_a_pdf(qtbot, window, open_page, trained_project, tmp_path):
    lse_core.plan_report(trained_project, quotes=((0, 0, 9), (1, 0, 9)))
    workspace = open_page(trained_project).workspace
    plan = workspace.project.curation.report_plan
    dialog = open_dialog(window)
    QTest.keyClicks(named(dialog, "Title", QLineEdit), "August")
    QTest.keyClicks(named(dialog, "Conclusions", QPlainTextEdit), "Fix the lift.")
    QTest.keyClick(named(dialog, "Trends"), Qt.Key.Key_Space)
    open_tab(dialog, "Pinned quotes")
    click(dialog, "Unpin")
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert plan() == ReportPlan("August", "Fix the lift.", frozenset({"trends"}), ((1, 0, 9),))
    workspace.undo()
    assert plan() == ReportPlan(quotes=((0, 0, 9), (1, 0, 9)))
    workspace.redo()

    dialog = open_dialog(window)
    assert named(dialog, "Title", QLineEdit).text() == "August"
    choose(dialog, "Format", "PDF")
    click(dialog, "Save…")
    choose_file(window, tmp_path / "august.pdf")
    wait_for_jobs(qtbot, workspace)
    assert (tmp_path / "august.pdf").read_bytes().startswith(b"%PDF")
    assert len(workspace.history.done) == 1


def test_long_group_names_are_offered_to_be_shortened(qtbot, window, open_page, tmp_path):
    long = "Frostline 1.5 HP inverter air conditioner KFR-35"
    rows = [f"Review number {number} is fine,{long if number % 2 else 'Fan'}" for number in range(20)]
    (tmp_path / "a.csv").write_text("\n".join(["text,product", *rows]), encoding="utf-8")
    lse_core.import_reviews(tmp_path / "a.lse", [tmp_path / "a.csv"], lse_core.ImportOptions(text=("text",)))
    project = open_page(tmp_path / "a.lse").workspace.project
    dialog = open_dialog(window)
    open_tab(dialog, "Short names")
    wait_until(qtbot, lambda: len(dialog.findChildren(QLineEdit)) == 2)
    QTest.keyClicks(named(dialog, long, QLineEdit), "Frostline")
    click(dialog, "Close")
    assert project.curation.report_plan().short_names == {long: "Frostline"}


@needs_poppler
@pytest.mark.usefixtures("chinese_font")
def test_the_command_writes_a_chinese_pdf_without_a_display(trained_project_zh, tmp_path, monkeypatch):
    lines = [f"第{number}条结论 <b>&amp;\x07" for number in range(70)]
    lse_core.plan_report(trained_project_zh, title="八月评论", conclusions="\n".join(lines))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    command = ["report", trained_project_zh, tmp_path / "r.pdf", "--language", "zh"]
    subprocess.run([sys.executable, "-m", "lse_app.cli", *command], check=True)
    pages = pages_of(tmp_path / "r.pdf")
    assert "八月评论" in pages[0]
    assert "第0条结论<b>&amp;" in pages[0]
    assert "第69条结论" in pages[1]
    assert "统计方法" in "".join(pages[2:])


def test_p_pins_a_sentence_or_a_selection_and_unpins_it(qtbot, window, open_page, trained_project):
    project = open_page(trained_project).workspace.project
    labels = project.labels([0])
    sentence = (0, labels.start[0], labels.end[0])
    press(window, "Right", "P")
    assert project.curation.report_plan().quotes == (sentence,)
    press(window, "P")
    assert not project.curation.report_plan().quotes
    press(window, "Ctrl+Z", "Shift+Right", "P")
    whole, selected = project.curation.report_plan().quotes
    assert whole == sentence
    assert selected[1] < selected[2] < sentence[2]
