"""The product's words for stages, cards and steps, so that every screen uses the same ones."""

from drills.notation import points


def lean(miss: float) -> str:
    """A signed miss in RP, as a player would say it.

    >>> lean(-3.04), lean(0.5)
    ('3.0 points too loose', '0.50 points too tight')
    """
    return f"{points(abs(miss))} points too {'loose' if miss < 0 else 'tight'}"


def sentence(text: str) -> str:
    """A message from the engine or a reader, with a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
