"""Compile kernels with numba, and cache them on disk.

A kernel is a function that is compiled to machine code. Numba builds into it the constants and the
functions that it uses, but renews its cache only when the kernel's own file changes. So each kernel
is cached under a name that includes a fingerprint of everything that it was compiled from.
"""

import gc
import hashlib
import os
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from engine.start import announce_compiling

Function = TypeVar("Function", bound=Callable[..., Any])

_PROJECT = Path(__file__).parents[1]
# This finds an import's module, and the names after it. Parsing the files would slow every start.
_ENGINE_IMPORT = re.compile(r"^ *(?:from|import) (engine[\w.]*)(?: import (\([^)]*\)|.*))?", re.M)
# These are numba's environment variables, without those that can't change the machine code.
_NUMBA_OPTION = re.compile(r"NUMBA_(?!.*(CACHE|THREAD))")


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
    # No kernel is called from C, so compiling a wrapper for that would only add to the wait.
    fastmath = {"reassoc", "contract"}
    return partial(njit, nogil=True, fastmath=fastmath, error_model="numpy", no_cfunc_wrapper=True)


_njit = _start_numba()


def kernel(
    signature: str | tuple[object, ...], *, allocates: bool = False
) -> Callable[[Function], Function]:
    """Load or compile the decorated function now, for these argument types only.

    Only a kernel that `allocates` may make or return arrays. The others need no reference counts,
    and compile sooner.

    A damaged cache is rebuilt. With nowhere to write a cache, the kernel is compiled every time.
    """
    compile_kernel = partial(_njit, signature, _nrt=allocates)

    def build(function: Function) -> Function:
        # Numba names a kernel's cache files after its qualified name.
        function.__qualname__ = f"{function.__name__}-{_fingerprint(function)}"
        with _announcing():
            # A damaged file can raise nearly anything as it is unpickled. A fault in the kernel
            # itself is not hidden, because the last attempt raises it.
            with suppress(Exception):
                return _load_or_compile(function, compile_kernel)
            with suppress(Exception):
                _njit(cache=True)(function).recompile()  # This empties the cache's index.
                return _load_or_compile(function, compile_kernel)
            return cast(Function, compile_kernel()(function))

    return build


def kernel_helper(function: Function) -> Function:
    """Mark a function that only kernels call. It is compiled and cached as a part of them."""
    return cast(Function, _njit(function, no_cpython_wrapper=True))


def _announcing() -> AbstractContextManager[object]:
    """Call `announce_compiling` if numba starts to compile. Loading from the cache is silent."""
    events: Any = import_module("numba.core.event")

    class Announcer(events.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            announce_compiling()

        def on_end(self, _: object) -> None:
            pass

    listening = events.install_listener("numba:compile", Announcer())
    return cast(AbstractContextManager[object], listening)


def _load_or_compile(function: Function, compile_kernel: Callable[..., Any]) -> Function:
    """Use the cache. After compiling, delete the files of the kernel's earlier versions."""
    compiled = compile_kernel(cache=True)(function)
    if compiled.stats.cache_misses:
        module = Path(function.__code__.co_filename).stem
        for file in Path(compiled.stats.cache_path).glob(f"{module}.{function.__name__}-*"):
            if function.__qualname__ not in file.name:
                with suppress(OSError):
                    file.unlink()
    return cast(Function, compiled)


def _fingerprint(function: Callable[..., Any]) -> str:
    """A hash of a kernel's file, of every engine file that it depends on, and of numba's options.

    This file, which holds the options for `njit`, is among them because every kernel imports it.
    """
    files = [Path(function.__code__.co_filename)]
    for file in files:  # The list grows until it holds the indirect imports too.
        files += [imported for imported in _imported_files(file) if imported not in files]
    options = sorted(item for item in os.environ.items() if _NUMBA_OPTION.match(item[0]))
    # A constant in memory differs from its file if the file was replaced after it was imported.
    numbers = [item for item in function.__globals__.items() if isinstance(item[1], int | float)]
    text = "".join([*map(_source, files), repr(options), repr(numbers)])
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@cache
def _imported_files(file: Path) -> list[Path]:
    """The engine's source files that this one imports directly."""
    paths = []
    for module, names in _ENGINE_IMPORT.findall(_source(file)):
        path = _PROJECT.joinpath(*module.split("."))
        if path.is_dir():  # The names that are imported from a package may be its modules.
            paths += [path / name for name in ["__init__", *re.findall(r"\w+", names)]]
        else:
            paths.append(path)
    files = dict.fromkeys(path.with_suffix(".py") for path in paths)
    return [imported for imported in files if imported.is_file()]


@cache
def _source(file: Path) -> str:
    return file.read_text("utf-8")
