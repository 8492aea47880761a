import pytest
from PySide6.QtWidgets import QTabBar

from tests.app.driving import open_tab, wait_until

WIDTH = 948  # a 1920 by 1080 screen at 200%, less a scroll bar: a page never scrolls sideways
HEIGHT = 600  # and does not scroll at all on a 1280 by 720 one


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_tab_of_every_page_fits_a_small_screen(qtbot, window, trained_project, language):
    window.set_language(language)
    window.open_project(trained_project)
    for name in ("reviews", "aspects", "insights", "model"):
        page = window.show_page(name)
        tabs = page.findChild(QTabBar)
        for title in [tabs.tabText(place) for place in range(tabs.count())] if tabs else [""]:
            wait_until(qtbot, lambda page=page: not getattr(page, "busy", False))
            if title:
                open_tab(page, title)
            least = page.minimumSizeHint()
            assert least.width() <= WIDTH, (name, title)
            assert least.height() <= HEIGHT, (name, title)
