"""The drill's short messages."""

from drills.course.catalogue import SKILLS
from drills.figures import points
from drills.messages import message
from drills.questions.question import Solution
from drills.questions.study_card import StudyCard
from trainer.app.views.keys import shown
from trainer.app.views.text import Row, dim, strong, tick, warning
from trainer.language.words import say, tr

LOADING = message("Loading the exact engine; the first start compiles it…")
SAVED = message("Saved as a card; your daily drill takes in a few saved spots a day.")


def waiting(*, loaded: bool) -> Row:
    """For an answer that was handed in before the engine had its own."""
    return [dim(tr("Working out the exact answer…") if loaded else say(LOADING))]


def paused() -> list[Row]:
    return [[strong(tr("Paused"))], [dim(tr("Enter or escape goes on."))]]


def undone() -> Row:
    return [dim(tr("Undone. You have seen the answer, so this try counts as hinted."))]


def new_skill() -> Row:
    lesson, hint = shown("ctrl+e"), shown("ctrl+g")
    return [
        dim(
            tr(
                "New to this skill? {lesson} opens the lesson, {hint} a hint.",
                lesson=lesson,
                hint=hint,
            )
        )
    ]


def not_saved(reason: str) -> list[Row]:
    return [
        warning(tr("Not saved. {reason}", reason=reason)),
        [tr("Your answer is kept; Enter tries again.")],
    ]


def last_in_sprint(passed: bool, exact_rp: float) -> Row:
    return [
        tick(passed),
        " ",
        dim(tr("The exact RP of the last one was {rp}.", rp=points(exact_rp))),
    ]


def last_passed(solution: Solution) -> Row:
    """In a run of questions, where a pass has no reveal."""
    if "rp" in solution.exact:
        return last_in_sprint(True, solution.exact["rp"])
    return [tick(True), " ", dim(say(solution.lead))]


def cure_is_next(cure: StudyCard) -> Row:
    title = SKILLS[cure.skill].title
    return warning(tr("That slip keeps coming back, so next: {skill}.", skill=title))
