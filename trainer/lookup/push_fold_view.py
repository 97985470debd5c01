"""A table's push/fold ranges: which decision was asked for, its grid, and every seat's width."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from drills.errors import FieldError, InputError
from drills.figures import big_blinds
from drills.lookup.push_fold import (
    TableRanges,
    first_in,
    is_too_deep,
    range_text,
    seats_with_choice,
    shover_of,
)
from drills.lookup.query import Query
from drills.messages import Message, message
from drills.pricing.equilibrium import NOT_CONVERGED
from drills.tournament.table import Table
from engine.cards.ranges import Range, parse_range
from engine.exact.outcomes import MAX_TABLE
from engine.games.push_fold.game import MAX_ALL_IN, Decision
from engine.mental.ranges import PUSH_FOLD_LIMIT
from trainer.app.views.grid import (
    GRID_HEIGHT,
    GRID_WIDTH,
    ROOMY_GRID_WIDTH,
    grid_rows,
    legend,
    range_squares,
    side_by_side,
)
from trainer.app.views.text import (
    Cell,
    Row,
    Span,
    Tone,
    accent,
    columns,
    definition_list,
    dim,
    lines,
    shorten,
    strong,
    width_of,
    wrap,
)
from trainer.forms.form import MissingFieldError, errors_in
from trainer.forms.reader import find_seat
from trainer.input.amounts import normalise
from trainer.input.text import quote
from trainer.language.words import say, tr

NOBODY = "-"
"""As the value of `facing`, it means that the seat is first in, even if there is a villain."""
_GAP = 2
_LEAST_BESIDE_A_GRID = 46
_NAME_WIDTH = 8


class DecisionForm(NamedTuple):
    """The texts as they were typed. They are named as the command's options are."""

    seat: str = ""
    facing: str = ""
    range: str = ""


def read_button(text: str, query: Query) -> Query:
    """Seat the table by its button, which is a name, a row number or a stack."""
    if text.strip():
        with errors_in("button"):
            return query.with_button(find_seat(text, query))
    if not query.knows_button:
        ask = message("Who has the button? Give a name, a row or a stack. The rows go clockwise.")
        raise MissingFieldError("button", ask)
    return query


def read_table(query: Query) -> Table:
    if not 2 <= len(query.order) <= MAX_TABLE:
        wrong_size = message(
            "Give the 2 to {most} stacks at one table, not {count}. The rest of the field is "
            "estimated from the players left and the average.",
            most=MAX_TABLE,
            count=len(query.order),
        )
        raise FieldError("stacks", wrong_size)
    if query.blinds is None:
        raise MissingFieldError("blinds", message("Give the blinds, such as 100/200/200."))
    table = query.dealt_in().hand
    if not any(
        table.to_call(seat) or len(seats_with_choice(table)) > 1
        for seat in seats_with_choice(table)
    ):
        raise FieldError(
            "blinds", message("After these blinds are posted, nobody has a decision to make.")
        )
    return table


def read_decision(choice: DecisionForm, table: Table) -> Decision:
    """What is left empty comes from the hero and the villain, or else is the first shove."""
    facing = None
    if named := normalise(choice.facing):
        with errors_in("facing"):
            names = [] if named == NOBODY else filter(None, re.split(r" ?[,、] ?", named))
            facing = sorted({_seat_named(name, table) for name in names})
    with errors_in("seat"):
        named = normalise(choice.seat)
        seat = _seat_named(named, table) if named else _usual_seat(table, facing or [])
    earlier = [at for at in seats_with_choice(table) if at < seat]
    if facing is None:
        facing = [at for at in earlier if (seat, at) == (table.hero, table.villain)]
    if not facing and seat not in first_in(table):
        facing = earlier[-1:]
    if facing and facing[-1] >= seat:
        too_late = message(
            "{shover} does not act before {seat}.",
            shover=table.position(facing[-1]),
            seat=table.position(seat),
        )
        raise FieldError("facing", too_late)
    if len(facing) >= MAX_ALL_IN:
        too_many = message("A seat can face at most {most} all-ins.", most=MAX_ALL_IN - 1)
        raise FieldError("facing", too_many)
    return Decision(seat, tuple(facing))


