"""The review as text, for the page and the command.

It answers three questions, and maps the player's mastery of each skill at each stage.
"""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from drills.course.catalogue import CHAIN, SKILLS
from drills.course.skill import Skill
from drills.figures import points
from drills.messages import Message, message, plural
from drills.progress.review import ENOUGH_ANSWERS, Bias, Change, Direction, Review, direction
from drills.progress.trend import Period, forecast, period
from drills.questions.question import StudyCard
from drills.questions.slips import describe
from drills.study.answer import Mode
from drills.study.history import first_error
from drills.study.schedule import Mastery, mastery
from drills.study.student import Student
from drills.tournament.titles import STAGE_NAMES
from engine.mental.lobby import Stage
from trainer.app.views.progress import loss
from trainer.app.views.question import skill_name, stage_name, step_name
from trainer.app.views.text import Row, Span, accent, dim, pad, shorten, strong, styled, warning
from trainer.language.numbers import duration
from trainer.language.words import say, tr, tr_plural

BETTER = message("Am I getting better?")
WEAK = message("Where am I weak?")
NEXT = message("What should I do now?")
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

_NAME_WIDTH, _STAGE_WIDTH, _WIDTH = 15, 6, 77
_LEADER = "╌" * (_STAGE_WIDTH - 1)


def getting_better(review: Review) -> list[Row]:
    rows: list[Row] = [[tr("No answers yet, so there is nothing to compare.")]]
    if days := review.student.history.days:
        lately = period(days[-_RECENT_DAYS:])
        rows = [
            [_verdict(review.own_error), " ", *_own_error(review.own_error, lately)],
            *_big_blinds_lost(review.cost, lately),
            [dim(_pace(review.student, lately))],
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
    """What to do now. Each suggestion has its key if `keys` is true, and otherwise its command."""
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
    if student.history.cards[card].form < _WEAK_FORM:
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


def _pace(student: Student, lately: Period) -> str:
    passed = tr("lately {rate:.0%} passed", rate=lately.pass_rate)
    if student.settings.timer:
        time = duration(lately.seconds)
        passed = tr("lately {rate:.0%} passed, {time} each", rate=lately.pass_rate, time=time)
    parts = [tr_plural("{count} answer", "{count} answers", student.history.answers), passed]
    if lately.scored:
        parts.append(tr("the formula's error: {miss}", miss=points(lately.formula_error)))
    return " · ".join(parts)


def bias_rows(biases: Sequence[Bias]) -> list[Row]:
    """A sentence for each situation in which the player is consistently loose or tight."""
    formulas = [bias.formula_points / bias.points > _FORMULA_SHARE for bias in biases]
    rows: list[Row] = [
        [strong(bias_words(bias)), dim(" *" if formula else "")]
        for bias, formula in zip(biases, formulas, strict=True)
    ]
    if any(formulas):
        rows.append([dim(tr("* Mostly the formula's own error, not yours."))])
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


def mastery_map(student: Student) -> list[Row]:
    return [*stage_headings(), *skill_rows(student), [], *mastery_legend(student)]


def stage_headings() -> list[Row]:
    """The stages' names, staggered on three lines because they are wider than their columns."""
    lines = ["", "", ""]
    for column, stage in enumerate(Stage):
        heading = say(STAGE_NAMES[stage])
        start = min(_NAME_WIDTH + column * _STAGE_WIDTH, _WIDTH - cell_len(heading))
        lines[column % 3] = pad(lines[column % 3], start) + heading
    return [[dim(line)] for line in lines]


def skill_rows(student: Student) -> list[Row]:
    """A row for each begun skill. Those with a weak stage come first, then the core skills."""
    levels = {card: mastery(memory) for card, memory in student.history.cards.items()}
    weak = {c.skill for c, level in levels.items() if level is Mastery.WEAK and not c.saved_spot}

    def rank(skill: Skill) -> tuple[bool, bool, bool]:
        return skill.name not in weak, skill.name != CHAIN, skill.is_elective

    return [_skill_row(skill, levels) for skill in sorted(_begun(student), key=rank)]


def mastery_legend(student: Student) -> list[Row]:
    notes = [tr("A dot is not begun.")]
    if rest := len(SKILLS) - len(_begun(student)):
        notes.append(tr_plural("Not listed: {count} skill.", "Not listed: {count} skills.", rest))
    key = tr("WEAK: under 45% passed lately · fair: under 75% · solid: holds for two weeks")
    return [[dim(key)], [dim(" ".join(notes))]]


def _begun(student: Student) -> list[Skill]:
    names = {CHAIN} | {card.skill for card in student.history.cards}
    return [skill for skill in SKILLS.values() if skill.name in names]


def _skill_row(skill: Skill, levels: Mapping[StudyCard, Mastery]) -> Row:
    """One skill's row. Dashes fill the stages that it lacks, to lead the eye along the row."""
    stages = list(Stage)
    row: Row = [pad(shorten(say(skill.short_title), _NAME_WIDTH - 1), _NAME_WIDTH)]
    for stage in stages[: max(map(stages.index, skill.stages)) + 1]:
        word = _mastery_label(levels.get(StudyCard(skill.name, stage), Mastery.NEW))
        word = word if stage in skill.stages else dim(_LEADER)
        row.append(word._replace(text=pad(word.text, _STAGE_WIDTH)))
    return row


def _mastery_label(level: Mastery) -> Span:
    return {
        Mastery.NEW: dim("·"),
        Mastery.WEAK: Span(tr("WEAK"), "bad"),
        Mastery.FAIR: Span(tr("fair"), "warn"),
        Mastery.GOOD: Span(tr("good")),
        Mastery.SOLID: Span(tr("solid"), "good"),
    }[level]
