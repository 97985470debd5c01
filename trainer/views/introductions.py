"""The screens that a player sees once."""

from typing import NamedTuple

from drills.course.catalogue import CHAIN, SKILLS
from drills.course.chain.tuned_working import CARD
from drills.questions.question import Problem
from drills.tournament.real_ladders import real_ladders
from drills.tournament.spot import Spot
from engine.mental.methods import Method
from trainer.views.reveal import worked_steps
from trainer.views.text import Row, accent, dim, lines, strong

ROOM_RULES = (
    "Lookup is for study, and for breaks where the rules allow it. PokerStars bans ICM "
    "calculators while its client is open, breaks included; GGPoker bans outside help during "
    "play; the WSOP bans such apps in the tournament room, and the TDA rules at the table. "
    "Rules change, so check your own. icmdrill never reads a running poker client."
)


class Introduction(NamedTuple):
    heading: str
    rows: list[Row]


def welcome() -> Introduction:
    spot = Spot(real_ladders()["wsop-main-2023"], 49, 12_200_000, (8_450_000, 5_300_000))
    money, chips, lobby = spot.notation.money, spot.notation.chips, spot.lobby
    return Introduction(
        "Welcome to icmdrill",
        [
            ["In a tournament, chips you lose cost more than chips you win are worth."],
            ["Three numbers say how much more, and you can do them in your head:"],
            [],
            [accent("  D   "), "the scale of the prizes, in chips: a big D means little pressure"],
            [accent("  BF  "), "bubble factor: what a loss costs, for each unit that a win gains"],
            [accent("  RP  "), "risk premium: the points of equity you need above 50% to call"],
            [],
            [strong(f"{spot.ladder.name}, {spot.players_left} left")],
            [
                f"You have X = {chips(spot.hero)} and the villain {chips(spot.villain)}; ",
                f"the average stack S is {chips(spot.average_stack)}.",
            ],
            [
                f"First prize P1 is {money(lobby.first_prize)}, the average prize left ",
                f"Pavg {money(lobby.average_prize)}, and busting",
            ],
            [f"now pays P0 = {money(lobby.bust_prize)}."],
            [],
            *worked_steps(SKILLS[CHAIN].work(Problem(CHAIN, spot, Method.CLASSIC))),
            [],
            ["Two digits are enough. You are marked on your working, and against exact ICM."],
            [dim("Type amounts like 180m or 900k. ctrl+g shows the formulas; ? is help.")],
        ],
    )


def tuned() -> Introduction:
    return Introduction(
        "A better D: the tuned method",
        [
            ["Classic can't see a pay jump coming, so near the money and at short tables it"],
            ["is several points out. Tuned keeps the BF formula and changes how you get D."],
            [],
            *lines(CARD.splitlines(), "strong"),
            [dim("N: players left · avg: average stack · Y: the villain's · m: min cash")],
            [],
            ["Each question names its method, and ctrl+g shows the case you need."],
            [dim("To keep to one method, choose it in Settings (ctrl+o).")],
        ],
    )
