"""Load the kernels ahead of their use, and tell a caller when one has to be compiled.

Importing a file of kernels compiles all of them. So the kernels that only some tournaments need
have files of their own, and a command waits only for those that it uses.
"""

from collections.abc import Callable
from importlib import import_module

_announce: Callable[[], object] | None = None


def warm_up() -> None:
    """Load the kernels for equities, calls and push/fold, compiling any that are not cached."""
    for module in ("crowds", "large_field", "one_table", "recount", "subsets", "swings"):
        import_module(f"engine.exact.kernels.{module}")
    import_module("engine.games.push_fold.kernels")


def before_compiling(announce: Callable[[], object] | None) -> None:
    """Have `announce` called once, when a kernel is next about to be compiled. None cancels it."""
    global _announce
    _announce = announce


def announce_compiling() -> None:
    if announce := _announce:
        before_compiling(None)
        announce()
