"""A file of hands: cutting it up, keeping the sound ones, and choosing one."""

import re
from collections.abc import Iterator, Sequence

from trainer.input.errors import InputError, quote
from trainer.input.hands.hand import Hand
from trainer.input.hands.parser import parse_hand
from trainer.input.hands.sites import SITES, Site
from trainer.input.text import NumberedLine, numbered_lines

_OPENING = 20_000


class Hands(list[Hand]):
    """The hands that were read, in the file's order."""

    skipped: tuple[str, ...] = ()
    """A message for each hand that could not be read. Show them, or the loss is silent."""


def looks_like_hands(text: str) -> bool:
    return any(_site_of(line) for line in numbered_lines(text[:_OPENING]))


def read_hands(text: str) -> Hands:
    """Every sound tournament hand. Only a text with none at all is refused."""
    hands, skipped = Hands(), []
    for site, lines in _split(numbered_lines(text)):
        try:
            hands.append(parse_hand(site, lines))
        except InputError as error:
            skipped.append(str(error))
    if not hands:
        names = ", ".join(site.name for site in SITES)
        nothing = f"No hand was found; give a history in English, from its first line ({names})."
        raise InputError(skipped[0] if skipped else nothing)
    hands.skipped = tuple(skipped)
    return hands


def choose_hand(hands: Sequence[Hand], which: str | None = None) -> Hand:
    """The last hand, or the one with this id, or the one at this position counting from 1."""
    if not hands:
        raise InputError("There is no hand to choose from.")
    wanted = (which or "").strip().removeprefix("#").casefold()
    if wanted in ("", "last"):
        return hands[-1]
    by_id = [hand for hand in hands if hand.id.casefold() == wanted]
    if by_id:
        return by_id[-1]
    if re.fullmatch(r"\d{1,9}", wanted) and 1 <= int(wanted) <= len(hands):
        return hands[int(wanted) - 1]
    raise InputError(
        f"There is no hand {quote(which or '')}; give a position from 1 to {len(hands):,}, "
        f"or an id such as {quote(hands[-1].id)}."
    )


def _site_of(line: NumberedLine) -> Site | None:
    if "Hand" not in line.text and "Game" not in line.text:
        return None
    return next((site for site in SITES if site.title.match(_tidy(line).text)), None)


def _tidy(line: NumberedLine) -> NumberedLine:
    return NumberedLine(line.number, line.text.replace("\u00a0", " ").strip())


def _split(lines: list[NumberedLine]) -> Iterator[tuple[Site, list[NumberedLine]]]:
    starts = [(index, site) for index, line in enumerate(lines) if (site := _site_of(line))]
    ends = [index for index, _ in starts[1:]] + [len(lines)]
    for (start, site), end in zip(starts, ends, strict=False):
        yield site, list(map(_tidy, lines[start:end]))
