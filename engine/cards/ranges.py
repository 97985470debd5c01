"""A range, which says how often a player holds each combo, and the text that players write for one.

Examples of that text are `22+, A2s+, KTo-K8o, AhKh, KQo:0.5` and `top 15%`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Floats, Integers, Numbers
from engine.cards.deck import (
    COMBO_COUNTS,
    COMBO_MASKS,
    COMBOS,
    HAND_OF_COMBO,
    HANDS,
    RANKS,
    card_masks,
    combo_name,
    combos_of,
    excerpt,
    hand_name,
    parse_combo,
    plain_text,
    sum_by_hand,
)
from engine.cards.preflop import hand_order
from engine.errors import ArgumentError


@dataclass(frozen=True, eq=False)
class Range:
    weights: Floats
    """The weight of each of the 1,326 combos, from 0 to 1."""

    @classmethod
    def of_hands(cls, frequencies: Mapping[str, float] | Numbers) -> Self:
        """Make a range from frequencies: by hand name, or a list of 169 in the grid's order."""
        if isinstance(frequencies, Mapping):
            frequencies = [frequencies.get(hand, 0.0) for hand in HANDS]
        return cls(np.asarray(frequencies, dtype=np.float64)[HAND_OF_COMBO])

    @classmethod
    def top(cls, width: float) -> Self:
        """The range of best hands whose width is nearest to `width`. It always holds aces.

        >>> round(Range.top(0.25).width, 2)
        0.25
        """
        order = hand_order()
        last = np.abs(COMBO_COUNTS[order].cumsum() / len(COMBOS) - width).argmin()
        return cls(np.isin(HAND_OF_COMBO, order[: last + 1]).astype(np.float64))

    @property
    def frequencies(self) -> Floats:
        """The share of each of the 169 hands that is in the range."""
        return sum_by_hand(self.weights) / COMBO_COUNTS

    @property
    def width(self) -> float:
        """The range's share of all combos, from 0 to 1."""
        return float(self.weights.mean())

    def on(self, cards: Sequence[int]) -> Self:
        """The range without the combos that hold one of these cards."""
        return type(self)(self.weights * (COMBO_MASKS & card_masks(cards) == 0))

    def unblocked_weights(self) -> Floats:
        """For each of the 1,326 combos, the total weight of the range that it does not block."""
        by_card = np.bincount(COMBOS.ravel(), self.weights.repeat(2))
        return np.asarray(self.weights.sum() - by_card[COMBOS].sum(axis=1) + self.weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and np.array_equal(self.weights, other.weights)


MAX_LENGTH = 40_000
"""The most characters in a range's text. It leaves room for every combo with its own weight."""

_ACE = len(RANKS) - 1
_RANK = "(?:[2-9tjqka]|10)"
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_ANY_TWO = re.compile(r"any(?:two|2)?(?:cards)?|random|all|atc")
_TOP = re.compile(rf"(?:top)?({_NUMBER})%")
_COMBO = re.compile(rf"(?:{_RANK}[cdhs]){{2}}")
_HAND = re.compile(r"([2-9tjqka])([2-9tjqka])([so]?)")
_ANY_KICKER = re.compile(r"([3-9tjqka])x([so]?)(\+?)")
_WEIGHT = re.compile(rf"({_NUMBER}(?:e-[0-9]+)?)(%?)")
_MAX_WEIGHT = 1.05
"""GTO Wizard adds up rounded frequencies, so its weights can be a little above 1."""
# HoldemResources Calculator puts a range's width before its hands.
_LABEL = re.compile(rf"({_NUMBER})%[, ]")
_COMMA_IN_WIDTH = re.compile(r"^((?:top)?[0-9]+),(?=[0-9]%)")
_COMMA_IN_WEIGHT = re.compile(r"[^, ]*:0,([0-9]+)(?![^, ])")
# GTO+ and Flopzilla write [40]88,KQs[/40], and Equilab writes 40:88,KQs. But 99:0.5 is a pair.
_GROUP_MARK = re.compile(
    rf"\[(/?{_NUMBER})%?\]|(?<![^, ])(?![2-9]{{2}}:[0-9.e-]+%?(?![^, ]))({_NUMBER}):(?=\w)"
)
# A space separates two items, except in these places.
_INNER_SPACE = re.compile(
    r"(?<=top) |(?<=any) (?=two|2\b)| (?=cards|[-+:%])|(?<=[-:]) "
    rf"|(?<=\b[2-9tjqka][cdhs]) (?={_RANK}[cdhs]\b)|(?<=\b10[cdhs]) (?={_RANK}[cdhs]\b)"
)
_PUNCTUATION = str.maketrans(";、–—−‐ー", ",,-----", "\ufeff")


class _Hand(NamedTuple):
    high: int
    low: int
    suits: str
    """This is `s` or `o`, or empty for a pair and for suited and offsuit together."""

    def __str__(self) -> str:
        return RANKS[self.high] + RANKS[self.low] + self.suits

    @property
    def names(self) -> set[str]:
        return {hand_name(self.high, self.low, suits == "s") for suits in self.suits or "so"}


def parse_range(text: str) -> Range:
    """Read a range. Where two items hold the same combo, the later one's weight stands.

    >>> format_range(parse_range("qq kk aa, AKs ako, a5s-a2s:50%"))
    'QQ+, AK, A5s-A2s:0.5'
    """
    if not isinstance(text, str):
        raise ArgumentError(
            "a range must be text such as 22+, ATs+, not {value}", value=excerpt(text)
        )
    if len(text) > MAX_LENGTH:
        raise ArgumentError("a range can have at most {limit} characters", limit=MAX_LENGTH)
    spaced = " ".join(plain_text(text).translate(_PUNCTUATION).split())
    items = _COMMA_IN_WIDTH.sub(r"\1.", _INNER_SPACE.sub("", spaced))
    if "." not in items and (comma := _COMMA_IN_WEIGHT.search(items)):
        raise ArgumentError(
            "“{item}” may have a weight of 0.{digits}, or of 0 with a hand after it: "
            "write a point, or put a space after the comma",
            item=_as_typed(comma[0], text),
            digits=comma[1],
        )
    weights = _weights(_without_label(items, text), text)
    if not weights.any():
        raise ArgumentError("the range has no hands: write some, such as 22+, ATs+ or top 15%")
    return Range(weights)


def _without_label(items: str, text: str) -> str:
    """Drops a leading percentage that is the width of the rest. In `10%, 76s` it adds hands."""
    if not (label := _LABEL.match(items)):
        return items
    rest = items[label.end() :]
    stated, width = float(label[1]), 100 * _weights(rest, text).mean()
    if width and abs(width - stated) <= 0.5:
        return rest
    if "." in label[1] and width > stated / 2:
        raise ArgumentError(
            "{stated}% may label the hands after it, which make {width}%, or add the best hands: "
            "leave it out, or write top {stated}%",
            stated=excerpt(label[1]),
            width=f"{width:.1f}",
        )
    return items


def _weights(items: str, text: str) -> Floats:
    weights, of_group = np.zeros(len(COMBOS)), 1.0
    for item in _GROUP_MARK.sub(r" [\1\2] ", items).replace(",", " ").split():
        hands, colon, weight = item.partition(":")
        typed = _as_typed(item, text)
        if _GROUP_MARK.fullmatch(item):
            of_group = 1.0 if "/" in item else _weight(f"{item[1:-1]}%", typed)
        else:
            weights[_combos(hands, typed)] = _weight(weight, typed) if colon else of_group
    return weights


def _as_typed(item: str, text: str) -> str:
    """The item in the player's own capitals, for a message."""
    start = text.lower().find(item)
    return excerpt(item if start < 0 else text[start : start + len(item)])


def _weight(text: str, item: str) -> float:
    number = _WEIGHT.fullmatch(text)
    if number and (weight := float(number[1]) / (100 if number[2] else 1)) <= _MAX_WEIGHT:
        return min(weight, 1.0)
    raise ArgumentError(
        "the weight in “{item}” must be from 0 to 1, as in KQo:0.5 or KQo:50%", item=item
    )


def _combos(text: str, item: str) -> Integers:
    if _ANY_TWO.fullmatch(text):
        return np.arange(len(COMBOS))
    if top := _TOP.fullmatch(text):
        if not 0 < float(top[1]) <= 100:
            raise ArgumentError("“{item}” must be above 0% and at most 100%", item=item)
        return np.flatnonzero(Range.top(float(top[1]) / 100).weights)
    if _COMBO.fullmatch(text):
        return np.array([parse_combo(text)])
    hands = _hands(text.replace("10", "t"), item)
    return np.concatenate([combos_of(name) for hand in hands for name in hand.names])


def _hands(text: str, item: str) -> list[_Hand]:
    if "-" in text:
        start, end = text.split("-", 1)
        return _span(_hand(start, item), _hand(end, item), item)
    if kickers := _ANY_KICKER.fullmatch(text):
        first = RANKS.index(kickers[1].upper())
        highs = range(first, (_ACE if kickers[3] else first) + 1)
        return [_Hand(high, low, kickers[2]) for high in highs for low in range(high)]
    hand = _hand(text.removesuffix("+"), item)
    return _span(hand, _top_of_run(hand), item) if text.endswith("+") else [hand]


def _hand(text: str, item: str) -> _Hand:
    parts = _HAND.fullmatch(text)
    if not parts:
        raise ArgumentError(
            "can't read “{item}” in the range: "
            "write hands like 22+, A2s+, KTo-K8o, AhKh, KQo:0.5 or top 15%",
            item=item,
        )
    low, high = sorted(RANKS.index(rank.upper()) for rank in parts.group(1, 2))
    if high == low and parts[3]:
        raise ArgumentError("a pair takes no s or o, as it has in “{item}”", item=item)
    return _Hand(high, low, parts[3])


def _top_of_run(hand: _Hand) -> _Hand:
    """The top of the run that a plus means: aces for a pair, and otherwise the best kicker."""
    return _Hand(_ACE, _ACE, "") if hand.high == hand.low else hand._replace(low=hand.high - 1)


def _span(start: _Hand, end: _Hand, item: str) -> list[_Hand]:
    """Every hand from one end of a run to the other, as in 99-66, KTo-K8o or T9s-65s."""
    bottom, top = sorted([start, end])
    lows = range(bottom.low, top.low + 1)
    gap = top.high - top.low
    if bottom.suits == top.suits and bottom.high - bottom.low == gap:
        return [_Hand(low + gap, low, top.suits) for low in lows]
    if bottom.suits == top.suits and bottom.high == top.high and gap:
        return [top._replace(low=low) for low in lows]
    raise ArgumentError(
        "the two ends of “{item}” don't match: write a run like 99-66, KTo-K8o or T9s-65s",
        item=item,
    )


def format_range(held: Range) -> str:
    """Write a range in its shortest usual form, with weights to three decimals."""
    weights = held.weights.round(3)
    if weights.min() == 1:
        return "any two"
    return ", ".join(
        item if weight == 1 else f"{item}:{weight:g}"
        for weight in np.unique(weights[weights > 0])[::-1]
        for item in _items(np.where(weights == weight, 1.0, 0.0))
    )


def _items(included: Floats) -> Iterator[str]:
    """The items that name these combos: pairs, runs of kickers, runs like T9s-65s, then combos."""
    frequencies = dict(zip(HANDS, Range(included).frequencies, strict=True))
    whole = {name for name in HANDS if frequencies[name] == 1}

    def runs_among(hands: Iterable[_Hand]) -> list[list[_Hand]]:
        groups = groupby(hands, lambda hand: hand.names <= whole)
        return [list(run) for held, run in groups if held]

    pairs = runs_among(_Hand(rank, rank, "") for rank in range(_ACE, -1, -1))
    runs: dict[str, list[list[_Hand]]] = {"": [], "s": [], "o": []}
    for high in range(_ACE, 0, -1):
        both, suited, offsuit = (
            runs_among(_Hand(high, low, suits) for low in reversed(range(high))) for suits in runs
        )
        # A run is written without its s or o when it is the same for both.
        shared = [_lows(run) for run in suited if _lows(run) in map(_lows, offsuit)]
        runs[""] += [run for run in both if _lows(run) in shared]
        runs["s"] += [run for run in suited if _lows(run) not in shared]
        runs["o"] += [run for run in offsuit if _lows(run) not in shared]
    for run in pairs + [run for alike in runs.values() for run in _with_diagonals(alike)]:
        yield _run_name(run)
    for name in HANDS:
        if 0 < frequencies[name] < 1:
            yield from (combo_name(combo) for combo in combos_of(name) if included[combo])


def _lows(run: list[_Hand]) -> tuple[int, int]:
    return run[0].low, run[-1].low


def _with_diagonals(runs: list[list[_Hand]]) -> Iterator[list[_Hand]]:
    """Join three or more lone hands that step down together, such as 98s, 87s and 76s."""
    lone = {run[0] for run in runs if len(run) == 1}
    for run in runs:
        if len(run) > 1:
            yield run
        elif run[0] in lone:
            steps = [run[0]]
            while (below := _Hand(steps[-1].high - 1, steps[-1].low - 1, run[0].suits)) in lone:
                steps.append(below)
            joined = steps if len(steps) >= 3 else run
            lone -= set(joined)
            yield joined


def _run_name(run: list[_Hand]) -> str:
    top, bottom = run[0], run[-1]
    if len(run) == 1:
        return str(top)
    return f"{bottom}+" if top == _top_of_run(bottom) else f"{top}-{bottom}"
