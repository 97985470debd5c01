"""Tournament hand histories: one text with `read_hands`, or any number with `files.scan_paths`."""

from trainer.input.hands.reader import Hands, choose_hand, looks_like_hands, read_hands

__all__ = ["Hands", "choose_hand", "looks_like_hands", "read_hands"]
