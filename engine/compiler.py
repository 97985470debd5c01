"""Compile a kernel once, keep it on disk, and survive a cache that is damaged or unwritable."""

import gc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def _start_numba() -> Any:
    """Import numba, and return its `njit` with this package's options."""
    # Starting numba makes over 100,000 objects that last as long as the process. Keeping them
    # from the garbage collector, now and later, saves a quarter of a short run's time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        from numba import njit
        from numba.core.registry import cpu_target

        cpu_target.target_context.refresh()
        gc.freeze()
    finally:
        if collecting:
            gc.enable()
    # Sums may be reordered and multiply-adds fused, which is what lets loops vectorise. The rest
    # of fastmath stays off, and the numpy error model spares every division a test for zero.
    return partial(njit, nogil=True, fastmath={"reassoc", "contract"}, error_model="numpy")


_njit = _start_numba()


def kernel(signature: str | tuple[object, ...]) -> Callable[[Function], Function]:
    """Load or compile the decorated function now, for these argument types alone."""

    def build(function: Function) -> Function:
        # A damaged file can raise nearly anything as it is unpickled. A fault in the kernel
        # itself is not lost: the last attempt raises it.
        with suppress(Exception):
            return cast(Function, _njit(signature, cache=True)(function))
        with suppress(Exception):
            _njit(cache=True)(function).recompile()  # empties the cache's index
            return cast(Function, _njit(signature, cache=True)(function))
        return cast(Function, _njit(signature)(function))

    return build


def inner(function: Function) -> Function:
    """Mark a function that only kernels in its own file call. It is cached as a part of them."""
    return cast(Function, _njit(function))
