"""Sends random keys through the app, from every scene and from every skill's question.

python -m tests.benchmarks.random_keys [SEED] [KEYS_FROM_EACH] [PAGE_OR_SCENE ...]
"""

import asyncio
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from db.store import Store
from tests.trainer.app.monkey import mash_keys, starting_points
from tests.trainer.scenes import NOW


def survives(name, tour, keys, seed):
    with TemporaryDirectory() as folder:
        try:
            store = Store(Path(folder, "monkey.db"), lambda: NOW)
            asyncio.run(mash_keys(store, tour, keys, f"{name} {seed}"))
        except Exception:
            print(f"Crashed from {name}:\n{traceback.format_exc()}", flush=True)
            return False
    return True


def main(seed="0", keys="100", *pages):
    points = {n: tour for n, tour in starting_points().items() if n.startswith(pages or "")}
    with patch("trainer.drill.screen.randbits", lambda bits: int(seed)):
        crashes = sum(not survives(name, tour, int(keys), seed) for name, tour in points.items())
    print(f"{keys} keys from each of {len(points)} scenes; crashes: {crashes}.")
    sys.exit(bool(crashes))


if __name__ == "__main__":
    main(*sys.argv[1:])
