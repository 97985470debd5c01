"""Which of two opponents is the more costly to play an all-in against."""

from dataclasses import replace
from random import Random

from drills.course.chain.exact import exact_chain
from drills.course.skill import Skill
from drills.figures import points, significant
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.panels import lobby_panel, stack_fact, stacks_panel
from drills.questions.question import Draw, Note, Problem, Question, Solution
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_CHOICES = (message("villain"), message("rival"), message("about the same"))
_VILLAIN, _RIVAL, _SAME = range(3)
_ALIKE = 1.25
_NEAR_TIES = (1.1, 1.45)
_SAME_KEPT = 0.5


class Pressure(Skill):
    name = "pressure"
    title = message("Who puts more pressure on you")
    short_title = message("Who to fear")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.LAST_TABLES)
    par_seconds = 10
    needs = ("chain",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        if spot.modelled:
            rival = significant(spot.average_stack * (0.1 + rng.gammavariate(2.5, 0.36)), 2)
            if spot.hero_stack + spot.villain_stack + rival > 0.7 * spot.lobby.chips:
                return None
        else:
            rival = rng.choice(spot.stacks[2:])
        stakes = spot.at_stake, min(spot.hero_stack, rival)
        if _NEAR_TIES[0] < max(stakes) / min(stakes) < _NEAR_TIES[1]:
            return None
        too_many_alike = _heavier(*stakes) == _SAME and rng.random() > _SAME_KEPT
        return None if too_many_alike else Draw(spot, {"rival": rival})

    def ask(self, problem: Problem) -> Question:
        spot, rival = _seated(problem), problem.given["rival"]
        hero, villain, average = stacks_panel(spot).facts[:3]
        # With the rival named, the footnote lists only those who are left over.
        stacks = stacks_panel(replace(spot, stacks=spot.stacks[:2] + spot.stacks[3:]))
        facts = [hero, villain, stack_fact(spot, message("Rival"), rival, "Z"), average]
        heavier = _heavier(spot.at_stake, min(spot.hero_stack, rival))
        return Question(
            prompt=message(
                "Against whom is your RP higher, all in? Within a quarter is about the same."
            ),
            panels=(lobby_panel(spot), stacks._replace(facts=facts)),
            steps=(ChoiceStep(message("More pressure"), _CHOICES, lambda _: heavier),),
            hint=(
                message("RP = 50 × ΔX/(D + X), so compare the chips that each can take from you."),
            ),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        stakes = (
            working.at_stake(spot.hero_stack, spot.villain_stack, message("against the villain")),
            working.at_stake(spot.hero_stack, problem.given["rival"], message("against the rival")),
        )
        most, least = max(stakes), min(stakes)
        rule = message("bigger ΔX/smaller ΔX")
        working.step(message("ratio"), rule, formula("{}/{}", most, least), most / least)
        working.conclude(message("more pressure"), _CHOICES[_heavier(*stakes)])
        return working

    def solve(self, problem: Problem) -> Solution:
        spot = _seated(problem)
        hero, villain, rival, *others = spot.stacks
        against_rival = replace(spot, stacks=(hero, rival, villain, *others))
        premiums = exact_chain(spot)["rp"], exact_chain(against_rival)["rp"]
        both = message(
            "Exact RP: {villain} against the villain, {rival} against the rival.",
            villain=points(premiums[0]),
            rival=points(premiums[1]),
        )
        notes = [Note(both)]
        if _heavier(*premiums) != _heavier(spot.at_stake, min(hero, rival)):
            text = message(
                "Exact ICM disagrees: it sees where chips go and who busts. Either passes."
            )
            notes.append(Note(text, warning=True))
        return Solution({CHOICE: _heavier(*premiums)}, notes)


def _seated(problem: Problem) -> Situation:
    """The spot with the rival in the third seat."""
    spot, rival = problem.spot, problem.given["rival"]
    others = list(spot.stacks[2:])
    if not spot.modelled:
        others.remove(rival)
    return replace(spot, stacks=(spot.hero_stack, spot.villain_stack, rival, *others))


def _heavier(villain: float, rival: float) -> int:
    if max(villain, rival) <= _ALIKE * min(villain, rival):
        return _SAME
    return _VILLAIN if villain > rival else _RIVAL
