"""The map of skills by stage."""

from collections.abc import Mapping

from rich.cells import cell_len

from drills.course.catalogue import CHAIN, SKILLS
from drills.questions.skill import Skill, Track
from drills.questions.study_card import StudyCard
from drills.study.schedule import Mastery, mastery
from drills.study.student import Student
from drills.tournament.stage_names import STAGE_NAMES
from engine.mental.lobby import Stage
from trainer.app.views.text import Row, Span, dim, pad, shorten
from trainer.language.words import say, tr, tr_plural

_NAME_WIDTH, _STAGE_WIDTH, _WIDTH = 15, 6, 77
_LEADER = "╌" * (_STAGE_WIDTH - 1)


def mastery_map(student: Student) -> list[Row]:
    return [*stage_headings(), *skill_rows(student), [], *mastery_key(student)]


def stage_headings() -> list[Row]:
    """The names are wider than their columns, so they take turns on three lines."""
    lines = ["", "", ""]
    for column, stage in enumerate(Stage):
        heading = say(STAGE_NAMES[stage])
        start = min(_NAME_WIDTH + column * _STAGE_WIDTH, _WIDTH - cell_len(heading))
        lines[column % 3] = pad(lines[column % 3], start) + heading
    return [[dim(line)] for line in lines]


def skill_rows(student: Student) -> list[Row]:
    """The skills begun: those with a weak card first, then the core, then the others."""
    levels = {card: mastery(memory) for card, memory in student.history.cards.items()}
    weak = {c.skill for c, level in levels.items() if level is Mastery.WEAK and not c.saved_spot}

    def rank(skill: Skill) -> tuple[bool, bool, bool]:
        return skill.name not in weak, skill.name != CHAIN, skill.track is not Track.CORE

    return [_skill_row(skill, levels) for skill in sorted(_begun(student), key=rank)]


def mastery_key(student: Student) -> list[Row]:
    notes = [tr("A dot is not begun.")]
    if rest := len(SKILLS) - len(_begun(student)):
        notes.append(tr_plural("Not listed: {count} skill.", "Not listed: {count} skills.", rest))
    key = tr("WEAK: under 45% passed lately · fair: under 75% · solid: holds for two weeks")
    return [[dim(key)], [dim(" ".join(notes))]]


def _begun(student: Student) -> list[Skill]:
    names = {CHAIN} | {card.skill for card in student.history.cards}
    return [skill for skill in SKILLS.values() if skill.name in names]


def _skill_row(skill: Skill, levels: Mapping[StudyCard, Mastery]) -> Row:
    """Most skills have few stages, so a line leads the eye from the name to the last of them."""
    stages = list(Stage)
    row: Row = [pad(shorten(say(skill.short_title), _NAME_WIDTH - 1), _NAME_WIDTH)]
    for stage in stages[: max(map(stages.index, skill.stages)) + 1]:
        word = _word(levels.get(StudyCard(skill.name, stage), Mastery.NEW))
        word = word if stage in skill.stages else dim(_LEADER)
        row.append(word._replace(text=pad(word.text, _STAGE_WIDTH)))
    return row


def _word(level: Mastery) -> Span:
    return {
        Mastery.NEW: dim("·"),
        Mastery.WEAK: Span(tr("WEAK"), "bad"),
        Mastery.FAIR: Span(tr("fair"), "warn"),
        Mastery.GOOD: Span(tr("good")),
        Mastery.SOLID: Span(tr("solid"), "good"),
    }[level]
