"""Stand-ins for the keys that VS Code keeps from its terminal. They work everywhere."""

import os

STAND_INS = {"ctrl+g": "f8", "ctrl+e": "f9", "ctrl+p": "f12", "ctrl+q": "ctrl+c"}


def arriving(key: str) -> str:
    """The key to tell the player of: the stand-in, if this terminal needs it."""
    return STAND_INS.get(key, key) if os.environ.get("TERM_PROGRAM") == "vscode" else key


def shown(key: str) -> str:
    """As it is named in a sentence."""
    key = arriving(key)
    return key if "+" in key else key.upper()


def brief(key: str) -> str:
    """As it is named in a bar or a list.

    >>> brief("ctrl+t"), brief("f2")
    ('^t', 'F2')
    """
    return shown(key).replace("ctrl+", "^")
