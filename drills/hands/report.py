"""A tournament with its decisions judged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from drills.errors import InputError
from drills.hands.all_ins import AllIn
from drills.hands.judge import Judgement, Ruling, costliest_first, judge
from drills.hands.notes import Notes, Outcome, Play
from drills.hands.played_tournament import PlayedTournament
from drills.hands.players_left import Basis
from drills.messages import Message
from drills.tournament.situation import Situation


@dataclass(frozen=True)
class Report:
    tournament: PlayedTournament
    notes: Notes
    judgements: Sequence[Judgement] = ()
    """The costliest first."""
    passing: Notes | None = None
    """Facts that hold for this reading alone, and are not remembered."""

    @property
    def key(self) -> str:
        return self.tournament.key

    @property
    def facts(self) -> Notes:
        return self.passing or self.notes

    @property
    def mistakes(self) -> list[Judgement]:
        return [each for each in self.judgements if each.ruling is Ruling.MISTAKE]

    @property
    def lacks_facts(self) -> bool:
        """Whether the ladder or the players left are neither proven nor told."""
        return self.assumes_one_table or not all(each.knows_pressure for each in self.judgements)

    @property
    def assumes_one_table(self) -> bool:
        return any(each.count and each.count.basis is Basis.ASSUMED for each in self.judgements)

    @property
    def warnings(self) -> list[Message]:
        """What is odd about the situations that were judged, each once."""
        return list(dict.fromkeys(w for each in self.judgements for w in each.situation.warnings))

    def judgement_of(self, all_in: AllIn) -> Judgement:
        return next(each for each in self.judgements if each.all_in is all_in)

    def judging(self) -> Iterator[Judgement]:
        """By the notes as they are now. Each step is short, so a caller can stop between them."""
        earlier = {each.all_in.key: each for each in self.judgements}
        tournament, facts = self.tournament, self.facts
        for all_in, count in zip(tournament.all_ins, tournament.players_left(facts), strict=True):
            texts = self.notes.ranges.get(all_in.key, ())
            typed = {seat: text for seat, text in enumerate(texts) if text}
            try:
                situation = tournament.situation(all_in, count, facts)
            except InputError as error:
                for_chips = Situation.for_chips(all_in.table())
                yield Judgement(all_in, for_chips, count, trouble=error.with_traceback(None))
                continue
            old = earlier.get(all_in.key)
            is_same = old and (old.situation, old.count, old.typed) == (situation, count, typed)
            yield old if old and is_same else judge(all_in, situation, count, typed)

    def with_judgements(self, judgements: Sequence[Judgement]) -> Self:
        """The notes take in their outcomes, and keep those of hands that were read before."""
        outcomes = {**self.notes.outcomes} | {j.all_in.key: _outcome(j) for j in judgements}
        kept = {key: outcome for key, outcome in outcomes.items() if outcome}
        ordered = sorted(judgements, key=costliest_first)
        return replace(self, notes=replace(self.notes, outcomes=kept), judgements=ordered)


def _outcome(judgement: Judgement) -> Outcome | None:
    """Most folds are plainly right, and are evidence of nothing."""
    all_in, field = judgement.all_in, judgement.count
    # Without the pressure only the worst calls get a verdict, which would look like a leak.
    if not judgement.knows_pressure or (field and field.basis is Basis.ASSUMED):
        return None
    if judgement.ruling is Ruling.MISTAKE:
        return Outcome(all_in.choice, all_in.covered, judgement.cost or 0.0)
    if judgement.ruling is Ruling.RIGHT and all_in.choice is not Play.FOLD:
        return Outcome(all_in.choice, all_in.covered, 0.0)
    return None
