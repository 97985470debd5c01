"""The lobby, the stacks and the ladder, as facts for a question to show."""

from drills.figures import Figure, Unit, as_printed, place
from drills.messages import Message, Text, formula, message
from drills.questions.question import Fact, Panel
from drills.questions.working import joined
from drills.tournament.ladder import Tier
from drills.tournament.situation import Situation
from drills.tournament.titles import ladder_title
from engine.mental.lobby import ONE_TABLE, Stage

_S_WORTH_SHOWING = 0.02


def left_fact(spot: Situation) -> Fact:
    left, entries = spot.players_left, spot.ladder.entries
    of_entries = message("{left} of {entries}", left=left, entries=entries or 0)
    return Fact(message("Players left"), of_entries if entries else _count(left), "N")


def lobby_panel(spot: Situation, *, prizes: bool = True) -> Panel:
    lobby, money = spot.lobby, spot.units.money
    facts = [
        left_fact(spot),
        Fact(message("Seats"), _count(lobby.top_places))
        if spot.stage is Stage.SATELLITE
        else Fact(message("Places paid"), _count(lobby.paid)),
    ]
    if prizes:
        facts += [
            Fact(message("First prize"), money(lobby.first_prize), "P1"),
            Fact(message("Average prize left"), money(lobby.average_prize), "Pavg"),
            Fact(message("Prize for busting now"), money(lobby.bust_prize), "P0"),
        ]
    if prizes and lobby.players_left > lobby.paid:
        facts.append(Fact(message("Min cash"), money(lobby.min_cash), "m"))
    return Panel(ladder_title(spot.ladder, short=True), facts)


def stacks_panel(spot: Situation, *, with_s: bool = True) -> Panel:
    facts = [
        stack_fact(spot, message("You"), spot.hero_stack, "X"),
        stack_fact(spot, message("Villain"), spot.villain_stack, "Y"),
        stack_fact(spot, message("Average stack"), spot.average_stack, "avg"),
    ]
    if with_s and shows_others_average(spot):
        facts.append(stack_fact(spot, message("Others' average"), others_average(spot), "S"))
    title = message("Stacks")
    if spot.big_blind and spot.big_blind != 1:
        title = message("Stacks · big blind {chips}", chips=spot.units.chips(spot.big_blind))
    return Panel(title, facts, _other_stacks(spot, with_s))


def _other_stacks(spot: Situation, with_s: bool) -> Text:
    stacks = sorted(spot.other_stacks, reverse=True)
    if others := [spot.units.chips(stack) for stack in stacks[: ONE_TABLE - 2]]:
        more = " …" if len(stacks) > len(others) else ""
        return message("Others: {stacks}", stacks=formula("{}{}", joined("  ", others), more))
    s_is_avg = with_s and not shows_others_average(spot)
    return message("In a field this big, S is avg.") if s_is_avg else ""


def stack_fact(spot: Situation, label: Text, stack: float, symbol: str = "") -> Fact:
    fact = Fact(label, spot.units.chips(stack), symbol)
    if not spot.big_blind or spot.big_blind == 1:
        return fact
    return fact._replace(aside=Figure(round(stack / spot.big_blind), Unit.BIG_BLINDS, in_full=True))


def places(first: int, last: int) -> Text:
    return place(first) if first == last else formula("{}–{}", first, place(last))


def tiers_left(spot: Situation) -> list[Tier]:
    """The part of the ladder that is still to be paid."""
    left = spot.players_left
    return [t._replace(last=min(t.last, left)) for t in spot.ladder.tiers if t.first <= left]


def ladder_panel(spot: Situation) -> Panel:
    facts = [Fact(places(t.first, t.last), spot.units.money(t.prize)) for t in tiers_left(spot)]
    return Panel(message("{left} left · prizes still to be paid", left=spot.players_left), facts)


def shows_others_average(spot: Situation) -> bool:
    """In a big field S is the lobby's average, and a second figure would only be noise."""
    gap = spot.lobby.others_average(spot.hero_stack) / spot.average_stack - 1
    return not spot.modelled or abs(gap) > _S_WORTH_SHOWING


def others_average(spot: Situation) -> float:
    """S, as the player reads it off the screen."""
    exact = spot.lobby.others_average(spot.hero_stack)
    return as_printed(exact if shows_others_average(spot) else spot.average_stack)


def recap(spot: Situation) -> Message:
    """The spot in one line."""
    return message(
        "{left} left, {paid} paid · you {hero}, villain {villain}, average {average}",
        left=spot.players_left,
        paid=spot.ladder.paid,
        hero=spot.units.chips(spot.hero_stack),
        villain=spot.units.chips(spot.villain_stack),
        average=spot.units.chips(spot.average_stack),
    )


def _count(players: int) -> Figure:
    return Figure(players, in_full=True)
