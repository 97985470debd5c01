"""Winamax."""

from trainer.input.hands.site import AMOUNT, BLINDS, BUY_IN, Site

SITE = Site(
    "Winamax",
    title=r"Winamax Poker . .{0,300}?HandId: #(?P<id>[\w-]{1,60})",
    holdem="Holdem no limit",
    facts=(
        r"^Winamax Poker . (?P<is_tournament>Tournament)",
        r"^Winamax Poker . Tournament.*\nTable: '.*\((?P<tournament>\d+)\)#",
        rf'Tournament "(?P<name>.{{0,200}})" buyIn: (?:{BUY_IN} level)?',
        rf"limit \((?:{AMOUNT}/)?{BLINDS}\)",
    ),
    lists_absent=True,
)
