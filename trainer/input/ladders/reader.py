"""Payout ladders: found by name, read from text in any form, or modelled from a few figures."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from db.errors import StoreError
from db.store import Store
from drills.errors import InputError
from drills.figures import PERCENT, SEATS, Units
from drills.messages import Message, message
from drills.tournament.ladder import Ladder, real_ladders
from drills.tournament.ladder_model import is_of_the_first_model, model_ladder
from drills.tournament.titles import YOUR_LADDER, stored_name
from trainer.input.amounts import (
    BIG_BLINDS,
    MAX_AMOUNT,
    MIN_AMOUNT,
    Quantity,
    looks_like_amount,
    parse_count,
    parse_quantity,
    quantity_or_none,
)
from trainer.input.files import read_source
from trainer.input.hands import looks_like_hands
from trainer.input.hrc import looks_like_json, read_structure
from trainer.input.ladders.rows import read_place_lines, read_prize_table, starts_with_place
from trainer.input.ladders.summaries import choose_summary, summaries_in
from trainer.input.ladders.tiers import MONEY, TICKET, RawTier, build_ladder, in_order
from trainer.input.layout import mask_amounts, without_label, without_titles
from trainer.input.lists import check_for_lost_dollars, split_list
from trainer.input.text import (
    MAX_ROW_LENGTH,
    NumberedLine,
    check_row_lengths,
    content_lines,
    has_word,
    plain_characters,
    quote,
)

MAX_NAME_LENGTH = 60
# Words with at most one number, like "sunday 109", are a mistyped name and not a list of prizes.
_NAME_LIKE = re.compile(r"(?!top |first )[^\W\d][^\d\n]{0,60}(?:\d+[^\d\n]{0,60})?", re.IGNORECASE)
_ONLY_FIGURES = re.compile(r"[\d\s.,;%$€£¥-]*")

# Prizes may miss their total by this percentage, because published figures are rounded.
_ROUNDING_TOLERANCE = 2
# A prize more than this many times the next one is probably a typo.
_MAX_PRIZE_RATIO = 6
_SEAT = r"(?:seats?|tickets?|packages?|席|シ-ト)"
_EQUAL_PRIZES = re.compile(
    rf"(?:top )?(?P<count>\d[\d,]{{0,9}}) ?(?:(?:[x×] ?)?(?P<seat>{_SEAT})|[x×*](?=.))"
    rf"(?:[ :=@x×(-]|worth|of|at|各)*(?P<prize>.*?)(?: {_SEAT})?(?: each)?\)?",
    re.IGNORECASE,
)
_PRIZE_THEN_COUNT = re.compile(r"([^x×*]+?) ?[x×*] ?(\d+)", re.IGNORECASE)
_POOL_LINE = re.compile(r"\W*(?:total )?(?:prize ?)?pool[\s:=,;|\"]+([^\t;|\"]+)[\s,;|\"]*", re.I)
_LEADING_NUMBER = re.compile(r"\W{0,20}(\d{1,7})[\s,;|\"]")
_TYPED_PLACES = re.compile(r"\s*1 (?:\S+[,;] 2 |[^\d\s])")
_THREE_CELLS = re.compile(
    r"\d{1,3}(?:st|nd|rd|th)?(?:-\d+\w{0,2})?,(\D{0,3}[1-9]\d{0,2}),([1-9]\d\d)"
)
_DASHED_LIST = re.compile(r"[\d.]+%?(?: ?- ?[\d.]+%?)+")


class Payouts(NamedTuple):
    ladder: Ladder
    warnings: tuple[Message, ...] = ()
    """What was assumed or looks odd, to be shown beside the ladder."""


def all_ladders(store: Store) -> Mapping[str, Ladder]:
    """The player's saved ladders, and then the built-in ones, by name."""
    return {**store.ladders(), **real_ladders()}


