"""888poker, once Pacific Poker, whose older files say Cassava."""

from trainer.input.hands.site import (
    AMOUNT,
    ANY_RAISE,
    BLINDS,
    BUY_IN,
    CLOCK,
    TOURNAMENT,
    USUAL_VERBS,
    Site,
)
from trainer.input.hands.transcript import Verb

SITE = Site(
    "888",
    title=r"\*\*\*\*\* (?:888|Cassava|Pacific).{0,30}? Hand History for Game (?P<id>\w{1,40})",
    holdem="No Limit Holdem",
    facts=(
        rf"{TOURNAMENT}(?: {BUY_IN})?",
        rf"^{BLINDS}(?:/{AMOUNT})? Blinds",
        rf"\*\*\* (?P<day>\d\d) (?P<month>\d\d) (?P<year>\d{{4}}) {CLOCK}",
    ),
    verbs={**USUAL_VERBS, Verb.BET: ANY_RAISE},
)
