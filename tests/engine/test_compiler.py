"""Starting up, in real processes, on a copy of the engine with a cache of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine

SOLVE = """
from engine.exact.icm import equities
assert equities([3, 1], [4]).tolist() == [3, 1]
from engine.exact.kernels.subsets import _deal_places
print("loaded" if _deal_places.stats.cache_hits else "compiled")
"""


def run(script, folder=None, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=folder,
        env=inherited | variables,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.fixture
def install(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(engine.__file__).parent, tmp_path / "engine", ignore=ignore)
    return tmp_path


def test_importing_the_engine_does_not_load_numba():
    modules = "engine, engine.exact.field"
    assert run(f"import sys, {modules}; print('numba' in sys.modules)") == "False"


def test_a_damaged_cache_is_rebuilt(install):
    assert run(SOLVE, install) == "compiled"
    (index,), (data,) = install.rglob("*.nbi"), install.rglob("*.nbc")
    index.write_bytes(index.read_bytes()[:40])
    assert run(SOLVE, install) == "compiled"
    data.write_bytes(b"garbage")
    assert run(SOLVE, install) == "compiled"
    assert run(SOLVE, install) == "loaded"


def test_it_runs_with_nowhere_to_keep_a_cache(install):
    # A file in a folder's way stops even an administrator, whom permissions would not.
    in_the_way = install / "engine" / "exact" / "kernels" / "__pycache__"
    in_the_way.touch()
    home = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(in_the_way / "home"))
    assert run(SOLVE, install, **home) == "compiled"
    assert not list(install.rglob("*.nbi"))
