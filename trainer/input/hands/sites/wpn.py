"""The Winning Poker Network: ACR, Black Chip and others, since 2019."""

from trainer.input.hands.site import BLINDS, TOURNAMENT, Site

SITE = Site(
    "WPN",
    title=r"(?:Game Hand|Hand(?<![^\n]Hand)) #(?P<id>\d{1,40}) - ",
    holdem=r"- Holdem ?\(No Limit\)",
    facts=(rf" - (?:(?P<name>.{{1,200}}) )?{TOURNAMENT}", rf"Level \w+ \({BLINDS}"),
    file_facts=(r"[ _]TN-(?P<name>.{1,200}?)[ _]GAMETYPE-",),
)
