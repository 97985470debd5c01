import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import parse_range as pokerkit_range

from engine.cards.deck import CARDS, COMBOS, HAND_INDEX, HANDS, parse_board, parse_combo
from engine.cards.ranges import MAX_LENGTH, Range, format_range, parse_range
from engine.errors import ArgumentError
from tests.engine.test_compiler import run


def test_the_hands_are_in_the_order_of_the_grid():
    assert [HANDS[i] for i in (0, 1, 12, 13, 14, 156, 168)] == [
        *("AA", "AKs", "A2s", "AKo", "KK", "A2o", "22")
    ]
    assert len(set(HANDS)) == 169


@pytest.mark.parametrize(
    "text", ["22+", "99-66", "A2s+", "AhKh", "AK", "QT+", "T9s-65s", "J9o-75o", "72o"]
)
def test_a_range_holds_the_combos_that_pokerkit_finds(text):
    ours = {
        frozenset(CARDS[card] for card in combo) for combo in COMBOS[parse_range(text).weights > 0]
    }
    assert ours == {frozenset(map(repr, combo)) for combo in pokerkit_range(text)}


@pytest.mark.parametrize(
    ("typed", "shortest"),
    [
        ("22+, A2s+, KTo-K8o, AhKh, KQo:0.5", "22+, A2s+, KTo-K8o, KQo:0.5"),
        ("aa kk;QQ\njj", "JJ+"),
        ("66 - 99 , ats +", "99-66, ATs+"),
        ("K8o–KTo", "KTo-K8o"),
        ("ＡＫｓ、ＱＱ＋", "QQ+, AKs"),
        ("KAs, A10o", "AKs, ATo"),
        ("K♥ A♥", "AhKh"),
        ("Ah 10d", "AhTd"),
        ("AsKs AhKh AdKd AcKc", "AKs"),
        ("Axs Kx", "K2+, A2s+"),
        ("AQs+ AQo+ AJs", "AJs+, AQo+"),
        ("98s 87s 76s 54s 43s", "98s-76s, 54s, 43s"),
        ("QQ+, KK : 25 %", "AA, QQ, KK:0.25"),
        ("JJ+, QQ:0", "KK+, JJ"),
        ("Any Two", "any two"),
        ("any 2 cards", "any two"),
        ("random", "any two"),
        ("100%", "any two"),
        ("Top 1.4 %", "QQ+"),
        ("top 0.01%", "AA"),
        ("Kxs+", "A2s+, K2s+"),
        ("1.4%, 76s", "QQ+, 76s"),
        ("1.4%, AA:0", "KK-QQ"),
        ("99:0.5, 88:50%", "99-88:0.5"),
        ("75:22+", "22+:0.75"),
    ],
)
def test_a_range_is_read_as_typed_and_printed_in_short(typed, shortest):
    assert format_range(parse_range(typed)) == shortest


@pytest.mark.parametrize(
    ("hands", "width"),
    [
        ("33+ Kx+ Q7s+ QTo+ J9s+", 37.1),
        ("22+ A2s+ A8o+ K9s+ KQo Q9s+ J8s+ T7s+ 96s+ 85s+ 75s+ 64s+ 53s+ 43s", 23.7),
        ("22+ 8x+ 72s+ 73o+ 62s+ 63o+ 52s+ 53o+ 42s+ 32s", 94.6),
        ("22+ Ax+ K5s+ KTo+ Q8s+ QTo+ J8s+ JTo T7s+ 97s+ 86s+ 76s 65s", 33.0),
        ("Any two", 100.0),
    ],
)
def test_a_calculators_range_is_as_wide_as_its_label_says(hands, width):
    held = parse_range(hands)
    assert round(100 * held.width, 1) == width
    for label in (f"{width}%, ", f"{width} % ", f"{width}%, ".replace(".", ",")):
        assert parse_range(label + hands) == held


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("AA-KK,[40.0]88,AKs-AQs[/40.0],[0.50]76o[/0.50],AhJh", id="GTO+"),
        pytest.param("[40]88,AKs-AQs[/40],AA-KK,AhJh,[0.5]76o[/0.5]", id="Flopzilla"),
        pytest.param("AA,KK,88:0.4,AKs:0.4,AQs:0.4,76o:5E-03,AhJh", id="PioSOLVER"),
        pytest.param("KK+, AhJh, 40:88, AQs+, 0.5:76o", id="Equilab"),
        pytest.param("KK+ 88:0.4 AQs+:0.4 76o:0.005 AhJh", id="HoldemResources"),
    ],
)
def test_each_program_has_its_way_to_write_weights(text):
    expected = Range.of_hands({"AA": 1, "KK": 1, "88": 0.4, "AKs": 0.4, "AQs": 0.4, "76o": 0.005})
    expected.weights[parse_combo("AhJh")] = 1
    assert parse_range(text) == expected


