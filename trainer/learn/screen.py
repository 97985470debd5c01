"""The Learn page, which lists the skills, shows their lessons and starts their practice."""

import asyncio
from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from drills.course.catalogue import CHAIN, SKILLS
from drills.course.skill import Skill
from drills.study import plans
from drills.study.student import Student
from trainer.app.lists import Choices
from trainer.app.page import Page, styles
from trainer.app.services import Services
from trainer.app.themes import paint
from trainer.app.views.lessons import lesson, worked_example
from trainer.app.views.text import Row, Span, dim, pad, strong
from trainer.app.widgets import Lines
from trainer.language.words import say, tr
from trainer.learn.views import how_it_opens, sections, standing
from trainer.records import load_student

_ELECTIVES = "electives"
"""The id of the row that shows and hides the electives."""
_NAME_WIDTH, _STANDING_WIDTH = 16, 9
"""Together they fill the list that stands beside a lesson, which so hides the longer titles."""


class LearnPage(Page):
    """At 80 columns a lesson needs the whole width, so it is shown instead of the list."""

    tab = "learn"
    CSS_PATH = styles("app/lists", "learn/learn")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "practise", "Drill it"),
        Binding("t", "test_out", "Test out"),
        Binding("e", "toggle_elective", "On/off"),
        Binding("s", "sprint", "Sprint"),
        Binding("escape,left", "contents", "All lessons"),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._skill = CHAIN
        self._shows_electives = False
        self._student: Student | None = None
        self._list = Choices(id="skills")
        self._text = Lines()
        self._example = Lines(title=tr("Worked example"), classes="section")
        self._lesson = VerticalScroll(self._text, self._example, id="lesson")

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._list, self._lesson)

    @work(exclusive=True)
    async def on_screen_resume(self) -> None:
        student = await self.services.load(partial(load_student, self.services.store))
        if student is None:
            return
        self._student = student
        wanted, self.services.lesson = self.services.lesson, None
        self._shows_electives |= SKILLS[wanted or self._skill].is_elective
        self._list_skills(student)
        self._list.highlighted = self._list.get_option_index(wanted or self._skill)
        if wanted:
            self._open_lesson()
        self.services.start_background_work()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        name = event.option_id or ""
        if name in SKILLS and self._student and event.option_index == self._list.highlighted:
            self._skill = name
            opens = how_it_opens(self._student, name)
            self._text.show(
                [
                    [strong(say(SKILLS[name].title))],
                    [dim(opens)],
                    [],
                    *lesson(name, self._student),
                    [],
                ]
            )
            self._example.show([])
            self._show_example(name, self._student)
            self._lesson.scroll_home(animate=False)
            self.refresh_bindings()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id in SKILLS:
            self._open_lesson()
        elif self._student:
            self._shows_electives = not self._shows_electives
            self._list_skills(self._student)
            self._list.highlighted = self._list.get_option_index(_ELECTIVES)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "toggle_elective":
            return SKILLS[self._skill].is_elective
        return action != "contents" or self.has_class("-reading")

    def action_contents(self) -> None:
        self.remove_class("-reading").set_focus(self._list)
        self.refresh_bindings()

    def action_practise(self) -> None:
        self.services.practise(partial(plans.practice, skill=self._skill))

    def action_test_out(self) -> None:
        self.services.practise(partial(plans.placement, skill=self._skill))

    def action_toggle_elective(self) -> None:
        if self._student:
            on = self.services.settings.electives.get(
                self._skill, self._student.studies(self._skill)
            )
            self.services.change_setting(
                "electives", {**self.services.settings.electives, self._skill: not on}
            )
            self.on_screen_resume()

    def action_sprint(self) -> None:
        self.services.practise(plans.sprint)

    @work(exclusive=True, group="example")
    async def _show_example(self, name: str, student: Student) -> None:
        self._example.show(await asyncio.to_thread(worked_example, name, student))

    def _list_skills(self, student: Student) -> None:
        course, electives = (
            [Option(paint([_row(student, skill)]), id=skill.name) for skill in skills]
            for _, skills in sections()
        )
        heading = tr("{count} electives: press enter", count=len(electives))
        if self._shows_electives:
            heading = tr("Electives: enter hides")
        self._list.set_options(
            [
                Option(paint([[strong(tr("The course"))]]), disabled=True),
                *course,
                Option(paint([[dim(heading)]]), id=_ELECTIVES),
                *(electives if self._shows_electives else ()),
            ]
        )

    def _open_lesson(self) -> None:
        self.add_class("-reading").set_focus(self._lesson)
        self.refresh_bindings()


def _row(student: Student, skill: Skill) -> Row:
    word = standing(student, skill.name)
    longer = "" if skill.title == skill.short_title else say(skill.title)
    name = pad(say(skill.short_title), _NAME_WIDTH)
    return [" ", name, Span(pad(word.text, _STANDING_WIDTH), word.tone), longer]
