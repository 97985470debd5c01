"""Reads what the judge needs: hand histories sorted into tournaments, and what the player types."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from drills.errors import FieldError, InputError
from drills.figures import PERCENT, SEATS
from drills.hands.judge import Report
from drills.hands.notes import LobbyCount, Notes, Request
from drills.hands.played_tournament import (
    AllIn,
    PlayedTournament,
    SummaryFacts,
    TableSnapshot,
    tournament_key,
)
from drills.messages import message
from drills.tournament.ladder import Ladder
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import FOR_CHIPS, Situation
from engine.cards.deck import parse_cards
from engine.cards.ranges import parse_range
from engine.checks import MAX_PLAYERS
from trainer.forms.bounties import BOUNTY_TYPES, CASH_HALF, read_bounties
from trainer.forms.form import errors_in
from trainer.forms.values import field_size, read_left
from trainer.input.amounts import parse_amount, parse_count
from trainer.input.hands.reader import (
    DamagedFile,
    IgnoredHand,
    IgnoreReason,
    OtherText,
    Progress,
    ScanResult,
    SkippedHand,
)
from trainer.input.ladders.summaries import Summary, read_summaries
from trainer.input.text import quote


@dataclass
class Histories:
    """What a scan of the files has found so far, sorted into tournaments."""

    request: Request
    hands: int = 0
    progress: Progress = field(default_factory=lambda: Progress(0, 0))
    skipped: list[SkippedHand] = field(default_factory=list)
    damaged: list[DamagedFile] = field(default_factory=list)
    ignored: Counter[IgnoreReason] = field(default_factory=Counter)
    _tournaments: dict[str, PlayedTournament] = field(default_factory=dict)
    _summaries: dict[tuple[str, str], Summary] = field(default_factory=dict)

    def add(self, finding: ScanResult) -> None:
        match finding:
            case PlayedHand():
                self._add_hand(finding)
            case SkippedHand():
                self.skipped.append(finding)
            case DamagedFile():
                self.damaged.append(finding)
            case IgnoredHand():
                self.ignored[finding.reason] += 1
            case OtherText():
                self._add_summaries(finding)
            case Progress():
                self.progress = finding

    def problems(self, most_hands: int | None = None) -> list[DamagedFile | SkippedHand]:
        return [*self.damaged, *self.skipped[:most_hands]]

    def reports(self, remembered: Mapping[str, Notes]) -> list[Report]:
        """A report for each tournament, the latest first. They are not judged yet."""
        if self.request.tournament and self.hands and not self._tournaments:
            wanted = quote(self.request.tournament)
            raise InputError(message("No hand is from tournament {wanted}.", wanted=wanted))
        if self.request.head and not self.request.hand and len(self._tournaments) > 1:
            said = message("A bounty is for one hand, so add --tournament or --hand.")
            raise FieldError("bounties", said)
        reports = []
        for key, tournament in self._tournaments.items():
            if count := self.request.count:
                _check_count(count, tournament.last)
            report = self.so_far(key, remembered)
            # One ladder for a whole folder must not overwrite what each tournament was given.
            if len(self._tournaments) == 1:
                report = Report(report.tournament, report.facts)
                if self.request.ladder or self.request.entrants:
                    report.model.check()
            reports.append(report)
        return latest_first(reports)

    def so_far(self, key: str, remembered: Mapping[str, Notes]) -> Report:
        """A report on what has been read of one tournament. Later files may add to it."""
        tournament, notes = self._tournaments[key].so_far(), remembered.get(key, Notes())
        tournament.result = self._result(tournament)
        given = self._with_options(notes, tournament)
        return Report(tournament, notes, unsaved_notes=None if given == notes else given)

    def known(self) -> dict[str, tuple[int, SummaryFacts]]:
        """By key, the hands and the summary of each tournament that has something to judge."""
        tournaments = self._tournaments.items()
        return {key: (each.hands, self._result(each)) for key, each in tournaments if each.all_ins}

    def _with_options(self, notes: Notes, tournament: PlayedTournament) -> Notes:
        request = self.request
        notes = replace(notes, ladder=request.ladder or notes.ladder)
        notes = replace(notes, entrants=request.entrants or notes.entrants)
        if request.count:
            notes = replace(notes, counts={**notes.counts, tournament.last.id: request.count})
        # A folder may hold events without bounties, which the kind of bounty must leave alone.
        is_the_one = request.hand or len(self._tournaments) == 1
        if tournament.looks_like_a_knockout or is_the_one:
            notes = notes.with_bounty_rules(request.bounty_rules) if request.bounty_rules else notes
        if is_the_one:
            asked = (each.hand for each in tournament.all_ins if each.hand.id == request.hand)
            hand = next(asked, None) if request.hand else tournament.last_all_in
            if request.head and hand:
                notes = with_head(notes, hand, request.head, request.currency)
        return notes

    def _result(self, tournament: PlayedTournament) -> SummaryFacts:
        summary = self._summaries.get((tournament.last.site, tournament.last.tournament_id))
        if summary is None:
            return SummaryFacts()
        table = tournament.last.table
        if table.hero is not None:
            summary = summary.for_player(table.seats[table.hero].name)
        return SummaryFacts(
            summary.entrants,
            summary.own_place,
            summary.ladder if isinstance(summary.ladder, Ladder) else None,
            summary.name,
            summary.buy_in_parts,
            summary.pool and summary.pool.value,
            summary.own_prize,
            summary.is_knockout,
            summary.is_satellite,
        )

    def _add_hand(self, hand: PlayedHand) -> None:
        self.hands += 1
        if self.request.tournament in ("", hand.tournament_id):
            key = tournament_key(hand)
            if key not in self._tournaments:
                self._tournaments[key] = PlayedTournament.starting_with(hand)
            self._tournaments[key].add(hand)

    def _add_summaries(self, found: OtherText) -> None:
        try:
            summaries = read_summaries(found.text, found.source)
        except InputError as error:
            self.damaged.append(DamagedFile(found.source, error.message))
            return
        for summary in summaries:
            self._summaries[summary.site, summary.tournament_id] = summary


def latest_first(reports: Iterable[Report]) -> list[Report]:
    return sorted(
        reports, key=lambda report: TableSnapshot.of(report.tournament.last), reverse=True
    )


def read_count(
    left: str, average: str | float, hand: PlayedHand | None = None
) -> LobbyCount | None:
    """`average` is text, or a number that was parsed before. With a hand, it may be in bb."""
    chips = average.strip() if isinstance(average, str) else average
    if not left.strip():
        if chips:
            raise FieldError("left", message("Give the players left, to go with that average."))
        return None
    with errors_in("left"):
        players = read_left(left)
    with errors_in("average"):
        blind = hand.table.big_blind if hand else None
        if isinstance(chips, str):
            count = LobbyCount(players, parse_amount(chips, big_blind=blind) if chips else None)
        else:
            count = LobbyCount(players, chips)
    if hand:
        _check_count(count, hand)
    return count


def _check_count(count: LobbyCount, hand: PlayedHand) -> None:
    """Raise FieldError if this hand's table cannot be part of such a field."""
    stacks = TableSnapshot.of(hand).stacks
    Situation(FOR_CHIPS, *field_size(stacks, count.left, count.average), stacks)


