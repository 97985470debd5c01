"""The language in use."""

from gettext import NullTranslations

_in_use = NullTranslations()


def use(translations: NullTranslations) -> None:
    global _in_use
    _in_use = translations


def translated(english: str) -> str:
    return _in_use.gettext(english)


def translated_plural(one: str, many: str, count: int) -> str:
    return _in_use.ngettext(one, many, count)
