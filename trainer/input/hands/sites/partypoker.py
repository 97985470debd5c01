"""partypoker, in the form that its client wrote and in the anonymous one that it now exports."""

from trainer.input.hands.site import (
    ANY_RAISE,
    BLINDS,
    BUY_IN,
    CARDS,
    CHIPS,
    CLOCK,
    USUAL_VERBS,
    Site,
)
from trainer.input.hands.transcript import Verb

SITE = Site(
    "partypoker",
    title=r"\*\*\*\*\* Hand History [Ff]or Game (?P<id>\w{1,40})",
    holdem=r"NL (?:Texas )?Hold'?em|Hold'?em Game Table \(NL\)",
    facts=(
        r"(?:Trny: ?|Tournament #)(?P<tournament>\d+)",
        r"(?:Buy-in|^Tourney Hand).*\nTable \D{0,100}(?P<tournament>\d+)",
        # When the level has just changed, the line below the seats has the new blinds.
        rf"^Blinds(?:-Antes)? ?\( ?{BLINDS}",
        rf"(?:^|(?:Blinds|Blinds-Antes|Stakes) ?\( ?){BLINDS}",
        r"(?P<no_small_blind>There is no Small Blind)",
        rf"Buyin {BUY_IN}",
        r"Hold'em (?P<buy_in>[$€£] ?[\d.,]{1,12})(?: [A-Z]{3})? Buy-in",
        r"^Table (?P<name>[^(\n].{0,200}?) (?:\(\d+\)|#\d+)",
        r"players : \d+/(?P<size>\d\d?)",
        rf"(?P<month>[A-Z][a-z]{{2}})[a-z]* (?P<day>\d\d),? {CLOCK} (?:\S+ )?(?P<year>\d{{4}})",
    ),
    verbs={
        **USUAL_VERBS,
        Verb.BET: ANY_RAISE,
        Verb.ALL_IN: rf"is all-[Ii]n(?: {CHIPS})?",
        Verb.SHOWS: rf"(?:shows|doesn't show|balance \S+ lost [^\[]{{1,30}}) ?{CARDS}",
        Verb.COLLECTS: rf"(?:wins(?: Lo)?|balance \S+ bet \S+ collected) {CHIPS}(?:[^\[]*{CARDS})?",
        Verb.FINISHES: r"finished in (?P<place>\d{1,7})(?: place and received (?P<prize>\S+\d))?",
    },
    before_name="Player",
    omits_blinds=True,
    lists_absent=True,
    folds_early=True,
    # Its exports print large amounts to about seven digits.
    rounding=1e-6,
)