def test_gto_wizard_lists_combos_whose_weights_may_be_rounded_past_one():
    weights = parse_range("2d2c: 1,5c3c: 0.095,KsKh: 1.002").weights
    assert [weights[parse_combo(name)] for name in ("2d2c", "5c3c", "KsKh")] == [1, 0.095, 1]
    assert np.count_nonzero(weights) == 3


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 2**32), st.floats(0.05, 0.95))
def test_a_printed_range_reads_back_the_same(seed, share):
    random = np.random.default_rng(seed)
    held = Range.of_hands((random.random(169) < share) * random.choice([1, 1, 1, 0.125], 169))
    held.weights[random.integers(0, 1326, 3)] = 0.5
    assert parse_range(format_range(held)) == held


def test_width_counts_combos_by_their_weight():
    held = parse_range("AA, AKs, KQo:0.5, 7h2h")
    assert held.width == pytest.approx((6 + 4 + 6 + 1) / 1326)
    assert held.frequencies[HAND_INDEX["72s"]] == 0.25
    assert Range.of_hands({"AA": 1, "KQo": 0.5}) == parse_range("AA, KQo:0.5")


def test_top_ranges_are_nested_and_as_wide_as_asked():
    ranges = [parse_range(f"top {percent}%") for percent in range(1, 101)]
    assert [held.width for held in ranges] == pytest.approx(np.arange(1, 101) / 100, abs=6.1 / 1326)
    assert np.diff([held.weights for held in ranges], axis=0).min() == 0


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no hands"),
        ("AA:0", "no hands"),
        ("22+, AZs", "can't read “AZs”"),
        ("AhK", "can't read “AhK”"),
        ("22++", "can't read"),
        ("22-", "can't read"),
        ("2x", "can't read"),
        ("{x}", "can't read “{x}”"),
        ("AAs", "a pair takes no s or o"),
        ("AhAh", "Ah is there twice"),
        ("AKs-Q9s", "two ends of “AKs-Q9s”"),
        ("AKs-ATo", "two ends"),
        ("AA-AT", "two ends"),
        ("KQo:50", "weight in “KQo:50”"),
        ("99:55", "weight in “99:55”"),
        ("AA,22:", "weight in “22:”"),
        ("[140]AA[/140]", "weight"),
        ("AA:0,25", "weight of 0.25, or of 0"),
        ("8.5%, 22+", "which make 5.9%, or add the best hands"),
        ("KQo:nan", "weight"),
        ("KQo:-1", "weight"),
        ("top 120%", "at most 100%"),
        ("0%", "above 0%"),
        pytest.param("A" * (MAX_LENGTH + 1), "at most 40000 characters", id="too long"),
        (None, "must be text"),
    ],
)
def test_a_bad_range_is_refused_with_its_cause(text, complaint):
    with pytest.raises(ArgumentError, match=complaint):
        parse_range(text)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("AKT2910sohx+-:.%, []/e", max_size=8) | st.text(max_size=5))
def test_any_text_is_a_range_or_is_refused(text):
    try:
        width = parse_range(text).width
    except ArgumentError:
        return
    assert 0 < width <= 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("Ks9d", "3, 4 or 5 cards, not 2"), ("Ks9dKs", "Ks is there twice"), ("K95", "can't read")],
)
def test_a_bad_board_is_refused_with_its_cause(text, complaint):
    with pytest.raises(ArgumentError, match=complaint):
        parse_board(text)


def test_ranges_and_preflop_equities_need_no_numba():
    script = (
        "import sys, engine; engine.hand_equity('AhKh', 'top 9%'); print('numba' in sys.modules)"
    )
    assert run(script) == "False"
