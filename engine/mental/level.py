"""D = A + b·X + 4L: the one shape that the quick and the fitted methods share."""

from typing import NamedTuple

from engine.mental.formulas import bf_from_d

KEPT_WEIGHT = 4


class Level(NamedTuple):
    """The two numbers that hold against every opponent until the lobby changes."""

    a: float
    """In chips; infinite where there is no pressure."""
    b: float

    def d(self, hero: float, villain: float) -> float:
        """
        >>> Level(a=30_000, b=2).d(hero=20_000, villain=15_000)
        90000
        """
        return self.a + self.b * hero + KEPT_WEIGHT * max(hero - villain, 0)

    def bubble_factor(self, hero: float, villain: float) -> float:
        return bf_from_d(self.d(hero, villain), hero, min(hero, villain))
