"""Judging a decision by what the hero could know, and never by how the hand turned out."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from drills.hands import equilibrium
from drills.hands.all_ins import AllIn
from drills.hands.equilibrium import SolvedRanges
from drills.hands.judgement import AgainstRanges, Judgement, Ruling, loss
from drills.hands.notes import Play
from drills.hands.setting import Setting, is_knockout
from drills.hands.villains import LOOSE, TIGHT, Source, Villain, find_villains
from drills.hands.weighing import Balance, Scales
from drills.tournament.table import Street
from engine.errors import ArgumentError

_HALVINGS = 4
_LARGE_BOUNTY = 0.5
"""In average stacks: what an average head is worth when half of the buy-in is paid for it."""
_NO_LOSS = 0.005
"""In big blinds. It would be printed as zero."""


class Dilemma:
    """One decision, set up for weighing. It runs the exact engine."""

    def __init__(
        self,
        all_in: AllIn,
        setting: Setting,
        typed: Mapping[int, str],
        solved: SolvedRanges | None = None,
    ) -> None:
        """`solved` is from an earlier look at this decision in this setting."""
        self.table = table = all_in.table()
        if solved is None and equilibrium.is_push_fold(all_in, table):
            solved = equilibrium.solve(all_in, table, setting)
        self.solved = solved
        self.villains = find_villains(all_in, table, solved, typed)
        self.main = max(self.villains, key=lambda v: (v.seat == all_in.villain, v.is_in))
        tournament = setting.tournament(all_in, list(range(len(table.seats))))
        self.scales = Scales(all_in, table, tournament)
        self.in_big_blinds = tournament.to_cste(1.0) / table.big_blind
        # The solver also knows what follows a fold, and two callers at once. That part of a gain
        # is carried over to any other ranges.
        self._offsets = None
        if solved and solved.gains is not None:
            own = self.scales.weigh(find_villains(all_in, table, solved, {})).gains
            self._offsets = None if own is None else solved.gains - own

    @property
    def has_ranges(self) -> bool:
        return all(villain.hands for villain in self.villains)

    def weigh(self, factor: float = 1.0) -> Balance:
        """With the ranges this many times as wide as normal."""
        villains = [villain.scaled(factor) for villain in self.villains]
        return self.scales.weigh(villains, self._offsets)

    def reading(self, factor: float) -> AgainstRanges:
        equity, needed, gain, _ = self.weigh(factor)
        width = _width(self.main.scaled(factor))
        return AgainstRanges(width, equity, needed, gain * self.in_big_blinds)


def judge(
    all_in: AllIn, setting: Setting, typed: Mapping[int, str], earlier: Judgement | None = None
) -> Judgement:
    """What still holds of an `earlier` judgement of this decision is not worked out again."""
    if earlier and (earlier.setting, earlier.typed) == (setting, typed):
        return earlier
    solved = earlier.equilibrium if earlier and setting.same_game(earlier.setting, all_in) else None
    blank = Judgement(all_in, setting, typed, equilibrium=solved)
    try:
        return _judged(blank, reopen(blank))
    except ArgumentError as error:
        return replace(blank, trouble=error.with_traceback(None))


def reopen(judgement: Judgement) -> Dilemma:
    return Dilemma(judgement.all_in, judgement.setting, judgement.typed, judgement.equilibrium)


def _judged(blank: Judgement, case: Dilemma) -> Judgement:
    choice, setting = blank.all_in.choice, blank.setting
    found = replace(
        blank,
        pot_odds=case.scales.pot_odds(case.villains),
        source=case.main.source,
        big_blind_in_money=1 / case.in_big_blinds if setting.in_money else None,
        equilibrium=case.solved,
    )
    if not case.has_ranges:
        needed = case.scales.needed_with_no_ranges(case.villains)
        return replace(found, ruling=Ruling.NEEDS_RANGE, needed=needed)

    varies = any(v.source in (Source.EQUILIBRIUM, Source.USUAL) for v in case.villains)
    # Once the player has named the villain's range, the verdict is against that.
    factors = (TIGHT, 1.0, LOOSE) if varies and case.main.source is not Source.TYPED else (1.0,)
    readings = tuple(map(case.reading, factors))
    normal = readings[len(readings) // 2]
    found = replace(found, needed=normal.needed, readings=readings)
    if choice is Play.SHOVE and case.table.street is not Street.PREFLOP and normal.gain < 0:
        at_once = case.scales.gain_if_all_fold() * case.in_big_blinds
        return replace(
            found, ruling=Ruling.CLOSE, folds_needed=normal.gain / (normal.gain - at_once)
        )

    # Pressure only adds to the equity needed, so folding is right wherever it is right for chips.
    # A bounty works the other way, and so does the pressure that a shove puts on others.
    may_turn = normal.gain > 0 or choice is Play.SHOVE or bool(_heads_to_win(blank.all_in, case))
    if may_turn and not setting.knows_pressure:
        return replace(found, ruling=Ruling.NEEDS_LADDER)
    if (bounty := _bounty_that_would_pay(blank, case, normal)) is not None:
        return replace(found, ruling=Ruling.CLOSE, break_even_bounty=bounty)
    wrong = [loss(choice, reading.gain) > _NO_LOSS for reading in readings]
    if len(set(wrong)) == 1:
        return replace(found, ruling=Ruling.MISTAKE if wrong[0] else Ruling.RIGHT)
    turned = TIGHT if wrong[0] != wrong[1] else LOOSE
    return replace(found, ruling=Ruling.CLOSE, break_even=_break_even(case, normal, turned))


def _heads_to_win(all_in: AllIn, case: Dilemma) -> list[int]:
    """The seats of the villains whom the hero covers, in a knockout."""
    seats = case.table.seats
    covered = [v.seat for v in case.villains if seats[v.seat].stack <= seats[all_in.hero].stack]
    return covered if is_knockout(all_in.hand) else []


def _bounty_that_would_pay(blank: Judgement, case: Dilemma, normal: AgainstRanges) -> float | None:
    """In big blinds, where the hero could win an uncounted one that might be so large."""
    table = case.table
    if blank.setting.counts_bounties(table):
        return None
    most = _LARGE_BOUNTY * fmean(seat.stack for seat in table.seats) / table.big_blind
    can_win = any(map(table.is_all_in, _heads_to_win(blank.all_in, case)))
    if can_win and 0 < -normal.gain <= most * normal.equity:
        return -normal.gain / normal.equity
    return None


def _break_even(case: Dilemma, normal: AgainstRanges, turned: float) -> float:
    same = 1.0
    for _ in range(_HALVINGS):
        middle = (same + turned) / 2
        if (case.weigh(middle).gain > 0) == (normal.gain > 0):
            same = middle
        else:
            turned = middle
    return _width(case.main.scaled((same + turned) / 2))


def _width(villain: Villain) -> float:
    return villain.hands.width if villain.hands else 0.0
