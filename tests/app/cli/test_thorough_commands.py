"""Nothing is downloaded unless it was asked for."""

import io
import sys

import pytest

from lse_app.cli.main import main
from lse_core.models.encoder import source
from lse_core.models.settings import Settings
from lse_core.project.project import Project
from lse_core.support.messages import UserError


@pytest.fixture
def train(imported_project, monkeypatch, capsys):
    """Trains a project that is set to the preset, on a computer without the encoder. Returns standard error."""

    def download(progress):
        raise UserError("The download began.")

    monkeypatch.setattr(source, "installed", lambda: True)
    monkeypatch.setattr(source, "find_encoder", lambda: None)
    monkeypatch.setattr(source, "download_encoder", download)
    with Project.open(imported_project) as project:
        project.curation.set_settings(Settings("thorough"))

    def train(*options, typed=None):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        for stream in (sys.stdin, sys.stderr):
            monkeypatch.setattr(stream, "isatty", lambda: typed is not None)
        assert main(["train", str(imported_project), "--quiet", *options]) == 2
        return capsys.readouterr().err

    return train


@pytest.mark.parametrize(("typed", "agreed"), [("y\n", True), ("\n", False), ("no\n", False), ("", False)])
def test_a_terminal_is_asked(train, typed, agreed):
    said = train("--preset", "thorough", typed=typed)
    assert "[y/N]" in said
    assert ("The download began." in said) == agreed


def test_a_script_that_names_the_preset_is_told_what_is_downloaded(train):
    said = train("--preset", "thorough")
    assert source.NAME in said
    assert "The download began." in said


def test_a_projects_setting_is_no_consent(train):
    assert "Add --preset thorough" in train()


def test_a_folder_without_the_encoder_is_refused(train, tmp_path):
    assert "lacks config.json" in train("--encoder", str(tmp_path))
    assert "is for the thorough preset" in train("--preset", "default", "--encoder", str(tmp_path))
