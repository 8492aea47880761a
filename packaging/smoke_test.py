"""Use an installed or stand-alone `lse` as a new user would: python packaging/smoke_test.py PATH/TO/lse [WINDOWED.exe]

It needs a display and only Python's standard library. Everything is done twice, from different folders with spaces
and Chinese in their names, and the second time nothing may be compiled.
"""

import csv
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

SAMPLES = Path(__file__).resolve().parent.parent / "resources" / "samples"
PATIENCE_SECONDS = 600


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {complaint}")


def become_new_user(home: Path) -> None:
    for name in [name for name in os.environ if name.startswith(("XDG_", "PYTHON", "NUMBA_"))]:
        del os.environ[name]
    os.environ.setdefault("XAUTHORITY", str(Path.home() / ".Xauthority"))
    os.environ.update(HOME=str(home), WIN_PD_OVERRIDE_LOCAL_APPDATA=str(home), NUMBA_DEBUG_CACHE="1")


def run(lse: Path, *arguments: str | Path) -> bytes:
    done = subprocess.run([lse, *arguments], capture_output=True, timeout=PATIENCE_SECONDS)
    require(done.returncode == 0, f"lse {arguments[0]}: {done.stderr!a}")
    return done.stdout


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def check_sentences(path: Path) -> None:
    rows = rows_of(path)
    require({"positive", "negative"} <= {row["sentiment"] for row in rows}, f"{path.name!a} lacks sentiments")
    require(any(row["aspects"] for row in rows), f"{path.name!a} lacks aspects")


def use_commands(lse: Path) -> bytes:
    output = run(lse, "--version")
    for language, encoding in (("en", "utf-8"), ("zh", "gb18030")):
        reviews, out = Path(f"评论 {language}.csv"), Path(f"结果 {language}")
        reviews.write_bytes((SAMPLES / f"hotel_{language}.csv").read_text(encoding="utf-8-sig").encode(encoding))
        output += run(lse, "analyze", reviews, "--out", out)  # with the aspects that it proposes
        check_sentences(out / "sentences.csv")
        output += run(lse, "export", out / "project.lse", "themes", out / "主题.csv")
        require(rows_of(out / "主题.csv"), f"no theme was found in {reviews.name!a}")
    run(lse, "export", out / "project.lse", "reviews", "评论.xlsx")
    run(lse, "import", "再次 导入.lse", "评论.xlsx")
    run(lse, "report", out / "project.lse", "报告.html", "--language", "zh")
    require("<svg" in Path("报告.html").read_text(encoding="utf-8"), "the report has no charts")
    run(lse, "report", out / "project.lse", "报告.pdf")
    require(Path("报告.pdf").read_bytes().startswith(b"%PDF"), "the report is no PDF")
    return output


def latest_training(home: Path) -> int:
    for project in home.rglob("*.lse"):
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(project)) as database:
            return database.execute("SELECT max(id) FROM jobs WHERE kind = 'run' AND state = 'done'").fetchone()[0] or 0
    return 0


def train_in_window(lse: Path, windowed: Path, home: Path) -> None:
    """The demo imports its reviews, and starts the job that the Train button starts, in a worker process."""
    before, deadline = latest_training(home), time.monotonic() + PATIENCE_SECONDS
    with subprocess.Popen([windowed, "--demo", "zh"], stdout=subprocess.DEVNULL) as window:
        try:
            trained = False
            while not trained:
                trained = latest_training(home) > before
                time.sleep(2)  # also lets the window show the result before the last look at it
                require(window.poll() is None, f"the window ended with status {window.returncode}")
                faults = "".join(log.read_text(encoding="utf-8") for log in home.rglob("lse-studio.log"))
                require(not faults, f"the window logged a fault: {faults!a}")
                require(time.monotonic() < deadline, "the demo did not finish training")
        finally:
            window.kill()
    run(lse, "export", next(home.rglob("*.lse")), "sentences", "句子.csv")
    check_sentences(Path("句子.csv"))


def stamps(folder: Path, pattern: str) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in folder.rglob(pattern)}


def main(lse: Path, windowed: Path) -> None:
    installed = stamps(lse.parent, "*")
    with TemporaryDirectory(prefix="lse 测试 ", ignore_cleanup_errors=True) as scratch:
        home = Path(scratch, "用户 home")
        home.mkdir()
        become_new_user(home)
        for turn in ("first", "second"):
            folder = Path(scratch, turn)
            folder.mkdir()
            os.chdir(folder)
            started, kernels = time.monotonic(), stamps(home, "*.nbc")
            output = use_commands(lse)
            train_in_window(lse, windowed, home)
            print(f"The {turn} run took {time.monotonic() - started:.0f} s.", flush=True)
        os.chdir(SAMPLES)
        require(b"data loaded" in output and b"data saved" not in output, "the commands compiled again")
        require(stamps(home, "*.nbc") == kernels, "the window compiled again")
    require(stamps(lse.parent, "*") == installed, "the application wrote into its own folder")
    print("Passed.")


if __name__ == "__main__":
    require(len(sys.argv) in (2, 3), __doc__)
    main(Path(sys.argv[1]).absolute(), Path(sys.argv[-1]).absolute())
