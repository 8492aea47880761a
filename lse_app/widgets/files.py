"""File dialogs that leave the event loop running, and the places that they suggest."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

import platformdirs
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from lse_app.translation import tr


def demo_folder() -> Path:
    return platformdirs.user_data_path("LSE Studio", appauthor=False)


def usual_folder(project: Path) -> Path:
    """Beside the project, unless that is a demo, whose folder is hidden."""
    return platformdirs.user_documents_path() if project.parent == demo_folder() else project.parent


def new_project_path(name: str) -> Path:
    folder = platformdirs.user_documents_path()
    paths = (folder / (f"{name}.lse" if number == 1 else f"{name} {number}.lse") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def show_folder(file: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(file.parent)))


def project_filter() -> str:
    return f"{tr('LSE Studio projects')} (*.lse)"


def ask_to_open(
    parent: QWidget, title: str, filters: str, chosen: Callable[[Path], object], folder: Path | None = None
) -> None:
    dialog = _dialog(parent, title, filters, lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    if folder:
        dialog.setDirectory(str(folder))
    dialog.open()


def ask_to_open_several(parent: QWidget, title: str, filters: str, chosen: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(parent, title, filters, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, "", lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, filters: str, suggested: Path, chosen: Callable[[Path], object], replace: bool = True
) -> None:
    """Without `replace`, the dialog does not offer to replace a file, since the caller will refuse to."""
    dialog = _dialog(parent, title, filters, lambda paths: chosen(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replace)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.setDirectory(str(suggested.parent))
    dialog.selectFile(suggested.name)
    dialog.open()


def _dialog(parent: QWidget, title: str, filters: str, chosen: Callable[[list[Path]], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title, filter=filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # For desktops with no dialog of their own. Qt's catalogue lacks these labels, and the words of its detailed view.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.accepted.connect(lambda: chosen([Path(name) for name in dialog.selectedFiles()]))
    return dialog
