"""Every skill fits an 80×24 screen, and every worked line can be checked by hand."""

import math
import re
import unicodedata
from textwrap import wrap

import pytest

from drills.course.catalogue import SKILLS
from tests.drills.course.reading import choices_of, evaluate, figure, figures, last_digit, said
from tests.drills.course.trials import at_every_support, skill_trials
from trainer.app.views.question import hint_line, panel_rows, picture
from trainer.app.views.text import plain, width_of
from trainer.app.views.text import wrap as wrap_cells
from trainer.language.translation import language, using
from trainer.language.words import say

every_skill = pytest.mark.parametrize("name", SKILLS)


def check_question(question):
    assert len(say(question.prompt)) <= 150
    assert 1 <= len(question.panels) <= 2
    for panel in question.panels:
        assert len(panel.facts) + len(wrap(say(panel.footnote), 36)) <= 9, panel
        assert all(len("".join(map(say, fact))) <= 34 for fact in panel.facts), panel
    assert 1 <= len(question.steps) <= 4
    assert all(len(say(step.label)) <= 14 for step in question.steps)
    choices = choices_of(question)
    assert len({choice[0] for choice in choices}) == len(choices)
    assert 1 <= len(question.hint) <= 4
    assert all(len(hint_line(line)) <= 74 for line in question.hint), question.hint
    for code in ("en", "ja"):
        with using(language(code)):
            check_picture(question)


def check_picture(question):
    """Of the 24 rows, the tabs, status, fields, their guide and the footer leave 17."""
    if drawn := picture(question, roomy=False):
        prompt, facts = wrap_cells(say(question.prompt), 77), drawn.below(roomy=False)
        assert len(drawn.table + facts + prompt) < 17, "no row is left for a notice"
        assert len(drawn.table + drawn.below(roomy=False, brief=True)) + len(question.hint) <= 17
        assert max(map(width_of, drawn.table + facts)) <= 77
        assert "…" not in plain(drawn.table), plain(drawn.table)


def check_working(working, most_lines=9):
    assert 1 <= len(working) <= most_lines
    for line in said(working):
        assert len(line.symbol) <= 6, line
        assert len(line.rule) <= 26, line
        assert len(line.rule + line.arithmetic + line.result) <= 64, line


def check_reveal(working, solution):
    check_working(working, 4 if solution.chart else 9)
    notes = sum(len(wrap(say(note.text), 76)) for note in solution.notes)
    assert notes + bool(solution.costs) <= 4, solution.notes


@pytest.mark.parametrize("name", [n for n in SKILLS if not SKILLS[n].is_elective])
def test_the_course_leads_with_advice_of_its_own(name):
    for trial in skill_trials(name):
        assert 0 < len(say(trial.solution.advice)) <= 78, trial.problem
        assert len(say(trial.solution.contrast)) <= 78


def check_arithmetic(working):
    for line in said(working):
        if line.arithmetic:
            miss = abs(evaluate(line.arithmetic) - figure(line.result))
            is_whole = line.symbol == "RP" and line.result.isdigit()
            assert miss <= 0.5001 * (1 if is_whole else last_digit(line.result)), line


@every_skill
def test_it_fits_the_screen(name):
    for trial in at_every_support(name):
        check_question(trial.question)
        check_reveal(trial.working, trial.solution)


@every_skill
def test_each_line_comes_to_its_result(name):
    for trial in at_every_support(name):
        check_arithmetic(trial.working)


@pytest.mark.parametrize("name", [name for name in SKILLS if name != "full"])
def test_each_line_uses_only_numbers_printed_before_it(name):
    """`full` is left out: it adds ΔX to X without a line of its own."""
    for trial in at_every_support(name):
        panels = trial.question.panels
        shown = [p.title for p in panels] + [f.value for p in panels for f in p.facts]
        shown += [f.label for p in panels for f in p.facts]
        shown += [plain(panel_rows(p)) for p in panels if p.table]
        # The rules' constants, and the counts of places and of players, are small whole numbers.
        known = {*figures(" ".join(map(say, shown))), *range(21), 50, 100, 0.25, 0.5, 0.75}
        for line in said(trial.working):
            known.update(figures(line.rule))
            # test_cards.py holds a call's width to the tables in its lesson.
            is_looked_up = line.rule.endswith("× share")
            for number in () if is_looked_up else figures(line.arithmetic):
                assert any(math.isclose(number, seen) for seen in known), (number, line)
            known.update(figures(line.result))


@every_skill
def test_the_text_has_no_combining_marks_and_no_missing_figures(name):
    for trial in at_every_support(name)[::10]:
        question = trial.question
        parts = [question.prompt, *map(hint_line, question.hint)]
        parts += [part for panel in question.panels for fact in panel.facts for part in fact]
        parts += [part for line in trial.working for part in line[:3]]
        text = " ".join(map(say, parts + [note.text for note in trial.solution.notes]))
        assert not any(map(unicodedata.combining, text))
        assert not re.search(r"\b(nan|inf|none)\b(?![”:])", text), text


@pytest.mark.parametrize(
    ("arithmetic", "value"),
    [("1 + 2 × 5.3m/(180m + 8.45m − 5.3m)", 1.05788), ("min(1,200, 900k)", 1200), ("√(9/4)", 1.5)],
)
def test_the_evaluator(arithmetic, value):
    assert evaluate(arithmetic) == pytest.approx(value, rel=1e-5)
