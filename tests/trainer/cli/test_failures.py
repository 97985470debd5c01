"""How the real command ends when something is wrong."""

import subprocess
import sys
from pathlib import Path

import pytest

MAIN = "from trainer.cli import main; main()"
needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="Linux only")


def command(*arguments, before="", **streams):
    line = [sys.executable, "-c", f"{before}\n{MAIN}", *arguments]
    return subprocess.run(line, stderr=subprocess.PIPE, encoding="utf-8", check=False, **streams)


@needs_a_full_disk
@pytest.mark.parametrize("arguments", [["review"], ["export"], ["--help"]])
def test_output_to_a_full_disk_gets_a_message(store, arguments):
    with Path("/dev/full").open("w") as full:
        result = command(*arguments, stdout=full)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert line.startswith("Error: ")
    assert "disk is full" in line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses at any user's home folder")
@pytest.mark.parametrize("words", ["review --db", "backup", "export --output"])
def test_a_home_folder_that_does_not_exist_is_named(words, store):
    result = command(*words.split(), "~no-such-user/x.db")
    assert result.returncode == 2
    assert result.stderr.startswith("Error: ~no-such-user/x.db begins with a home folder")


def test_closed_streams_are_no_crash(store):
    result = command("review", before="import sys; sys.stdin = sys.stdout = None")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("error", ["ValueError", "TypeError"])
def test_a_bug_is_reported_as_a_bug(store, error):
    before = (
        f"def broken(*_): raise {error}('a slip in the code')\n"
        "import trainer.records; trainer.records.load_student = broken"
    )
    result = command("review", before=before)
    assert result.returncode == 70
    assert f"{error}: a slip in the code" in result.stderr
    assert "This is a bug in icmdrill" in result.stderr
    assert "restore" not in result.stderr