def find_payouts(
    argument: str, store: Store, *, pool: Quantity | None = None, structure: str | None = None
) -> Payouts:
    """The ladder that is named, typed out or held in a file.

    Only a saved ladder needs the database, so the other forms work even if that is damaged.
    """
    named, store_error = real_ladders(), None
    if argument not in named and not _ONLY_FIGURES.fullmatch(argument):
        try:
            named = all_ladders(store)
        except StoreError as error:
            store_error = error
    by_folded_name = {name.casefold(): ladder for name, ladder in named.items()}
    if found := named.get(argument) or by_folded_name.get(argument.strip().casefold()):
        _refuse_structure(structure)
        outdated = message("An earlier release modelled this ladder, less well. Model it again.")
        warnings = (outdated,) if is_of_the_first_model(found) else ()
        return Payouts(found if pool is None else _apply_pool(found, pool), warnings)
    text = read_source(argument)
    if text == argument and _NAME_LIKE.fullmatch(text):
        raise store_error or _no_such_ladder(argument, named)
    payouts = read_payouts(text, pool=pool, structure=structure)
    name = Path(argument).stem if argument not in (text, "-") else stored_name(YOUR_LADDER)
    return payouts._replace(ladder=replace(payouts.ladder, name=payouts.ladder.name or name))


def modelled_ladder(
    entrants: str, paid: str, first: str = "", min_cash: str = "", pool: str = ""
) -> Ladder:
    """A ladder modelled from typed figures, when the real one is unknown. Amounts may be empty."""
    amounts = [parse_quantity(text) if text.strip() else None for text in (first, min_cash, pool)]
    units = {amount.unit for amount in amounts if amount and amount.unit}
    if len(units) > 1 or BIG_BLINDS in units or (PERCENT in units and pool.strip()):
        raise InputError(message("Give first prize, the min cash and the pool in one currency."))
    first_prize, last_prize, total = (amount.value if amount else None for amount in amounts)
    total = 100.0 if PERCENT in units else total
    ladder = model_ladder(
        parse_count(entrants), parse_count(paid), first_prize, min_cash=last_prize, pool=total
    )
    return replace(ladder, currency=units.pop()) if units else ladder


def checked_name(name: str) -> str:
    """The name with single spaces. It is refused if a ladder could not be found by it."""
    name = " ".join(name.split())
    if _ONLY_FIGURES.fullmatch(name):
        raise InputError(message("A ladder's name needs a letter, or it would be read as prizes."))
    if len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise InputError(
            message("A ladder's name is at most {most} printable characters.", most=MAX_NAME_LENGTH)
        )
    if name.casefold() in real_ladders():
        raise InputError(
            message("{name} is a built-in ladder; choose another name.", name=quote(name))
        )
    return name


def _no_such_ladder(name: str, known: Mapping[str, Ladder]) -> InputError:
    if close := get_close_matches(name, known, n=1):
        return InputError(
            message(
                "{name} is not a ladder or a file; did you mean {close}?",
                name=quote(name),
                close=quote(close[0]),
            )
        )
    return InputError(
        message(
            "{name} is not a ladder or a file; `icmdrill ladder list` names them.", name=quote(name)
        )
    )


def read_payouts(
    text: str, *, pool: Quantity | None = None, structure: str | None = None
) -> Payouts:
    """The ladder in the text.

    `pool` turns percentages into money, and `structure` chooses among several ladders in one file.

    >>> read_payouts("1st $500, 2nd $300, 3-4 $100").ladder.payouts.tolist()
    [500.0, 300.0, 100.0, 100.0]
    """
    lines = [NumberedLine(number, plain_characters(line)) for number, line in content_lines(text)]
    stated_pool = None
    warnings: list[Message] = []
    is_json = looks_like_json(lines)
    if not is_json and looks_like_hands(text):
        raise InputError(
            message("A hand history holds no prizes; copy the payouts from the lobby.")
        )
    if summaries := summaries_in(lines):
        ladder = choose_summary(summaries, structure).whole_ladder()
    elif is_json:
        ladder, warnings = read_structure(text, structure)
    else:
        _refuse_structure(structure)
        check_for_lost_dollars(lines)
        lines, stated_pool = _extract_pool(without_label(lines))
        ladder = _read_lines(lines)
        warnings += _check_three_cell_rows(lines, ladder)
    if ladder.currency == PERCENT and ladder.total > 100 + _ROUNDING_TOLERANCE:
        raise InputError(
            message(
                "The percentages add up to {total:g}%; a tier's figure is for each place in it.",
                total=ladder.total,
            )
        )
    warnings += _typo_warnings(ladder, stated_pool)
    if pool is not None:
        ladder = _apply_pool(ladder, pool._replace(unit=pool.unit or (stated_pool or pool).unit))
    elif stated_pool and ladder.currency == PERCENT:
        ladder = _apply_pool(ladder, stated_pool)
    return Payouts(ladder, tuple(warnings))


