"""How far each rule for the equity that a call needs is from exact ICM, by the quick D.

python -m tests.benchmarks.call_rules [SPOTS_A_STAGE]
"""

import sys
from random import Random
from statistics import fmean

from drills.course.catalogue import CALL, SKILLS
from drills.course.decision import pot_and_call
from drills.course.problems import deal_problem
from drills.methods import chosen_method
from drills.questions.question import StudyCard
from drills.tournament.dealer import deal
from engine.exact.icm import equities
from engine.mental.formulas import needed_to_call, pot_odds
from engine.mental.lobby import Stage

STAGES = Stage.BUBBLE, Stage.LAST_TABLES, Stage.FINAL_TABLE


def shove(stage, rng):
    """The drill's own shoves and reshoves, which may have players behind."""
    problem = deal_problem(StudyCard(CALL, stage), rng)
    pot, to_call = pot_and_call(problem.spot.hand)
    exact = SKILLS[CALL].solve(problem).exact["needed"]
    return problem.spot, to_call, pot, problem.spot.hero_stack, exact


def river(stage, rng):
    """A bet of a third of the pot to all of it, after 10% to 30% of a stack has gone in."""
    spot = deal(stage, rng)
    each = spot.at_stake * rng.uniform(0.1, 0.3)
    bet = 2 * each * rng.uniform(1 / 3, 1)

    def worth(won):
        stacks = spot.field().copy()
        stacks[:2] += won, -won
        return equities(stacks, spot.ladder.payouts)[0]

    fold, win, lose = worth(-each), worth(each + bet), worth(-each - bet)
    return spot, bet, 2 * each + bet, spot.hero_stack - each, 100 * (fold - lose) / (win - lose)


def misses(spot, to_call, pot, stack, exact):
    quick, odds = chosen_method("quick").chain(spot), pot_odds(to_call, pot)
    rules = needed_to_call(to_call, pot, quick["d"], stack), odds + quick["rp"], odds
    return [abs(needed - exact) for needed in rules]


def main(count="300"):
    print("| Facing | Pot odds × (1 + pot/(D + X)) | Pot odds + RP | Pot odds alone |")
    print("|---|--:|--:|--:|")
    for name, call in (("a preflop shove", shove), ("a river bet", river)):
        rng = Random(name)
        rows = [misses(*call(stage, rng)) for stage in STAGES for _ in range(int(count))]
        print(
            "|",
            name,
            "|",
            " | ".join(f"{fmean(rule):.2f}" for rule in zip(*rows, strict=True)),
            "|",
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
