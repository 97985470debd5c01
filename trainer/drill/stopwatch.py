"""Time spent thinking."""

from time import monotonic


class Stopwatch:
    def __init__(self) -> None:
        self.banked = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self.banked + (0.0 if self._since is None else monotonic() - self._since)

    def run(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def stop(self) -> None:
        self.banked, self._since = self.seconds, None
