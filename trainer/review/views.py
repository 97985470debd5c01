"""The review as text, for the page and the command.

It answers five questions, and shows how well the player knows each skill.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from drills.course.catalogue import SKILLS
from drills.figures import points
from drills.messages import Message, message, plural
from drills.progress.rating import recent_rating
from drills.progress.review import ENOUGH_ANSWERS, Bias, Direction, Review, Trend
from drills.progress.trend import Period, forecast, period
from drills.questions.question import StudyCard
from drills.questions.slips import describe
from drills.study.answer import Mode
from drills.study.daily import daily
from drills.study.history import first_error
from drills.study.schedule import Mastery, Memory, mastery
from drills.study.student import Student
from engine.mental.lobby import Stage
from trainer.app.views.progress import loss
from trainer.app.views.question import skill_name, stage_name, step_name
from trainer.app.views.rating import milestone_row, no_rating_row, rating_row, worth_row
from trainer.app.views.text import (
    Cell,
    Row,
    Span,
    accent,
    columns,
    dim,
    shorten,
    strong,
    styled,
    warning,
)
from trainer.language.numbers import duration
from trainer.language.words import tr, tr_plural

BETTER = message("Am I deciding better?")
FASTER = message("Am I faster?")
WORTH = message("What is it worth?")
NEXT = message("What should I do now?")
WEAK = message("Where am I weak?")
_RECENT_DAYS = 7
"""How many of the latest study days count as recent."""
_WEAK_FORM = 0.75
"""A study card whose recent pass rate is below this is called weak."""

_FORMULA_SHARE = 0.6
"""A bias is blamed on the formula if the formula causes more than this share of it."""

# These phrases only ever begin the sentences of `bias_words`.
_SITUATIONS = {
    Stage.EARLY: message("Early on"),
    Stage.APPROACH: message("Approaching the money"),
    Stage.BUBBLE: message("On the bubble"),
    Stage.CASHED: message("Just in the money"),
    Stage.DEEP: message("Deep in the money"),
    Stage.LAST_TABLES: message("At the last tables"),
    Stage.FINAL_TABLE: message("At the final table"),
    Stage.SHORT_HANDED: message("Short-handed"),
    Stage.SIT_AND_GO: message("In a sit and go"),
    Stage.SATELLITE: message("In a satellite"),
}

_NAME_WIDTH, _BAR_WIDTH, _ADVICE_WIDTH = 14, 20, 19


def deciding_better(review: Review) -> list[Row]:
    """The headline, which rests on what the player's decisions lose and on nothing else."""
    rows = [[_verdict(review.deciding), " ", *_big_blinds_lost(review)]]
    if rating := recent_rating(review.tables):
        rows += [rating_row(rating), milestone_row(rating)]
    if review.future_answers:
        left_out = tr_plural(
            "Left out: {count} answer dated after today. Check the clock.",
            "Left out: {count} answers dated after today. Check the clock.",
            review.future_answers,
        )
        rows.append(warning(left_out))
    return rows


def faster(review: Review) -> list[Row]:
    if not review.student.settings.timer:
        return [[dim(tr("The clock is off, so your speed is not judged."))]]
    return [[_verdict(review.speed), " ", *_time_taken(review)]]


def worth(review: Review) -> list[Row]:
    if rating := recent_rating(review.tables):
        return [worth_row(rating)]
    return [
        [tr("Play a few tables to see what your decisions save.")],
        no_rating_row(review.tables),
    ]


def weak_spots(review: Review, most_biases: int = 4) -> list[Row]:
    rows = [styled(leak.sentence, habit="strong") for leak in review.leaks[:2]]
    rows += bias_rows(review.biases[:most_biases]) or [[dim(_no_bias(review))]]
    if review.misses_by_step:
        rows.append(_costliest_step(review))
    for slip, count in review.slips[:2]:
        recurring = plural(
            "Repeated mistake: {slip} ({count} time).",
            "Repeated mistake: {slip} ({count} times).",
            count,
            slip=describe(slip),
        )
        rows.append(styled(recurring, slip="strong"))
    return rows + _own_error(review) + _totals(review)


