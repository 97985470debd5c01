"""How well a card is known, in a word."""

from enum import StrEnum

from drills.study.schedule import Memory

_SOLID_DAYS = 14


class Mastery(StrEnum):
    NEW = "new"
    WEAK = "weak"
    FAIR = "fair"
    GOOD = "good"
    SOLID = "solid"


def mastery(memory: Memory | None) -> Mastery:
    if memory is None:
        return Mastery.NEW
    if memory.passed_lately < 0.45:
        return Mastery.WEAK
    if memory.passed_lately < 0.75:
        return Mastery.FAIR
    return Mastery.SOLID if memory.stability >= _SOLID_DAYS else Mastery.GOOD
