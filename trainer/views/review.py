"""The review's three questions, answered in a player's words."""

from collections.abc import Sequence

from drills.notation import counted, duration, points
from drills.progress.bias import ENOUGH_ANSWERS, Bias
from drills.progress.review import Review
from drills.progress.trend import before_and_now, forecast, period, streak
from drills.questions.slips import describe
from drills.study.answer import Mode
from drills.study.history import History
from trainer.language.words import say
from trainer.views.text import Row, Span, accent, dim, strong, warning
from trainer.views.words import WHEN, card_name, lean, sentence, step_name

BETTER, WEAK, NEXT = "Am I getting better?", "Where am I weak?", "What should I do now?"
_REAL_CHANGE = 0.15
_MOSTLY = 0.6
_FORM_TO_MEND = 0.75


def getting_better(report: Review) -> list[Row]:
    history = report.student.history
    rows: list[Row] = (
        _trend(history) if history.days else [["No answers yet, so there is nothing to compare."]]
    )
    if ahead := report.answers - history.answers:
        rows.append(
            warning(f"Left out: {counted(ahead, 'answer')} dated after today. Check the clock.")
        )
    return rows


def weak_spots(report: Review, most_biases: int = 4) -> list[Row]:
    rows = _bias_rows(report.biases[:most_biases])
    if not rows:
        few = sum(bool(answer.verdict.premiums) for answer in report.recent) < 3 * ENOUGH_ANSWERS
        rows = [
            [
                dim(
                    "Too few answers to find a lean yet."
                    if few
                    else "No steady lean, loose or tight."
                )
            ]
        ]
    if report.lost_at:
        (step, misses), total = report.lost_at[0], sum(count for _, count in report.lost_at)
        share = f" ({misses} of your last {total})" if total > 1 else ""
        rows.append(
            ["Most misses begin at the ", strong(step_name(step)), " step", dim(share), "."]
        )
    rows += [
        ["A recurring slip: ", strong(say(describe(slip))), dim(f" ({count} times)"), "."]
        for slip, count in report.slips[:2]
    ]
    return rows


def bias_words(bias: Bias) -> str:
    """
    >>> from engine.mental.stages import Stage
    >>> bias_words(Bias(Stage.BUBBLE, True, -3.0, 0.0, 40, 2.0))
    'On the bubble, when covered, you are 3.0 points too loose.'
    """
    side = {True: "when covered", False: "when covering", None: ""}[bias.covered]
    where = ", ".join(filter(None, (WHEN[bias.stage] if bias.stage else "", side))) or "overall"
    return sentence(f"{where}, you are {lean(bias.points)}")


def _bias_rows(biases: Sequence[Bias]) -> list[Row]:
    formulas = [bias.formula_points / bias.points > _MOSTLY for bias in biases]
    rows: list[Row] = [
        [strong(bias_words(bias)), dim(" *" if formula else "")]
        for bias, formula in zip(biases, formulas, strict=True)
    ]
    return [*rows, [dim("* Mostly the formula's own error, not yours.")]] if any(formulas) else rows


def next_steps(report: Review, *, keys: bool) -> list[Row]:
    """With `keys`, each names its key in the app; without, its command."""
    student = report.student
    due, tomorrow = forecast(student, 2)
    played = sum(a.day == student.today and a.mode is Mode.DAILY for a in report.recent)
    if due:
        today = f"Today's drill: {counted(due, 'card')} due."
    elif played >= student.settings.session_size:
        today = f"Done for today; {counted(tomorrow, 'card')} due tomorrow."
    elif played:
        today = f"Finish today's drill: {student.settings.session_size - played} to go."
    else:
        today = "Today's drill: nothing is due, so it moves you on."
    steps = [("d", today, "icmdrill")]
    if card := student.weakest():
        form = student.history.cards[card].form
        advice = "Drill your weakest" if form < _FORM_TO_MEND else "Nothing is weak; sharpen"
        command = f"icmdrill drill --skill {card.skill} --stage {card.stage}"
        steps.append(("w", f"{advice}: {card_name(card)}.", command))
    if keys:
        return [[accent(key), f"  {words}"] for key, words, _ in steps]
    return [[words, dim(f"  {command}")] for _, words, command in steps]


def _trend(history: History) -> list[Row]:
    days = history.days
    pair = before_and_now(days)
    now = pair[1] if pair else period(days)
    figures: Row = [
        dim(f"{counted(history.answers, 'answer')} · lately {now.pass_rate:.0%} passed, "),
        dim(
            f"{duration(now.seconds)} each"
            + (f" (was {duration(pair[0].seconds)})" if pair else "")
        ),
    ]
    if not now.scored:
        return [["Too early to say."], figures]
    verdict: Span = Span("Too early to say.")
    was = ""
    if pair:
        change, was = now.error - pair[0].error, f", from {points(pair[0].error)}"
        if abs(change) <= _REAL_CHANGE * max(pair[0].error, 1):
            verdict = strong("Steady.")
        else:
            verdict = Span("Yes.", "good") if change < 0 else Span("Not lately.", "warn")
    error: Row = [verdict, " You are ", strong(f"{points(now.error)} points"), f" off exact{was}"]
    return [[*error, dim(f"; the formula, {points(now.formula_error)}.")], figures]


def streak_words(report: Review) -> str:
    return f"streak {counted(streak(report.student.history.days, report.student.today), 'day')}"
