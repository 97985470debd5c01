"""What `icmdrill hands --json` prints. Shares run from 0 to 1."""

from collections.abc import Sequence

from drills.hands.judge import Judgement
from drills.hands.report import Report
from trainer.hands.gathered import Gathered
from trainer.hands.listing import warnings
from trainer.input.hands.reader import IgnoreReason
from trainer.language.translation import ENGLISH, using
from trainer.language.words import say


def json_figures(gathered: Gathered, reports: Sequence[Report]) -> dict[str, object]:
    with using(ENGLISH):
        return {
            "hands": gathered.hands,
            "skipped": len(gathered.skipped),
            "passed_over": {why.value: gathered.passed_over[why] for why in IgnoreReason},
            "problems": [
                {"file": each.source, "reason": say(each.reason)} for each in gathered.problems()
            ],
            "tournaments": list(map(_tournament, reports)),
            "decisions": [_decision(each) for report in reports for each in report.judgements],
        }


def _tournament(report: Report) -> dict[str, object]:
    last = report.tournament.last
    return {
        "site": last.site,
        "tournament": last.tournament_id,
        "name": last.tournament_name,
        "hands": report.tournament.hands,
        "warning": " ".join(map(say, warnings(report))) or None,
    }


def _decision(judgement: Judgement) -> dict[str, object]:
    all_in, field = judgement.all_in, judgement.count
    hand, table = all_in.hand, all_in.table()
    return {
        "hand": hand.id,
        "site": hand.site,
        "tournament": hand.tournament_id,
        "street": table.street,
        "cards": all_in.cards,
        "board": table.board,
        "position": table.position(all_in.hero),
        "villain": table.position(all_in.villain),
        "action": all_in.choice,
        "left": field and field.left,
        "left_from": field and field.basis,
        "pot_odds": judgement.pot_odds,
        "equity_needed": judgement.needed,
        "equity": judgement.equity,
        "verdict": judgement.ruling,
        "cost": judgement.cost_in_money,
        "cost_big_blinds": judgement.cost,
        "range_from": judgement.source,
        "ranges": [reading._asdict() for reading in judgement.readings],
        "break_even_width": judgement.break_even,
        "break_even_rp": judgement.break_even_rp,
        "break_even_bounty": judgement.break_even_bounty,
        "folds_needed": judgement.folds_needed,
    }
