"""The iPoker network's text. Its XML is read by `ipoker_xml`."""

from trainer.input.hands.site import BLINDS, BUY_IN, CARDS, CHIPS, TOTAL, Site
from trainer.input.hands.transcript import Verb

SITE = Site(
    "iPoker",
    title=r"GAME #(?P<id>\d{1,40})",
    holdem=r"Hold'?em NL",
    facts=(
        r"^GAME .*(?P<is_tournament>Tournament) \d",
        r", (?P<tournament>\d+), \d+ \(Tournament",
        r"Tournament \d.*\n(?:Table Info.*\n)?Table .*?, (?P<tournament>\d+)",
        rf"\(Tournament: (?P<name>.{{1,200}}) Buy-In: {BUY_IN}?",
        rf"Size: (?P<size>\d\d?), Blinds: {BLINDS}",
    ),
    after_name=": ",
    verbs={
        Verb.FOLD: "Fold",
        Verb.CHECK: "Check",
        Verb.CALL: rf"Call {CHIPS}",
        Verb.BET: rf"Bet {CHIPS}|Raise (?:\(NF\) )?{TOTAL}",
        Verb.ALL_IN: rf"Allin {CHIPS}",
        Verb.ANTE: rf"Post Ante {CHIPS}",
        Verb.SMALL_BLIND: rf"Post SB {CHIPS}",
        Verb.BIG_BLIND: rf"Post BB {CHIPS}",
        Verb.SHOWS: rf"Shows {CARDS}",
        Verb.COLLECTS: rf"wins {CHIPS}",
    },
)
