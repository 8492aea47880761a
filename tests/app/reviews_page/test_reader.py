import csv
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QApplication

import lse_core
from lse_app.theme.current import font, theme
from lse_app.widgets.text_layout import WrappedText
from lse_core.reviews.options import ImportOptions
from lse_core.text.legible import legible
from tests.app.driving import named, press, visible_text

ODD = [
    "😀😀𠮷𠮷 We came on Friday.\r\n\r\n\r\n😀 The room was <b>filthy</b> &amp; &lt;i&gt;cold!\r\n***\r\n𠮷 房间很差。",
    "The staff were rude. 房间很大，" * 11_200,
    "很差的房间" * 60_000,
    "!!! ???",
    "La habitación estaba muy sucia<br>pero el lugar es bueno",
]


@pytest.fixture(scope="module")
def odd_project(sample_project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd")
    with (folder / "odd.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("review", "rating"), *((text, 2) for text in ODD)])
    project = shutil.copyfile(sample_project("en", False), folder / "odd.lse")
    lse_core.import_reviews(project, folder / "odd.csv", ImportOptions(scale=5))
    lse_core.train(project)
    return project


@pytest.fixture
def read(open_page, odd_project, tmp_path):
    page = open_page(shutil.copyfile(odd_project, tmp_path / "odd.lse"))

    def read(place):
        page.list.go_to(240 + place)
        return page.reader

    return read


@pytest.mark.parametrize("place", range(len(ODD)))
def test_rows_show_every_character_and_mark_exactly_the_sentences(read, place):
    reader = read(place)
    review, rows = reader.review, reader.view.sentences.rows
    rows = [rows[number] for number in range(len(rows))]
    assert "".join("".join(row.text for row in rows).split()) == "".join(legible(ODD[place]).split())
    marked = [""] * len(review.labels.start)
    for row in rows:
        if row.sentence is not None:
            marked[row.sentence] += row.text[slice(*row.span)]
    assert marked == [legible(review.text[slice(*review.span(sentence))]) for sentence in range(len(marked))]


def test_another_language_is_said_to_be_unread(read):
    reader = read(4)
    assert "neither Chinese nor English" in visible_text(reader)
    assert named(reader, "No label").isVisible()
    assert "neither Chinese nor English" not in visible_text(read(0))


def test_a_span_is_measured_in_code_points(qapp):
    text, metrics = "😀𠮷\r\n\n😀𠮷 the room 😀", QFontMetricsF(font(15))
    start = text.index("the")
    [box] = WrappedText(text, font(15), 1000, 25).boxes(start, start + len("the room"))
    assert box.top() // 25 == 2
    assert box.left() == pytest.approx(metrics.horizontalAdvance("😀𠮷 "), abs=1)
    assert box.width() == pytest.approx(metrics.horizontalAdvance("the room"), abs=1)


def test_markup_is_read_but_never_rendered_and_explanations_are_filled(window, read):
    reader = read(0)
    review, view = reader.review, reader.view
    row = next(row for row in range(view.model().rowCount()) if "was filthy & <i>cold" in view.sentences.rows[row].text)
    view.go_to(row)
    view.setFocus()
    press(window, "Ctrl+C")
    assert QApplication.clipboard().text() == legible(review.text[slice(*review.span(view.sentence))])
    colour = review.aspects_of(view.sentence)[0].colour

    def filled_pixels():
        image = view.viewport().grab(view.visualRect(view.currentIndex())).toImage()
        return sum(image.pixelColor(x, 9).name() == theme.colours.fill(colour) for x in range(45, 400))

    widths = {}
    for _ in range(2):
        widths[bool(reader.review.labels.explanation[view.sentence])] = filled_pixels()
        press(window, "E")
    assert widths[True] > 150
    assert widths[False] == 0


def test_only_the_visible_part_of_a_huge_review_is_laid_out(window, read, monkeypatch):
    laid_out = []
    wrap = WrappedText.__init__
    monkeypatch.setattr(
        WrappedText, "__init__", lambda self, text, *rest: (laid_out.append(text), wrap(self, text, *rest))[1]
    )
    view = read(1).view
    view.setFocus()
    press(window, "Ctrl+End")
    window.grab()
    assert view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole).startswith("房间很大")
    assert view.viewport().rect().intersects(view.visualRect(view.currentIndex()))
    assert sum(map(len, laid_out)) < 30_000


def test_a_long_text_without_labels_is_cut_between_words(open_page, imported_project, tmp_path):
    (tmp_path / "long.txt").write_text("wonderful breakfast room " * 100, encoding="utf-8")
    lse_core.import_reviews(imported_project, tmp_path / "long.txt")
    page = open_page(imported_project)
    page.list.go_to(240)
    rows = page.reader.view.sentences.rows
    assert len(rows) > 3
    assert {word for number in range(len(rows)) for word in rows[number].text.split()} == {
        "wonderful",
        "breakfast",
        "room",
    }
