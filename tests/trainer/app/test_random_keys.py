"""Random keys on a few scenes. tests/benchmarks/random_keys.py tries all of them."""

import pytest

from tests.trainer.app.driver import run_async
from tests.trainer.app.monkey import mash_keys, starting_points


@pytest.mark.parametrize(
    "scene", ["drill/welcome", "lookup/table", "hands/judged", "postflop/first", "cards/one-key"]
)
@run_async
async def test_random_keys_never_crash_it(store, scene):
    await mash_keys(store, starting_points()[scene], 60, seed=1)
