"""The action of a played hand, in a few words."""

from drills.figures import big_blinds
from drills.messages import message
from drills.tournament.table import Street, Table
from engine.betting import Move
from trainer.language.words import tr

STREET_NAMES = {
    Street.PREFLOP: message("preflop"),
    Street.FLOP: message("flop"),
    Street.TURN: message("turn"),
    Street.RIVER: message("river"),
}


def action_words(table: Table, turn: int) -> str:
    """Such as "BTN raises to 2.5bb"."""
    action = table.actions[turn]
    seat, so_far = table.position(action.seat), table.actions[: turn + 1]
    own = [earlier for earlier in so_far if earlier.seat == action.seat]
    bet = sum(earlier.chips for earlier in own if earlier.street is action.street)
    bet += table.seats[action.seat].blind if action.street is Street.PREFLOP else 0.0
    chips = big_blinds(round(bet / table.big_blind, 1))
    if action.move is Move.FOLD:
        return tr("{seat} folds", seat=seat)
    if action.move is Move.CHECK:
        return tr("{seat} checks", seat=seat)
    if action.move is Move.CALL:
        return tr("{seat} calls", seat=seat)
    if table.before(turn).behind(action.seat) <= action.chips:
        return tr("{seat} shoves {chips}", seat=seat, chips=chips)
    if action.move is Move.BET:
        return tr("{seat} bets {chips}", seat=seat, chips=chips)
    return tr("{seat} raises to {chips}", seat=seat, chips=chips)


def story(table: Table) -> dict[Street, list[str]]:
    """By street, without the others' folds before the flop."""
    streets: dict[Street, list[str]] = {}
    for turn, action in enumerate(table.actions):
        is_minor = action.move is Move.FOLD and action.street is Street.PREFLOP
        if action.seat == table.hero or not is_minor:
            streets.setdefault(action.street, []).append(action_words(table, turn))
    return streets
