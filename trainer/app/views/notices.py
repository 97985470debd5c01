"""Notices that several pages and commands show."""

from drills.messages import message

LOADING = message("Loading the exact engine; its first use compiles it for a few seconds…")
SAVED = message("Saved the spot. Your daily drill adds a few saved spots each day.")

ROOM_RULES = message(
    "Lookup is for study, and for breaks where the rules allow it. PokerStars bans ICM "
    "calculators while its client is open, breaks included; GGPoker bans outside help during "
    "play; the WSOP bans such apps in the tournament room, and the TDA rules at the table. "
    "Rules change, so check your own. icmdrill never reads a running poker client."
)
