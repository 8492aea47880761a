"""The one way in which sequential loops are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import numba

Function = TypeVar("Function", bound=Callable)


def kernel(function: Function) -> Function:
    """Compile on first use and keep the result on disk. Kernels release the GIL, so threads use every core."""
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    # With NUMBA_DISABLE_JIT there is nothing to keep, and where no folder can be written, nowhere to keep it.
    with suppress(AttributeError, RuntimeError):
        compiled.enable_caching()
    return compiled
