"""The window, started as `lse` starts it and worked by keys and clicks. Prints its figures as JSON.

Every time ends with a repaint: without one, a window that is too busy to draw would look quick.
"""

import json
import os
import sys
import time
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

FRAME_MS = 16
LONGEST_WAIT = 900


class Analyst:
    def __init__(self, window):
        self.window, self.figures = window, {}

    def record(self, name, seconds):
        self.figures[f"Window: {name}"] = seconds * (1000 if name.endswith(", ms") else 1)

    def wait(self, done, each_frame=lambda: None):
        """Run the event loop until `done()`. Returns the longest time between two frames."""
        from PySide6.QtCore import QEventLoop, Qt, QTimer

        loop, frames = QEventLoop(), [time.perf_counter()]

        def frame():
            each_frame()
            frames.append(time.perf_counter())
            if done() or frames[-1] - frames[0] > LONGEST_WAIT:
                loop.quit()

        timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(frame)
        timer.start()
        if not done():
            loop.exec()
        timer.stop()
        assert frames[-1] - frames[0] <= LONGEST_WAIT, "the window never got there"
        self.window.repaint()
        return max((later - earlier for earlier, later in pairwise(frames)), default=0)

    def timed(self, name, act, done=lambda: True):
        started = time.perf_counter()
        act()
        self.wait(done)
        self.record(name, time.perf_counter() - started)

    def since_start(self, name, done):
        self.wait(lambda: self.window.windowHandle().isExposed() and done())
        self.record(name, time.time() - float(os.environ["STARTED_AT"]))

    def pause(self, seconds):
        until = time.perf_counter() + seconds
        self.wait(lambda: time.perf_counter() > until)

    def scrolling_through(self, start):
        """Start a job and scroll the list, three rows a frame, until it ends. Returns its time and the worst stall."""
        workspace, view = self.window.workspace, self.window.show_page("reviews").list
        started, jobs = time.perf_counter(), []

        def frame():
            if not jobs:
                start()
                jobs.append(workspace.jobs.current)
            bar = view.verticalScrollBar()
            bar.setValue((bar.value() + 3 * view.rowHeight(0)) % (bar.maximum() + 1))
            view.viewport().repaint()

        stall = self.wait(lambda: jobs and workspace.jobs.current is not jobs[0], frame)
        return time.perf_counter() - started, stall

    def keys(self, name, count, key, before=()):
        """Records the 95th percentile, from the key to the end of a repaint of the whole window."""
        from PySide6.QtTest import QTest

        from tests.app.driving import press

        times = []
        for _ in range(count):
            press(self.window, *before)
            started = time.perf_counter()
            QTest.keyClick(self.window.focusWidget(), key)
            self.window.repaint()
            times.append(time.perf_counter() - started)
        self.record(name, quantiles(times, n=20, method="inclusive")[-1])

    def cancel(self, start, after):
        """The time from Cancel until the job is gone, or 0 if the job was over before it."""
        jobs, due = self.window.workspace.jobs, time.perf_counter() + after
        start()
        self.wait(lambda: time.perf_counter() > due or jobs.current is None)
        started = time.perf_counter()
        jobs.cancel_current()
        self.wait(lambda: jobs.current is None)
        return time.perf_counter() - started

    def open_import(self, file):
        from lse_app.transfer.import_dialog import ImportDialog

        self.window.import_files([file])
        [dialog] = [each for each in self.window.findChildren(ImportDialog) if each.isVisible()]
        self.wait(dialog.confirm.isEnabled)
        return dialog.confirm.click

    def export(self):
        from lse_app.background import tasks

        workspace = self.window.workspace
        path = workspace.project.path
        arguments = (path, "sentences", path.with_name("sentences.csv"), None, None)
        workspace.start_job("Exporting", tasks.export, *arguments, done=lambda rows: None)

    # The scenes

    def start(self):
        self.since_start("start to a usable window, s", lambda: True)

    def build(self, file):
        """The project holds the first rows of the file, so that there is something to scroll during the import."""
        self.wait(lambda: self.window.workspace)
        for name, start in (
            ("import", self.open_import(file)),
            ("training", lambda: None),  # which follows the import by itself
            ("export", self.export),
        ):
            seconds, stall = self.scrolling_through(start)
            self.record(f"{name} while scrolling, s", seconds)
            self.record(f"worst stall during {name}, ms", stall)
        assert self.window.workspace.run.review_count == len(self.window.workspace.project.reviews)

    def retrain(self):
        from tests.benchmarks.speed.edits import edits_for

        self.wait(lambda: self.window.workspace)
        workspace = self.window.workspace
        if edits := edits_for(len(workspace.project.reviews)):
            self.pause(3)  # while the reader's own worker starts
            for name, edit in [("first training", lambda path: None), *((f"training after {n}", e) for n, e in edits)]:
                edit(workspace.project.path)
                workspace.reload()
                last = workspace.run.id
                self.timed(f"{name}, s", workspace.train, lambda last=last: workspace.run.id != last)

    def read(self):
        from lse_app.aspects_page.entry import PhraseEntry
        from lse_core.project.filters import Filter
        from tests.app.driving import open_tab
        from tests.benchmarks.speed.edits import SEARCHED, TERM, language_of

        window = self.window
        self.since_start("start to the first review, s", lambda: window.workspace)
        workspace = window.workspace
        assert window.show_page("reviews").reader.review
        self.keys("next review, ms", 60, "j")
        assert window.show_page("reviews").list.currentIndex().row() == 60
        count = len(workspace.history.done)
        self.keys("a correction, ms", 40, "-", before=["J"])
        assert len(workspace.history.done) > count + 30

        language, aspect_ids = language_of(workspace.project), frozenset(workspace.lexicon.aspect_ids[:1])
        for name, wanted in (
            ("filter", Filter(aspect_ids=aspect_ids, sentence_sentiments=frozenset({-1}))),
            ("search", Filter(search=SEARCHED[language])),
        ):
            self.timed(
                f"{name}, s", lambda wanted=wanted: workspace.set_filter(wanted), lambda: not workspace.selecting
            )
        workspace.set_filter(Filter())

        started = time.perf_counter()
        page = window.show_page("insights")
        self.wait(lambda: page._counted)
        self.record("Insights page, s", time.perf_counter() - started)
        self.wait(lambda: not page.busy)
        self.record("Insights with the drivers, first time after a training, s", time.perf_counter() - started)
        self.timed("Insights' quotes, s", lambda: open_tab(page, "In their words"), lambda: page._voices)

        started = time.perf_counter()
        [entry] = [each for each in window.show_page("aspects").findChildren(PhraseEntry) if each.aspect]
        entry.field.setText(SEARCHED[language])
        self.wait(lambda: entry._counter.get(SEARCHED[language]))
        self.record("Aspects page with its first count, s", time.perf_counter() - started)
        started, term = time.perf_counter(), TERM[language]
        self.timed("typing a term to its count, s", lambda: entry.field.setText(term), lambda: entry._counter.get(term))
        self.wait(lambda: entry._counter.get(term).exact)
        self.record("typing a common term to its exact count, s", time.perf_counter() - started)

    def stop(self, file):
        self.wait(lambda: self.window.workspace)
        workspace = self.window.workspace
        waits = [self.cancel(workspace.train, after) for after in (0.3, 1, 2, 3, 5)]
        waits += [self.cancel(self.export, 0.5)]
        waits += [self.cancel(self.open_import(file), 0.5)]
        self.record("Cancel, the worst of seven, s", max(waits))

    def long(self):
        """The project's second review is the long one."""
        self.wait(lambda: self.window.workspace)
        workspace, page = self.window.workspace, self.window.show_page("reviews")
        self.record(
            "worst stall while training on a 300,000-character review, ms", self.scrolling_through(workspace.train)[1]
        )
        self.timed("opening that review, ms", lambda: page.list.go_to(1))
        assert len(page.reader.review.text) >= 299_000


def main(scene, project=None, *files):
    from PySide6.QtWidgets import QApplication, QMainWindow

    from lse_app.cli.main import main as lse

    def work(application):
        sys.excepthook = sys.__excepthook__
        [window] = [each for each in application.topLevelWidgets() if isinstance(each, QMainWindow)]
        analyst = Analyst(window)
        try:
            getattr(analyst, scene)(*map(Path, files))
        finally:
            window.close_project()
        print(json.dumps(analyst.figures))
        return 0

    QApplication.exec = work
    return lse([project] if project else [])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
