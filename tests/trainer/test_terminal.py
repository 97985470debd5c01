"""Runs the real command in a pseudo-terminal, for what Textual's test pilot can't show."""

import signal
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


@pytest.fixture
def terminal():
    from tests.benchmarks import terminal

    return terminal


def test_a_kill_after_the_reveal_loses_nothing_and_the_session_resumes(store, terminal):
    with terminal.App(store.path, store.clock(), "drill") as app:
        assert app.shows(terminal.QUESTION)
        app.type("8.45m\r1,25\r+4%\r")
        assert app.shows(terminal.REVEAL)
    assert [mark.guess for mark in store.answers()[0].verdict.marks] == [8_450_000, 1.25, 4]
    with terminal.App(store.path, store.clock(), "drill") as app:
        assert app.shows(b"2/12")


def test_ctrl_c_restores_the_terminal_even_while_the_engine_compiles(store, terminal, tmp_path):
    cold = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with terminal.App(store.path, store.clock(), "drill", **cold) as app:
        assert app.shows(terminal.QUESTION)
        app.idle(1)
        app.type("\x03")
        assert app.shows(b"\x1b[?1049l")
        assert app.process.wait() == 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_restores_the_terminal(store, terminal, name):
    with terminal.App(store.path, store.clock(), "drill") as app:
        assert app.shows(terminal.QUESTION)
        assert not app.echoes()
        app.process.send_signal(signal.Signals[name])
        assert app.shows(b"\x1b[?1049l")
        assert app.process.wait() == 128 + signal.Signals[name]
        assert app.echoes()


def test_a_bug_in_the_app_is_reported_as_a_bug(store, terminal):
    code = (
        "def broken(*_): raise ValueError('a slip in the code')\n"
        "import trainer.records; trainer.records.open_session = broken\n"
        "from trainer.cli import main; main()"
    )
    with terminal.App(store.path, store.clock(), command=(sys.executable, "-c", code)) as app:
        assert app.shows(b"This is a bug in icmdrill")
        assert app.process.wait() == 70
