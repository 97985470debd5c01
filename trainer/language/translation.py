"""The language in use."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    code: str = "en"
    words: Mapping[str, str] = field(default_factory=dict, repr=False)
    """By the English, or by its singular: Japanese has one form for any count."""
    myriads: bool = False
    """Whether amounts are written in 万 and 億, and not in k and m."""


ENGLISH = Language()
_in_use = ENGLISH


def in_use() -> Language:
    return _in_use


def use(language: Language) -> None:
    global _in_use
    _in_use = language


@contextmanager
def using(language: Language) -> Iterator[None]:
    """For a while, and in every thread: JSON's text is `using(ENGLISH)`."""
    before = _in_use
    use(language)
    try:
        yield
    finally:
        use(before)


def translated(english: str) -> str:
    return _in_use.words.get(english, english)


def translated_plural(one: str, many: str, count: int) -> str:
    return _in_use.words.get(one, one if count == 1 else many)
