"""The map of skills by stage."""

from collections.abc import Iterable

from rich.cells import cell_len

from drills.course.catalogue import CHAIN, SKILLS
from drills.progress.mastery import Mastery, mastery
from drills.questions.study_card import StudyCard
from drills.study.student import Student
from drills.tournament.stage_names import STAGE_NAMES
from engine.mental.stages import Stage
from trainer.language.words import say, tr, tr_plural
from trainer.views.text import Row, Span, dim, pad, shorten

_NAME_WIDTH, _STAGE_WIDTH, _WIDTH = 15, 6, 77


def mastery_map(student: Student) -> list[Row]:
    memories = student.history.cards
    begun = {CHAIN} | {card.skill for card in memories}
    rows = _staggered(say(STAGE_NAMES[stage]) for stage in Stage)
    for name in sorted((name for name in SKILLS if name in begun), key=lambda name: name != CHAIN):
        row: Row = [pad(shorten(say(SKILLS[name].short_title), _NAME_WIDTH - 1), _NAME_WIDTH)]
        for stage in Stage:
            level = mastery(memories.get(StudyCard(name, stage)))
            word = _word(level) if stage in SKILLS[name].stages else Span("")
            row.append(word._replace(text=pad(word.text, _STAGE_WIDTH)))
        rows.append(row)
    notes = [tr("A dot is not begun.")]
    if rest := len(SKILLS.keys() - begun):
        notes.append(tr_plural("Not listed: {count} skill.", "Not listed: {count} skills.", rest))
    key = tr("WEAK: under 45% passed lately · fair: under 75% · solid: holds for two weeks")
    return [*rows, [], [dim(key)], [dim(" ".join(notes))]]


def _word(level: Mastery) -> Span:
    return {
        Mastery.NEW: dim("·"),
        Mastery.WEAK: Span(tr("WEAK"), "bad"),
        Mastery.FAIR: Span(tr("fair"), "warn"),
        Mastery.GOOD: Span(tr("good")),
        Mastery.SOLID: Span(tr("solid"), "good"),
    }[level]


def _staggered(headings: Iterable[str]) -> list[Row]:
    """The names are wider than their columns, so they take turns on three lines."""
    lines = ["", "", ""]
    for column, heading in enumerate(headings):
        start = min(_NAME_WIDTH + column * _STAGE_WIDTH, _WIDTH - cell_len(heading))
        lines[column % 3] = pad(lines[column % 3], start) + heading
    return [[dim(line)] for line in lines]
