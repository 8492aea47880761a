"""The entry point: runs a command, or opens the window."""

import atexit
import gc
import io
import multiprocessing
import os
import signal
import sys
from collections.abc import Sequence

from lse_app.cli.arguments import parse
from lse_app.cli.commands import open_window
from lse_core.support.messages import UserError

MISTAKE = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    # Our own threads use the cores, and BLAS's would only spin beside them. Workers inherit this.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The kernels' loops are short, so numba's heaviest optimisations only make the first training wait.
    os.environ.setdefault("NUMBA_OPT", "2")
    os.environ.setdefault("NUMBA_LOOP_VECTORIZE", "0")
    multiprocessing.freeze_support()
    atexit.register(gc.freeze)  # or Python would search all of numba for garbage on its way out
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every console can show Chinese
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        if options.run is not open_window:
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it clears up, as for Ctrl-C
            gc.set_threshold(50_000)  # rows are lists by the thousand, which hold no cycles to look for
        status = options.run(options) or 0
        print(end="", flush=True)
    except UserError as error:
        print(f"lse: {error}", file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        print("lse: Cancelled.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would fail too
        return PIPE_CLOSED
    except OSError as error:
        if error.filename is None:
            raise
        print(f"lse: {error.filename} cannot be used: {error.strerror}. Check the path.", file=sys.stderr)
        return MISTAKE
    return status
