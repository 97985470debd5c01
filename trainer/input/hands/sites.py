"""How each site writes a hand. Another site needs only another entry here."""

import re
from dataclasses import dataclass

CHIPS = r"[$€£]?\d(?:[\d.,]|\s(?=\d{3})){0,24}[$€£]?"
_BLINDS = rf"(?P<small>{CHIPS}) ?/ ?(?P<big>{CHIPS})"
_LEVEL = re.compile(rf"Level ?\w{{1,12}} ?\({_BLINDS}")


@dataclass(frozen=True)
class Site:
    name: str
    title: re.Pattern[str]
    """A hand's first line, with its `id`."""
    tournament: re.Pattern[str]
    """Found above the seats in a tournament's hand, and not in a cash game's."""
    blinds: re.Pattern[str]
    """Found above the seats, with `small` and `big`."""
    after_name: str
    """What stands between a name and an action. A chat line has something else there."""


SITES = (
    Site(
        "PokerStars",
        title=re.compile(r"PokerStars (?:\w+ ){0,2}(?:Hand|Game) #(?P<id>\w+):"),
        tournament=re.compile("Tournament #"),
        blinds=_LEVEL,
        after_name=": ",
    ),
    Site(
        "GGPoker",
        title=re.compile(r"Poker Hand #(?P<id>\w+):"),
        tournament=re.compile("Tournament #"),
        blinds=_LEVEL,
        after_name=": ",
    ),
    Site(
        "Winamax",
        title=re.compile(r"Winamax Poker . .{0,300}?HandId: #(?P<id>[\w-]+)"),
        tournament=re.compile("Winamax Poker . Tournament"),
        blinds=re.compile(rf"limit \((?:{CHIPS}/)?{_BLINDS}\)"),
        after_name=" ",
    ),
    Site(
        "888",
        title=re.compile(
            r"\*{5} (?:888|Cassava|Pacific).{0,30}? Hand History for Game (?P<id>\w+)"
        ),
        tournament=re.compile("Tournament #"),
        blinds=re.compile(rf"(?m)^{_BLINDS}(?:/{CHIPS})? Blinds"),
        after_name=" ",
    ),
    Site(
        "partypoker",
        title=re.compile(r"\*{5} Hand History [Ff]or Game (?P<id>\w+)"),
        tournament=re.compile("Tourney|Trny|Tournament #"),
        blinds=re.compile(rf"(?m)(?:^|(?:Blinds|Blinds-Antes|Stakes) ?\( ?){_BLINDS}"),
        after_name=" ",
    ),
)
