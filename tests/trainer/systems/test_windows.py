"""What can be checked of Windows from any system."""

import ast
import errno
import re
import sys
from collections import Counter

import pytest

from tests.trainer.language.extraction import ROOMS, ROOT, modules
from trainer.cli import console as failures

POSIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"}
POSIX_NAMES = {
    *("os.fork", "os.geteuid", "os.getuid", "os.killpg", "os.mkfifo", "os.nice", "os.uname"),
    *("os.O_DIRECTORY", "os.O_NOFOLLOW", "os.O_NONBLOCK", "os.getloadavg", "os.sysconf"),
    *("signal.SIGALRM", "signal.SIGHUP", "signal.SIGKILL", "signal.SIGPIPE", "time.tzset"),
}
NOT_A_WINDOWS_NAME = re.compile(
    r'[<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)


def posix_only(module):
    for node in ast.walk(module):
        match node:
            case ast.Import(names) if POSIX_MODULES & {each.name for each in names}:
                yield node.lineno
            case ast.ImportFrom(name, names) if name in POSIX_MODULES or POSIX_NAMES & {
                f"{name}.{each.name}" for each in names
            }:
                yield node.lineno
            case ast.Attribute(ast.Name(owner), name) if f"{owner}.{name}" in POSIX_NAMES:
                yield node.lineno
            # With no encoding named, Windows takes its own code page.
            case ast.Call(ast.Attribute(attr="read_text"), [], []):
                yield node.lineno
            case ast.Call(ast.Attribute(attr="write_text"), [_], []):
                yield node.lineno


def test_the_source_uses_nothing_that_windows_lacks():
    assert not [(path, line) for path, module in modules().items() for line in posix_only(module)]
    example = "import fcntl\nfrom os import fork\nos.getuid()\npath.read_text()\nos.getpid()"
    assert sorted(posix_only(ast.parse(example))) == [1, 2, 3, 4]


def test_every_file_can_be_cloned_on_windows_and_macos():
    paths = [path for room in (*ROOMS, "docs", "tests") for path in (ROOT / room).rglob("*")]
    assert not [path for path in paths if NOT_A_WINDOWS_NAME.search(path.name)]
    assert not [name for name, n in Counter(str(p).casefold() for p in paths).items() if n > 1]


def test_the_commands_for_powershell_use_nothing_newer_than_5_1():
    for page in ("docs/install.md", "docs/README.ja.md"):
        blocks = re.findall(r"```powershell\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
        assert blocks
        assert not [block for block in blocks if re.search(r"&&|\|\||\?\?", block)]


@pytest.mark.parametrize(("system", "code"), [("win32", failures.FAILED), ("linux", failures.BUG)])
def test_a_closed_pipe_is_no_bug_on_windows(monkeypatch, tmp_path, system, code):
    with (
        (tmp_path / "output").open("w", encoding="utf-8") as output,
        monkeypatch.context() as patch,
    ):
        patch.setattr(sys, "stdout", output)
        patch.setattr(sys, "platform", system)
        with pytest.raises(SystemExit) as ended, failures.reporting_crashes():
            raise OSError(errno.EINVAL, "Invalid argument")
    assert ended.value.code == code
