"""The shape of each stored record, with the limits of its fields.

Give a field the name that it has in `drills`, and it is saved, loaded, exported and checked with no
more code. A new field needs a default, so that older records still read. It is left out of the JSON
while it has that value.
"""

from collections.abc import Callable
from datetime import UTC, date
from functools import cache, lru_cache
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from db.records.strict_json import (
    Json,
    RecordError,
    Timestamp,
    builtins,
    check_year,
    checked,
    convert,
    printable,
)
from drills.errors import InputError
from drills.hands.notes import LobbyCount, Notes, Outcome, Play
from drills.messages import message
from drills.play.record import PlayedTable, Prepared, Scored
from drills.play.tournament import Elsewhere, Player, Tournament
from drills.questions.question import Problem
from drills.questions.scoring import Cost, Mark, Premiums, Verdict
from drills.study.answer import Answer, Mode
from drills.study.saved_spot import DEFAULT_SKILL, SavedSpot
from drills.tournament.dealer import MOST_SEATS
from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from drills.tournament.situation import Situation
from drills.tournament.table import Action, Seat, Street, Table
from engine.betting import Move
from engine.checks import MAX_PLAYERS

T = TypeVar("T")

# These limits allow anything that a player can type, and keep sums and squares finite.
_SMALLEST_AMOUNT = 1e-50
Amount = Annotated[float, Meta(ge=_SMALLEST_AMOUNT, le=1e50)]
Chips = Annotated[float, Meta(ge=0, le=1e50)]
Number = Annotated[float, Meta(ge=-1e150, le=1e150)]
Place = Annotated[int, Meta(ge=1, le=MAX_PAID)]
Index = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(min_length=1)]
Cards = Annotated[str, Meta(pattern=r"^([2-9TJQKA][cdhs]){0,5}\Z")]


class Shape(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A stored record. A subclass's `load` builds the `drills` object, and checks across fields."""

    def _build(self, kind: Callable[..., T], **overrides: object) -> T:
        """Build `kind` from this shape's fields of the same names, and from `overrides`."""
        for name in _shared_fields(type(self), kind):
            if name not in overrides:
                overrides[name] = getattr(self, name)
        return kind(**overrides)


class StoredLadder(Shape, frozen=True, cache_hash=True):
    name: str
    tiers: tuple[tuple[Place, Place, Amount], ...]
    entries: Annotated[int, Meta(ge=1)] | None
    currency: str
    source: str
    modelled: bool
    cash_share: Annotated[float, Meta(ge=0, le=1)] | None

    def load(self) -> Ladder:
        return _load_ladder(self)


class StoredSeat(Shape, frozen=True):
    stack: Chips
    name: str = ""
    ante: Chips = 0.0
    blind: Chips = 0.0
    cards: Cards = ""
    bounty: Chips | None = None


class StoredAction(Shape, frozen=True):
    seat: Index
    move: Move
    chips: Chips
    street: Street


class StoredTable(Shape, frozen=True):
    seats: Annotated[tuple[StoredSeat, ...], Meta(min_length=2)]
    button: Index
    big_blind_seat: Index
    big_blind: Chips
    hero: Index | None = None
    villain: Index | None = None
    board: Cards = ""
    actions: tuple[StoredAction, ...] = ()

    def load(self) -> Table:
        roles = self.button, self.big_blind_seat, self.hero or 0, self.villain or 0
        if max(*roles, *(action.seat for action in self.actions)) >= len(self.seats):
            raise RecordError(message("The table names a seat that it doesn't have."))
        return self._build(
            Table,
            seats=tuple(Seat(**asdict(seat)) for seat in self.seats),
            actions=tuple(Action(**asdict(action)) for action in self.actions),
        )


class StoredSpot(Shape, frozen=True, kw_only=True):
    players_left: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)]
    average_stack: Amount
    big_blind: Amount | None
    stacks: Annotated[tuple[Chips, ...], Meta(min_length=2)]
    ladder: StoredLadder
    table: StoredTable | None = None

    @staticmethod
    def _fields_of(spot: Situation) -> Json:
        """The stacks are stored with the hero's first and the villain's second."""
        fields: Json = builtins(spot)
        fields["stacks"] = builtins(spot.stacks_from_hero)
        return {name: fields[name] for name in StoredSpot.__struct_fields__}

    def _spot(self) -> Situation:
        stacks, table = self.stacks, self.table.load() if self.table else None
        if not min(stacks[:2]) or min(filter(None, stacks)) < _SMALLEST_AMOUNT:
            raise RecordError(message("The stacks in play must be above zero."))
        if table and len(table.seats) > len(stacks):
            raise RecordError(message("The table has more seats than there are stacks."))
        if table and (table.hero is None or table.villain in (None, table.hero)):
            raise RecordError(message("The table needs a hero and a villain."))
        lobby = self.ladder.load(), self.players_left, self.average_stack
        try:
            if table is None:
                return Situation(*lobby, stacks, self.big_blind)
            elsewhere = stacks[len(table.seats) :]
            return Situation.at_table(*lobby, table, elsewhere).with_shown_bounties()
        except InputError as error:
            raise RecordError(error.message) from None


