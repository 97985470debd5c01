"""What a key that arrives is taken for."""

from textual.events import Key

from trainer.app.views.keys import STAND_INS

# Ctrl+C has a binding of its own, since it also works in a field.
_STANDS_FOR = {stand_in: key for key, stand_in in STAND_INS.items() if stand_in != "ctrl+c"}
_FULL_WIDTH_OFFSET = ord("ａ") - ord("a")


def as_meant(event: Key) -> Key:
    """With Japanese input on, letters and digits come full-width. A field gets them as typed."""
    if event.key in _STANDS_FOR:
        return Key(_STANDS_FOR[event.key], None)
    if (typed := event.character) and ("ａ" <= typed <= "ｚ" or "０" <= typed <= "９"):
        return Key(chr(ord(typed) - _FULL_WIDTH_OFFSET), typed)
    return event
