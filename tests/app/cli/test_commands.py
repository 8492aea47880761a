import io
import json
import os
import signal
import subprocess
import sys

import pytest

from lse_app.cli.arguments import parse
from lse_app.cli.commands import open_window
from lse_app.cli.console import ConsoleProgress
from lse_app.cli.main import main
from lse_core.models.settings import Settings
from lse_core.project.project import Project
from lse_core.workflows.exporting import TABLES
from tests.tables import read_csv, sample_file, write_csv

LSE = [sys.executable, "-m", "lse_app.cli"]


@pytest.fixture
def lse(capsys, tmp_path, monkeypatch):
    """Runs a command in `tmp_path`, and gives its status, output and error output."""
    monkeypatch.chdir(tmp_path)
    handler = signal.getsignal(signal.SIGTERM)
    yield lambda *arguments: (main([str(argument) for argument in arguments]), *capsys.readouterr())
    signal.signal(signal.SIGTERM, handler)


def test_the_whole_job_step_by_step(lse, tmp_path):
    count = len(read_csv(sample_file("zh")))
    assert f"{count} added" in lse("import", "酒店.lse", sample_file("zh"))[1]
    assert f"Rows 2-{count + 1}: It repeats" in lse("import", "酒店.lse", sample_file("zh"))[1]
    assert lse("aspects", "酒店.lse", "hotel")[1].startswith("房间: ")
    status, output, progress = lse("train", "酒店.lse", "--seed", 3, "--extraction-size", 0.4)
    assert (status, f"in {count} reviews" in output, "Annotating reviews..." in progress) == (0, True, True)
    with Project.open("酒店.lse") as project:
        assert project.runs.current().settings == Settings(seed=3, extraction_size=0.4)
    write_csv(tmp_path / "labels.csv", ["review_id", "start", "end", "aspects"], [1, 0, 12, "价格"])
    assert lse("labels", "酒店.lse", "labels.csv", "-q") == (0, "Took 1 correction.\n", "")
    assert "Go back: lse restore PROJECT 1." in lse("train", "酒店.lse", "--preset", "paper")[1]
    assert lse("restore", "酒店.lse", 1)[1].startswith("The labels now come from run 1.\nSince run 2")
    files = {table: f"{table}.csv" for table in TABLES} | {"labels": "labels.jsonl"}
    assert [lse("export", "酒店.lse", *each)[0] for each in files.items()] == [0] * len(TABLES)
    assert read_csv("sentences.csv")[0]["aspects"] == "价格"
    assert lse("annotate", "酒店.lse", sample_file("en"), "--out", "new")[0] == 0
    assert len(read_csv("new/reviews.csv")) == len(read_csv(sample_file("en")))


def test_imports_are_listed_accounted_for_and_removed(lse, tmp_path):
    rows = [[n, f"Bed number {n} was soft.", f"odd {n}" if n % 20 == 0 else 1 + n % 5] for n in range(4000)]
    write_csv(tmp_path / "ours.csv", ["id", "text", "rating"], *rows)
    output = lse("import", "p.lse", "ours.csv", "--name", "Us")[1]
    assert all(line in output for line in ("Text: text", "Rating: rating, out of 5", "Encoding: ", "(200 rows)"))
    assert len(output) < 600
    assert lse("import", "other.lse", "ours.csv", "--all-rows", "--dry-run")[1].count("Kept without a rating") == 200
    assert not (tmp_path / "other.lse").exists()
    lse("import", "p.lse", sample_file())
    assert [line.split(",")[0] for line in lse("imports", "p.lse")[1].splitlines()] == [
        "1. Us: 4",
        "2. hotel_en.csv: 240 reviews",
    ]
    assert lse("remove", "p.lse")[0] == 2
    assert lse("remove", "p.lse", "--where", "brnach=North")[0] == 2
    assert "Nothing has been removed" in lse("remove", "p.lse", "--import", 2, "--dry-run")[1]
    assert "Removed 240 reviews." in lse("remove", "p.lse", "--import", 2)[1]
    assert "Removed 2 reviews." in lse("remove", "p.lse", "--id", 1, 2)[1]
    assert "Removed 1 review." in lse("remove", "p.lse", "--search", '"number 77 was"')[1]
    assert lse("imports", "p.lse")[1].startswith("1. Us: 3,997 reviews")


