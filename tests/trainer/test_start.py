"""What is loaded by the time of the first question. tests/benchmarks/feel.py times it."""

import subprocess
import sys

import pytest

# The app calls this once the question is on the screen.
LIST_MODULES_AND_STOP = """
import os, sys
from pathlib import Path
from trainer.app.services import Services

def stop(_):
    Path(os.environ["MODULES"]).write_text(" ".join(sys.modules))
    os._exit(0)

Services.start_background_work = stop
from trainer.cli import main
main()
"""
NOT_YET = (
    "numba",
    "scipy",
    "textual_plot",
    "textual.widgets._footer",
    "textual.widgets._tabs",
    "textual.widgets._text_area",
    "engine.exact.kernels",
    "engine.games.push_fold",
    "engine.games.postflop",
    "db.exchange",
    "trainer.input.hands",
    "trainer.input.ladders",
    "trainer.input.stacks",
    "trainer.lookup",
    "trainer.review",
    "trainer.app.help",
    "trainer.drill.summary",
)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_the_first_question_waits_for_nothing_heavy(store, tmp_path):
    from tests.benchmarks.terminal import App

    command, listed = (sys.executable, "-c", LIST_MODULES_AND_STOP), tmp_path / "modules"
    with App(store.path, store.clock(), "drill", command=command, MODULES=str(listed)) as app:
        app.waits_to_end()
    loaded = listed.read_text().split()
    assert "trainer.drill.screen" in loaded
    assert [module for module in loaded if module.startswith(NOT_YET)] == []


def test_no_command_imports_textual_before_it_opens_a_screen():
    import_every_command = (
        "import sys; from trainer.cli import cli;"
        "[cli.get_command(None, name) for name in cli.list_commands(None)];"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", import_every_command], text=True
    ).split()
    assert "trainer.cli.review" in loaded
    assert "textual" not in loaded