def _refuse_structure(structure: str | None) -> None:
    if structure is not None:
        raise InputError(
            message(
                "There is no structure {name} to choose: "
                "only a HoldemResources file or a file of summaries has several.",
                name=quote(structure),
            )
        )


def _typo_warnings(ladder: Ladder, stated_pool: Quantity | None) -> Iterator[Message]:
    """Warnings that places may be missing, or that a prize may have lost a digit."""
    money = partial(Units(ladder.currency).money, in_full=True)
    whole = 100 if ladder.currency == PERCENT else stated_pool and stated_pool.value
    if (
        whole
        and ladder.currency != SEATS
        and abs(100 * ladder.total / whole - 100) > _ROUNDING_TOLERANCE
    ):
        yield message(
            "The prizes add up to {total}, not {pool}. "
            "Are places missing, or does the rest go to bounties?",
            total=money(ladder.total),
            pool=money(whole),
        )
    for above, tier in pairwise(ladder.tiers):
        # A satellite pays its leftover cash to the place after the last seat.
        is_leftover = tier is ladder.tiers[-1] and above.first == 1 < above.last
        if above.prize > _MAX_PRIZE_RATIO * tier.prize and not is_leftover:
            yield message(
                "Place {place} pays {prize}, far below the {above} above it. "
                "Check both for a typo.",
                place=tier.first,
                prize=money(tier.prize),
                above=money(above.prize),
            )
            return


def _extract_pool(lines: list[NumberedLine]) -> tuple[list[NumberedLine], Quantity | None]:
    """The lines and their pool, given as "Prize pool: $1,000" or "50%, 30%, 20% of $1,000"."""
    if len(lines) == 1 and "% of " in lines[0].text:
        shares, _, pool = lines[0].text.rpartition(" of ")
        return [NumberedLine(lines[0].number, shares)], parse_quantity(pool)
    for line in lines[:10] + lines[-3:]:
        stated = _POOL_LINE.fullmatch(line.text[:100])
        if stated and "%" not in stated[1] and (amount := quantity_or_none(stated[1].strip(" ,"))):
            return lines, amount
    return lines, None


def _read_lines(lines: list[NumberedLine]) -> Ladder:
    if len(lines) == 1:
        number, text = lines[0].number, lines[0].text.strip()
        if len(text) < 200 and (tiers := _read_equal_prizes(NumberedLine(number, text))):
            return build_ladder(tiers)
        if len(text) < MAX_ROW_LENGTH and _DASHED_LIST.fullmatch(text):
            return _read_list([NumberedLine(number, text.replace("-", ";"))])
    if any(len(line.text) > MAX_ROW_LENGTH for line in lines) and not starts_with_place(
        lines[0].text
    ):
        return _read_list(lines)
    check_row_lengths(lines)
    if table := read_prize_table(lines):
        return table
    if any(starts_with_place(line.text) for line in lines):
        return _read_places(lines)
    return _read_bare_numbers(lines)


def _read_equal_prizes(line: NumberedLine) -> list[RawTier]:
    """The tiers of a list that counts its prizes, as "27 seats" and "10x1050, 300" do."""
    items = re.split(r" ?; ?|, ", line.text)
    runs = [_EQUAL_PRIZES.fullmatch(_count_first(item)) for item in items]
    tiers: list[RawTier] = []
    for item, run in zip(items, runs, strict=True):
        count, prize = (parse_count(run["count"]), run["prize"] or TICKET) if run else (1, item)
        if not any(runs) or not (prize == TICKET or looks_like_amount(prize)):
            return []
        if run and not run["seat"] and prize.isdecimal() and count > int(prize):
            raise line.error(
                message(
                    "{text} may be {count} prizes of {prize}, or {prize} of {count}; "
                    "give the prize a currency sign.",
                    count=count,
                    prize=int(prize),
                )
            )
        paid = tiers[-1].last if tiers else 0
        tiers.append(RawTier(paid + 1, paid + count, line._replace(text=prize)))
    return tiers


