"""Projects that are built once for a test run from the sample reviews, and copied for each test."""

import shutil

import pytest

import lse_core


@pytest.fixture(scope="session")
def sample_project(tmp_path_factory):
    """`sample_project(language, trained)` is the path of an original, which no test may open."""
    folder = tmp_path_factory.mktemp("samples")

    def original(language, trained):
        path = folder / f"{language}-{'trained' if trained else 'imported'}.lse"
        if not path.exists():
            draft = path.with_suffix(".draft")
            if trained:
                shutil.copyfile(original(language, False), draft)
                lse_core.train(draft)
            else:
                lse_core.create_demo(draft, language)
            draft.rename(path)
        return path

    return original


@pytest.fixture
def imported_project(sample_project, tmp_path):
    """The English sample with the hotel starter, not yet trained."""
    return shutil.copyfile(sample_project("en", False), tmp_path / "imported hotel.lse")


@pytest.fixture
def trained_project(sample_project, tmp_path):
    return shutil.copyfile(sample_project("en", True), tmp_path / "trained hotel.lse")


@pytest.fixture
def trained_project_zh(sample_project, tmp_path):
    return shutil.copyfile(sample_project("zh", True), tmp_path / "酒店.lse")
