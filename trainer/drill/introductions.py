"""The dialogs that a player sees once: the welcome, and the introduction to each new skill."""

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from textual.app import App
from textual.binding import Binding, BindingType

from drills.course.cards.calling import CallProblem
from drills.course.catalogue import CHAIN, LANDMARKS, LEVEL, SKILLS
from drills.course.level import R_HINT
from drills.figures import points
from drills.messages import message
from drills.methods.classic import CLASSIC
from drills.methods.quick import PHASES, QUICK, Phase
from drills.methods.tuned import TUNED
from drills.questions.question import Problem, StudyCard
from drills.questions.working import joined
from drills.study.answer import Answer
from drills.study.daily import FIRST_BUBBLE, needs_introducing
from drills.study.session import Session
from drills.study.settings import Settings
from drills.study.student import Student
from drills.tournament.ladder import real_ladders
from drills.tournament.situation import Situation
from drills.tournament.titles import ladder_title
from trainer.app.navigation import key_name
from trainer.app.page import TextDialog
from trainer.app.services import Services
from trainer.app.views.lessons import brief_example, guess_rows, lesson, lesson_opening
from trainer.app.views.question import formula_rows, method_name
from trainer.app.views.reveal import worked_steps
from trainer.app.views.text import Row, accent, dim, pad, strong
from trainer.language.words import say, tr

_WHY = {
    Phase.BEFORE_THE_MONEY: message(
        "Before the money, A depends on how many players must still bust. On the bubble A is "
        "nearly 0, so the pressure is at its highest."
    ),
    Phase.FINAL_TABLE: message(
        "With ten or fewer left, you also need short: the shortest stack other than yours, or avg "
        "if that is less. The nearer that player is to busting, the more you have to lose."
    ),
    Phase.IN_THE_MONEY: message(
        "This rule is for when you are in the money with more than ten left. With more players "
        "left, the next pay jumps are smaller, so b is larger and the pressure is lower."
    ),
    Phase.ONE_TABLE_UNPAID: message(
        "In a sit and go, A depends on how many players must still bust, and on short: the "
        "shortest stack other than yours, or avg if that is less."
    ),
}
_WHAT_R_IS = message(
    "R is your risk premium against anyone who covers you. Work it out between hands, from your "
    "stack X, the average stack avg and the players left, N."
)
_OTHER_STACKS = message(
    "When a question asks for D, BF and RP against a shorter stack, add 4L to D. L is the "
    "chips that you keep if you lose."
)
_AT_ONE_TABLE = message(
    "When a question asks for D, BF and RP against a bigger stack Y at one table, subtract C from "
    "D. C is half of Y − X, and at most avg."
)


class Introduction(NamedTuple):
    heading: str
    rows: list[Row]


def _welcome() -> Introduction:
    spot = Situation(real_ladders()["wsop-main-2023"], 49, 12_200_000, (8_450_000, 5_300_000))
    money, chips, lobby = spot.units.money, spot.units.chips, spot.lobby
    meanings = {
        "D": tr("the prizes, measured in chips: a big D means little ICM pressure"),
        "BF": tr("bubble factor: what a lost all-in costs, divided by what a win gains"),
        "RP": tr("risk premium: the extra equity you need; at RP 8, a flip needs 58%"),
    }
    glossary: list[Row] = [
        [accent("  " + pad(symbol, 4)), words] for symbol, words in meanings.items()
    ]
    where = tr("{ladder}, {left} left", ladder=ladder_title(spot.ladder), left=spot.players_left)
    stacks = tr(
        "Your stack X is {hero}, the villain has {villain}, and the average S is {average}.",
        hero=chips(spot.hero_stack),
        villain=chips(spot.villain_stack),
        average=chips(spot.average_stack),
    )
    prizes = tr(
        "First prize, P1, is {first}. The average prize left, Pavg, is {average}. The prize for "
        "busting now, P0, is {bust}.",
        first=money(lobby.first_prize),
        average=money(lobby.average_prize),
        bust=money(lobby.bust_prize),
    )
    return Introduction(
        tr("Welcome to icmdrill"),
        [
            [tr("In a tournament, losing chips costs you more than winning them gains.")],
            [tr("Three numbers say how much more, and you can do them in your head:")],
            [],
            *glossary,
            [],
            [strong(where)],
            [stacks],
            [prizes],
            [],
            *worked_steps(SKILLS[CHAIN].work(Problem(CHAIN, spot, CLASSIC.name))),
            [],
            [tr("Two digits are enough. Each step is marked, and compared with exact ICM.")],
            [
                dim(
                    tr(
                        "Type amounts like 180m or 900k. {key} shows the formulas; ? is help.",
                        key=key_name("ctrl+g"),
                    )
                )
            ],
        ],
    )