class StoredSavedSpot(StoredSpot, frozen=True, kw_only=True):
    name: str
    skill: Name = DEFAULT_SKILL
    given: dict[str, Number] = field(default_factory=dict)
    ranges: dict[str, str] = field(default_factory=dict)
    varies: bool = False

    @classmethod
    def of(cls, saved: SavedSpot) -> "StoredSavedSpot":
        return convert(checked(builtins(saved) | cls._fields_of(saved.spot)), cls)

    def load(self, id: str) -> SavedSpot:
        printable(self.skill, "skill")
        return self._build(SavedSpot, id=id, spot=self._spot())


class StoredMark(Shape, frozen=True):
    step: Name
    guess: float | str | None
    method: float | str | None
    exact: float | str | None
    right: bool
    slip: str

    def load(self) -> Mark:
        printable(self.step, "step")
        printable(self.slip, "slip")
        return Mark(**asdict(self))


class StoredAnswer(StoredSpot, frozen=True, kw_only=True):
    """The fields of an answer, its problem, its spot and its verdict, side by side."""

    id: Name
    at: Timestamp
    day: date
    session: str
    mode: Mode
    skill: Name
    method: str
    revision: Index
    saved_spot: str
    passed: bool
    hinted: bool
    seconds: Annotated[float, Meta(ge=0, le=1e9)]
    par_seconds: Annotated[float, Meta(ge=1e-3, le=1e9)]
    accuracy: Annotated[int, Meta(ge=0, le=100)] | None
    guess_rp: Number | None
    method_rp: Number | None
    exact_rp: Number | None
    given: dict[str, Number]
    marks: tuple[StoredMark, ...]
    cost_big_blinds: Number | None = None
    cost_money: Number | None = None
    ranges: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, answer: Answer) -> "StoredAnswer":
        fields, verdict = builtins(answer), answer.verdict
        problem = fields.pop("problem")
        del problem["spot"]
        fields |= cls._fields_of(answer.problem.spot) | problem | fields.pop("verdict")
        fields["marks"] = builtins([mark._asdict() for mark in verdict.marks])
        premiums, cost = fields.pop("premiums") or [None] * 3, fields.pop("cost") or [None] * 2
        fields["guess_rp"], fields["method_rp"], fields["exact_rp"] = premiums
        fields["cost_big_blinds"], fields["cost_money"] = cost
        return convert(checked(fields), cls)

    def load(self) -> Answer:
        printable(self.id, "id")
        printable(self.skill, "skill")
        printable(self.method, "method")
        check_year(self.at, "at")
        check_year(self.day, "day")
        premiums = self._all_or_none("guess_rp", "method_rp", "exact_rp", "accuracy")
        cost = self._all_or_none("cost_big_blinds", "cost_money")
        verdict = self._build(
            Verdict,
            marks=tuple(mark.load() for mark in self.marks),
            premiums=Premiums(*premiums[:3]) if premiums else None,
            cost=Cost(*cost) if cost else None,
        )
        problem = self._build(Problem, spot=self._spot())
        return self._build(Answer, at=self.at.astimezone(UTC), problem=problem, verdict=verdict)

    def _all_or_none(self, *names: str) -> list[Any]:
        given = [value for name in names if (value := getattr(self, name)) is not None]
        if 0 < len(given) < len(names):
            raise RecordError(
                message(
                    "These fields must all be given, or all be null: {fields}.",
                    fields=", ".join(names),
                )
            )
        return given


