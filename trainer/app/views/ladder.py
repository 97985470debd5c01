"""A payout ladder as text: a one-line summary, or a table of its prizes."""

from drills.figures import Units, place
from drills.messages import Text, formula
from drills.tournament.ladder import Ladder, Tier
from trainer.app.views.text import Cell, Row, columns, dim, strong
from trainer.language.words import say, tr, tr_plural


def ladder_summary(ladder: Ladder) -> str:
    parts = [
        tr_plural("{count} place paid", "{count} places paid", ladder.paid),
        tr("total {total}", total=Units(ladder.currency).money(ladder.total, in_full=True)),
    ]
    if ladder.entries:
        parts.append(tr_plural("{count} entrant", "{count} entrants", ladder.entries))
    if ladder.modelled:
        parts.append(tr("modelled"))
    if ladder.cash_share is not None:
        parts.append(tr("bounties pay {share:.0%} in cash", share=ladder.cash_share))
    return " · ".join(parts)


def ladder_rows(ladder: Ladder, most: int | None = None) -> list[Row]:
    """The summary and the prizes. If there are more than `most` tiers, the middle ones are cut."""
    money = Units(ladder.currency).money
    tiers = ladder.tiers
    cut = most is not None and len(tiers) > most
    shown = (*tiers[: most - 3], *tiers[-2:]) if most and cut else tiers
    table: list[list[Cell]] = [
        [say(_places(tier)), say(money(tier.prize, in_full=True))] for tier in shown
    ]
    if cut:
        table.insert(-2, [dim("…"), ""])
    return [[strong(ladder_summary(ladder))], *columns(table, ">>")]


def _places(tier: Tier) -> Text:
    last = place(tier.last)
    return last if tier.first == tier.last else formula("{}–{}", tier.first, last)
