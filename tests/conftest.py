import gc
import os
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

# The same words, keys and colours, whatever system and terminal the tests are run from.
os.environ["ICMDRILL_LANG"] = "en"
for name in ("ICMDRILL_NOW", "TERM_PROGRAM", "TMUX", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
    os.environ.pop(name, None)
# Otherwise each command that a test starts would compile the whole source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A snapshot must not catch a scroll halfway.
os.environ["TEXTUAL_ANIMATIONS"] = "none"

# Run by nohup or in the background, an app that a test starts would inherit deafness to these.
for number in (signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)):
    if signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *_: None)

# Seeded, so that a run says the same thing twice; no deadline, because a kernel may be compiling.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

KERNELS = (
    "engine.exact.kernels.large_field, engine.exact.kernels.one_table, "
    "engine.exact.kernels.subsets, engine.exact.kernels.recount, engine.exact.kernels.crowds, "
    "engine.games.push_fold.kernels",
    "engine.games.postflop.kernels, engine.games.push_fold.build_table",
)
"""In two lots that take about as long to compile."""


def pytest_xdist_setupnodes():
    """Fill numba's cache before the workers start, or each would compile every kernel."""
    compiling = [subprocess.Popen([sys.executable, "-c", f"import {lot}"]) for lot in KERNELS]
    if {process.wait() for process in compiling} != {0}:
        raise pytest.UsageError("A kernel could not be imported.")


SHARE_TRIALS = "tests/drills/course/", "tests/trainer/language/test_course.py"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep each file in one process, and with it the others that use the same solved trials."""
    for item in items:
        file = item.nodeid.partition("::")[0]
        group = "trials" if file.startswith(SHARE_TRIALS) else file
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_collection_finish():
    """The collector would sift thousands of tests again and again, while screens are drawn."""
    gc.freeze()
    gc.set_threshold(30_000)


@pytest.fixture(autouse=True, scope="session")
def not_the_players_own_history(tmp_path_factory):
    os.environ["ICMDRILL_DB"] = str(tmp_path_factory.mktemp("history") / "unused.db")