@cache
def _shared_fields(shape: type[Shape], kind: object) -> tuple[str, ...]:
    return tuple(name for name in kind.__annotations__ if name in shape.__struct_fields__)


@lru_cache(maxsize=256)
def _load_ladder(stored: StoredLadder) -> Ladder:
    """It is cached so that answers on one ladder share one object, and its array of payouts."""
    try:
        return stored._build(Ladder, tiers=tuple(map(Tier._make, stored.tiers)))
    except InputError as error:
        raise RecordError(error.message) from None


class StoredCount(Shape, frozen=True):
    left: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)]
    average: Amount | None = None


class StoredOutcome(Shape, frozen=True):
    choice: Play
    covered: bool
    cost: Chips = 0.0


class StoredNotes(Shape, frozen=True):
    ladder: StoredLadder | None = None
    cash_share: Annotated[float, Meta(ge=0, le=1)] | None = None
    counts: dict[str, StoredCount] = field(default_factory=dict)
    ranges: dict[str, tuple[str, ...]] = field(default_factory=dict)
    asked: bool = False
    outcomes: dict[str, StoredOutcome] = field(default_factory=dict)
    is_mystery: bool = False
    heads: dict[str, Amount] = field(default_factory=dict)
    event: str = ""
    entrants: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] | None = None

    @classmethod
    def of(cls, notes: Notes) -> "StoredNotes":
        return convert(checked(builtins(notes)), cls)

    def load(self) -> Notes:
        return self._build(
            Notes,
            ladder=self.ladder and self.ladder.load(),
            counts={hand: count._build(LobbyCount) for hand, count in self.counts.items()},
            outcomes={key: outcome._build(Outcome) for key, outcome in self.outcomes.items()},
        )


class StoredTournament(Shape, frozen=True):
    ladder: StoredLadder
    seed: str
    big_blind: Amount
    players: Annotated[tuple[tuple[Amount, Chips], ...], Meta(min_length=1, max_length=MOST_SEATS)]
    hero: Index | None
    elsewhere: tuple[Annotated[int, Meta(ge=0, le=MAX_PLAYERS)], Chips, Chips]
    hands: Index
    place: Index
    prizes_paid: Chips
    bounties_paid: Chips
    bounties_won: Chips

    def load(self) -> Tournament:
        tournament = self._build(
            Tournament,
            ladder=self.ladder.load(),
            players=tuple(map(Player._make, self.players)),
            elsewhere=Elsewhere(*self.elsewhere),
        )
        if (self.hero or 0) >= len(self.players):
            raise RecordError(message("The table names a seat that it doesn't have."))
        has_hand = tournament.is_over or len(self.players) >= 3
        has_chips = bool(tournament.elsewhere.players) == bool(tournament.elsewhere.chips)
        has_place = (self.hero is None) == (self.place > 0)
        if not (has_hand and has_chips and has_place):
            raise RecordError(message("The table's players, chips and place don't agree."))
        return tournament


class StoredScored(Shape, frozen=True):
    hand: Annotated[str, Meta(pattern=r"^[2-9TJQKA]{2}[so]?\Z")]
    position: Annotated[str, Meta(pattern=r"^[A-Z+0-9]{2,5}\Z")]
    faced_all_in: bool
    went_in: bool
    lost: Chips
    card_lost: Chips
    chips_lost: Chips
    buy_ins_a_big_blind: Chips
    seconds: Chips | None


class StoredPlayedTable(Shape, frozen=True):
    day: date
    tournament: StoredTournament
    prepared: tuple[Annotated[float, Meta(ge=0, le=50)], Index, Amount] | None
    decisions: tuple[StoredScored, ...]

    @classmethod
    def of(cls, table: PlayedTable) -> "StoredPlayedTable":
        fields: Json = builtins(table)
        fields["decisions"] = builtins([each._asdict() for each in table.decisions])
        return convert(checked(fields), cls)

    def load(self, id: str) -> PlayedTable:
        check_year(self.day, "day")
        return self._build(
            PlayedTable,
            id=id,
            tournament=self.tournament.load(),
            prepared=self.prepared and Prepared(*self.prepared),
            decisions=tuple(Scored(**asdict(each)) for each in self.decisions),
        )
