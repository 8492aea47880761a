"""The examples in the manual work as they are written."""

import re
from pathlib import Path

import pytest

import lse_core
from lse_core.lexicon.files import read_lexicon

DOCS = Path(__file__).parents[3] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(examples("python-api.md", "python")), {})
    output = capsys.readouterr().out
    assert "but the staff were rude. service" in output
    assert "The last run is still the current one." in output
    assert (tmp_path / "results" / "sentences.csv").exists()


def test_every_name_of_the_api_exists_and_is_documented():
    page = (DOCS / "python-api.md").read_text(encoding="utf-8").lower()
    assert [name for name in lse_core.__all__ if getattr(lse_core, name).__name__.lower() not in page] == []


def test_the_csv_examples_are_taken(trained_project, tmp_path):
    for name, text in zip(("aspects.csv", "labels.csv"), examples("commands.md", "csv"), strict=True):
        (tmp_path / name).write_text(text, encoding="utf-8")
    lexicon = read_lexicon(tmp_path / "aspects.csv")
    assert (lexicon.aspects[0].exclusions, lexicon.sentiment_words) == (("服务费",), {"踩雷": -1})
    result = lse_core.import_labels(trained_project, tmp_path / "labels.csv")
    assert (result.taken, result.notes) == (3, [])


def test_the_three_level_example_runs():
    pytest.importorskip("textblob")
    (example,), names = examples("models.md", "python"), {}
    exec(example, names)
    assert names["review"].label == "happy"


def test_the_project_example_runs(trained_project_zh, monkeypatch):
    monkeypatch.chdir(trained_project_zh.rename(trained_project_zh.with_name("hotels.lse")).parent)
    (example,), names = examples("project-file.md", "python"), {}
    exec(example, names)
    assert all("隔音" in text for text in names["reviews"].texts)
    assert len(names["labels"].offsets) == len(names["reviews"]) + 1 > 1
