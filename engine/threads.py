"""Keep numpy's matrix products on the thread that asks for them.

BLAS, the library behind them, gains nothing from its own threads on small matrices. On a busy
machine those threads wait for each other, which can make a solve 80 times slower, and their number
changes the last digits of a result.
"""

from contextlib import AbstractContextManager
from functools import cache
from typing import Any, cast


def one_thread() -> AbstractContextManager[object]:
    return cast(AbstractContextManager[object], _controller().limit(limits=1, user_api="blas"))


@cache
def _controller() -> Any:
    from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

    return ThreadpoolController()
