"""The review's three questions, answered in a player's words."""

from drills.figures import points
from drills.messages import message, plural
from drills.progress.review import ENOUGH_ANSWERS, Change, Direction, Review, direction
from drills.progress.trend import Period, forecast, period
from drills.questions.slips import describe
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.history import first_error
from drills.study.student import Student
from trainer.app.views.names import skill_name, stage_name, step_name
from trainer.app.views.text import Row, Span, accent, dim, loss, strong, styled, warning
from trainer.language.numbers import duration
from trainer.language.words import tr, tr_plural
from trainer.review.biases import bias_rows

BETTER = message("Am I getting better?")
WEAK = message("Where am I weak?")
NEXT = message("What should I do now?")
_LATELY = 7
"""Study days."""
_FORM_TO_MEND = 0.75


def getting_better(review: Review) -> list[Row]:
    rows: list[Row] = [[tr("No answers yet, so there is nothing to compare.")]]
    if days := review.student.history.days:
        lately = period(days[-_LATELY:])
        rows = [
            [_verdict(review.own_error), " ", *_own_error(review.own_error, lately)],
            *_big_blinds_lost(review.cost, lately),
            [dim(_pace(review.student.history.answers, lately))],
        ]
    if review.future_answers:
        left_out = tr_plural(
            "Left out: {count} answer dated after today. Check the clock.",
            "Left out: {count} answers dated after today. Check the clock.",
            review.future_answers,
        )
        rows.append(warning(left_out))
    return rows


def weak_spots(review: Review, most_biases: int = 4) -> list[Row]:
    rows = [styled(leak.sentence, habit="strong") for leak in review.leaks[:2]]
    rows += bias_rows(review.biases[:most_biases]) or [[dim(_no_bias(review))]]
    if review.misses_by_step:
        rows.append(_costliest_step(review))
    for slip, count in review.slips[:2]:
        recurring = plural(
            "A recurring slip: {slip} ({count} time).",
            "A recurring slip: {slip} ({count} times).",
            count,
            slip=describe(slip),
        )
        rows.append(styled(recurring, slip="strong"))
    return rows


def next_steps(review: Review, *, keys: bool) -> list[Row]:
    """With `keys`, each names its key in the app; without, its command."""
    steps = [("d", _today(review), "icmdrill")]
    if card := review.student.weakest():
        command = f"icmdrill drill --skill {card.skill} --stage {card.stage}"
        steps.append(("w", _weakest(review.student, card), command))
    if keys:
        return [[accent(key), f"  {words}"] for key, words, _ in steps]
    return [[words, dim(f"  {command}")] for _, words, command in steps]


def _no_bias(review: Review) -> str:
    if sum(bool(answer.verdict.premiums) for answer in review.recent) < 3 * ENOUGH_ANSWERS:
        return tr("Too few answers to find a lean yet.")
    return tr("No steady lean, loose or tight.")


def _costliest_step(review: Review) -> Row:
    key, misses = review.misses_by_step[0]
    total = sum(count for _, count in review.misses_by_step)
    example = next(a for a in review.recent if (found := first_error(a)) and found.step == key)
    step = step_name(example.problem, key)
    if total == 1:
        return styled(message("Most misses begin at the {step} step.", step=step), step="strong")
    most = message(
        "Most misses begin at the {step} step ({misses} of your last {total}).",
        step=step,
        misses=misses,
        total=total,
    )
    return styled(most, step="strong")


def _today(review: Review) -> str:
    student = review.student
    due, tomorrow = forecast(student, 2)
    played = sum(a.day == student.today and a.mode is Mode.DAILY for a in review.recent)
    if due:
        return tr_plural(
            "Today's drill: {count} card due.", "Today's drill: {count} cards due.", due
        )
    if played >= student.settings.session_size:
        return tr_plural(
            "Done for today; {count} card due tomorrow.",
            "Done for today; {count} cards due tomorrow.",
            tomorrow,
        )
    if played:
        return tr(
            "Finish today's drill: {left} to go.", left=student.settings.session_size - played
        )
    return tr("Today's drill: nothing is due, so it moves you on.")


def _weakest(student: Student, card: StudyCard) -> str:
    name = f"{skill_name(card.skill)} · {stage_name(card.stage)}"
    if student.history.cards[card].form < _FORM_TO_MEND:
        return tr("Drill your weakest: {card}.", card=name)
    return tr("Nothing is weak; sharpen: {card}.", card=name)


def _verdict(own_error: Change | None) -> Span:
    if own_error is None:
        return Span(tr("Too early to say."))
    return {
        Direction.BETTER: Span(tr("Yes."), "good"),
        Direction.STEADY: strong(tr("Steady.")),
        Direction.WORSE: Span(tr("Not lately."), "warn"),
    }[direction(own_error)]


def _own_error(change: Change | None, lately: Period) -> Row:
    if change:
        compared = message(
            "Your own error is {error} points; on like spots it was {before}.",
            error=points(change.now),
            before=points(change.before),
        )
        return styled(compared, error="strong")
    alone = message("Your own error is {error} points.", error=points(lately.own_error))
    return styled(alone, error="strong") if lately.scored else []


def _big_blinds_lost(change: Change | None, lately: Period) -> list[Row]:
    if change:
        compared = message(
            "You lose {lost} a decision; on like spots it was {before}.",
            lost=loss(change.now),
            before=loss(change.before),
        )
        return [styled(compared, lost="strong")]
    if not lately.decisions:
        return []
    alone = message("You lose {lost} a decision.", lost=loss(lately.big_blinds_lost))
    return [styled(alone, lost="strong")]


def _pace(answers: int, lately: Period) -> str:
    parts = [
        tr_plural("{count} answer", "{count} answers", answers),
        tr(
            "lately {rate:.0%} passed, {time} each",
            rate=lately.pass_rate,
            time=duration(lately.seconds),
        ),
    ]
    if lately.scored:
        parts.append(tr("the formula's error: {miss}", miss=points(lately.formula_error)))
    return " · ".join(parts)
