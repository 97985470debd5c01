"""`icmdrill review`"""

from math import fsum

import click

from db.store import Store
from drills.progress.rating import all_decisions
from drills.progress.review import Change, Review, direction
from drills.progress.trend import Period, by_day, by_week, forecast, streak
from drills.study.schedule import mastery
from trainer.app.navigation import Start
from trainer.app.views.progress import coming_days, streak_row
from trainer.app.views.text import plain
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.console import is_terminal
from trainer.cli.launch import launch
from trainer.language.translation import ENGLISH, using
from trainer.language.words import say, tr
from trainer.records import load_review
from trainer.review import views as view
from trainer.review.views import bias_words, mastery_legend, mastery_table

_DAYS_FORECAST = 14


@click.command()
@json_option
@with_store
def review(store: Store, as_json: bool) -> None:
    """See your progress, your weak spots and what to do next.

    \b
    Examples:
      icmdrill review
      icmdrill review > progress.txt
      icmdrill review --json
    """
    if not as_json and is_terminal():
        launch(store, Start(page="review"))
    store.check_usable()
    progress = load_review(store)
    if as_json:
        with using(ENGLISH):
            echo_json(_figures(progress))
        return
    streak_words = plain([streak_row(progress.student)])
    sections = {
        f"{say(view.BETTER)} ({streak_words})": view.deciding_better(progress),
        say(view.FASTER): view.faster(progress),
        say(view.WORTH): view.worth(progress),
        say(view.NEXT): view.next_steps(progress, keys=False),
        say(view.WEAK): view.weak_spots(progress),
        tr("Mastery"): mastery_table(progress.student) + mastery_legend(progress.student),
        tr("Reviews due"): coming_days(progress.student),
    }
    click.echo("\n\n".join(f"{title}\n{plain(rows)}" for title, rows in sections.items()))


def _figures(progress: Review) -> dict[str, object]:
    student, history = progress.student, progress.student.history
    weakest, decisions = student.weakest(), all_decisions(progress.tables)
    return {
        "today": student.today.isoformat(),
        "answers": history.answers,
        "due": len(student.due()),
        "forecast": forecast(student, _DAYS_FORECAST),
        "streak": streak(history.days, student.today),
        "weakest": weakest and {"skill": weakest.skill, "stage": weakest.stage},
        "trend": progress.own_error and direction(progress.own_error),
        "own_error": _change(progress.own_error),
        "big_blinds_lost": _change(progress.cost),
        "play": {
            "tables": len(progress.tables),
            "decisions": len(decisions),
            "lost_big_blinds": fsum(each.lost for each in decisions),
            "card_lost_big_blinds": fsum(each.card_lost for each in decisions),
            "chips_lost_big_blinds": fsum(each.chips_lost for each in decisions),
        },
        "biases": [
            {
                "stage": bias.stage,
                "covered": bias.covered,
                "points": bias.points,
                "answers": bias.answers,
                "text": bias_words(bias),
            }
            for bias in progress.biases
        ],
        "leaks": [
            {
                "action": leak.choice,
                "covered": leak.covered,
                "mistakes": leak.mistakes,
                "decisions": leak.decisions,
                "cost_big_blinds": leak.cost,
                "text": say(leak.sentence),
            }
            for leak in progress.leaks
        ],
        "misses_by_step": dict(progress.misses_by_step),
        "slips": dict(progress.slips),
        "cards": [
            {
                "skill": card.skill,
                "stage": card.stage,
                "saved_spot": card.saved_spot or None,
                "answers": memory.answers,
                "mastery": mastery(memory),
                "due": memory.due.isoformat(),
            }
            for card, memory in sorted(history.cards.items())
        ],
        "days": [*map(_period, by_day(history.days))],
        "weeks": [*map(_period, by_week(history.days))],
    }


def _period(period: Period) -> dict[str, object]:
    return {
        "start": period.start.isoformat(),
        "answers": period.answers,
        "pass_rate": period.pass_rate,
        "error": period.error,
        "formula_error": period.formula_error,
        "seconds": period.seconds,
        "own_error": period.own_error,
        "decisions": period.decisions,
        "big_blinds_lost": period.big_blinds_lost,
    }


def _change(change: Change | None) -> dict[str, float] | None:
    return None if change is None else {"before": change.before, "now": change.now}
