"""Played tables for tests, made without the solver."""

from functools import cache

from drills.play.record import PlayedTable, Scored
from drills.play.tournament import Tournament
from drills.tournament.formats import Format
from engine.mental.lobby import Stage


def decisions(count, *, lost, chips_lost=0.5, seconds=None):
    """On each the card loses 0.1bb, and a big blind is a fiftieth of a buy-in."""
    return (Scored("ATo", "BB", True, True, lost, 0.1, chips_lost, 0.02, seconds),) * count


def table_of(scored, day):
    return PlayedTable(f"{day:%Y%m%d}", day, _tournament(), decisions=tuple(scored))


@cache
def _tournament():
    return Tournament.dealt(Stage.FINAL_TABLE, Format.FREEZEOUT, 1)
