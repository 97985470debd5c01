"""A ladder, for a list or a preview."""

from drills.notation import Notation, counted, places
from drills.tournament.ladder import Ladder
from trainer.views.text import Cell, Row, columns, dim, strong


def ladder_summary(ladder: Ladder) -> str:
    money = Notation(ladder.currency).money
    parts = [
        f"{counted(ladder.paid, 'place')} paid",
        f"total {money(ladder.total, whole=True)}",
        f"{ladder.entries:,} entrants" if ladder.entries else "",
        "modelled" if ladder.modelled else "",
        "" if ladder.cash_share is None else f"bounties pay {ladder.cash_share:.0%} in cash",
    ]
    return " · ".join(filter(None, parts))


def ladder_rows(ladder: Ladder, most: int | None = None) -> list[Row]:
    """With `most`, the middle of a long ladder is left out."""
    money = Notation(ladder.currency).money
    tiers = ladder.tiers
    cut = most is not None and len(tiers) > most
    shown = (*tiers[: most - 3], *tiers[-2:]) if most and cut else tiers
    table: list[list[Cell]] = [[places(t.first, t.last), money(t.prize, whole=True)] for t in shown]
    if cut:
        table.insert(-2, [dim("…"), ""])
    return [[strong(ladder_summary(ladder))], *columns(table, ">>")]