def next_steps(review: Review, *, keys: bool) -> list[Row]:
    """What to do now. Each suggestion has its key if `keys` is true, and otherwise its command."""
    today, is_done = _today(review)
    steps = [("d", today, "icmdrill"), ("p", tr("Play a table."), "icmdrill play")]
    if is_done:
        steps.reverse()
    if card := review.student.weakest():
        command = f"icmdrill drill --skill {card.skill} --stage {card.stage}"
        steps.append(("w", _weakest(review.student, card), command))
    if keys:
        return [[accent(key), f"  {words}"] for key, words, _ in steps]
    return [[words, dim(f"  {command}")] for _, words, command in steps]


def _no_bias(review: Review) -> str:
    if sum(bool(answer.verdict.premiums) for answer in review.recent) < 3 * ENOUGH_ANSWERS:
        return tr("There are too few answers to tell whether you are loose or tight.")
    return tr("You are not consistently loose or tight.")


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


def _today(review: Review) -> tuple[str, bool]:
    """What is left of today's drill, and whether it is done."""
    student = review.student
    (due, tomorrow), plan = forecast(student, 2), daily(student)
    played = sum(a.day == student.today and a.mode is Mode.DAILY for a in review.recent)
    left = plan.size if plan.is_reviews else student.settings.session_size - played
    if due:
        words = tr_plural(
            "Today's drill: {count} review due.", "Today's drill: {count} reviews due.", due
        )
        return words, False
    if left <= 0:
        done = tr_plural(
            "Done for today; {count} review due tomorrow.",
            "Done for today; {count} reviews due tomorrow.",
            tomorrow,
        )
        return done, True
    if played or plan.is_reviews:
        return tr("Finish today's drill: {left} to go.", left=left), False
    return tr("Today's drill: no reviews are due, so it goes on with the course."), False


def _weakest(student: Student, card: StudyCard) -> str:
    name = f"{skill_name(card.skill)} · {stage_name(card.stage)}"
    if student.history.cards[card].form < _WEAK_FORM:
        return tr("Drill your weakest topic: {card}.", card=name)
    return tr("No topic is weak. Practise: {card}.", card=name)


def _verdict(trend: Trend | None) -> Span:
    if trend is None:
        return Span(tr("Too early to say."))
    return {
        Direction.BETTER: Span(tr("Yes."), "good"),
        Direction.STEADY: strong(tr("No clear change.")),
        Direction.WORSE: Span(tr("Not lately."), "warn"),
    }[trend.direction]


def _lately(review: Review) -> Period:
    return period(review.student.history.days[-_RECENT_DAYS:], review.student.today)


def _big_blinds_lost(review: Review) -> Row:
    if trend := review.deciding:
        lost = {"lost": loss(trend.change.now), "before": loss(trend.change.before)}
        if trend.is_at_table:
            words = message("You lose {lost} per decision at the table; it was {before}.", **lost)
        else:
            words = message("You lose {lost} per decision in the drill; it was {before}.", **lost)
        return styled(words, lost="strong")
    if not (lately := _lately(review)).decisions:
        return [dim(tr("You have made no decisions lately."))]
    alone = message("You lose {lost} per decision.", lost=loss(lately.big_blinds_lost))
    return styled(alone, lost="strong")


def _time_taken(review: Review) -> Row:
    if trend := review.speed:
        times = {"time": duration(trend.change.now), "before": duration(trend.change.before)}
        if trend.is_at_table:
            words = message("A decision at the table takes {time}; it took {before}.", **times)
        else:
            words = message("A right answer in the drill takes {time}; it took {before}.", **times)
        return styled(words, time="strong")
    if not (lately := _lately(review)).answers:
        return []
    return styled(message("An answer takes {time}.", time=duration(lately.seconds)), time="strong")


def _own_error(review: Review) -> list[Row]:
    if change := review.own_error:
        compared = tr(
            "Your arithmetic puts RP off by {error} points; on similar spots it was {before}.",
            error=points(change.now),
            before=points(change.before),
        )
        return [[dim(compared)]]
    if not (lately := _lately(review)).scored:
        return []
    return [
        [dim(tr("Your arithmetic puts RP off by {error} points.", error=points(lately.own_error)))]
    ]


