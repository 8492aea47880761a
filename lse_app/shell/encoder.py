"""Getting the thorough preset's encoder: from Hugging Face if the analyst agrees, or from a folder."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import Button
from lse_app.widgets.dialogs import tell
from lse_app.widgets.files import ask_for_folder
from lse_app.workspace import Workspace
from lse_core.models.encoder import source
from lse_core.support.messages import UserError


def ask_for_encoder(parent: QWidget, workspace: Workspace) -> None:
    """Training starts once the encoder is there."""

    def download() -> None:
        workspace.start_job(tr("Download"), source.download_encoder, done=lambda _: workspace.train())

    def browse() -> None:
        dialog.reject()
        ask_for_folder(parent, tr("The sentence encoder's folder"), choose)

    def choose(folder: Path) -> None:
        try:
            source.choose_encoder(folder)
        except UserError as error:
            workspace.complain(error)
        else:
            workspace.train()

    text = tr(
        "The thorough preset needs {name} ({megabytes} MB), once. It comes from Hugging Face, and no review is sent. "
        "If you cannot reach that site, choose a folder that holds a copy.",
        name=source.NAME,
        megabytes=source.MEGABYTES,
    )
    dialog = tell(parent, tr("Download the sentence encoder?"), text, tr("Download"), cancellable=True)
    dialog.footer.insertWidget(0, Button(tr("Choose a folder…"), browse))
    dialog.accepted.connect(download)
