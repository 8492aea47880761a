"""Time and peak memory of a command with all the processes that it starts."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

LSE = [sys.executable, "-m", "lse_app.cli"]
POLL_SECONDS = 0.05


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # the largest sum of resident memory, so a library that is shared counts several times
    output: str


def run(*command, **variables):
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        peak, ended = 0, threading.Event()

        def watch():
            nonlocal peak
            while not ended.wait(POLL_SECONDS):
                with suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family))

        started, watcher = time.time(), threading.Thread(target=watch)
        environment = os.environ | variables | {"STARTED_AT": repr(started)}
        child = subprocess.Popen([str(part) for part in command], stdout=output, stderr=errors, env=environment)
        process = psutil.Process(child.pid)
        watcher.start()
        status = child.wait()
        seconds = time.time() - started
        ended.set()
        watcher.join()
        output.seek(0)
        errors.seek(0)
        if status:
            raise SystemExit(f"{command} failed:\n{errors.read().decode(errors='replace')}")
        return Cost(seconds, peak / 1e9, output.read().decode(errors="replace"))


def run_module(name, *arguments):
    """The figures that a module of this package prints, and its peak memory."""
    cost = run(sys.executable, "-m", f"{__package__}.{name}", *arguments)
    return json.loads(cost.output), cost.gigabytes
