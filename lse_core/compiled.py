"""The one way in which sequential loops are compiled."""

from collections.abc import Callable
from typing import TypeVar

import numba

Function = TypeVar("Function", bound=Callable)


def kernel(function: Function) -> Function:
    """Compile on first use and keep the result on disk. Kernels release the GIL, so threads use every core."""
    return numba.njit(cache=True, nogil=True, error_model="numpy")(function)
