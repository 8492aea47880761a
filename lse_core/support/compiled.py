"""The one way in which sequential loops are compiled."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numba
from filelock import FileLock
from numba.core import event
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable)
# Raise it when a kernel's argument class is renamed: numba fails on a kept file that names a class that is gone.
_GENERATION = 3
_PATIENCE_SECONDS = 30  # with another process that is compiling the same kernel
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile on first use and keep the result on disk. Kernels release the GIL, so threads use every core.

    A kernel can neither make nor return an array: without the counting of references, it compiles and runs sooner.
    """
    function.__qualname__ += f"_{_GENERATION}"  # which names its file on disk
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    # With NUMBA_DISABLE_JIT there is nothing to keep, and where no folder can be written, nowhere to keep it.
    with suppress(AttributeError, RuntimeError):
        compiled.enable_caching()
        lock = Path(compiled.stats.cache_path, f"{function.__module__}.{function.__name__}.lock")
        compiled.compile = partial(_in_turn, lock, compiled.compile)
    return compiled


def subroutine(function: Function) -> Function:
    """Compiled into the kernels that call it. Called from Python, it is plain Python."""
    return register_jitable(**_OPTIONS)(function)


def _in_turn(lock: Path, load_or_compile: Callable, signature: object) -> Any:
    """Where another process is compiling the kernel, wait and load the result."""
    with ExitStack() as turn:
        with suppress(OSError, NotImplementedError):  # without a turn, the work is merely done twice
            turn.enter_context(FileLock(lock, _PATIENCE_SECONDS))
        return load_or_compile(signature)


class _CompilationLog(event.Listener):  # type: ignore[misc]
    """Lets a caller explain the wait. A kernel that is read from disk is not logged."""

    def on_start(self, compilation: event.Event) -> None:
        logging.getLogger(__name__).info("Compiling %s", compilation.data["dispatcher"].py_func.__name__)

    def on_end(self, compilation: event.Event) -> None:
        pass


event.register("numba:compile", _CompilationLog())
