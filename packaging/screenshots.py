"""Draws docs/images/ from the model-written samples, with no display: `python packaging/screenshots.py`.

The pictures in the repository use the fonts Noto Sans and Noto Sans CJK.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QTabBar, QWidget

from lse_app.background.queries import Query
from lse_app.reviews_page.page import ReviewsPage
from lse_app.shell.main_window import MainWindow
from lse_app.shell.preferences import Preferences
from lse_app.transfer.import_dialog import ImportDialog
from lse_core.project.filters import Filter, View
from lse_core.workflows.demo import create_demo
from lse_core.workflows.training import train

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


@contextmanager
def demo_window(language: str) -> Iterator[MainWindow]:
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "demo.lse"
        create_demo(project, language)
        train(project)
        preferences = Preferences(QSettings(str(Path(folder) / "settings.ini"), QSettings.Format.IniFormat))
        preferences.language, preferences.theme = language, "light"
        window = MainWindow(preferences)
        window.resize(1280, 692)  # a whole number of rows
        window.show()
        window.open_project(project)
        try:
            yield window
        finally:
            window.close()


def settle(widget: QWidget) -> None:
    """One answer may lead to the next question, so wait for a spell of calm."""
    calm = 0
    while calm < 10:
        QApplication.processEvents()
        time.sleep(0.02)
        calm = 0 if any(query.busy for query in widget.findChildren(Query)) else calm + 1


def save(widget: QWidget, name: str) -> None:
    settle(widget)
    widget.grab().save(str(IMAGES / f"{name}.png"), quality=0)  # for a PNG, the tightest compression


def read(window: MainWindow, review: int, sentence: int) -> None:
    page = window.show_page("reviews")
    assert isinstance(page, ReviewsPage)
    settle(window)
    place = window.workspace.numbers.tolist().index(review)
    page.list.go_to(place)
    page.list.scrollTo(page.list.model().index(place - 2, 0), page.list.ScrollHint.PositionAtTop)
    page.reader.view.go_to(sentence)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    IMAGES.mkdir(exist_ok=True)
    QApplication([])
    with demo_window("zh") as window:
        window.workspace.set_filter(Filter(view=View.HIDDEN_COMPLAINTS))
        read(window, review=237, sentence=3)
        save(window, "reviews-zh")
    with demo_window("en") as window:
        read(window, review=208, sentence=1)
        save(window, "reviews")
        window.show_page("aspects")
        save(window, "aspects")
        insights = window.show_page("insights")
        save(window, "insights")
        insights.findChild(QTabBar).setCurrentIndex(1)
        save(window, "themes")
        window.set_theme("dark")
        window.workspace.show_reviews(Filter(view=View.CHECK_NEXT))
        save(window, "check-next")
        window.set_theme("light")
        window.close_project()
        window.import_files([Path(str(files("lse_resources") / "samples" / "hotel_en.csv"))])
        dialog = window.findChild(ImportDialog)
        dialog.set_place(Path("hotel_en.lse"))
        dialog.resize(1000, 480)
        save(dialog, "import")
        dialog.reject()


if __name__ == "__main__":
    main()
