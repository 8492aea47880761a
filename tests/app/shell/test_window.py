import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QHeaderView, QLineEdit, QWidget

from lse_app.background import tasks
from lse_app.shell.faults import report_faults_to
from lse_app.theme.current import theme
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT
from tests.app.driving import choose_file, choose_from_menu_bar, click, named, press, visible_text, wait_until


def test_a_closed_project_is_offered_again(window, imported_project):
    click(window, "Open…")
    choose_file(window, imported_project)
    assert "240 reviews" in visible_text(window)
    press(window, "Ctrl+W")
    assert window.workspace is None
    assert [path.name for path in imported_project.parent.glob("imported*")] == [imported_project.name]
    click(window, "imported hotel")
    assert window.windowTitle() == "imported hotel – LSE Studio"


def test_a_foreign_file_is_refused_and_the_open_project_stays(window, imported_project, tmp_path):
    window.open_project(imported_project)
    foreign = tmp_path / "notes.lse"
    foreign.write_bytes(b"not a project")
    press(window, "Ctrl+O")
    choose_file(window, foreign)
    assert "notes.lse" in visible_text(window.notices)
    assert window.workspace.project.path == imported_project
    assert foreign.read_bytes() == b"not a project"


def test_a_new_project_says_what_to_do_next(window, tmp_path):
    press(window, "Ctrl+N")
    choose_file(window, tmp_path / "新项目.lse")
    assert "No reviews yet" in visible_text(window)


def test_saving_a_copy(qtbot, window, imported_project, tmp_path):
    window.open_project(imported_project)
    press(window, "Ctrl+Shift+S")
    choose_file(window, tmp_path / "copy.lse")
    wait_until(qtbot, lambda: "Saved a copy" in visible_text(window))
    with Project.open(tmp_path / "copy.lse") as copy:
        assert len(copy.reviews) == 240


def test_the_demo_opens_already_training(window):
    click(window, "Chinese reviews")
    assert window.workspace.training is not None
    assert window.workspace.lexicon.aspects[0].name == "房间"
    assert "The findings appear here" in visible_text(window)
    window.show_page("reviews")
    assert "You can keep reading" in visible_text(window)


def test_the_theme_switches_and_is_remembered(window):
    choose_from_menu_bar(window, "&View", "Colours", "Dark")
    assert theme.colours.dark
    assert window.grab().toImage().pixelColor(5, 300).name() == theme.colours.background
    assert window.preferences.theme == "dark"


@pytest.mark.usefixtures("chinese_font")
def test_a_language_switch_keeps_the_project_and_its_filter(qtbot, window, open_page, imported_project):
    open_page(imported_project)
    workspace = window.workspace
    click(window, "Stars: 1")
    choose_from_menu_bar(window, "&View", "Language", "简体中文")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    wait_until(qtbot, lambda: not workspace.selecting)
    assert window.workspace is workspace
    assert window.show_page("reviews").list.model().rowCount() == (workspace.project.reviews.ratings() == 1).sum()


def test_an_unexpected_error_names_its_log_and_the_window_goes_on(qtbot, window, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_log_path", lambda *_, **__: tmp_path)
    report = report_faults_to(window)
    for _ in range(2):
        report(KeyError, KeyError("<b>房间"), None)
    wait_until(qtbot, lambda: str(tmp_path / "lse-studio.log") in visible_text(window))
    assert (tmp_path / "lse-studio.log").read_text(encoding="utf-8").count("KeyError: '<b>房间'") == 2
    click(window, "Carry on")
    report(UserError, UserError("The disk is full."), None)
    assert "The disk is full." in visible_text(window.notices)
    assert named(window, "Import reviews…").isEnabled()


def test_every_control_has_a_name_and_the_window_fits_a_small_screen(window, open_page, trained_project):
    page = open_page(trained_project)
    QCoreApplication.processEvents()
    assert page.minimumSizeHint().width() <= 960
    for widget in window.content.findChildren(QWidget):
        is_control = isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox | QLineEdit)
        reachable = widget.isVisible() and widget.focusPolicy() != Qt.FocusPolicy.NoFocus
        if is_control and reachable and not isinstance(widget, QHeaderView):
            assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), widget
    for name in ("aspects", "insights", "model"):
        window.show_page(name)
    # A 1920 by 1080 screen at 200%.
    assert window.minimumSizeHint().width() <= 960
    assert window.minimumSizeHint().height() <= 500


def test_reading_loads_no_heavy_library(trained_project, tmp_path):
    script = (
        "import sys; from pathlib import Path; from PySide6.QtCore import QSettings\n"
        "from PySide6.QtWidgets import QApplication; from lse_app.shell.main_window import MainWindow, Preferences\n"
        "app = QApplication([]); window = MainWindow(Preferences(QSettings(sys.argv[2], QSettings.IniFormat)))\n"
        "window.open_project(Path(sys.argv[1])); window.grab(); window.close()\n"
        "import lse_app.transfer.import_dialog, lse_app.transfer.export_dialog, lse_core.workflows.demo\n"
        "import pickle; pickle.loads(sys.stdin.buffer.read())\n"
        "print(*sorted({'numba', 'scipy', 'sklearn', 'rjieba', 'pyqtgraph'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", script, trained_project, tmp_path / "settings.ini"]
    from_a_worker = pickle.dumps(tasks.train(trained_project, SILENT))
    assert subprocess.run(command, input=from_a_worker, capture_output=True, check=True).stdout.strip() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("setting", "fix"),
    [
        ({"QT_QPA_PLATFORM": "xcb"}, "lse --help"),
        # Qt gives up on a plugin that is absent as on one whose libraries are. The display is never opened.
        ({"QT_QPA_PLATFORM": "absent", "DISPLAY": "unused"}, "apt install libegl1"),
    ],
)
def test_without_a_display_or_its_libraries_the_message_names_the_fix(setting, fix):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command = [sys.executable, "-c", "from lse_app.window import launch; launch(None, None)"]
    result = subprocess.run(command, capture_output=True, text=True, env=environment | setting)
    assert result.returncode == 2
    assert fix in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems come with a Chinese font")
def test_without_a_chinese_font_the_window_names_the_fix_in_english(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>", encoding="utf-8")
    script = (
        "import sys; from PySide6.QtCore import QSettings; from tests.app.driving import visible_text\n"
        "from PySide6.QtWidgets import QApplication; from lse_app.shell.main_window import MainWindow, Preferences\n"
        "app = QApplication([]); preferences = Preferences(QSettings(sys.argv[1], QSettings.IniFormat))\n"
        "preferences.language = 'zh'; window = MainWindow(preferences); window.show()\n"
        "print(ascii(visible_text(window)))"
    )
    environment = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    command = [sys.executable, "-c", script, tmp_path / "settings.ini"]
    shown = subprocess.run(command, capture_output=True, text=True, env=environment, cwd=Path(__file__).parents[3])
    assert "without a Chinese font" in shown.stdout, shown.stderr
    assert "apt install fonts-noto-cjk" in shown.stdout
    assert "Drop your reviews here" in shown.stdout
