"""How simulated players fare on each skill of the course, as a Markdown table.

python -m tests.benchmarks.course_fairness [SPOTS_A_CARD] [SKILL ...]
"""

import sys
import time
from collections import Counter
from random import Random
from statistics import fmean

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.questions.question import StudyCard
from tests.drills.course.reading import operations
from tests.drills.course.test_reveals import check_arithmetic, check_question, check_reveal
from tests.drills.course.trials import (
    best_constant_rate,
    card_trials,
    chance,
    formats_of,
    skill_trials,
    supports_of,
    with_support,
)


def dealing_milliseconds(card):
    rng, start = Random(0), time.process_time()
    for _ in range(20):
        deal_problem(card, rng)
    return (time.process_time() - start) * 1000 / 20


def figures(cards):
    """The pass rates are those of the worst card."""
    trials = [trial for card in cards for trial in card]
    for trial in trials:
        check_question(trial.question)
        check_reveal(trial.working, trial.solution)
        check_arithmetic(trial.working)
    verdicts = [[trial.mark(trial.exactly) for trial in card] for card in cards]
    errors = [abs(each.premiums.formula) for card in verdicts for each in card if each.premiums]
    constant, stage = max((best_constant_rate(card), card[0].problem.spot.stage) for card in cards)
    return (
        f"{min(fmean(trial.lesson_passes for trial in card) for card in cards):.1%}",
        f"{min(fmean(each.passed for each in card) for card in verdicts):.1%}",
        f"{constant:.0%}",
        stage,
        f"{chance(trials):.0%}" if chance(trials) else "",
        f"{fmean(errors):.1f}" if errors else "",
    )


def rows(name, count):
    cards = [card_trials(name, stage, count) for stage in SKILLS[name].stages]
    card_trials.cache_clear()
    for support in supports_of(name):
        title = f"`{name}`" + f", {support.name.lower().replace('_', ' ')}" * bool(support)
        yield title, *figures([with_support(card, support) for card in cards])


def operations_row(name, count):
    """How often a hand takes each number of operations, with as many hands of every format."""
    trials = [trial for each in formats_of(name) for trial in skill_trials(name, count, each)]
    counts = Counter(operations(trial.working) for trial in trials)
    shares = (f"{number}: {counts[number] / len(trials):.0%}" for number in sorted(counts))
    return f"Operations in `{name}`: {', '.join(shares)}."


def main(count="200", *names):
    print("| Skill | Lesson | Exact | Constant | At | Chance | Formula's error |")
    print("|---|--:|--:|--:|---|--:|--:|")
    for name in names or SKILLS:
        for row in rows(name, int(count)):
            print("|", " | ".join(row), "|", flush=True)
    cards = [StudyCard(name, stage) for name in names or SKILLS for stage in SKILLS[name].stages]
    taken, slowest = max((dealing_milliseconds(card), card.skill) for card in cards)
    print(f"\nThe slowest to deal is `{slowest}`: {taken:.0f} ms.")
    for name in ("call", "bounty", "shove"):
        print(operations_row(name, int(count)))


if __name__ == "__main__":
    main(*sys.argv[1:])
