"""A played hand with other suits and stacks, so that its card is worked out and not remembered."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

from drills.errors import FieldError
from drills.figures import as_printed
from drills.study.saved_spot import SavedSpot
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.mental.ranges import PUSH_FOLD_LIMIT

_SUITS = "cdhs"
_COMBO = re.compile(r"(?:[2-9TJQKA][cdhs]){2}")
_STACKS_BY = 0.15
_SUPPOSED_FOLDS = range(10, 70, 5)
_TRIES = 50


def varied(saved: SavedSpot, rng: Random) -> SavedSpot:
    """The same card. Its hand's equity against its ranges stays as it was."""
    table = saved.spot.table
    if not saved.varies or table is None:
        return saved
    suits = str.maketrans(_SUITS, "".join(rng.sample(_SUITS, len(_SUITS))))
    seats = tuple(replace(seat, cards=seat.cards.translate(suits)) for seat in table.seats)
    table = replace(table, seats=seats, board=table.board.translate(suits))
    ranges = {
        who: _COMBO.sub(lambda combo: combo[0].translate(suits), hands)
        for who, hands in saved.ranges.items()
    }
    given = {**saved.given}
    # No history says how often a shove after the flop gets through, so each return supposes anew.
    if table.board and "folds" in given:
        given["folds"] = float(rng.choice(_SUPPOSED_FOLDS))
    spot = _with_other_stacks(saved.spot, table, rng)
    return replace(saved, spot=spot, given=given, ranges=ranges)


def _with_other_stacks(spot: Situation, table: Table, rng: Random) -> Situation:
    for _ in range(_TRIES):
        stacks = [as_printed(s.stack * (1 + rng.uniform(-1, 1) * _STACKS_BY)) for s in table.seats]
        # The new stacks may leave no chips for the rest of the field, and are then drawn again.
        with suppress(FieldError):
            if _shape(changed := table.with_stacks(stacks)) == _shape(table):
                return spot.with_table(changed)
    return spot.with_table(table)


def _shape(table: Table) -> list[object]:
    """What makes it the same decision: who covers, has chips left or is deep, and who raises."""
    hero, villain = table.seats[table.hero or 0], table.seats[table.villain or 0]
    live = [seat for seat in table.order if not table.has_folded(seat)]
    calls = [(table.to_call(s) > 0, table.to_call(s) == table.behind(s)) for s in live]
    has_chips = [table.behind(seat) > 0 for seat in table.order]
    raises = [act.chips > betting.to_call(act.seat) for betting, act in table.replay()]
    are_deep = [table.effective_stack(seat) > PUSH_FOLD_LIMIT for seat in live]
    return [hero.stack <= villain.stack, *has_chips, *calls, *raises, *are_deep]
