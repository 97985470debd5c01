"""Deals the next hands while the player thinks, so that a key never waits for the solver."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from drills.course.catalogue import SKILLS
from drills.course.decision import FOLD, GO_IN
from drills.methods.method import Method
from drills.play.hand import Ending, Hand, Turn, deal_hand
from drills.play.record import PlayedTable
from drills.play.tournament import Tournament
from drills.questions.question import Solution
from trainer.app.services import EngineThread


class Dealt(NamedTuple):
    hand: Hand
    endings: Mapping[int, Ending]
    """How the hand ends after each choice that the player may make."""
    solution: Solution | None
    """None where the player is not asked."""


class Lookahead:
    def __init__(self, engine: EngineThread, method: Method) -> None:
        self._engine, self._method = engine, method
        self._dealt: dict[tuple[Tournament, float], asyncio.Future[Dealt]] = {}
        self._branches: dict[int, asyncio.Task[None]] = {}

    def hand(self, table: PlayedTable) -> asyncio.Future[Dealt]:
        """The table's next hand, with the R that the player will have by then."""
        r = (table.with_r(self._method) if table.chain_to_ask(self._method) else table).r
        key = table.tournament, r
        if key not in self._dealt or self._dealt[key].cancelled():
            self._dealt[key] = self._engine.run(partial(_deal, table.tournament, self._method, r))
        return self._dealt[key]

    def explore(self, tables: Mapping[int, PlayedTable]) -> None:
        """Deal on from where each choice leads, as far as the next decision."""
        soonest = min(table.tournament.hands for table in tables.values())
        self._dealt = {key: job for key, job in self._dealt.items() if key[0].hands >= soonest}
        self._branches = {c: asyncio.create_task(self._follow(t)) for c, t in tables.items()}

    def keep_only(self, choice: int | None) -> None:
        """Stop dealing on from any other choice."""
        for other, branch in self._branches.items():
            if other != choice:
                branch.cancel()

    async def _follow(self, table: PlayedTable) -> None:
        while not table.tournament.is_over:
            hand, endings, solution = await self.hand(table)
            if solution:
                return
            if table.chain_to_ask(self._method):
                table = table.with_r(self._method)
            table = replace(table, tournament=endings[hand.usual_choice].after)


def _deal(tournament: Tournament, method: Method, r: float) -> Dealt:
    hand = deal_hand(tournament, method, r)
    if not isinstance(hand.turn, Turn):
        return Dealt(hand, {hand.usual_choice: hand.finish(hand.usual_choice)}, None)
    problem, endings = hand.turn.problem, {choice: hand.finish(choice) for choice in (FOLD, GO_IN)}
    return Dealt(hand, endings, SKILLS[problem.skill].solve(problem))