def read_shove(choice: DecisionForm) -> Range | None:
    with errors_in("range"):
        held = parse_range(choice.range) if choice.range.strip() else None
        if held and not held.width:
            raise InputError(message("This range has no hands."))
    return held


def _usual_seat(table: Table, facing: list[int]) -> int:
    free = seats_with_choice(table)
    if table.hero in free and all(at < table.hero for at in facing):
        return table.hero
    return free[-1] if facing else free[0]


def _seat_named(text: str, table: Table) -> int:
    """Find a seat by its position, else by the player's name or its first letters."""
    positions = [table.position(seat) for seat in table.order]
    names, folded = [normalise(seat.name).casefold() for seat in table.seats], text.casefold()
    found = (
        [at for at, position in enumerate(positions) if position.casefold() == folded]
        or [at for at, name in enumerate(names) if name == folded]
        or [at for at, name in enumerate(names) if name.startswith(folded)]
    )
    if len(found) != 1:
        raise InputError(
            message(
                "{text} is not one seat here. The seats are: {positions}.",
                text=quote(text),
                positions=" ".join(positions),
            )
        )
    if table.is_all_in(found[0]):
        raise InputError(
            message("{seat} is all in by posting, and has no choice.", seat=positions[found[0]])
        )
    return found[0]


def page_rows(found: TableRanges, decision: Decision, width: int, height: int) -> list[Row]:
    """The widths stand above the grid in a tall window, where they have room for every call."""
    widths, grid = _width_rows(found, decision, width), _beside_grid(found, decision, width)
    if len(widths) + len(grid) < height:
        return [*widths, [], *grid]
    return _beside_grid(found, decision, width, with_widths=True)


def printed_rows(found: TableRanges, decision: Decision, width: int) -> list[Row]:
    """The command's output, which also lists every shove and every call of the chosen shover."""
    table, shover = found.table, shover_of(decision)
    blocks = [
        _width_rows(found, decision, width),
        _listed(found, tr("Shoves"), [Decision(seat, ()) for seat in first_in(table)], width),
        _listed(
            found,
            tr("Calls against {seat}", seat=table.position(shover)),
            [Decision(seat, (shover,)) for seat in seats_with_choice(table) if seat > shover],
            width,
        ),
        _beside_grid(found, decision, width),
    ]
    return [row for block in blocks if block for row in ([], *block)]


def push_fold_warnings(found: TableRanges) -> list[Message]:
    query, table = found.query, found.table
    said = []
    if not query.is_holdem:
        said.append(message("These ranges are for no-limit hold'em, and the hand is another game."))
    if deep := [table.position(seat) for seat in first_in(table) if is_too_deep(table, seat)]:
        said.append(
            message(
                "Push/fold is a model for short stacks, but over {depth} is at stake for: {seats}.",
                depth=big_blinds(PUSH_FOLD_LIMIT),
                seats=" ".join(deep),
            )
        )
    if locked := [table.position(at) for at in first_in(table) if not found.icm.has_stake(at)]:
        seats = " ".join(locked)
        said.append(message("Nothing is at stake in a shove, so these fold: {seats}.", seats=seats))
    if not found.icm.converged:
        said.append(NOT_CONVERGED)
    if query.situation.hero is not None and table.hero is None:
        said.append(message("Your stack is not among the table's, so you are not dealt in."))
    return said


