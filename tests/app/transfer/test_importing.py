import pytest
import xlsxwriter
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QTextEdit

import lse_core
from lse_app.transfer.import_dialog import ImportDialog
from lse_app.widgets.tables import TextTable
from tests.app.driving import (
    choose,
    choose_from_menu,
    click,
    drop_files,
    named,
    open_tab,
    visible_text,
    wait_for_jobs,
    wait_until,
)


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return write


def drop(qtbot, window, *paths):
    drop_files(window, *paths)
    dialog = window.findChild(ImportDialog)
    settle(qtbot, dialog)
    return dialog


def settle(qtbot, dialog):
    wait_until(qtbot, lambda: not dialog.comparing and not any(preview.reading for preview in dialog.previews))


def pick(qtbot, dialog, name, title):
    choose(dialog, name, title)
    settle(qtbot, dialog)


def import_without_training(qtbot, window, dialog):
    pick(qtbot, dialog, "Aspects", "I will write my own")
    click(dialog, "Import")
    wait_for_jobs(qtbot, window.workspace)
    reviews = window.workspace.project.reviews
    return reviews.read(range(len(reviews)))


def test_several_dropped_files_and_the_account_of_their_rows(qtbot, window, write):
    first = write("one.csv", "id,review,rating\n1,Lovely <b>room</b>,5\n1,Lovely <b>room</b>,5\n2,,\n3,Rude staff,1\n")
    second = write("二.csv", "评论,评分\n房间很干净，服务也很周到,5\n隔音太差了，晚上根本睡不着,1\n", "gb18030")
    reviews = import_without_training(qtbot, window, drop(qtbot, window, first, second))
    assert reviews.texts == [
        "Lovely <b>room</b>",
        "Rude staff",
        "房间很干净，服务也很周到",
        "隔音太差了，晚上根本睡不着",
    ]
    assert window.content.page_name == "aspects"
    assert "6 rows read, 4 added, 1 duplicate, 1 empty, 0 unreadable" in visible_text(window.notices)
    click(window, "Show the rows")
    rows = named(window, "Rows", TextTable).model()
    assert [rows.index(row, 1).data() for row in range(rows.rowCount())] == ["3", "4"]


def test_an_ambiguous_date_order_is_asked_for(qtbot, window, write):
    dialog = drop(qtbot, window, write("a.csv", "review,rating,date\nNice room,5,03/04/2026\nBad bed,1,05/06/2026\n"))
    assert "more than one order" in visible_text(dialog)
    assert not dialog.confirm.isEnabled()
    click(dialog, "Day, month, year")
    settle(qtbot, dialog)
    assert str(import_without_training(qtbot, window, dialog).dates[0]) == "2026-04-03"


def test_changing_the_guessed_columns_and_scale(qtbot, window, write):
    text = "review,extra,rating\nThe room was lovely and quiet,Thin walls,5\nThe staff ignored us all day,Good tea,4\n"
    dialog = drop(qtbot, window, write("a.csv", text))
    pick(qtbot, dialog, "Rating scale", "Out of 10")
    QTest.mouseClick(named(dialog, "Review text", QComboBox), Qt.MouseButton.LeftButton)
    choose_from_menu("Join several columns", "extra")
    settle(qtbot, dialog)
    assert named(dialog, "As it will be imported", TextTable).model().index(0, 1).data() == "2.5 ★"
    reviews = import_without_training(qtbot, window, dialog)
    assert reviews.texts[0] == "The room was lovely and quiet\nThin walls"
    assert reviews.ratings.tolist() == [2.5, 2]


