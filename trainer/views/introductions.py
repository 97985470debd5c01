"""The screens that a player sees once."""

from typing import NamedTuple

from drills.course.catalogue import CHAIN, SKILLS
from drills.messages import message
from drills.questions.question import Problem
from drills.tournament.real_ladders import real_ladders
from drills.tournament.spot import Spot
from drills.tournament.titles import ladder_title
from engine.mental.methods import Method
from trainer.language.words import tr
from trainer.views.question import tuned_card
from trainer.views.reveal import worked_steps
from trainer.views.text import Row, accent, dim, lines, pad, strong

ROOM_RULES = message(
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
    money, chips, lobby = spot.units.money, spot.units.chips, spot.lobby
    meanings = {
        "D": tr("the scale of the prizes, in chips: a big D means little pressure"),
        "BF": tr("bubble factor: what a loss costs, for each unit that a win gains"),
        "RP": tr("risk premium: the points of equity you need above 50% to call"),
    }
    glossary: list[Row] = [
        [accent("  " + pad(symbol, 4)), words] for symbol, words in meanings.items()
    ]
    where = tr("{ladder}, {left} left", ladder=ladder_title(spot.ladder), left=spot.players_left)
    stacks = tr(
        "You have X = {hero} and the villain {villain}; the average stack S is {average}.",
        hero=chips(spot.hero),
        villain=chips(spot.villain),
        average=chips(spot.average_stack),
    )
    prizes = tr(
        "First prize P1 is {first}, the average prize left Pavg {average}, "
        "and busting now pays P0 = {bust}.",
        first=money(lobby.first_prize),
        average=money(lobby.average_prize),
        bust=money(lobby.bust_prize),
    )
    return Introduction(
        tr("Welcome to icmdrill"),
        [
            [tr("In a tournament, chips you lose cost more than chips you win are worth.")],
            [tr("Three numbers say how much more, and you can do them in your head:")],
            [],
            *glossary,
            [],
            [strong(where)],
            [stacks],
            [prizes],
            [],
            *worked_steps(SKILLS[CHAIN].work(Problem(CHAIN, spot, Method.CLASSIC))),
            [],
            [tr("Two digits are enough. You are marked on your working, and against exact ICM.")],
            [dim(tr("Type amounts like 180m or 900k. ctrl+g shows the formulas; ? is help."))],
        ],
    )


def tuned() -> Introduction:
    why = tr(
        "Classic can't see a pay jump coming, so near the money and at short tables it is several "
        "points out. Tuned keeps the BF formula and changes how you get D."
    )
    return Introduction(
        tr("A better D: the tuned method"),
        [
            [why],
            [],
            *lines(tuned_card(), "strong"),
            [dim(tr("N: players left · avg: average stack · Y: the villain's · m: min cash"))],
            [],
            [tr("Each question names its method, and ctrl+g shows the case you need.")],
            [dim(tr("To keep to one method, choose it in Settings (ctrl+o)."))],
        ],
    )
