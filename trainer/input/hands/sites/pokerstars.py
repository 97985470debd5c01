"""PokerStars, its skins, and the converters that write other sites' hands in its form."""

from trainer.input.hands.site import BLINDS, BUY_IN, TOURNAMENT, Site

SITE = Site(
    "PokerStars",
    title=r"(?:PokerStars|Betfair) (?:\w{1,10} ){0,2}(?:Hand|Game) #(?P<id>\w{1,40}):",
    holdem=r"(?<!6\+ )Hold'em No Limit",
    facts=(rf"{TOURNAMENT}(?:, {BUY_IN})?", rf"\({BLINDS}"),
    after_name=": ",
)
