"""Runs the real app in a pseudo-terminal."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from contextlib import suppress

COMMAND = sys.executable, "-c", "from trainer.cli import main; main()"
QUESTION, REVEAL = b"Work out D", b"Worked steps"
DECISION = b"Do you "
PLAY_KEYS = {DECISION: "f", b"Between hands": "\x0e", REVEAL: "\r", b"Another table": "\r"}
"""The key that a player who always folds presses on seeing each text."""
PATIENCE_SECONDS = 120


class App:
    """`icmdrill` in an 80×24 pseudo-terminal."""

    def __init__(self, path, now, *arguments, command=COMMAND, **environment):
        self._terminal, inner = pty.openpty()
        termios.tcsetwinsize(inner, (24, 80))
        settings = {"ICMDRILL_DB": str(path), "ICMDRILL_NOW": now.isoformat(), "TERM": "xterm"}
        self.process = subprocess.Popen(
            [*command, *arguments],
            env=os.environ | settings | environment,
            stdin=inner,
            stdout=inner,
            stderr=inner,
            start_new_session=True,
        )
        os.close(inner)
        self.drawn = b""
        """All that `shows` has read."""
        self._unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._terminal)

    def type(self, text):
        with suppress(OSError):
            os.write(self._terminal, text.encode())

    def echoes(self):
        """Whether the terminal shows what is typed, as a shell needs it to."""
        return bool(termios.tcgetattr(self._terminal)[3] & termios.ECHO)

    def idle(self, seconds):
        """Let time pass, throwing away whatever is drawn."""
        deadline, self._unread = time.monotonic() + seconds, b""
        while select.select([self._terminal], [], [], max(0, deadline - time.monotonic()))[0]:
            os.read(self._terminal, 65536)

    def waits_to_end(self):
        while self.process.poll() is None:
            with suppress(OSError):
                self.idle(0.05)

    def shows_one_of(self, *texts):
        """Wait for any of them to be drawn, and return the first. What follows it is kept."""
        while not (found := re.search(b"|".join(texts), self._unread)):
            if not select.select([self._terminal], [], [], PATIENCE_SECONDS)[0]:
                sys.exit(f"The app drew none of {texts!r}. It ended with {self._unread[-2000:]!r}")
            self._unread += os.read(self._terminal, 65536)
        self._unread = self._unread[found.end() :]
        return found[0]

    def shows(self, text):
        """Wait for it to be drawn. False if the app was killed first."""
        drawn, deadline = b"", time.monotonic() + PATIENCE_SECONDS
        while text not in drawn:
            if not select.select([self._terminal], [], [], max(0, deadline - time.monotonic()))[0]:
                sys.exit(f"The app never drew {text!r}. It ended with {drawn[-2000:]!r}")
            chunk = b""
            with suppress(OSError):
                chunk = os.read(self._terminal, 65536)
            if not chunk:
                if self.process.wait() != -9:
                    sys.exit(f"The app stopped by itself, with {drawn[-2000:]!r}")
                return False
            drawn += chunk
            self.drawn += chunk
        return True
