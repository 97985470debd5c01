"""Bounties in rows with no header, such as "Ann 25bb $25", where only the currency marks them."""

import re

from drills.messages import message
from trainer.input.amounts import (
    CURRENCY,
    CURRENCY_AFTER,
    SCALE,
    is_in_big_blinds,
    quantity_or_none,
)
from trainer.input.layout import mask_amounts, without_titles
from trainer.input.stacks.rows import RawStack, is_title, split_players, without_ranks
from trainer.input.text import (
    MAX_ROW_LENGTH,
    NumberedLine,
    has_digit,
    has_word,
    plain_characters,
    quote,
)

_SAMPLE_ROWS = 20
_LABEL = r"(?:bounty|ko|バウンティ)"
_DECIMALS = rf"(?:[.,]\d+)*(?:{SCALE}|万)?"
# The money goes with its separator, brackets and label. Before any other word it is no bounty.
_MONEY = re.compile(
    rf"[\s,;|/-]{{0,9}}(?P<open>[(\[\"])?(?:{_LABEL}:? ?)?(?<![\w.])(?<!\d,(?=\d))"
    rf"(?P<money>(?>{CURRENCY} ?\d+{_DECIMALS}|(?:\d{{1,3}}(?: \d{{3}})+|\d+){_DECIMALS}"
    rf"(?:{CURRENCY_AFTER}| {CURRENCY_AFTER}(?! \d))))"
    rf"(?: {_LABEL})?(?(open)[)\]\"])(?!\w| [^\W\d])",
    re.IGNORECASE,
)
_STACK = re.compile(r"(?<![\w.#])(?:\d[\d.,]*(?: ?bbs?|[km万])|\d{3,}|\d+[.,']\d{3})(?!\w)", re.I)
_SMALL_NUMBER = re.compile(r"(.*\S) (\d\d?(?:\.\d+)?)[,; ]*")


def split_off_bounties(
    lines: list[NumberedLine], *, are_wanted: bool
) -> tuple[list[NumberedLine], list[RawStack]]:
    """The rows without their money, and each row's money, if most rows have a stack as well.

    Otherwise the lines come back as they were. `are_wanted` says that the stacks won't be used.
    """
    body = without_titles(lines, is_title=is_title)
    if len(body) == 1 and len(body[0].text) <= MAX_ROW_LENGTH:
        body = split_players(body[0])
    if not any(rest and head for rest, head in (_cut_money(t) for _, t in body[:_SAMPLE_ROWS])):
        return lines, []
    body = without_ranks(body)
    rests, heads = zip(*(_cut_money(line.text) for line in body), strict=True)
    found = (_STACK.search(plain_characters(rest)) for rest in rests)
    pairs = [(stack[0], head) for stack, head in zip(found, heads, strict=True) if stack and head]
    if 2 * len(pairs) >= len(body) and not _money_is_chips(pairs, body[0].text):
        # Without its money, a first row that has lost its stack would pass for a title.
        if not (are_wanted or has_digit(rests[0])):
            raise body[0].error(message("{text} has no amount; fill it in, or remove the row."))
        return (
            [line._replace(text=rest) for line, rest in zip(body, rests, strict=True)],
            [RawStack("", row._replace(text=head)) for row, head in zip(body, heads, strict=True)],
        )
    # The number in "Player 2 $500" is part of a name, but that in "Ann 25 $50" may be the stack.
    small = [match for rest in rests if (match := _SMALL_NUMBER.fullmatch(rest))]
    if not are_wanted and all(heads) and len({each[1] for each in small}) == len(body) > 1:
        raise body[0].error(
            message(
                'In {text} the stack may be {one} or {other}; add a header like "name, chips".',
                one=quote(small[0][2]),
                other=quote(heads[0]),
            )
        )
    return lines, []


def _cut_money(text: str) -> tuple[str, str]:
    """The text without its money, and that money. Of a named row's two, it is the smaller."""
    # `plain_characters` keeps the length, so the money can be cut from the original text.
    found = list(_MONEY.finditer(plain_characters(text[:MAX_ROW_LENGTH])))
    if len(found) != 1 and not (len(found) == 2 and has_word(mask_amounts(text))):
        return text, ""
    cut = min(found, key=lambda each: quantity_or_none(each["money"]) or ())
    return text[: cut.start()] + text[cut.end() :], cut["money"]


def _money_is_chips(pairs: list[tuple[str, str]], row: str) -> bool:
    """Some sites put a currency sign on chips. The big blinds after them are then in proportion."""
    if not is_in_big_blinds(pairs[0][0]) or row.find(pairs[0][1]) > row.find(pairs[0][0]):
        return False
    amounts = (map(quantity_or_none, pair) for pair in pairs)
    blinds = [money.value / big.value for big, money in amounts if big and money and big.value]
    return bool(blinds) and max(blinds) <= 1.25 * min(blinds)
