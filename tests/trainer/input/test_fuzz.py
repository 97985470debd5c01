"""Whatever is fed in, only InputError comes out; whatever is written plainly reads back."""

import math
from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from drills.errors import InputError
from tests.trainer.input import SAMPLES, read_ladder, sample
from trainer.input.amounts import parse_amount, parse_count, parse_decimal, parse_number
from trainer.input.files import decode
from trainer.input.hands import read_hands
from trainer.input.stacks.reader import ChipCounts, read_stacks
from trainer.language.words import say

PIECES = [
    *'0125,.;:-~ \t\n\r|"$€%#(){}[]/kmbe万億位１٣²İſ\x00\x1b\x85\u00a0\ufeff',
    *("000", "500", "1st", "2nd", "bb", "Fake", "Total", "seats", "Place,Prize\n", "name,chips\n"),
]
noise = st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.text(max_size=20)
whole_numbers = st.lists(st.integers(1, 10**9), min_size=2, max_size=12)
screen_names = st.text("xyzé[]=+_$ 19", max_size=8).map(lambda tail: f"Fake{tail}x")


@st.composite
def damaged_samples(draw):
    text = sample(draw(st.sampled_from(sorted(path.name for path in SAMPLES.iterdir()))))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(noise) + text[start + draw(st.integers(0, 30)) :]


def figures_in(text):
    readers = [
        *(lambda t, parse=parse: [parse(t)] for parse in (parse_amount, parse_count)),
        *(lambda t, parse=parse: [abs(parse(t))] for parse in (parse_number, parse_decimal)),
        lambda t: [tier.prize for tier in read_ladder(t).tiers],
        lambda t: read_stacks(t).stacks,
        lambda t: [s.stack - s.ante - s.blind + 1e-6 for h in read_hands(t) for s in h.table.seats],
    ]
    for reader in readers:
        try:
            yield from reader(text)
        except InputError as error:
            message = say(error.message)
            assert all(c.isprintable() or c in "\u200c\u200d" for c in message)
            assert len(message) < 1000


@given(noise)
def test_noise(text):
    assert all(0 <= figure < math.inf for figure in figures_in(text))


@given(damaged_samples())
def test_damaged_files(text):
    assert all(0 <= figure < math.inf for figure in figures_in(text))


@given(st.binary(max_size=40))
def test_any_bytes(data):
    with suppress(InputError):
        assert "\0" not in decode(data)


@given(
    whole_numbers,
    st.sampled_from([("", ","), ("", " "), (",", " "), (",", ", "), (",", ";"), (",", "\n")]),
)
def test_list_reads_back(stacks, style):
    grouping, separator = style
    text = separator.join(format(stack, grouping) for stack in stacks)
    assert list(read_stacks(text).stacks) == stacks


@given(
    st.lists(st.tuples(screen_names, st.integers(0, 10**9)), min_size=2, max_size=6),
    st.sampled_from(["{},{}", "{}, {:,}", "{}\t{:,}", "{};{}", '"{}","{:,}"']),
    st.booleans(),
)
def test_named_rows_read_back(players, row, has_header):
    header = [row.replace(":,", "").format("Name", "Chips")] * has_header
    text = "\n".join(header + [row.format(*player) for player in players])
    names, stacks = zip(*players, strict=True)
    assert replace(read_stacks(text), notes=()) == ChipCounts(stacks, names)


@given(
    whole_numbers,
    st.integers(1, 400),
    st.sampled_from(["{}-{} ${:,}", "{:,}th - {:,}th — {:,}", "{} ~ {}: {}", "{}-{}\t{:,} €"]),
    st.sampled_from(["\n", ", ", "; "]),
    st.sampled_from([1, -1]),
)
def test_tiers_read_back(prizes, size, row, separator, direction):
    prizes = sorted(set(prizes), reverse=True)
    tiers = [(n * size + 1, (n + 1) * size, prize) for n, prize in enumerate(prizes)]
    text = separator.join(row.format(*tier) for tier in tiers[::direction])
    assert list(read_ladder(text).tiers) == tiers
