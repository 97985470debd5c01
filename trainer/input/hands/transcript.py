"""What a site says of one hand, in the same form for every site, and not yet checked."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from drills.errors import InputError
from drills.messages import Message, message
from trainer.input.amounts import parse_quantity
from trainer.input.text import quote

MAX_SEATS = 10

_CARDS = {
    spelling: rank + suit
    for rank in "23456789TJQKA"
    for suit in "cdhs"
    for written in {rank, rank.replace("T", "10")}
    for spelling in (written + suit.upper(), suit.upper() + written)
}


class DamagedHandError(InputError):
    def __init__(self, problem: Message, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line


class Verb(Enum):
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    """A bet or a raise. The amount shows which."""
    RAISE_BY = auto()
    """A raise whose amount comes on top of the call."""
    ALL_IN = auto()
    """A post, a call, a bet or a raise."""
    ANTE = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    HAS_BUTTON = auto()
    HOLDS = auto()
    """The site names a player's cards, though they were not shown at the table."""
    SHOWS = auto()
    COLLECTS = auto()
    FINISHES = auto()
    WINS_BOUNTY = auto()


POSTS = (Verb.ANTE, Verb.SMALL_BLIND, Verb.BIG_BLIND)


class Statement(NamedTuple):
    """What a line says that a player did: the part after the player's name."""

    verb: Verb
    chips: float | None = None
    total: float | None = None
    """All that the player has now bet on this street. Where given, it overrides `chips`."""
    all_in: bool = False
    cards: str = ""
    place: int | None = None
    prize: float | None = None
    bounty_grew: bool = False


@dataclass(eq=False, slots=True)
class Player:
    number: int
    name: str
    stack: float
    bounty: float | None = None
    away: bool = False
    """True if the player is marked as sitting out or waiting, and so may not be dealt in."""
    cards: str = ""
    shown: bool = False
    won: float = 0.0
    place: int | None = None
    prize: float | None = None


class Turn(NamedTuple):
    line: int
    player: Player
    statement: Statement


class NewStreet(NamedTuple):
    line: int
    board: str
    """The whole board so far, with the cards of the earlier streets."""


@dataclass(slots=True)
class Transcript:
    facts: dict[str, str] = field(default_factory=dict)
    """The heading's facts as they were written, under the names that `Site.facts` lists."""
    players: list[Player] = field(default_factory=list)
    hero: Player | None = None
    posts: list[Turn] = field(default_factory=list)
    play: list[Turn | NewStreet] = field(default_factory=list)
    board: str = ""
    """The summary's board. Some sites give the cards dealt after an all-in only there."""
    pot: float | None = None
    bounties: list[Statement] = field(default_factory=list)
    dealt: bool = False
    summed_up: bool = False
    """True once the hand's summary has begun."""
    stray_line: int | None = None
    """The line at which another hand, which has lost its title, was found to follow this one."""

    def add(self, player: Player) -> None:
        if len(self.players) == MAX_SEATS:
            raise DamagedHandError(
                message("The table is past the limit of {limit} seats.", limit=MAX_SEATS)
            )
        for other in self.players:
            if other.name == player.name:
                raise DamagedHandError(
                    message("{player} is seated twice.", player=quote(player.name))
                )
        self.players.append(player)

    def forget_cards(self) -> None:
        for player in self.players:
            player.cards, player.shown = "", False


def read_chips(text: str) -> float:
    if text.isascii() and text.isdigit() and len(text) < 16:
        return float(text)
    # No site has thousandths of a chip, so 34.069 marks thousands with a point.
    return parse_quantity(text.lstrip("₮"), dot_groups=True).value


def read_cards(text: str) -> str:
    """The cards in the engine's notation, from any site's. Hidden cards are left out.

    >>> read_cards("Ad, 9c"), read_cards("SK C10"), read_cards("X X")
    ('Ad9c', 'KsTc', '')
    """
    return "".join([_CARDS.get(card, "") for card in text.upper().replace(",", " ").split()])


def cut_off() -> DamagedHandError:
    return DamagedHandError(message("The hand is cut off; copy the whole of it."))
