"""GGPoker and its skins. Files run newest first, and give no bounties."""

from trainer.input.hands.site import AMOUNT, BLINDS, TOURNAMENT, Site

SITE = Site(
    "GGPoker",
    title=r"Poker Hand #(?P<id>\w{1,40}):",
    holdem="Hold'em No Limit",
    facts=(
        rf"{TOURNAMENT}(?:, (?P<name>.{{1,200}}?) Hold'em No Limit)?",
        rf"Level ?\w{{1,12}} ?\({BLINDS}",
        # The buy-in is only a part of the name, where a guarantee or a target may stand too.
        rf"^[^$€£¥\n]*(?<!to )(?P<buy_in>(?=[$€£¥]){AMOUNT}) (?!GTD|Gtd)[^$€£¥\n]*Hold'em",
    ),
    after_name=": ",
)
