"""Sends 5,000 random keys through the app: python -m tests.benchmarks.random_keys [SEED]"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from db.store import Store
from tests.trainer.tui.monkey import mash_keys
from trainer.clock import local_clock

KEYS = 5_000


def main():
    with TemporaryDirectory() as folder:
        store = Store(Path(folder, "monkey.db"), local_clock())
        code = asyncio.run(mash_keys(store, KEYS, seed=int(sys.argv[1]) if sys.argv[1:] else 0))
        if code is not None:
            sys.exit(f"The app stopped, with code {code}.")
        print(f"{KEYS:,} keys, no crash; {store.count()} answers were logged on the way.")


if __name__ == "__main__":
    main()