def test_choosing_a_sheet(qtbot, window, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        for month in ("May", "June"):
            book.add_worksheet(month).write_column(0, 0, ["review", f"A lovely stay in {month}", "Awful breakfast"])
    dialog = drop(qtbot, window, tmp_path / "book.xlsx")
    pick(qtbot, dialog, "Sheet", "June")
    assert import_without_training(qtbot, window, dialog).texts[0] == "A lovely stay in June"


def test_a_file_that_cannot_be_read_creates_nothing(qtbot, window, write, tmp_path):
    dialog = drop(qtbot, window, write("broken.xlsx", "PK\x03\x04 and no more"))
    assert "broken.xlsx" in visible_text(dialog.previews[0])
    assert not dialog.confirm.isEnabled()
    click(dialog, "Cancel")
    assert window.workspace is None
    assert not list(tmp_path.rglob("*.lse"))


def test_reviews_that_suggest_no_aspect_are_kept_and_she_is_told(qtbot, window, write):
    click(drop(qtbot, window, write("a.csv", "review,rating\nGood,5\nBad,1\n")), "Import and train")
    wait_until(qtbot, lambda: "too little to propose aspects" in visible_text(window.notices))
    wait_for_jobs(qtbot, window.workspace)
    assert len(window.workspace.project.reviews) == 2


@pytest.mark.parametrize("ending", ["cancel", "close", "failure"])
def test_a_first_import_that_adds_nothing_leaves_no_project(qtbot, window, write, tmp_path, ending):
    file = write("a.csv", "review,rating\nNice room,5\nBad bed,1\n")
    dialog = drop(qtbot, window, file)
    pick(qtbot, dialog, "Aspects", "I will write my own")
    if ending == "failure":
        file.unlink()
    dialog.confirm.click()
    assert list(tmp_path.rglob("*.lse"))
    if ending == "cancel":
        window.workspace.jobs.cancel_current()
    elif ending == "close":
        window.close_project()
    wait_until(qtbot, lambda: window.workspace is None)
    assert not list(tmp_path.rglob("*.lse*"))
    assert ("a.csv" in visible_text(window.notices)) == (ending == "failure")


def test_a_cancelled_import_keeps_a_project_that_the_analyst_made(qtbot, window, write, tmp_path):
    workspace = window.create_project(tmp_path / "mine.lse")
    dialog = drop(qtbot, window, write("a.csv", "review,rating\nNice room,5\nBad bed,1\n"))
    pick(qtbot, dialog, "Aspects", "I will write my own")
    dialog.confirm.click()
    workspace.jobs.cancel_current()
    wait_for_jobs(qtbot, workspace)
    window.close_project()
    assert (tmp_path / "mine.lse").exists()


def test_the_reader_and_the_accuracy_check_name_the_liked_and_disliked_parts(qtbot, window, write):
    text = "Negative_Review,Positive_Review,rating\nThe breakfast. Thin walls.,The staff were kind,4\nNoise,The bed,5\n"
    dialog = drop(qtbot, window, write("a.csv", text))
    pick(qtbot, dialog, "Aspects", "Hotels")
    click(dialog, "Import and train")
    wait_until(qtbot, lambda: window.workspace.run is not None)
    wait_for_jobs(qtbot, window.workspace)
    sentences = window.show_page("reviews").reader.view.model()
    spoken = [sentences.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(sentences.rowCount())]
    assert [words.split("; ")[0] for words in spoken] == ["Disliked", "Thin walls.", "Liked"]

    page = window.show_page("model")
    open_tab(page, "Accuracy check")
    shown, captions = named(page, "Sentence to label", QTextEdit), []
    for _ in range(5):
        wait_until(qtbot, lambda: named(page, "0  Neutral").isEnabled())
        captions.append(shown.toPlainText().splitlines()[0])
        click(page, "0  Neutral")
        click(page, "Save and next")
    assert sorted(captions) == ["Disliked"] * 3 + ["Liked"] * 2


def test_a_refusal_names_the_field_and_not_the_command_line_option(qtbot, window, write):
    dialog = drop(qtbot, window, write("a--encoding.csv", "评论,评分\n房间很干净，服务也很周到,5\n", "gb18030"))
    pick(qtbot, dialog, "Encoding", "UTF-8")
    said = visible_text(dialog.previews[0])
    assert "“Encoding”" in said
    assert " --encoding" not in said
    assert "a--encoding.csv" in said
    click(dialog, "Cancel")


def test_a_dropped_project_opens_and_next_months_file_is_added_and_labelled(qtbot, window, trained_project, write):
    drop_files(window, trained_project)
    workspace = window.workspace
    count, lexicon = len(workspace.project.reviews), workspace.lexicon
    dialog = drop(qtbot, window, write("next.csv", "review,rating\nThe bed was lumpy,1\nA fine breakfast,5\n"))
    click(dialog, "Import and label")
    wait_for_jobs(qtbot, workspace)
    assert workspace.lexicon == lexicon
    assert len(workspace.numbers) == count + 2
    assert workspace.project.labels([count, count + 1]).annotated.all()


def test_another_encoding_is_previewed_and_used(qtbot, window, write):
    dialog = drop(qtbot, window, write("cafe.csv", "review,rating\nA lovely café downstairs,5\nRude staff,1\n"))
    pick(qtbot, dialog, "Encoding", "CP1252")
    shown = named(dialog, "As it will be imported", TextTable).model().index(0, 3).data()
    assert shown == "A lovely cafÃ© downstairs"
    assert import_without_training(qtbot, window, dialog).texts[0] == shown


def test_next_month_is_labelled_by_the_current_model_unless_she_asks(qtbot, window, open_page, trained_project, write):
    workspace = open_page(trained_project).workspace
    project = workspace.project
    click(drop(qtbot, window, write("july.csv", "text\nThe staff were rude.\n")), "Import and label")
    wait_until(qtbot, lambda: "That changed no other label" in visible_text(window))
    assert (workspace.run.id, project.summary().annotated.sum()) == (1, 241)

    lse_core.import_reviews(trained_project, [write("august.csv", "text\nA lovely room.\n")])
    workspace.reload()
    click(window, "Label the new reviews")
    wait_for_jobs(qtbot, workspace)
    assert (workspace.run.id, project.summary().annotated.sum()) == (1, 242)

    workspace.curate("", project.aspects.add_terms, 1, ["staff"])
    dialog = drop(qtbot, window, write("september.csv", "text\nA cold breakfast.\n"))
    choose(dialog, "Labels", "Train again: earlier labels may change")
    click(dialog, "Import and train")
    wait_until(qtbot, lambda: "Shares that moved most" in visible_text(window))
    assert str(project.changes().moved_shares[0]) in visible_text(window)
