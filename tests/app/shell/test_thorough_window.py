"""The window asks before it downloads the encoder."""

import pytest

from lse_core.models.encoder import source
from lse_core.models.settings import Settings
from tests.app.driving import choose_file, click, visible_text, wait_for_jobs


@pytest.fixture
def workspace(open_page, imported_project, monkeypatch):
    """Set to the preset, on a computer that has the extra but no encoder. Training has been asked for."""
    monkeypatch.setattr("lse_app.workspace.installed", lambda: True)
    monkeypatch.setattr("lse_app.workspace.find_encoder", lambda: None)
    workspace = open_page(imported_project, "model").workspace
    workspace.project.curation.set_settings(Settings("thorough"))
    workspace.train()
    return workspace


def no_download(progress):
    pass


def test_cancelling_the_question_starts_nothing(window, workspace):
    assert source.NAME in visible_text(window)
    click(window, "Cancel")
    assert workspace.jobs.current is None


def test_training_follows_the_download(qtbot, window, workspace, monkeypatch):
    monkeypatch.setattr(source, "download_encoder", no_download)
    workspace.project.curation.set_settings(Settings())
    click(window, "Download")
    assert workspace.jobs.current.title == "Download"
    wait_for_jobs(qtbot, workspace)
    assert workspace.run


def test_a_folder_without_the_encoder_is_refused(window, workspace, tmp_path):
    click(window, "Choose a folder…")
    choose_file(window, tmp_path)
    assert "lacks config.json" in visible_text(window)
    assert workspace.jobs.current is None
