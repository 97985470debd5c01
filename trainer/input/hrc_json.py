"""The JSON that HoldemResources Calculator saves, which holds ladders and tables."""

import json
import re
from typing import Any

from drills.errors import InputError
from drills.messages import message
from trainer.input.amounts import MAX_AMOUNT, parse_amount
from trainer.input.text import NumberedLine, quote

Node = dict[str, Any]

_NOT_JSON = re.compile(r"\ufeff|^(?:```|//).*", re.MULTILINE)


def looks_like_json(lines: list[NumberedLine]) -> bool:
    return "".join(line.text[:200].strip() for line in lines[:2]).startswith(("{", "[{"))


def load(text: str) -> object:
    try:
        return json.loads(
            _NOT_JSON.sub("", text), object_pairs_hook=_without_repeats, parse_int=float
        )
    except json.JSONDecodeError as error:
        near = NumberedLine(error.lineno, error.doc[max(error.pos - 20, 0) : error.pos + 20])
        raise near.error(message("The JSON breaks near {text}; export it again.")) from None
    except RecursionError:
        raise InputError(message("The JSON is nested too deeply.")) from None


def amount_in(key: str, value: object) -> float:
    if isinstance(value, str):
        return parse_amount(value)
    if not isinstance(value, float) or not 0 <= value <= MAX_AMOUNT:
        raise InputError(message("What the JSON gives for {key} is not an amount.", key=quote(key)))
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> Node:
    members: Node = {}
    for key, value in pairs:
        if key in members and members[key] != value:
            raise InputError(message("The JSON gives {key} two values; keep one.", key=quote(key)))
        members[key] = value
    return members
