"""Sorting what a scan finds into tournaments, and keeping only what a judgement needs."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from drills.errors import InputError
from drills.hands.notes import Notes
from drills.hands.played_tournament import PlayedTournament, Result, tournament_key
from drills.hands.players_left import Sitting
from drills.hands.report import Report
from drills.hands.request import Request
from drills.messages import message
from drills.tournament.ladder import Ladder
from drills.tournament.played_hand import PlayedHand
from trainer.input.hands.findings import (
    DamagedFile,
    Finding,
    OtherText,
    PassedOver,
    Progress,
    SkippedHand,
    Why,
)
from trainer.input.ladders.summaries import read_summaries
from trainer.input.text import quote
from trainer.lookup.field_size import size_field


@dataclass
class Gathered:
    request: Request
    hands: int = 0
    progress: Progress = field(default_factory=lambda: Progress(0, 0))
    skipped: list[SkippedHand] = field(default_factory=list)
    damaged: list[DamagedFile] = field(default_factory=list)
    passed_over: Counter[Why] = field(default_factory=Counter)
    _tournaments: dict[str, PlayedTournament] = field(default_factory=dict)
    _results: dict[tuple[str, str], Result] = field(default_factory=dict)

    def add(self, finding: Finding) -> None:
        match finding:
            case PlayedHand():
                self._add_hand(finding)
            case SkippedHand():
                self.skipped.append(finding)
            case DamagedFile():
                self.damaged.append(finding)
            case PassedOver():
                self.passed_over[finding.why] += 1
            case OtherText():
                self._add_summaries(finding)
            case Progress():
                self.progress = finding

    def problems(self, most_hands: int | None = None) -> list[DamagedFile | SkippedHand]:
        return [*self.damaged, *self.skipped[:most_hands]]

    def reports(self, remembered: Mapping[str, Notes]) -> list[Report]:
        """Not yet judged, with the latest tournament first."""
        if self.request.tournament and self.hands and not self._tournaments:
            wanted = quote(self.request.tournament)
            raise InputError(message("No hand is from tournament {wanted}.", wanted=wanted))
        reports = []
        for key, tournament in self._tournaments.items():
            last, notes = tournament.last, remembered.get(key, Notes())
            tournament.result = self._results.get((last.site, last.tournament_id), Result())
            if count := self.request.count:
                size_field(Sitting.of(last).stacks, count.left, count.average)
            told = self.request.over(notes, last.id)
            # One ladder for a whole folder must not overwrite what each tournament was given.
            if len(self._tournaments) == 1 or told == notes:
                reports.append(Report(tournament, told))
            else:
                reports.append(Report(tournament, notes, passing=told))
        return sorted(reports, key=lambda report: Sitting.of(report.tournament.last), reverse=True)

    def _add_hand(self, hand: PlayedHand) -> None:
        self.hands += 1
        if self.request.tournament in ("", hand.tournament_id):
            key = tournament_key(hand)
            if key not in self._tournaments:
                self._tournaments[key] = PlayedTournament.starting_with(hand)
            self._tournaments[key].add(hand)

    def _add_summaries(self, found: OtherText) -> None:
        try:
            summaries = read_summaries(found.text)
        except InputError as error:
            self.damaged.append(DamagedFile(found.source, error.message))
            return
        for summary in summaries:
            result = Result(summary.entrants, summary.own_place)
            if isinstance(summary.ladder, Ladder):
                result = replace(result, ladder=summary.ladder)
            self._results[summary.site, summary.tournament_id] = result
