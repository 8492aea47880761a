import csv
from importlib.resources import files

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lse_app.background import tasks
from lse_app.transfer.import_dialog import ImportDialog
from tests.app.background import errands
from tests.app.driving import JOB_TIMEOUT, choose_file, click, named, press, wait_for_jobs, wait_until


def test_import_edit_train_cancel_train_read_export_reopen(qtbot, window, tmp_path, monkeypatch):
    click(window, "Import reviews…")
    choose_file(window, files("lse_resources") / "samples" / "hotel_en.csv")
    wait_until(qtbot, lambda: window.findChild(ImportDialog).confirm.isEnabled())
    click(window, "Import and train")
    workspace = window.workspace
    wait_until(qtbot, lambda: workspace.run is not None)
    wait_for_jobs(qtbot, workspace)
    assert workspace.project.path == tmp_path / "documents" / "hotel_en.lse"
    assert len(workspace.numbers) == 240
    assert {"breakfast", "bed"} <= {term for aspect in workspace.lexicon.aspects for term in aspect.terms}
    assert window.content.page_name == "insights"
    assert window.content.job_bar.curve.line.points
    first_run = workspace.run.id

    press(window, "Ctrl+2")
    field = named(window, "Add terms")
    QTest.keyClicks(field, "daughter")
    QTest.keyClick(field, Qt.Key.Key_Return)
    aspect = workspace.lexicon.aspects[0]
    assert "daughter" in aspect.terms

    with monkeypatch.context() as patch:
        patch.setattr(tasks, "train", errands.train_until_cancelled)
        click(window, "The model is older than the terms")
    with qtbot.waitSignal(workspace.training.progressed, timeout=JOB_TIMEOUT):
        pass
    click(window, "Cancel")
    wait_for_jobs(qtbot, workspace)
    assert workspace.run.id == first_run
    assert named(window, "The model is older than the terms").isEnabled()

    click(window, "Train")
    press(window, "Ctrl+F")
    page = window.show_page("reviews")
    QTest.keyClicks(page.filters.search, "daughter")
    wait_until(qtbot, lambda: page.list.reviews.filter.search == "daughter")
    wait_for_jobs(qtbot, workspace)
    assert workspace.run.id != first_run
    review = page.reader.review
    sentence = next(
        place for place in range(len(review.labels.start)) if "daughter" in review.text[slice(*review.span(place))]
    )
    assert aspect in review.aspects_of(sentence)

    press(window, "Ctrl+E")
    click(window, "Sentence")
    click(window, "Export…")
    choose_file(window, tmp_path / "女儿.csv")
    wait_for_jobs(qtbot, workspace)
    with (tmp_path / "女儿.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    assert all("daughter" in row["text"].lower() and aspect.name in row["aspects"] for row in rows)

    press(window, "Ctrl+W")
    click(window, "hotel_en")
    assert window.workspace.jobs.current is None
    reopened = window.workspace.project.labels([review.number])
    assert (reopened.aspects == review.labels.aspects).all()
    assert (reopened.sentiment == review.labels.sentiment).all()
