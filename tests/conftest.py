"""Projects that are built once for a test run from the sample reviews, and copied for each test."""

import os
import shutil
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest

import lse_core
from lse_core.models.encoder import source
from lse_core.models.settings import PRESETS

try:
    import PySide6.QtWidgets  # noqa: F401
except ImportError as error:
    if os.environ.get("CI"):
        raise
    # A machine without a desktop lacks Qt's system libraries. Everything but the window can still be tested.
    collect_ignore = [path for path in Path(__file__).with_name("app").iterdir() if path.name != "cli"]
    LEFT_OUT = f"The window's tests were left out, as Qt cannot load ({error}). See docs/installing.md."

    def pytest_addoption(pluginmanager):
        pluginmanager.set_blocked("pytest-qt")

    def pytest_terminal_summary(terminalreporter):
        terminalreporter.write_line(LEFT_OUT, yellow=True)


@pytest.fixture(scope="session")
def effort():
    """`effort(usual, long)` is how many random cases to try: the second where LSE_LONG_TESTS is set."""
    return lambda usual, long: long if os.environ.get("LSE_LONG_TESTS") else usual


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
                lse_core.import_reviews(draft, [files("lse_resources") / "samples" / f"hotel_{language}.csv"])
                lse_core.set_aspects(draft, "hotel", language)
            draft.rename(path)
        return path

    return original


@pytest.fixture(scope="session")
def demo_original(tmp_path_factory):
    """`demo_original(language)` is the trained demo, whose further reviews repeat some themes."""
    folder = tmp_path_factory.mktemp("demos")

    @cache
    def original(language):
        lse_core.create_demo(folder / f"{language}.lse", language)
        lse_core.train(folder / f"{language}.lse")
        return folder / f"{language}.lse"

    return original


@pytest.fixture
def encoder(tmp_path_factory, monkeypatch):
    """The real sentence encoder's folder. It is downloaded only where CI is set. Tests share one cache of vectors."""
    if not source.installed():
        pytest.skip("needs the thorough extra")
    if os.environ.get("CI") and not source.find_encoder():
        source.download_encoder()
    if not (folder := source.find_encoder()):
        pytest.skip("needs the sentence encoder; set CI=1 to download it")
    cache, config = tmp_path_factory.getbasetemp() / "cache", tmp_path_factory.mktemp("config")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: cache)
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: config)
    source.choose_encoder(folder)
    return folder


@pytest.fixture(params=PRESETS)
def preset(request):
    if request.param == "thorough":
        request.getfixturevalue("encoder")
    return request.param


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


@pytest.fixture(autouse=True)
def own_vector_cache(tmp_path_factory, monkeypatch):
    """A removal clears the cache, which must never be the developer's."""
    cache = tmp_path_factory.getbasetemp() / "cache"
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: cache)
