"""Sorting what a scan finds into tournaments, and keeping only what a judgement needs."""

from collections import Counter
from collections.abc import Iterable, Mapping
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
from trainer.forms.field_size import check_lobby_count
from trainer.input.hands.reader import (
    DamagedFile,
    IgnoredHand,
    IgnoreReason,
    OtherText,
    Progress,
    ScanResult,
    SkippedHand,
)
from trainer.input.ladders.summaries import read_summaries
from trainer.input.text import quote


@dataclass
class Gathered:
    request: Request
    hands: int = 0
    progress: Progress = field(default_factory=lambda: Progress(0, 0))
    skipped: list[SkippedHand] = field(default_factory=list)
    damaged: list[DamagedFile] = field(default_factory=list)
    passed_over: Counter[IgnoreReason] = field(default_factory=Counter)
    _tournaments: dict[str, PlayedTournament] = field(default_factory=dict)
    _results: dict[tuple[str, str], Result] = field(default_factory=dict)

    def add(self, finding: ScanResult) -> None:
        match finding:
            case PlayedHand():
                self._add_hand(finding)
            case SkippedHand():
                self.skipped.append(finding)
            case DamagedFile():
                self.damaged.append(finding)
            case IgnoredHand():
                self.passed_over[finding.reason] += 1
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
            if count := self.request.count:
                check_lobby_count(Sitting.of(tournament.last).stacks, count)
            report = self.so_far(key, remembered)
            # One ladder for a whole folder must not overwrite what each tournament was given.
            if len(self._tournaments) == 1:
                report = Report(report.tournament, report.facts)
                if self.request.ladder:
                    report.tournament.check(report.facts)
            reports.append(report)
        return latest_first(reports)

    def so_far(self, key: str, remembered: Mapping[str, Notes]) -> Report:
        """One tournament by what has been read, which later files may add to."""
        tournament, notes = self._tournaments[key].so_far(), remembered.get(key, Notes())
        tournament.result = self._result(tournament)
        told = self.request.over(notes, tournament.last.id)
        return Report(tournament, notes, passing=None if told == notes else told)

    def known(self) -> dict[str, tuple[int, Result]]:
        """By key, the hands and the summary of each tournament that has something to judge."""
        tournaments = self._tournaments.items()
        return {key: (each.hands, self._result(each)) for key, each in tournaments if each.all_ins}

    def _result(self, tournament: PlayedTournament) -> Result:
        return self._results.get((tournament.last.site, tournament.last.tournament_id), Result())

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


def latest_first(reports: Iterable[Report]) -> list[Report]:
    return sorted(reports, key=lambda report: Sitting.of(report.tournament.last), reverse=True)