def _totals(review: Review) -> list[Row]:
    if not (count := review.student.history.answers):
        return []
    passed = tr("{rate:.0%} passed lately", rate=_lately(review).pass_rate)
    answers = tr_plural("{count} answer", "{count} answers", count)
    return [[dim(f"{answers} · {passed}")]]


def bias_rows(biases: Sequence[Bias]) -> list[Row]:
    """A sentence for each situation in which the player is consistently loose or tight."""
    formulas = [bias.formula_points / bias.points > _FORMULA_SHARE for bias in biases]
    rows: list[Row] = [
        [strong(bias_words(bias)), dim(" *" if formula else "")]
        for bias, formula in zip(biases, formulas, strict=True)
    ]
    if any(formulas):
        rows.append([dim(tr("* This is mostly the formula's own error, not yours."))])
    return rows


def bias_words(bias: Bias) -> str:
    """
    >>> bias_words(Bias(Stage.BUBBLE, True, -3.0, 0.0, 40, 2.0))
    'On the bubble, when covered, you are 3.0 points too loose.'
    """
    where, size = _situation(bias), points(abs(bias.points))
    if bias.points < 0:
        return tr("{situation}, you are {size} points too loose.", situation=where, size=size)
    return tr("{situation}, you are {size} points too tight.", situation=where, size=size)


def _situation(bias: Bias) -> Message:
    if bias.stage is None:
        return {
            True: message("When covered"),
            False: message("When covering"),
            None: message("Overall"),
        }[bias.covered]
    stage = _SITUATIONS[bias.stage]
    return {
        True: message("{situation}, when covered", situation=stage),
        False: message("{situation}, when covering", situation=stage),
        None: stage,
    }[bias.covered]


def mastery_table(student: Student) -> list[Row]:
    """A heading, and a row for each skill that has been begun. The least passed comes first."""
    skills = _begun(student)
    if not skills:
        return [[tr("You have not started any skill yet.")]]
    heading = ["", tr("passed lately"), "", tr("solid stages"), tr("work on")]
    order = sorted(skills, key=lambda skill: _passed(skills[skill]))
    cells = [_skill_cells(skill, skills[skill]) for skill in order]
    return columns([[*map(dim, heading)], *cells], "<<>><")


def mastery_legend(student: Student) -> list[Row]:
    key = tr("✗ under 45% passed lately · ! under 75% · solid: remembered for two weeks")
    rest = len(SKILLS) - len(_begun(student))
    not_begun = tr_plural(
        "You have not started {count} other skill.",
        "You have not started {count} other skills.",
        rest,
    )
    return [[dim(key)], [dim(not_begun if rest else "")]]


def _begun(student: Student) -> dict[str, dict[Stage, Memory]]:
    """By skill, the memory of each stage that has been begun. Saved spots are left out."""
    skills: dict[str, dict[Stage, Memory]] = defaultdict(dict)
    for card, memory in student.history.cards.items():
        if card.skill in SKILLS and not card.saved_spot:
            skills[card.skill][card.stage] = memory
    return skills


def _passed(stages: Mapping[Stage, Memory]) -> float:
    return fmean(memory.passed_lately for memory in stages.values())


def _skill_cells(skill: str, stages: Mapping[Stage, Memory]) -> list[Cell]:
    percent = round(100 * _passed(stages))
    filled = round(percent * _BAR_WIDTH / 100)
    solid = sum(mastery(memory) is Mastery.SOLID for memory in stages.values())
    return [
        shorten(skill_name(skill), _NAME_WIDTH),
        accent("▆" * filled + "·" * (_BAR_WIDTH - filled)),
        strong(f"{percent}%"),
        f"{solid}/{len(stages)}",
        _stage_to_work_on(stages),
    ]


def _stage_to_work_on(stages: Mapping[Stage, Memory]) -> Span:
    """The stage that is passed least, and how many more are as weak; a tick if none is."""
    stage = min(stages, key=lambda each: stages[each].passed_lately)
    level = mastery(stages[stage])
    if level not in (Mastery.WEAK, Mastery.FAIR):
        return Span("✓", "good")
    others = sum(mastery(memory) is level for memory in stages.values()) - 1
    words = shorten(stage_name(stage) + (f" +{others}" if others else ""), _ADVICE_WIDTH)
    return Span(f"✗ {words}", "bad") if level is Mastery.WEAK else Span(f"! {words}", "warn")
