"""How simulated players fare on each skill of the course, as a Markdown table.

python -m tests.benchmarks.course_fairness [SPOTS_A_CARD] [SKILL ...]
"""

import statistics
import sys
import time
from random import Random

from drills.course.catalogue import CHAIN, SKILLS
from drills.course.problems import deal_problem
from drills.questions.study_card import StudyCard
from tests.drills.course.test_reveals import check_arithmetic, check_question, check_reveal
from tests.drills.course.trials import best_constant_rate, card_trials, chance, pass_rate


def dealing_milliseconds(card):
    rng, start = Random(0), time.process_time()
    for _ in range(50):
        deal_problem(card, rng)
    return (time.process_time() - start) * 1000 / 50


def row(name, count):
    """The pass rates are those of the skill's worst card."""
    stages = SKILLS[name].stages
    cards = [card_trials(name, stage, count) for stage in stages]
    card_trials.cache_clear()
    trials = [trial for card in cards for trial in card]
    for trial in trials:
        check_question(trial.question)
        check_reveal(trial.working, trial.solution)
        check_arithmetic(trial.working)
    premiums = [trial.mark(trial.exactly).premiums for trial in trials]
    errors = [abs(premium.formula) for premium in premiums if premium]
    return (
        f"`{name}`",
        f"{min(pass_rate(card, lambda t: t.by_the_lesson) for card in cards):.1%}",
        f"{min(pass_rate(card, lambda t: t.exactly) for card in cards):.1%}",
        f"{max(map(best_constant_rate, cards)):.0%}",
        f"{chance(trials):.0%}" if chance(trials) else "",
        f"{statistics.mean(errors):.1f}" if errors else "",
        f"{max(dealing_milliseconds(StudyCard(name, stage)) for stage in stages):.0f}",
    )


def main(count="1000", *names):
    print("| Skill | Lesson | Exact | Constant | Chance | Formula's error | Deal, ms |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name in names or [name for name in SKILLS if name != CHAIN]:
        print("|", " | ".join(row(name, int(count))), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
