"""The one error the readers raise, and the parts its messages are made of."""

QUOTE_LENGTH = 60
# Unseen, but part of the spelling of some names and emoji.
_JOINERS = "\u200c\u200d"


class InputError(ValueError):
    """Input that cannot be read. The message is for the player, and is shown as it is."""


def quote(text: str) -> str:
    r"""The player's text, short enough for a message and unable to steer a terminal.

    >>> quote("12\x1b[2J")
    '"12?[2J"'
    """
    text = text.strip()
    if len(text) > QUOTE_LENGTH:
        half = QUOTE_LENGTH // 2
        text = f"{text[:half]}...{text[-half:]}"
    return f'"{printable(text)}"'


def printable(text: str) -> str:
    """The text with a space for any kind of white space, and ? for a control character."""
    if text.isprintable():
        return text
    return "".join(map(_printable, text))


def on_line(line: int, cause: object) -> InputError:
    return InputError(f"Line {line:,}: {cause}")


def _printable(character: str) -> str:
    if character.isprintable() or character in _JOINERS:
        return character
    return " " if character.isspace() else "?"
