import datetime

import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QComboBox, QDateEdit

from lse_app.background.queries import Background
from lse_app.transfer.file_preview import FilePreview
from tests.app.driving import choose, click, named, visible_text, wait_until


@pytest.fixture
def show(qtbot, tmp_path):
    background = Background()

    def show(text, encoding="utf-8"):
        (tmp_path / "a.csv").write_text(text, encoding=encoding)
        widget = FilePreview(tmp_path / "a.csv", background)
        qtbot.addWidget(widget)
        widget.show()
        settled(qtbot, widget)
        return widget

    yield show
    background.close()


def settled(qtbot, widget):
    wait_until(qtbot, lambda: not widget.reading)
    return widget.preview


def test_dates_that_need_no_order_show_none(show):
    order = named(show("text,date\nA soft bed,2026-03-04\n"), "Date order", QComboBox)
    assert (order.currentText(), order.isEnabled()) == ("", False)


def test_relative_dates_are_counted_back_from_her_day(qtbot, show):
    widget = show("text,date\nA soft bed,2 weeks ago\n")
    click(widget, "Give the day")
    settled(qtbot, widget)
    named(widget, "Collected on", QDateEdit).setDate(QDate(2026, 3, 15))
    assert settled(qtbot, widget).reviews.dates.tolist() == [datetime.date(2026, 3, 1)]
    assert "left out" not in visible_text(widget)


@pytest.mark.parametrize(
    ("text", "answer", "ratings"),
    [
        ("text,label\nCold soup,0\nA soft bed,4\nFine,2\n", "Out of 4", [1, 5, 3]),
        ("text,Bewertung\nCold soup,1\nA soft bed,5\n", "Bewertung", [1, 5]),
        ("rating,Content\n1,Spa\n5,Spa\n4,Spa\n", "Content", [1, 5, 4]),
    ],
)
def test_a_question_is_answered_with_a_click(qtbot, show, text, answer, ratings):
    widget = show(text)
    assert not widget.ready
    click(widget, answer)
    assert (settled(qtbot, widget).reviews.ratings.tolist(), widget.ready) == (ratings, True)


def test_an_unknown_encoding_and_a_recommendation_are_chosen(qtbot, show):
    widget = show("text,rating,Q7\nОчень чисто и уютно,5,9\n", "cp1251")
    choose(widget, "Encoding", "CP1251")
    settled(qtbot, widget)
    choose(widget, "Recommendation (0–10)", "Q7")
    assert (settled(qtbot, widget).reading.nps, widget.preview.reviews.texts) == ("Q7", ["Очень чисто и уютно"])
