"""What ladders and stages are called on screen.

A ladder's name is stored with each answer, so it stays in English. The names that icmdrill gives
are recognised here so that they can be translated. A name that the player gave is shown as it is.
"""

from drills.figures import significant
from drills.messages import Message, Text, message
from drills.tournament.ladder import Ladder
from engine.mental.lobby import Stage


def _by_english(*texts: Message) -> dict[str, Message]:
    return {text.english: text for text in texts}


YOUR_LADDER = message("Your ladder")
_SIT_AND_GO_ENTRIES = 45
_ONLINE = message("Online tournament")
_SIT_AND_GO = message("180-player sit and go")
_SHORT_TITLES = {
    message("Online tournament, 176 entries (2010)"): _ONLINE,
    message("Online tournament, 236 entries (2020)"): _ONLINE,
    message("Online tournament, 276 entries (2007)"): _ONLINE,
    # These two are dealt without their bounties, so their spots are not called knockouts.
    message("Online knockout, 959 entries, place prizes only (2020)"): _ONLINE,
    message("Online knockout, 6,643 entries, place prizes only (2013)"): _ONLINE,
    message("180-player sit and go, 18 paid"): _SIT_AND_GO,
    message("180-player sit and go, 27 paid"): _SIT_AND_GO,
}
_TITLES = _by_english(
    *_SHORT_TITLES,
    message("WSOP Main Event 2023"),
    message("WSOP Main Event 2026"),
    message("WSOP 2024 $25,000 High Roller"),
    message("9-player sit and go"),
    message("6-player sit and go"),
    YOUR_LADDER,
)
_SOURCES = _by_english(
    message("published payout list"),
    message("payouts as reported by PokerNews"),
    message("Full Tilt results"),
    message("PokerStars results"),
    message("PokerStars schedule"),
    message("common schedule"),
)
STAGE_NAMES = {
    Stage.EARLY: message("Early"),
    Stage.APPROACH: message("Near money"),
    Stage.BUBBLE: message("Bubble"),
    Stage.CASHED: message("Just cashed"),
    Stage.DEEP: message("Deep run"),
    Stage.LAST_TABLES: message("Last tables"),
    Stage.FINAL_TABLE: message("Final table"),
    Stage.SHORT_HANDED: message("Short-handed"),
    Stage.SIT_AND_GO: message("Sit and go"),
    Stage.SATELLITE: message("Satellite"),
}


def ladder_title(ladder: Ladder, *, short: bool = False) -> Text:
    """With `short`, a built-in ladder's title leaves out its entries and its year."""
    if ladder.modelled:
        return _model_title(ladder)
    if (title := _TITLES.get(ladder.name)) is None:
        return ladder.name
    return _SHORT_TITLES.get(title, title) if short else title


def source_title(ladder: Ladder) -> Text:
    """Where a real ladder's figures come from; empty if that is not known."""
    return "" if ladder.modelled else _SOURCES.get(ladder.source, ladder.source)


def stored_name(title: Message) -> str:
    return title.english.format(**title.values)


def field_title(entries: int, paid: int) -> Message:
    return message("{entries:,} entries, {paid:,} paid", entries=entries, paid=paid)


def tournament_title(entries: int, buy_in: float) -> Message:
    if entries < _SIT_AND_GO_ENTRIES:
        return message("${buy_in:,} sit and go", buy_in=round(buy_in))
    return message("${buy_in:,} tournament", buy_in=round(buy_in))


def bounty_title(buy_in: float, *, progressive: bool) -> Message:
    if progressive:
        return message("${buy_in:,} progressive knockout", buy_in=round(buy_in))
    return message("${buy_in:,} mystery bounty", buy_in=round(buy_in))


def satellite_title(seats: int) -> Message:
    return message("Satellite for {seats:d} seats", seats=seats)


def _model_title(ladder: Ladder) -> Text:
    """Only the stored name tells which title a modelled ladder has, or that it was renamed."""
    entries = ladder.entries or ladder.paid
    # Half of a bounty tournament's buy-in goes to its ladder.
    with_bounty = significant(2 * ladder.total / entries, 1)
    titles = (
        *(bounty_title(with_bounty, progressive=each) for each in (True, False)),
        field_title(entries, ladder.paid),
        satellite_title(ladder.paid),
        tournament_title(entries, significant(ladder.total / entries, 1)),
    )
    return next((title for title in titles if stored_name(title) == ladder.name), ladder.name)
