"""Compile a kernel once, keep it on disk, and survive a cache that is damaged or unwritable."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered and multiply-adds fused, which is what lets loops vectorise. The rest of
# fastmath stays off, and the numpy error model spares every division a test for zero.
_OPTIONS = {
    "nogil": True,
    "fastmath": {"reassoc", "contract"},
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}


def kernel(signature: str) -> Callable[[Function], Function]:
    """Load or compile the decorated function now, for these argument types alone."""

    def build(function: Function) -> Function:
        njit: Any = numba.njit
        compiled: Function
        # A damaged file can raise nearly anything as it is unpickled. A fault in the kernel
        # itself is not lost: the last attempt raises it.
        with suppress(Exception):
            compiled = njit(signature, cache=True, **_OPTIONS)(function)
            return compiled
        with suppress(Exception):
            njit(cache=True, **_OPTIONS)(function).recompile()  # empties the cache's index
            compiled = njit(signature, cache=True, **_OPTIONS)(function)
            return compiled
        compiled = njit(signature, **_OPTIONS)(function)
        return compiled

    return build
