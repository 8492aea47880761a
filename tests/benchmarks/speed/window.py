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

from tests.benchmarks.speed.words import SEARCHED, TERM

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

    def open_import(self, file):
        from lse_app.transfer.import_dialog import ImportDialog

        self.window.import_files([file])
        [dialog] = [each for each in self.window.findChildren(ImportDialog) if each.isVisible()]
        self.wait(dialog.confirm.isEnabled)
        return dialog.confirm.click

    # The scenes

    def build(self, file):
        self.wait(lambda: self.window.workspace)
        self.window.show_page("insights")  # a page loads its code when it is first opened
        importing, import_stall = self.scrolling_through(self.open_import(Path(file)))
        training, training_stall = self.scrolling_through(lambda: None)  # which follows the import by itself
        assert self.window.workspace.run.review_count == len(self.window.workspace.project.reviews)
        self.record("import, s", importing)
        self.record("training, s", training)
        self.record("worst stall during those, ms", max(import_stall, training_stall))

    def read(self, language):
        from lse_app.aspects_page.entry import PhraseEntry
        from lse_core.project.filters import Filter
        from tests.app.driving import open_tab

        window = self.window
        self.since_start("start with the project open, s", lambda: window.workspace)
        workspace, started, insights = window.workspace, time.perf_counter(), window.show_page("insights")
        self.wait(lambda: insights._counted and insights._counted[0].drivers)
        self.record("Insights with the drivers, first time, s", time.perf_counter() - started)
        self.wait(lambda: not insights.busy)
        self.timed("comparing two groups, s", lambda: open_tab(insights, "Compare"), lambda: not insights.busy)

        reviews = window.show_page("reviews")
        self.keys("next review, ms", 60, "j")
        assert reviews.list.currentIndex().row() == 60
        count = len(workspace.history.done)
        self.keys("a correction, ms", 40, "-", before=["J"])
        assert len(workspace.history.done) > count + 20
        search = Filter(search=SEARCHED[language])
        self.timed("search, s", lambda: workspace.set_filter(search), lambda: not workspace.selecting)
        workspace.set_filter(Filter())

        [entry] = [each for each in window.show_page("aspects").findChildren(PhraseEntry) if each.aspect]

        def counted(term):
            return (count := entry._counter.get(term)) and count.exact

        entry.field.setText("zeppelin")  # which starts the page's workers
        self.wait(lambda: counted("zeppelin"))
        term = TERM[language]
        self.timed("a common term's exact count, s", lambda: entry.field.setText(term), lambda: counted(term))


def main(scene, project, argument):
    from PySide6.QtWidgets import QApplication, QMainWindow

    from lse_app.cli.main import main as lse

    def work(application):
        sys.excepthook = sys.__excepthook__
        [window] = [each for each in application.topLevelWidgets() if isinstance(each, QMainWindow)]
        analyst = Analyst(window)
        try:
            getattr(analyst, scene)(argument)
        finally:
            window.close_project()
        print(json.dumps(analyst.figures))
        return 0

    QApplication.exec = work
    return lse([project])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
