"""Running the command, in this process or in a new one."""

import json
import os
import subprocess
import sys

from click.testing import CliRunner

from trainer.cli import cli


def run(*arguments, stdin=None):
    return CliRunner().invoke(cli, [*map(str, arguments)], input=stdin, catch_exceptions=False)


def figures(*arguments, stdin=None):
    result = run(*arguments, "--json", stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def refusal(*arguments, stdin=None):
    """Run a command that should refuse its input, and return its error message."""
    result = run(*arguments, stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def python(code, *arguments, **environment):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