def test_options_overrule_the_guesses(lse, tmp_path):
    write_csv(tmp_path / "in.csv", ["id", "a", "b", "n", "day"], ["x", "Soft bed", "Thin walls", 4, "02/03/2026"])
    options = "--text b --text 2 --rating n --scale 10 --id none --date day --date-order dmy --encoding utf-8 --header"
    assert lse("import", "p.lse", "in.csv", *options.split())[0] == 0
    with Project.open("p.lse") as project:
        review = project.reviews.read([0])
    assert (review.texts, review.ratings[0], str(review.dates[0])) == (["Thin walls\nSoft bed"], 2, "2026-03-02")
    assert review.ids != ["x"]


def test_evaluate_prints_each_task_and_the_mean(lse, tmp_path):
    for task, rating in (("right", 5), ("wrong", 1)):
        (tmp_path / task).mkdir()
        write_csv(tmp_path / task / "reviews.csv", ["id", "text", "rating"], ["g", "A wonderful bed.", ""])
        write_csv(tmp_path / task / "aspects.csv", ["aspect", "term"], ["room", "bed"])
        (tmp_path / task / "gold.jsonl").write_text(json.dumps({"id": "g", "rating": rating}), encoding="utf-8")
    table = [line.split()[:3] for line in lse("evaluate", "right", "wrong")[1].splitlines()]
    assert table == [
        ["task", "review", "aspect"],
        ["right", "100.0", "-"],
        ["wrong", "0.0", "-"],
        ["mean", "50.0", "-"],
    ]
    assert json.loads(lse("evaluate", "right", "--json")[1]) == {"right": {"review": 100.0}}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("anlyze", "analyze"),
        ("analyze gone.csv --aspects hotel --out o", "gone.csv"),
        ("analyze in.csv --aspects hostel --out o", "hotel"),
        ("analyze in.csv --aspects in.csv --out o", "aspect,term"),
        ("analyze in.csv --aspects hotel --out in.csv", "in.csv cannot be written"),
        ("analyze in.csv --aspects hotel --out o --seed -1", "seed"),
        ("analyze in.csv --aspects hotel --out o --cost nan", "C must"),
        ("import p.lse in.csv --text body", "body"),
        ("import p.lse in.csv --encoding klingon", "klingon"),
        ("import p.lse .", "cannot be opened"),
        ("import in.csv in.csv", "not an LSE Studio project"),
        (f"import {'p' * 300}.lse in.csv", "ppp"),
        ("train gone.lse", "gone.lse"),
        ("export gone.lse reviews out.csv", "gone.lse"),
        ("annotate gone.lse in.csv --out o", "gone.lse"),
        ("evaluate .", "gold.jsonl"),
        ("experiment chain gone", "gone"),
        ("experiment explanations gone", "gone"),
        ("gone.lse", "gone.lse"),
    ],
    ids=lambda value: value[:50],
)
def test_a_mistake_gets_status_2_and_one_message_and_leaves_nothing(lse, tmp_path, command, cause):
    write_csv(tmp_path / "in.csv", ["text"], ["The bed was soft."])
    status, output, error = lse(*command.split())
    messages = [line for line in error.splitlines() if not line.endswith("...")]
    assert (status, output, len(messages)) == (2, "", 1)
    assert cause in messages[0]
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


@pytest.mark.parametrize(
    ("arguments", "project", "demo"),
    [([], "None", None), (["a.lse"], "a.lse", None), (["--demo"], "None", ""), (["--demo", "zh"], "None", "zh")],
)
def test_without_a_command_the_window_opens(arguments, project, demo):
    options = parse(arguments)
    assert (options.run, str(options.project), options.demo) == (open_window, project, demo)


def test_a_terminal_gets_bars(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", Terminal())
    with ConsoleProgress(quiet=False) as progress:
        progress.stage("Checking")
        progress.advance()
        progress.stage("Reading", 2000)
        progress.advance(3000)
    assert "Checking..." in sys.stderr.getvalue()
    assert "0/2,000" in sys.stderr.getvalue()


def test_analyze_needs_neither_qt_nor_a_unicode_console(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    command = [*LSE, "analyze", sample_file("zh"), "--aspects", "hotel", "--out", tmp_path / "结果"]
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    assert rb"\u7ed3\u679c" in done.stdout
    assert b"numpy" in done.stderr
    assert not [name for name in (b"PySide6", b"sklearn", b"xlsxwriter") if name in done.stderr]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_ctrl_c_stops_cleanly(tmp_path):
    rows = ([f"The bed in room {n} was soft."] for n in range(100_000))
    command = [*LSE, "analyze", write_csv(tmp_path / "in.csv", ["text"], *rows), "--aspects", "hotel", "--out", "out"]
    listen = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731 (a background job inherits SIG_IGN)
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, preexec_fn=listen) as process:
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        error = process.stderr.read()
    assert (process.returncode, error.splitlines()[-1]) == (130, "lse: Cancelled.")
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]
