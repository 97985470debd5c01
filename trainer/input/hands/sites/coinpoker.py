"""CoinPoker, in its form of 2025 and in the later one, which says NLH and ALLIN."""

from trainer.input.hands.site import ANY_RAISE, BLINDS, CHIPS, TOURNAMENT, USUAL_VERBS, Site
from trainer.input.hands.transcript import Verb

SITE = Site(
    "CoinPoker",
    title=r"CoinPoker Hand #(?P<id>\w{1,40}):",
    holdem=r"Hold'em No Limit|: NLH \(",
    facts=(
        rf"{TOURNAMENT}(?:, (?P<name>.{{1,200}}) Hold'em No Limit)?",
        r"^Tournament '(?P<name>.{0,200})' '(?P<tournament>\d+)'",
        r"Tournament (?:#\d+, |')(?P<buy_in>₮[\d.]{1,10}) ",
        rf"(?:Limit|NLH) \({BLINDS}",
    ),
    after_name=": ",
    verbs={**USUAL_VERBS, Verb.BET: ANY_RAISE, Verb.ALL_IN: rf"ALLIN {CHIPS}"},
)
