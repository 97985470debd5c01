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
from engine.exact.kernels.subsets import _fill_places
print("loaded" if _fill_places.stats.cache_hits else "compiled")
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


def test_compiling_is_announced_once_and_loading_is_not(install):
    script = """
import engine, engine.start
engine.start.before_compiling(lambda: print("compiling"))
engine.equities(range(1, 20), [2, 1])
print("done")
"""
    assert run(script, install).split() == ["compiling", "done"]
    assert run(script, install).split() == ["done"]


def test_a_small_field_compiles_nothing_that_only_a_larger_one_needs():
    script = """
import sys, engine
engine.push_fold([10, 10, 10], [2, 1], 1, 2)
print("engine.exact.kernels.spectrum" in sys.modules)
engine.bubble_factor(range(1, 50), range(9, 0, -1), 1, 2)
for name in "spectrum", "crowds", "recount":
    print(f"engine.exact.kernels.{name}" in sys.modules)
"""
    assert run(script).split() == ["False", "True", "False", "False"]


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


# The kernel sees FACTOR only through a helper in another file, which takes it from a third.
SAMPLE = {
    "constants.py": "FACTOR = 2\nOFFSET = 0\n",
    "helpers.py": """
from engine.compiler import kernel_helper
from engine.sample.constants import (
    FACTOR,
)

@kernel_helper
def scaled(x):
    return FACTOR * x
""",
    "kernels.py": """
from engine.compiler import kernel
from engine.sample import helpers
from engine.sample.constants import OFFSET

@kernel("(f8, f8)")
def divide(x, y):
    return helpers.scaled(x) / y + OFFSET
""",
    "unrelated.py": "UNUSED = 1\n",
    "__init__.py": "",
}
DIVIDE = """
from engine.sample.kernels import divide
try:
    by_zero = divide(1, 0)
except ZeroDivisionError:
    by_zero = "raises"
print(divide(6, 2), by_zero, "loaded" if divide.stats.cache_hits else "compiled")
"""


@pytest.fixture
def warm(install):
    """A copy of the engine with the sample kernel in its cache."""
    (install / "engine/sample").mkdir()
    for name, source in SAMPLE.items():
        (install / "engine/sample" / name).write_text(source)
    assert run(DIVIDE, install) == "6.0 inf compiled"
    return install


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("sample/constants.py", "FACTOR = 2", "FACTOR = 20", "60.0 inf compiled"),
        ("sample/helpers.py", "FACTOR * x", "FACTOR + x + 2", "5.0 inf compiled"),
        ("compiler.py", 'error_model="numpy"', 'error_model="python"', "6.0 raises compiled"),
        ("sample/unrelated.py", "1", "10", "6.0 inf loaded"),
    ],
)
def test_a_kernel_is_compiled_again_only_when_its_sources_change(warm, file, old, new, expected):
    edited = warm / "engine" / file
    edited.write_text(edited.read_text("utf-8").replace(old, new), "utf-8")
    assert run(DIVIDE, warm) == expected
    assert sorted(path.suffix for path in warm.rglob("*.nb?")) == [".nbc", ".nbi"]


def test_a_kernel_is_compiled_again_when_numbas_options_change(warm):
    assert run(DIVIDE, warm, NUMBA_NUM_THREADS="1") == "6.0 inf loaded"
    assert run(DIVIDE, warm, NUMBA_BOUNDSCHECK="1") == "6.0 inf compiled"


def test_a_constant_that_differs_from_its_file_is_not_cached_for_that_file(warm):
    changed = "from engine.sample import constants; constants.OFFSET = 1"
    assert run(changed + DIVIDE, warm) == "7.0 inf compiled"
    assert run(DIVIDE, warm) == "6.0 inf compiled"