def _count_first(item: str) -> str:
    """Turns "$1,050 x 10" round, where the currency shows which figure is the prize."""
    turned = _PRIZE_THEN_COUNT.fullmatch(item)
    return f"{turned[2]}x{turned[1]}" if turned and MONEY.search(turned[1]) else item


def _read_list(lines: list[NumberedLine]) -> Ladder:
    return build_ladder(in_order(split_list(without_titles(lines, is_title=_is_title))))


def _is_title(text: str) -> bool:
    """True for "$10,000 Sunday Special", but not for "$500 (winner)" or "500, abc"."""
    words = re.sub(r"\([^()]*\)", "", mask_amounts(text)).split()
    if words and re.match(r"\W*0", words[0]):
        return len(words) > 2 and words[0] == "0" and all(map(has_word, words[1:3]))
    return has_word(" ".join(words))


def _read_places(lines: list[NumberedLine]) -> Ladder:
    try:
        return build_ladder(read_place_lines(lines))
    except InputError:
        with suppress(InputError):
            return build_ladder(read_place_lines(lines, dash_before_prize=True))
        raise


def _read_bare_numbers(lines: list[NumberedLine]) -> Ladder:
    """Reads lines with no ordinals, where "2,300" may be a prize, or second place and 300."""
    leading = [int(match[1]) for line in lines if (match := _LEADING_NUMBER.match(line.text))]
    if not {1, 2} & set(leading) or (len(lines) == 1 and not _TYPED_PLACES.match(lines[0].text)):
        return _read_list(lines)
    try:
        listed = _read_list(lines)
    except InputError:
        counts_up = 2 in leading and (1 in leading or 3 in leading)
        if counts_up or leading[0] == 1:
            return _read_places(lines)
        raise
    try:
        placed = _read_places(lines)
    except InputError:
        return listed
    if placed.paid > 1 and len(placed.tiers) == placed.paid == listed.paid:
        raise lines[-1].error(
            message('{text} may be a prize, or a place and its prize; write "1st 500" or 1500.')
        )
    return listed


def _check_three_cell_rows(lines: list[NumberedLine], ladder: Ladder) -> Iterator[Message]:
    """Warns that "1,500,300" was read as a place and one prize. Under three headings, refuses."""
    body = [
        line for line in lines if _LEADING_NUMBER.match(line.text) or starts_with_place(line.text)
    ]
    rows = [row for line in body if (row := _THREE_CELLS.fullmatch(line.text.strip()))]
    if not len(body) == len(rows) > 1 or ladder.prize(1) < 1_000:
        return
    prize, rest = rows[0].groups()
    warning = message(
        "{text} may pay {joined}, or {prize} with {rest} in another column; "
        'add a header like "Place,Prize".',
        joined=f"{prize},{rest}",
        prize=prize,
        rest=rest,
    )
    if any(line.text.count(",") == 2 for line in lines if line.number < body[0].number):
        raise body[0].error(warning)
    yield body[0].about(warning)


def _apply_pool(ladder: Ladder, pool: Quantity) -> Ladder:
    """Refuses a pool that is not money, or a ladder that is not in percentages."""
    if pool.unit in (PERCENT, BIG_BLINDS) or not MIN_AMOUNT <= pool.value <= MAX_AMOUNT:
        raise InputError(message("The prize pool must be an amount of money above zero."))
    adds_to_100 = not ladder.currency and abs(ladder.total - 100) <= _ROUNDING_TOLERANCE
    if ladder.currency != PERCENT and not adds_to_100:
        raise InputError(
            message('A prize pool needs percentages, like "50%, 30%, 20%"; leave it out.')
        )
    return ladder.with_pool(pool.value, pool.unit)
