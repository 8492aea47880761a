import multiprocessing
import os
import threading

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


def pytest_configure(config):
    config.addinivalue_line("qt_log_ignore", "^This plugin does not support")  # said by the offscreen platform


@pytest.fixture
def window(qtbot, tmp_path, monkeypatch):
    """The main window on its welcome page, in English and light, with its settings and log in a temporary folder."""
    from PySide6.QtCore import QEvent, QSettings
    from PySide6.QtWidgets import QApplication

    from lse_app.shell.main_window import MainWindow
    from lse_app.shell.preferences import Preferences

    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "documents")
    threads = set(threading.enumerate())
    preferences = Preferences(QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat))
    preferences.language, preferences.theme = "en", "light"
    window = MainWindow(preferences)
    window.resize(1280, 720)
    with qtbot.waitActive(window, timeout=60_000):
        window.show()
    yield window
    window.close_project()
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    leaked = [thread for thread in set(threading.enumerate()) - threads if not thread.name.startswith("Dummy")]
    assert not leaked, "a thread outlived the window"
    assert not multiprocessing.active_children(), "a worker outlived the window"


@pytest.fixture
def open_page(window):
    """`open_page(path, "aspects")` opens the project and returns that page."""

    def open_page(path, name="reviews"):
        window.open_project(path)
        return window.show_page(name)

    return open_page


@pytest.fixture
def chinese_font(qapp):
    """Without one the window stays in English."""
    from lse_app.translation import has_chinese_font

    if not (has_chinese_font() or os.environ.get("CI")):
        pytest.skip("needs a Chinese font")
