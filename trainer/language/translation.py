"""The language in use."""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

ENGLISH = NullTranslations()
_in_use = ENGLISH


def use(translations: NullTranslations) -> None:
    global _in_use
    _in_use = translations


@contextmanager
def using(translations: NullTranslations) -> Iterator[None]:
    """For a while, and in every thread: JSON's text is `using(ENGLISH)`."""
    before = _in_use
    use(translations)
    try:
        yield
    finally:
        use(before)


def translated(english: str) -> str:
    return _in_use.gettext(english)


def translated_plural(one: str, many: str, count: int) -> str:
    return _in_use.ngettext(one, many, count)
