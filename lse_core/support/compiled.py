"""The one way in which sequential loops are compiled."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import numba
from numba.core import event

Function = TypeVar("Function", bound=Callable)
# Raise it when a kernel's argument class is renamed: numba fails on a kept file that names a class that is gone.
_GENERATION = 2


def kernel(function: Function) -> Function:
    """Compile on first use and keep the result on disk. Kernels release the GIL, so threads use every core."""
    function.__qualname__ += f"_{_GENERATION}"  # which names its file on disk
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    # With NUMBA_DISABLE_JIT there is nothing to keep, and where no folder can be written, nowhere to keep it.
    with suppress(AttributeError, RuntimeError):
        compiled.enable_caching()
    return compiled


class _CompilationLog(event.Listener):  # type: ignore[misc]
    """Lets a caller explain the wait. A kernel that is read from disk is not logged."""

    def on_start(self, compilation: event.Event) -> None:
        logging.getLogger(__name__).info("Compiling %s", compilation.data["dispatcher"].py_func.__name__)

    def on_end(self, compilation: event.Event) -> None:
        pass


event.register("numba:compile", _CompilationLog())
