"""Unibet. Opponents who show down get a "Dealt to" line too."""

from trainer.input.hands.site import (
    BLINDS,
    BUY_IN,
    CHIPS,
    CLOCK,
    DATE,
    TOURNAMENT,
    USUAL_VERBS,
    Site,
)
from trainer.input.hands.transcript import Verb

SITE = Site(
    "Unibet",
    title=r"Unibet Hand #(?P<id>\w{1,40})",
    holdem="No Limit Hold'[Ee]m",
    facts=(rf"{TOURNAMENT}(?:, {BUY_IN})?", rf" - {BLINDS} - ", rf"{CLOCK} {DATE}"),
    verbs={**USUAL_VERBS, Verb.HAS_BUTTON: "has the button", Verb.COLLECTS: rf"wins {CHIPS}"},
    hero_mark=r"\[\w+_\w+\]",
)
