"""The one rule that keeps a player's text from steering the terminal."""

# Unseen, but part of the spelling of some names and emoji.
_JOINERS = "\u200c\u200d"


def printable(text: str) -> str:
    r"""The text with a space for any kind of white space, and ? for a control character.

    >>> printable("Ann\tLee\x1b[2J")
    'Ann Lee?[2J'
    """
    return text if text.isprintable() else "".join(map(_printable, text))


def _printable(character: str) -> str:
    if character.isprintable() or character in _JOINERS:
        return character
    return " " if character.isspace() else "?"