def _beside_grid(
    found: TableRanges, decision: Decision, width: int, *, with_widths: bool = False
) -> list[Row]:
    roomy = width >= ROOMY_GRID_WIDTH + _GAP + _LEAST_BESIDE_A_GRID
    room = width - _GAP - (ROOMY_GRID_WIDTH if roomy else GRID_WIDTH)
    held, for_chips = found.icm.range(*decision), found.chips.range(*decision)
    squares = range_squares(held.frequencies, for_chips.frequencies)
    words = [
        *lines(wrap(_title(found, decision), room), "strong"),
        *lines(wrap(_in_writing(held), room), "accent"),
    ]
    notes = [row for note in push_fold_warnings(found) for row in wrap(f"! {say(note)}", room)]
    model = wrap(tr("Push/fold is a model for short stacks."), room)
    words += [*lines(notes, "warn"), *_flowed(legend(squares, roomy=roomy), room)]
    words += [] if notes else lines(model, "dim")
    if with_widths:
        widths = _width_rows(found, decision, room)
        spare: list[Row] = [[]] if roomy or len(widths) + len(words) < GRID_HEIGHT else []
        words = [*widths, *spare, *words]
    words[0] = [*words[0], " " * (room - width_of(words[0]))]
    return side_by_side(words, grid_rows(squares, roomy=roomy), gap=_GAP)


def _title(found: TableRanges, decision: Decision) -> str:
    seat, *others = map(found.table.position, (decision.seat, *decision.all_in))
    own, chips = (100 * solved.width(*decision) for solved in (found.icm, found.chips))
    if others:
        return tr(
            "{seat} calls {shovers} with {own:.1f}%; for chips {chips:.1f}%",
            seat=seat,
            shovers=" + ".join(others),
            own=own,
            chips=chips,
        )
    if found.typed == decision.seat:
        return tr("{seat} shoves the range given, {own:.1f}%", seat=seat, own=own)
    return tr("{seat} shoves {own:.1f}%; for chips {chips:.1f}%", seat=seat, own=own, chips=chips)


def _in_writing(held: Range) -> str:
    """Even "any two" stays as it is, since the text can be typed back in."""
    return range_text(held) or tr("no hand")


def _listed(
    found: TableRanges, heading: str, decisions: Sequence[Decision], width: int
) -> list[Row]:
    terms = [
        (dim(found.table.position(each.seat)), _in_writing(found.icm.range(*each)))
        for each in decisions
    ]
    return [[strong(heading)], *definition_list(terms, width)] if terms else []


def _flowed(items: Iterable[Row], width: int) -> list[Row]:
    rows: list[Row] = [[]]
    for item in items:
        if width_of(rows[-1]) + width_of(item) > width:
            rows.append([])
        rows[-1] += [*item, "  "]
    return [row[:-1] for row in rows if row]


def _width_rows(found: TableRanges, decision: Decision, width: int) -> list[Row]:
    """The table of widths. It has calls against every shover if they fit, and else against one."""
    every, one = seats_with_choice(found.table)[:-1], [shover_of(decision)]
    for shovers, gap in (every, 2), (every, 1), (one, 2):
        rows = _widths(found, decision, shovers, gap)
        if max(map(width_of, rows)) <= width:
            return rows
    return _widths(found, decision, one, 1)


def _widths(found: TableRanges, chosen: Decision, shovers: Sequence[int], gap: int) -> list[Row]:
    table, possible = found.table, set(found.icm.decisions)

    def share(decision: Decision, *, for_chips: bool = False) -> Cell:
        if decision not in possible:
            return ""
        text = f"{(found.chips if for_chips else found.icm).width(*decision):.0%}"
        if for_chips:
            return dim(text)
        return Span(f"[{text}]", "key") if decision == chosen else f"{text} "

    against = [tr("v {seat}", seat=table.position(seat)) for seat in shovers]
    cells: list[list[Cell]] = [["", "", "", *map(dim, (tr("shove"), tr("chips"), *against))]]
    for at, seat in enumerate(table.seats):
        tone: Tone = "warn" if is_too_deep(table, at) else ""
        cells.append(
            [
                strong(table.position(at)),
                accent(tr("you")) if at == table.hero else shorten(seat.name, _NAME_WIDTH),
                Span(say(big_blinds(round(seat.stack / table.big_blind, 1))), tone),
                dim(tr("all in")) if table.is_all_in(at) else share(Decision(at, ())),
                share(Decision(at, ()), for_chips=True),
                *(share(Decision(at, (shover,))) for shover in shovers),
            ]
        )
    return columns(cells, "<<" + ">" * (3 + len(shovers)), gap)
