"""The one model of a hand: posting, positions, the rules of betting and the pots."""

from dataclasses import replace
from random import Random

import pytest
from phevaluator import evaluate_cards
from pokerkit import Automation, NoLimitTexasHoldem

from drills.pricing.pricer import Pricer
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, IllegalMoveError, Seat, Street, Table
from engine.betting import Move
from engine.cards.deck import CARDS
from tests.ladders import ladder_of

BY_HAND = (Automation.HOLE_DEALING, Automation.CARD_BURNING, Automation.BOARD_DEALING)
AUTOMATIC = tuple(step for step in Automation if step not in BY_HAND)


def table(stacks, blinds, **roles):
    return Table.posted([Seat(stack) for stack in stacks], blinds, **roles)


@pytest.mark.parametrize(
    ("size", "names"),
    [
        (2, "SB BB"),
        (3, "BTN SB BB"),
        (6, "LJ HJ CO BTN SB BB"),
        (9, "UTG UTG+1 UTG+2 LJ HJ CO BTN SB BB"),
    ],
)
def test_positions_count_back_from_the_button(size, names):
    dealt = table([1000] * size, Blinds(50, 100))
    assert " ".join(map(dealt.position, dealt.order)) == names


def test_a_short_stack_pays_an_ante_first_and_a_big_blind_ante_last():
    short = table([1000, 1000, 60], Blinds(50, 100, ante=25)).seats[2]
    assert (short.ante, short.blind) == (25, 35)
    short = table([1000, 1000, 130], Blinds(50, 100, big_blind_ante=100)).seats[2]
    assert (short.ante, short.blind) == (30, 100)


@pytest.mark.parametrize(("ante", "needed"), [(0, 0.468), (50, 0.369)])
def test_a_published_call(ante, needed):
    hand = table([300, 500, 200], Blinds(25, 50, big_blind_ante=ante), hero=2, villain=1)
    hand = hand.fold().shove()
    assert (hand.to_call(2), hand.pot(2)) == (150 - ante, 250)
    spot = Situation.at_table(ladder_of("", [70, 30]), 3, 1000 / 3, hand)
    assert Pricer(spot).break_even().needed == pytest.approx(needed, abs=5e-4)


def test_going_back_takes_the_later_cards_off_the_board():
    hand = table([1000, 1000], Blinds(50, 100)).check_or_call().check_or_call()
    hand = replace(hand, board="Qs7h2d9c").shove()
    assert (hand.actions[-1].move, hand.actions[-1].street) == (Move.BET, Street.TURN)
    assert (hand.is_all_in(1), hand.before(2).board, hand.before(1).board) == (True, "Qs7h2d9c", "")


def test_a_small_blind_can_go_all_in_for_less_than_a_short_big_blind_owed():
    hand = table([1400, 86, 21], Blinds(50, 100)).check_or_call().shove()
    assert (hand.actions[-1].move, hand.to_call(0)) == (Move.RAISE, 36)


def test_a_short_all_in_does_not_let_the_raiser_raise_again():
    hand = table([5000, 350, 5000], Blinds(50, 100)).raise_to(300).shove().check_or_call()
    assert (hand.betting.to_act, hand.betting.legal_moves()) == (0, [Move.FOLD, Move.CALL])
    assert hand.check_or_call().pots() == [(1050, (0, 1, 2))]


@pytest.mark.parametrize(
    "move",
    [
        lambda hand: hand.raise_to(150),
        lambda hand: hand.raise_to(1001),
        lambda hand: hand.put_in(20),
        lambda hand: hand.deal("Qs7h2d"),
        lambda hand: hand.settle({}),
        lambda hand: hand.fold().fold(),
    ],
)
def test_an_illegal_move_is_refused(move):
    with pytest.raises(IllegalMoveError):
        move(table([1000, 1000], Blinds(50, 100)))


def test_side_pots_and_a_double_knockout():
    hand = table([300, 1000, 600, 2000], Blinds(50, 100, ante=10)).shove().shove().shove().shove()
    assert hand.pots() == [(1200, (0, 1, 2, 3)), (900, (1, 2, 3)), (800, (1, 3))]
    stacks, knockouts = hand.settle({0: 0, 1: 2, 2: 3, 3: 1})
    assert stacks.tolist() == [1200, 0, 0, 2700]
    assert knockouts[:, 3].tolist() == [0, 1, 1, 0]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("seed", range(3))
def test_random_hands_are_played_as_pokerkit_plays_them(seed):
    rng = Random(seed)
    for _ in range(25):
        stacks = [rng.randint(2, 12) * rng.choice((60, 240)) for _ in range(rng.randint(3, 6))]
        size, hand = len(stacks), table(stacks, Blinds(50, 100, ante=10))
        # PokerKit seats the small blind first.
        theirs = [*stacks[-2:], *stacks[:-2]]
        state = NoLimitTexasHoldem.create_state(AUTOMATIC, True, 10, (50, 100), 100, theirs, size)
        cards = rng.sample(CARDS, 2 * size + 5)
        holes, board = [cards[5 + 2 * at : 7 + 2 * at] for at in range(size)], cards[:5]
        for player in range(size):
            state.deal_hole("".join(holes[(player - 2) % size]))
        while state.status:
            betting, seat = hand.betting, hand.betting.to_act
            if state.actor_index is None:
                assert seat is None
                shown = len(state.board_cards)
                state.burn_card("??")
                state.deal_board("".join(board[shown : max(shown + 1, 3)]))
                hand = hand.deal("".join(board[: max(shown + 1, 3)]))
                continue
            if seat is None:  # PokerKit has the last player with chips check.
                assert (betting.is_over, state.checking_or_calling_amount) == (True, 0)
                state.check_or_call()
                continue
            assert seat == (state.actor_index - 2) % size
            assert hand.to_call(seat) == state.checking_or_calling_amount
            move = rng.choice(betting.legal_moves())
            if move is Move.FOLD:
                hand, _ = hand.fold(), state.fold()
            elif move in (Move.CHECK, Move.CALL):
                hand, _ = hand.check_or_call(), state.check_or_call()
            else:
                # PokerKit asks for a full raise even where less puts every opponent all in.
                least, bet = (
                    state.min_completion_betting_or_raising_to_amount,
                    betting.street_bet(seat),
                )
                assert betting.min_raise(seat) == min(least - bet, betting.to_cover(seat))
                total = rng.choice((least, least, bet + hand.behind(seat)))
                hand, _ = hand.raise_to(total), state.complete_bet_or_raise_to(int(total))
        ranks = {at: evaluate_cards(*holes[at], *board) for at in range(size)}
        places = {at: sorted(ranks.values()).index(rank) for at, rank in ranks.items()}
        ended = [*state.stacks[2:], *state.stacks[:2]]
        # PokerKit gives the odd chips of a split pot to one player.
        assert hand.settle(places).stacks == pytest.approx(ended, abs=size)