def _why_quick(method: str, last: Answer | None) -> Introduction:
    """Explain why to learn the quick method.

    `last` is the answer just given. For a newcomer, it is the bubble spot where classic failed.
    """
    premiums = last and last.card == FIRST_BUBBLE and last.verdict.premiums
    if last and premiums and last.problem.method == CLASSIC.name:
        why = tr(
            "On that bubble, the classic method gave an RP of {classic}, but exact ICM gives "
            "{exact}. Classic ignores the min cash that you are about to win or lose. The quick "
            "method would have given {quick}.",
            classic=points(premiums.method),
            exact=points(premiums.exact),
            quick=points(QUICK.chain(last.problem.spot)["rp"]),
        )
    elif method == TUNED.name:
        why = tr(
            "The quick method is nearly as accurate as tuned, and it has one formula for D in "
            "place of three."
        )
    else:
        why = tr(
            "The classic method, which you have used so far, ignores the next pay jump. Near "
            "the money, its RP is far too low. The quick method finds D another way:"
        )
    return Introduction(
        tr("One rule for every stage: the quick method"),
        [
            [why],
            [],
            [accent("  D = A + b × X + 4L")],
            [],
            [
                tr(
                    "X is your stack, and L is the chips that you keep if you lose. A and b come "
                    "from the players left, the places paid and the stacks, so you need no prizes."
                )
            ],
            [tr("BF and RP follow from D as before. You will learn A and b one stage at a time.")],
            [],
            [
                dim(
                    tr(
                        "To use {method} at every stage instead, press k.",
                        method=method_name(method),
                    )
                )
            ],
        ],
    )


def _skill_introduction(card: StudyCard, student: Student, *, roomy: bool = False) -> Introduction:
    """The opening of a lesson and a short example. With `roomy`, it has the whole lesson."""
    heading, whole = say(SKILLS[card.skill].title), lesson(card.skill, student)
    text = whole if roomy else lesson_opening(card.skill, student)
    if card.skill == LEVEL:
        phase = next(phase for phase, rule in PHASES.items() if card.stage in rule.stages)
        heading = f"{heading} · {say(PHASES[phase].title)}"
        at_one_table = phase in (Phase.FINAL_TABLE, Phase.ONE_TABLE_UNPAID)
        text = [
            [say(joined(" ", (_WHAT_R_IS, _WHY[phase])))],
            [],
            *formula_rows((PHASES[phase].hint, R_HINT)),
            [],
            [say(_AT_ONE_TABLE if at_one_table else _OTHER_STACKS)],
        ]
    if card.skill == LANDMARKS:
        return Introduction(heading, whole)
    example = brief_example(card, student)
    return Introduction(heading, [*text, [], [strong(tr("For example"))], *example])


def _guessing() -> Introduction:
    return Introduction(
        tr("Calling as you would at the table"),
        [
            [tr("You know the steps, so now do them in your head. Press c to call or f to fold.")],
            [
                tr(
                    "You are no longer told how wide the villain shoves. Guess it from the seat of "
                    "the first player in:"
                )
            ],
            [],
            *guess_rows(),
            [],
            [tr("If you get one wrong, the drill asks for the steps again.")],
        ],
    )


class QuickOffer(TextDialog):
    """Offers the quick method, once. The result is true if the player keeps their own method."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "Learn quick"),
        Binding("k", "keep", "Keep my method"),
        Binding("escape", "close", "Close", show=False),
    ]

    def action_keep(self) -> None:
        self.close(True)


class Deal(NamedTuple):
    """The next problem, and the introduction to show first if its skill is new."""

    problem: Problem
    example: Introduction | None


async def deal_next(session: Session, settings: Settings, *, roomy: bool) -> Deal:
    """Deal in a thread, because a skill may reject hundreds of spots before it accepts one."""

    def dealt() -> Deal:
        problem, student = session.next_problem(), session.student_now
        if needs_introducing(student, session.plan, problem.card):
            return Deal(problem, _skill_introduction(problem.card, student, roomy=roomy))
        is_first_guess = CallProblem(problem).must_guess and not settings.seen_guessing
        return Deal(problem, _guessing() if is_first_guess else None)

    return await asyncio.to_thread(dealt)


def show_welcome(app: App[Any], services: Services) -> None:
    page = _welcome()
    app.push_screen(TextDialog(*page), lambda _: services.change_setting("seen_welcome", True))


def ask_formats(app: App[Any], services: Services, then: Callable[[], object]) -> None:
    # Imported here so that a player who has answered doesn't wait for the lists.
    from trainer.app.checklists import FormatsDialog

    def answered(_: None) -> None:
        then()

    app.push_screen(FormatsDialog(services), answered)


def show_introduction(app: App[Any], services: Services, session: Session, dealt: Deal) -> None:
    """Show the deal's introduction, if it has one.

    If the player declines the quick method, the drill page sees the new setting and plans again.
    """
    (problem, example), student = dealt, session.student_now
    if example is None:
        return

    def answered(keep: bool | None) -> None:
        services.change_setting("seen_quick", True)
        if keep:
            services.change_setting("method", student.method)
        else:
            app.push_screen(TextDialog(*example))

    if CallProblem(problem).must_guess:
        services.change_setting("seen_guessing", True)
    if problem.skill == LEVEL and not (services.settings.seen_quick or student.uses_quick):
        last = session.answers[-1] if session.answers else None
        app.push_screen(QuickOffer(*_why_quick(student.method, last)), answered)
    else:
        app.push_screen(TextDialog(*example))
