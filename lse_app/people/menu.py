"""The Together menu, and what greets a colleague who opens a sample."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lse_app.people.naming import Naming
from lse_app.translation import tr
from lse_app.widgets.files import ask_to_open
from lse_app.workspace import Workspace
from lse_core.project.filters import Filter, View

Command = tuple[str, Callable[[], object], str]  # a title, what it does, and its keys


def together_commands(window: QWidget, workspace: Workspace, naming: Naming) -> list[Command]:
    """The dialogs are imported when they are asked for, so that the window starts without their workflows."""

    def send() -> None:
        from lse_app.people.sample_dialog import SampleDialog

        SampleDialog(workspace, window).open()

    def take() -> None:
        filters = f"{tr('Samples and labels')} (*.lse *.xlsx *.csv *.jsonl);;{tr('All files')} (*)"
        ask_to_open(window, tr("Take labels from a file"), filters, preview, workspace.project.path.parent)

    def preview(file: Path) -> None:
        from lse_app.people.taking_dialog import TakingDialog

        TakingDialog(workspace, file, window).open()

    def show_agreement() -> None:
        from lse_app.people.agreement_dialog import AgreementDialog

        AgreementDialog(workspace, window).open()

    return [
        (tr("Send a sample…"), partial(naming.require, send), "Ctrl+Shift+E"),
        (tr("Take labels from a file…"), partial(naming.require, take), "Ctrl+L"),
        (tr("Decide conflicts"), partial(workspace.show_reviews, Filter(view=View.CONFLICTS)), "Ctrl+D"),
        (tr("Agreement…"), show_agreement, "Ctrl+K"),
        (tr("Your name…"), naming.ask, ""),
    ]


def begin_sample(workspace: Workspace, naming: Naming) -> None:
    workspace.set_filter(Filter(view=View.CHECK_NEXT))
    if not workspace.project.corrections.author:
        naming.ask()
