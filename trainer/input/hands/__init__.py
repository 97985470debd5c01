"""Tournament hand histories from PokerStars, GGPoker, Winamax, 888 and partypoker."""

from trainer.input.hands.hand import Hand, Seat
from trainer.input.hands.history import Hands, choose_hand, looks_like_hands, read_hands

__all__ = ["Hand", "Hands", "Seat", "choose_hand", "looks_like_hands", "read_hands"]
