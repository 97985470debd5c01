"""The published ladders that are built in, by id."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from drills.figures import PERCENT
from drills.tournament.ladder import Ladder, Tier

_CURRENCIES = {"USD": "$", "percent": PERCENT}


@cache
def real_ladders() -> Mapping[str, Ladder]:
    rows = json.loads(files(__package__).joinpath("real_ladders.json").read_text(encoding="utf-8"))
    return {
        row["id"]: Ladder(
            name=row["name"],
            tiers=tuple(Tier(first, last, float(prize)) for first, last, prize in row["tiers"]),
            entries=row["entries"],
            currency=_CURRENCIES[row["unit"]],
            source=row["source"],
        )
        for row in rows
    }
