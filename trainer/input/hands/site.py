"""How a site writes its hands, and the patterns that most sites share."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from trainer.input.hands.transcript import Verb

AMOUNT = r"[$€£₮₹¥]?\d(?:[.,]?\d| (?=\d{3}(?!\d))){0,24}(?: ?[$€£])?"
CHIPS = rf"[\[(]? ?(?P<chips>{AMOUNT})"
TOTAL = rf"(?P<total>{AMOUNT})"
PRIZE = rf"(?P<prize>{AMOUNT})"
CARDS = r"\[(?P<cards>[^\]]{0,40})\]"
BLINDS = rf"(?P<small>{AMOUNT}) ?/ ?(?P<big>{AMOUNT})"
BUY_IN = rf"(?P<buy_in>{AMOUNT}(?: ?\+ ?{AMOUNT}){{0,2}})"
CLOCK = r"(?P<clock>\d\d?:\d\d:\d\d)"
DATE = r"(?P<year>\d{4})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)"
TOURNAMENT = r"Tournament #(?P<tournament>[\w-]{1,40})"

_USUAL_FACTS = (
    r"Seat #?(?P<button>\d{1,2}) is the button",
    r" (?P<size>\d\d?)[- ][Mm]ax(?= Seat| \((?i:real|play)|\n)",
    rf"{DATE} {CLOCK}",
)
USUAL_VERBS = {
    Verb.FOLD: "folds",
    Verb.CHECK: "checks",
    Verb.CALL: rf"calls {CHIPS}",
    Verb.BET: rf"bets {CHIPS}|raises {AMOUNT} to {TOTAL}",
    Verb.ANTE: rf"posts (?:the )?(?:big blind )?ante (?:of )?{CHIPS}",
    Verb.SMALL_BLIND: rf"posts (?:the )?small blind {CHIPS}",
    Verb.BIG_BLIND: rf"posts (?:the )?big blind {CHIPS}",
    Verb.SHOWS: rf"shows {CARDS}",
    # A share of a split bounty does not show what a knockout pays, so its amount is not read.
    Verb.WINS_BOUNTY: (
        rf"wins (?:(?:the )?{PRIZE} (?:bounty )?for eliminating|{AMOUNT} for splitting)"
        r"(?:.* (?P<bounty_grew>own bounty increases))?"
    ),
    Verb.COLLECTS: rf"collected {CHIPS}",
    Verb.FINISHES: (
        r"(?:finished the tournament in (?P<place>\d{1,7})\w\w place|wins the tournament)"
        rf"(?:,? and (?:received|receives|won) {PRIZE})?"
    ),
}
# Some sites may give a raise as the chips that it adds, with no "to".
ANY_RAISE = rf"(?:bets|raises) {CHIPS}(?: to {TOTAL})?"


@dataclass(frozen=True, eq=False)
class Site:
    """One site's format. Each pattern is a regular expression for text with single spaces."""

    name: str
    title: str
    """How a hand begins, with its `id`."""
    holdem: str
    """A pattern that is found in the heading of a no-limit hold'em hand, and of no other game."""
    facts: tuple[str, ...]
    """Patterns to look for in a hand's heading. The first one to give a group wins.

    The groups are `tournament` (its number), `is_tournament` (with neither, the hand is from a
    cash game), `name`, `buy_in`, `size`, `button`, `small`, `big`, `no_small_blind`, `year`,
    `month`, `day` and `clock`.
    """
    file_facts: tuple[str, ...] = ()
    """Patterns to look for in the file's name, for facts that the heading leaves out."""
    after_name: str = " "
    """What stands between a name and an action. A chat line has something else there."""
    verbs: Mapping[Verb, str] = field(default_factory=lambda: USUAL_VERBS)
    """How each statement begins. The groups are the fields of a `Statement`."""
    before_name: str = ""
    """A word that some of those lines put before the name."""
    hero_mark: str = ""
    """The end of the hero's name, at a site that prints other players' hole cards too."""
    numbers_seats: bool = True
    """False if the seats are listed clockwise, and their numbers mean something else."""
    omits_blinds: bool = False
    """Whether the blinds may go in without a line that says so."""
    lists_absent: bool = False
    """Whether a player who is not dealt in may be listed like any other."""
    folds_early: bool = False
    """Whether a player who is away may be folded before their turn."""
    repeats_lines: bool = False
    """Whether one post or action may be printed several times in a row."""
    rounding: float = 0.0
    """How far an amount may be off, as a share of the chips at the table."""

    @cached_property
    def title_pattern(self) -> re.Pattern[str]:
        return re.compile(self.title)

    @cached_property
    def fact_patterns(self) -> list[re.Pattern[str]]:
        return [re.compile(fact, re.MULTILINE) for fact in (*self.facts, *_USUAL_FACTS)]

    @cached_property
    def file_patterns(self) -> list[re.Pattern[str]]:
        return [re.compile(fact) for fact in self.file_facts]

    @cached_property
    def verb_patterns(self) -> list[tuple[Verb, re.Pattern[str]]]:
        # The look-ahead keeps a damaged amount, such as 1O0, from being read as its first digits.
        return [
            (verb, re.compile(rf"(?:{words})(?:(?<=\])|(?!\w|[.,]\d))"))
            for verb, words in self.verbs.items()
        ]