def read_entrants(text: str) -> int | None:
    with errors_in("entrants"):
        entrants = parse_count(text) if text.strip() else None
        if entrants is not None and not 2 <= entrants <= MAX_PLAYERS:
            raise InputError(message("The entrants must be from 2 to {most}.", most=MAX_PLAYERS))
    return entrants


def read_head(text: str, kind: str) -> tuple[float | None, str]:
    """The full value of one head, and its currency. `kind` says how the site shows a head."""
    if (heads := read_bounties(text)) is None:
        return None, ""
    if len(heads.stacks) > 1 or not heads.stacks[0]:
        raise InputError(message("Give one amount: the bounty on the player whom you faced."))
    shown = BOUNTY_TYPES[kind].paid_at_once if kind == CASH_HALF else 1
    return heads.stacks[0] / shown, heads.currency


def with_head(notes: Notes, hand: PlayedHand, head: float | None, currency: str) -> Notes:
    """Note the villain's head in this hand. None takes back one that was noted before."""
    in_money = notes.ladder and notes.ladder.currency not in (PERCENT, SEATS)
    prizes = notes.ladder.currency if notes.ladder and in_money else hand.currency
    if currency and prizes and currency != prizes:
        said = message(
            "The bounty is in {bounty}, but the prizes are in {prizes}.",
            bounty=currency,
            prizes=prizes,
        )
        raise FieldError("bounties", said)
    heads = {**notes.heads, hand.id: head}
    return replace(notes, heads={id: each for id, each in heads.items() if each})


def with_ranges(notes: Notes, all_in: AllIn, typed: Mapping[int, str]) -> Notes:
    """`typed` is by seat, and replaces what was typed for this decision before."""
    table = all_in.table()
    seen = parse_cards(all_in.cards + table.board)
    texts = tuple(typed.get(seat, "").strip() for seat in range(len(table.seats)))
    for text in filter(None, texts):
        if not parse_range(text).on(seen).width:
            raise InputError(message("Your cards and the board leave no hand of that range."))
    ranges = {**notes.ranges, all_in.key: texts}
    return replace(notes, ranges={key: each for key, each in ranges.items() if any(each)})
