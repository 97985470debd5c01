"""A table's push/fold ranges under the keys that scripts depend on."""

from drills.lookup.ranges import TableRanges, written
from engine.games.push_fold.game import Decision
from engine.games.push_fold.solver import PushFold
from trainer.forms.context import tournament_figures
from trainer.lookup.ranges import cautions


def ranges_figures(found: TableRanges, chosen: Decision) -> dict[str, object]:
    table, icm = found.table, found.icm
    by_hand = {"frequencies": icm.frequencies(*chosen), "gains": icm.gains(*chosen)}
    return tournament_figures(found.query, cautions(found)) | {
        "positions": [table.position(seat) for seat in table.order],
        "stacks": [seat.stack for seat in table.seats],
        "names": [seat.name for seat in table.seats],
        "big_blind": table.big_blind,
        "exploitability": icm.exploitability,
        "decisions": [_decision(found, decision) for decision in icm.decisions],
        "chosen": _decision(found, chosen) | by_hand,
    }


def _decision(found: TableRanges, decision: Decision) -> dict[str, object]:
    for_chips = {"for_chips": _range(found.chips, decision)}
    return decision._asdict() | _range(found.icm, decision) | for_chips


def _range(solved: PushFold, decision: Decision) -> dict[str, object]:
    return {"width": solved.width(*decision), "hands": written(solved.range(*decision))}
