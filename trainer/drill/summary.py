"""The summary at the end of a session."""

from collections.abc import Sequence
from statistics import fmean

from drills.course.catalogue import CHAIN, SKILLS
from drills.figures import points
from drills.messages import message, plural
from drills.progress.trend import forecast
from drills.questions.scoring import Verdict
from drills.study.answer import Mode
from drills.study.history import TEST_PASSES
from drills.study.plans import Plan
from drills.study.session import Session
from drills.study.student import Student
from trainer.app.views.progress import loss, streak_row
from trainer.app.views.question import skill_name
from trainer.app.views.text import Row, Span, dim, strong, styled
from trainer.language.numbers import duration
from trainer.language.words import say, tr, tr_plural

_MAX_SKILLS_NAMED = 3


def summary(session: Session, student: Student, next_plan: Plan | None) -> list[Row]:
    """The summary's rows. `student` is freshly loaded, so it includes this session's answers.

    `next_plan` is the round that would follow a daily drill.
    """
    if session.plan.mode is Mode.SPRINT:
        rows = [_sprint_result(session)]
    elif session.answers:
        rows = [_result(session, student.settings.timer)]
    else:
        rows = [[strong(tr("No reviews are due."))]]
    verdicts = [answer.verdict for answer in session.answers]
    rows += [*_decisions(verdicts), *_errors(verdicts)]
    rows.append([*streak_row(student), dim(f" · {_study_cards_due(student)}")])
    return rows + _learnt(session, student) + (_next_round(student, next_plan) if next_plan else [])


def _decisions(verdicts: Sequence[Verdict]) -> list[Row]:
    if not (costs := [verdict.cost.big_blinds for verdict in verdicts if verdict.cost]):
        return []
    if not loss(sum(costs)).value:
        perfect = plural(
            "Nothing lost in {count} decision", "Nothing lost in {count} decisions", len(costs)
        )
        return [[Span(say(perfect), "good")]]
    lost = plural(
        "{lost} lost in {count} decision",
        "{lost} lost on average, over {count} decisions",
        len(costs),
        lost=loss(fmean(costs)),
    )
    return [styled(lost, lost="strong")]


def _errors(verdicts: Sequence[Verdict]) -> list[Row]:
    if not (scored := [verdict for verdict in verdicts if verdict.premiums]):
        return []
    own = points(fmean(verdict.own_miss or 0 for verdict in scored))
    formula = points(fmean(abs(v.premiums.formula) for v in scored if v.premiums))
    rest = tr("the formula's error: {miss}", miss=formula)
    yours = styled(message("Your own error: {miss} points", miss=own), miss="strong")
    return [[*yours, dim(f" · {rest}")]]


def _learnt(session: Session, student: Student) -> list[Row]:
    learnt = [
        name for name in SKILLS if name in student.history.known - session.student.history.known
    ]
    if not learnt or session.plan.mode is Mode.TEST_OUT:
        return []
    skills = " · ".join(map(skill_name, learnt[:_MAX_SKILLS_NAMED]))
    return [[Span(tr("★ You now know: {skills}", skills=skills), "good")]]


def _next_round(student: Student, plan: Plan) -> list[Row]:
    """Say what another round would ask: a new skill if there is one, or else its first skills."""
    if plan.is_reviews:
        return [[Span(tr("You have learnt the course, so a table comes next."), "accent")]]
    cards = [*plan.first[: plan.size], *sorted(plan.pool, key=plan.pool.__getitem__, reverse=True)]
    names = list(dict.fromkeys(card.skill for card in cards))
    if new := [name for name in names if name != CHAIN and student.is_new_to(name)]:
        ahead = message("One more round brings something new: {skill}", skill=SKILLS[new[0]].title)
        return [styled(ahead, skill="accent")]
    skills = " · ".join(map(skill_name, names[:_MAX_SKILLS_NAMED]))
    return [styled(message("One more round: {skills}", skills=skills), skills="accent")]


def _study_cards_due(student: Student) -> str:
    today, tomorrow = forecast(student, 2)
    if today:
        return tr_plural("{count} review still due today", "{count} reviews still due today", today)
    return tr_plural("{count} review due tomorrow", "{count} reviews due tomorrow", tomorrow)


def _sprint_result(session: Session) -> Row:
    right = sum(answer.passed_unaided for answer in session.answers)
    best = session.student.history.best_sprint
    result = strong(tr("{right} right in two minutes", right=right))
    if right > best:
        return [result, "  ", Span(tr("★ a new personal best"), "good")]
    return [result, dim(" · "), dim(tr("best {score}", score=best))]


def _result(session: Session, timed: bool) -> Row:
    answers = session.answers
    score = {"passed": sum(answer.verdict.passed for answer in answers), "asked": len(answers)}
    result = message("{passed} of {asked} passed", **score)
    if timed:
        time = duration(sum(answer.seconds for answer in answers))
        result = message("{passed} of {asked} passed in {time}", **score, time=time)
    row = styled(result, "strong", time="dim")
    if session.plan.mode is not Mode.TEST_OUT:
        return row
    if sum(answer.is_fluent for answer in answers) >= TEST_PASSES:
        return [*row, "  ", Span(tr("✓ You know this skill."), "good")]
    needed = tr("You need {passes} right without a hint.", passes=TEST_PASSES)
    if timed:
        seconds = round(SKILLS[answers[0].problem.skill].par_seconds)
        figures = {"passes": TEST_PASSES, "seconds": seconds}
        needed = tr("You need {passes} right, with no hint, in {seconds} seconds each.", **figures)
    return [*row, "  ", dim(needed)]
