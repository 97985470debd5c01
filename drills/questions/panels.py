"""The lobby, the stacks and the ladder, as facts for a question to show."""

from drills.notation import as_printed, number, places
from drills.questions.question import Fact, Panel
from drills.tournament.ladder import Tier
from drills.tournament.spot import Spot
from engine.mental.stages import ONE_TABLE, Stage

_S_WORTH_SHOWING = 0.02


def left_fact(spot: Spot) -> Fact:
    entries = f" of {spot.ladder.entries:,}" if spot.ladder.entries else ""
    return Fact("Players left", f"{spot.players_left:,}{entries}", "N")


def lobby_panel(spot: Spot) -> Panel:
    lobby, money = spot.lobby, spot.notation.money
    facts = [
        left_fact(spot),
        Fact("Seats", f"{lobby.top_places:,}")
        if spot.stage is Stage.SATELLITE
        else Fact("Places paid", f"{lobby.paid:,}"),
        Fact("First prize", money(lobby.first_prize), "P1"),
        Fact("Average prize left", money(lobby.average_prize), "Pavg"),
        Fact("Prize for busting now", money(lobby.bust_prize), "P0"),
    ]
    if lobby.players_left > lobby.paid:
        facts.append(Fact("Min cash", money(lobby.min_cash), "m"))
    # The built-in names go on to repeat the entrants, after a comma.
    return Panel(spot.ladder.name.partition(", ")[0], facts)


def stacks_panel(spot: Spot) -> Panel:
    facts = [
        stack_fact(spot, "You", spot.hero, "X"),
        stack_fact(spot, "Villain", spot.villain, "Y"),
        stack_fact(spot, "Average stack", spot.average_stack, "avg"),
    ]
    if shows_others_average(spot):
        facts.append(stack_fact(spot, "Others' average", others_average(spot), "S"))
    others = "  ".join(spot.notation.chips(stack) for stack in spot.stacks[2:ONE_TABLE])
    others += " …" if len(spot.stacks) > ONE_TABLE else ""
    blind = f" · big blind {number(spot.big_blind)}" if spot.big_blind not in (None, 1) else ""
    same = "" if shows_others_average(spot) else "In a field this big, S is avg."
    return Panel(f"Stacks{blind}", facts, f"Others: {others}" if others else same)


def stack_fact(spot: Spot, label: str, stack: float, symbol: str = "") -> Fact:
    blinds = f"{stack / spot.big_blind:,.0f}bb" if spot.big_blind and spot.big_blind != 1 else ""
    return Fact(label, spot.notation.chips(stack), symbol, blinds)


def tiers_left(spot: Spot) -> list[Tier]:
    """The part of the ladder that is still to be paid."""
    left = spot.players_left
    return [t._replace(last=min(t.last, left)) for t in spot.ladder.tiers if t.first <= left]


def ladder_panel(spot: Spot) -> Panel:
    money = spot.notation.money
    facts = [Fact(places(t.first, t.last), money(t.prize)) for t in tiers_left(spot)]
    return Panel(f"{spot.players_left:,} left · prizes still to be paid", facts)


def shows_others_average(spot: Spot) -> bool:
    """In a big field S is the lobby's average, and a second figure would only be noise."""
    gap = spot.lobby.others_average(spot.hero) / spot.average_stack - 1
    return not spot.modelled or abs(gap) > _S_WORTH_SHOWING


def others_average(spot: Spot) -> float:
    """S, as the player reads it off the screen."""
    exact = spot.lobby.others_average(spot.hero)
    return as_printed(exact if shows_others_average(spot) else spot.average_stack)


def recap(spot: Spot) -> str:
    """The spot in one line."""
    chips = spot.notation.chips
    return (
        f"{spot.players_left:,} left, {spot.ladder.paid:,} paid · you {chips(spot.hero)}, "
        f"villain {chips(spot.villain)}, average {chips(spot.average_stack)}"
    )
