"""Functions for workers to run."""

import os
import sys
import time

from lse_core.messages import UserError


def count(total, progress):
    progress.stage("Counting", total)
    for step in range(total):
        progress.point("Squares", step, step**2)
        progress.advance()
    return os.getpid(), "PySide6" in sys.modules


def linger(listening, progress):
    progress.stage(str(os.getpid()))
    while True:
        time.sleep(0.01)
        if listening:
            progress.advance()


def refuse(progress):
    raise UserError("Row {row} is wrong.", row=7)


def fail(progress):
    raise KeyError("a bug")


def crash(progress):
    os._exit(9)


def compile_and_linger(progress):
    from lse_core.compiled import kernel

    namespace = {}
    exec("def double(number): return 2 * number", namespace)  # with no file, so it is never found compiled
    kernel(namespace["double"])(21)
    linger(False, progress)
