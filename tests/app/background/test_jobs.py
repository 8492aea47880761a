import os
import subprocess
import sys
import threading

import pytest

from lse_app.background.worker import WorkerError
from lse_core.support.progress import Cancelled
from tests.app.background import errands
from tests.app.driving import JOB_TIMEOUT, click, named, visible_text, wait_for_jobs, wait_until


@pytest.fixture
def workspace(window, tmp_path):
    return window.create_project(tmp_path / "empty.lse")


def start_lingering(qtbot, workspace, listening):
    job = workspace.start_job("Lingering", errands.linger, listening, done=pytest.fail)
    with qtbot.waitSignal(job.progressed, timeout=JOB_TIMEOUT):
        pass
    return job


def test_jobs_run_in_order_in_processes_without_qt(qtbot, workspace):
    results, points = [], []
    first = workspace.start_job("First", errands.count, 3, done=lambda result: results.append((1, *result)))
    first.point_added.connect(lambda *point: points.append(point))
    workspace.start_job("Second", errands.count, 1, done=lambda result: results.append((2, *result)))
    wait_for_jobs(qtbot, workspace)
    assert [(order, has_qt) for order, _, has_qt in results] == [(1, False), (2, False)]
    assert os.getpid() not in [process for _, process, _ in results]
    assert points == [("Squares", 0, 0), ("Squares", 1, 1), ("Squares", 2, 4)]


@pytest.mark.parametrize("listening", [True, False])
def test_cancel_ends_a_job_even_if_it_never_asks(qtbot, window, workspace, listening):
    job = start_lingering(qtbot, workspace, listening)
    with qtbot.waitSignal(job.cancelled, timeout=JOB_TIMEOUT):
        click(window, "Cancel")
    assert named(window, "Train").isEnabled()


@pytest.mark.parametrize(
    ("errand", "words"), [(errands.refuse, "Row 7 is wrong."), (errands.crash, "stopped unexpectedly")]
)
def test_a_refusal_or_a_crash_is_said_in_the_window(qtbot, window, workspace, errand, words):
    workspace.start_job("Trying", errand, done=pytest.fail)
    wait_for_jobs(qtbot, workspace)
    assert words in visible_text(window)


def test_a_bug_in_a_worker_arrives_with_its_traceback(qtbot, workspace):
    with qtbot.captureExceptions() as caught:
        workspace.start_job("Trying", errands.fail, done=pytest.fail)
        wait_for_jobs(qtbot, workspace)
    [(kind, error, _)] = caught
    assert kind is WorkerError
    assert "KeyError: 'a bug'" in str(error)


def test_closing_during_a_job_asks_first(qtbot, window, workspace):
    start_lingering(qtbot, workspace, listening=False)
    window.close()
    assert window.isVisible()
    assert "Still running: Lingering" in visible_text(window)
    click(window, "Stop it")
    assert not window.isVisible()
    assert window.workspace is None


def test_a_worker_ends_when_its_parent_is_killed(pytestconfig):
    script = (
        "from lse_app.background.worker import Worker; from lse_core.support.progress import Progress\n"
        "from tests.app.background import errands\n"
        "class Telling(Progress):\n"
        "    def stage(self, name, total): print('started', flush=True)\n"
        "Worker().call(errands.linger, False, progress=Telling())"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as parent:
        assert parent.stdout.readline().strip() == b"started"
        parent.kill()
        # The worker shares the pipe, which therefore ends only when the worker does.
        assert parent.communicate(timeout=60)[0] == b""


def test_a_newer_query_cancels_the_last(qtbot, window, workspace):
    started, answers, outcomes = threading.Event(), [], []

    def slow(progress):
        started.set()
        try:
            while True:
                progress.advance()
        except Cancelled:
            outcomes.append("cancelled")
        return "stale"

    query = workspace.query(window)
    query.run(slow, answers.append)
    assert started.wait(60)
    query.run(lambda progress: threading.current_thread().name, answers.append)
    wait_until(qtbot, lambda: not query.busy)
    assert outcomes == ["cancelled"]
    assert [answer.split("_")[0] for answer in answers] == ["query"]


def test_the_wait_for_the_compiler_is_explained_and_can_be_cancelled(qtbot, window, workspace):
    workspace.start_job("Counting", errands.count, 1, done=lambda _: None)
    wait_for_jobs(qtbot, workspace)
    assert "first use" not in visible_text(window)
    job = workspace.start_job("Compiling", errands.compile_and_linger, done=pytest.fail)
    wait_until(qtbot, lambda: "first use" in visible_text(window))
    with qtbot.waitSignal(job.cancelled, timeout=JOB_TIMEOUT):
        click(window, "Cancel")


def test_closing_asks_about_a_job_that_waits_behind_a_cancelled_one(qtbot, window, workspace):
    running = start_lingering(qtbot, workspace, listening=False)
    workspace.start_job("Exporting", errands.linger, True, done=pytest.fail)
    workspace.jobs.cancel(running)
    window.close()
    assert window.isVisible()
    assert "Still running: Exporting" in visible_text(window)


def test_questions_behind_a_stuck_one_leave_threads_for_others(qtbot, window, workspace):
    started, released, answers = threading.Event(), threading.Event(), []
    stuck, other = workspace.query(window), workspace.query(window)
    stuck.run(lambda progress: (started.set(), released.wait()), pytest.fail)
    try:
        assert started.wait(60)
        for number in range(30):  # as when J is held while Why loads the model
            stuck.run(lambda progress, number=number: number, answers.append)
        other.run(lambda progress: "other", answers.append)
        wait_until(qtbot, lambda: answers)
    finally:
        released.set()
    wait_until(qtbot, lambda: not stuck.busy)
    assert answers == ["other", 29]
