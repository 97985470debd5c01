"""The map of skills by stage."""

from drills.course.catalogue import CHAIN, SKILLS
from drills.notation import counted
from drills.progress.mastery import Mastery, mastery
from drills.questions.study_card import StudyCard
from drills.study.student import Student
from engine.mental.stages import Stage
from trainer.views.text import Cell, Row, Span, columns, dim

_HEADINGS = {
    Stage.APPROACH: "appr.",
    Stage.LAST_TABLES: "last",
    Stage.FINAL_TABLE: "final",
    Stage.SHORT_HANDED: "short",
    Stage.SIT_AND_GO: "s&go",
    Stage.SATELLITE: "sat.",
}
_CELLS = {
    Mastery.NEW: dim("·"),
    Mastery.WEAK: Span("WEAK", "bad"),
    Mastery.FAIR: Span("fair", "warn"),
    Mastery.GOOD: Span("good"),
    Mastery.SOLID: Span("solid", "good"),
}


def mastery_map(student: Student) -> list[Row]:
    memories = student.history.cards
    begun = {CHAIN} | {card.skill for card in memories}
    table: list[list[Cell]] = [["", *(dim(_HEADINGS.get(s, s).ljust(5)) for s in Stage)]]
    for name in sorted(begun & SKILLS.keys(), key=lambda n: (n != CHAIN, list(SKILLS).index(n))):
        levels = (mastery(memories.get(StudyCard(name, stage))) for stage in Stage)
        cells = zip(Stage, levels, strict=True)
        table.append(
            [name, *(_CELLS[level] if s in SKILLS[name].stages else "" for s, level in cells)]
        )
    rest = len(SKILLS.keys() - begun)
    return [
        *columns(table, "<" * (len(Stage) + 1), gap=1),
        [],
        [dim("WEAK: under 45% passed lately · fair: under 75% · solid: holds for two weeks")],
        [dim("A dot is not begun." + (f" Not listed: {counted(rest, 'skill')}." if rest else ""))],
    ]
