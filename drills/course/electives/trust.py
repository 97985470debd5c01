"""The electives on when the classic formula holds, and on which opponent to fear."""

from dataclasses import replace
from random import Random

from drills.course.chain_steps import exact_chain
from drills.course.skill import Skill
from drills.figures import as_printed, points, points_as_printed, significant
from drills.messages import formula, message
from drills.methods import METHODS
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.questions.panels import lobby_panel, stack_fact, stacks_panel
from drills.questions.question import Fact, Note, Problem, Question, Setup, Solution
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import WorkedStep, Working
from drills.tournament.situation import Situation
from engine.mental.formulas import rp_shortcut
from engine.mental.lobby import Stage

_VERDICTS = (message("high"), message("low"), message("about right"))
_HIGH, _LOW, _RIGHT = range(3)
_EXACT_ICM_SAYS = (
    message("Exact ICM disagrees: classic is high. Either passes."),
    message("Exact ICM disagrees: classic is low. Either passes."),
    message("Exact ICM disagrees: classic is about right. Either passes."),
)
_POINTS_ALLOWED = 1.0
_UNCLEAR_GAPS = (0.45, 1.9)

_KEPT_BY_VERDICT = {
    Stage.LAST_TABLES: (0.25, 1.0, 0.17),
    Stage.BUBBLE: (0.93, 0.053, 1.0),
    Stage.FINAL_TABLE: (0.06, 0.53, 1.0),
}
"""The share of each answer's spots that is dealt, so that the stage alone gives nothing away."""


_SHORTCUT_RULE = "50 × ΔX/(D + X)"
_SHORTCUT_HINT = message("RP = {rule}, where ΔX is the smaller stack", rule=_SHORTCUT_RULE)


def _work_shortcut(working: Working, spot: Situation, d: float) -> float:
    """Append the lines for ΔX and for RP straight from D, and return RP as printed."""
    hero = as_printed(spot.hero_stack)
    at_stake = working.at_stake(spot.hero_stack, spot.villain_stack)
    arithmetic = formula("50 × {}/({} + {})", at_stake, as_printed(d), hero)
    return working.points_step("RP", _SHORTCUT_RULE, arithmetic, rp_shortcut(d, hero, at_stake))


class Trust(Skill):
    name = "trust"
    title = message("When to trust the formula")
    short_title = message("Formula check")
    stages = tuple(_KEPT_BY_VERDICT)
    par_seconds = 30
    needs = ("chain",)
    methods = (QUICK.name, TUNED.name)
    """The method that is asked for gives the second opinion."""

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        classic = points_as_printed(CLASSIC.chain(spot)["rp"])
        gap = classic - METHODS[self.method_for(method.name)].chain(spot)["rp"]
        if _UNCLEAR_GAPS[0] < abs(gap) < _UNCLEAR_GAPS[1]:
            return None
        # Where quick and tuned disagree, exact ICM often does too, and then two choices pass.
        opinions = (each.chain(spot)["rp"] for each in (QUICK, TUNED))
        if any(_verdict(classic - opinion) != _verdict(gap) for opinion in opinions):
            return None
        return (
            Setup(spot, {"classic": classic})
            if rng.random() < _KEPT_BY_VERDICT[spot.stage][_verdict(gap)]
            else None
        )

    def ask(self, problem: Problem) -> Question:
        spot, classic = problem.spot, problem.given["classic"]
        lobby = lobby_panel(spot).with_facts(*_second_method(problem).extra_facts(spot))
        stated = Fact(message("Classic says"), points(classic), "RP")
        verdict = _verdict(classic - _second_method(problem).chain(spot)["rp"])
        return Question(
            prompt=message("Is classic's RP too high, too low, or within a point of exact ICM?"),
            panels=(lobby.with_facts(stated), stacks_panel(spot)),
            steps=(ChoiceStep(message("Verdict"), _VERDICTS, lambda _: verdict),),
            hint=(
                message(
                    "Get a second opinion from {method}:", method=_second_method(problem).title
                ),
                *_second_method(problem).hint(spot),
                _SHORTCUT_HINT,
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot, classic = problem.spot, problem.given["classic"]
        second = _work_shortcut(working, spot, _second_method(problem).work(working, spot))
        gap = classic - second
        arithmetic = formula("{} − {}", points(classic), points(second))
        rule = message("classic − {method}", method=_second_method(problem).title)
        working.append(WorkedStep(message("gap"), rule, arithmetic, points(gap, signed=True)))
        working.conclude(message("verdict on classic"), _VERDICTS[_verdict(gap)])

    def solve(self, problem: Problem) -> Solution:
        spot, classic = problem.spot, problem.given["classic"]
        exact, second = exact_chain(spot)["rp"], _second_method(problem).chain(spot)["rp"]
        verdict = _verdict(classic - exact)
        notes = [
            Note(
                message(
                    "RP: classic {classic}, {method} {second}, exact {exact}.",
                    method=_second_method(problem).title,
                    classic=points(classic),
                    second=points(second),
                    exact=points(exact),
                )
            )
        ]
        if verdict != _verdict(classic - second):
            notes.append(Note(_EXACT_ICM_SAYS[verdict], warning=True))
        return Solution({CHOICE: verdict}, notes)


def _second_method(problem: Problem) -> Method:
    """The method of the second opinion. A logged problem that names none was asked by tuned."""
    return METHODS.get(problem.method, TUNED)


def _verdict(gap: float) -> int:
    if abs(gap) <= _POINTS_ALLOWED:
        return _RIGHT
    return _HIGH if gap > 0 else _LOW


_OPPONENTS = (message("villain"), message("rival"), message("about the same"))
_VILLAIN, _RIVAL, _SAME = range(3)
_SAME_WITHIN = 1.25
_UNCLEAR_RATIOS = (1.1, 1.45)
_SAME_KEPT = 0.5


class Pressure(Skill):
    name = "pressure"
    title = message("Who puts more pressure on you")
    short_title = message("Who to fear")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.LAST_TABLES)
    par_seconds = 10
    needs = ("chain",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        if spot.modelled:
            rival = significant(spot.average_stack * (0.1 + rng.gammavariate(2.5, 0.36)), 2)
            if spot.hero_stack + spot.villain_stack + rival > 0.7 * spot.lobby.chips:
                return None
        else:
            rival = rng.choice(spot.stacks[2:])
        stakes = spot.at_stake, min(spot.hero_stack, rival)
        if _UNCLEAR_RATIOS[0] < max(stakes) / min(stakes) < _UNCLEAR_RATIOS[1]:
            return None
        too_many_alike = _more_pressure(*stakes) == _SAME and rng.random() > _SAME_KEPT
        return None if too_many_alike else Setup(spot, {"rival": rival})

    def ask(self, problem: Problem) -> Question:
        spot, rival = _with_rival(problem), problem.given["rival"]
        hero, villain, average = stacks_panel(spot).facts[:3]
        # With the rival named, the footnote lists only those who are left over.
        stacks = stacks_panel(replace(spot, stacks=spot.stacks[:2] + spot.stacks[3:]))
        facts = [hero, villain, stack_fact(spot, message("Rival"), rival, "Z"), average]
        heavier = _more_pressure(spot.at_stake, min(spot.hero_stack, rival))
        return Question(
            prompt=message(
                "Against whom is your all-in RP higher? Within 25% counts as about the same."
            ),
            panels=(lobby_panel(spot), stacks._replace(facts=facts)),
            steps=(ChoiceStep(message("More pressure"), _OPPONENTS, lambda _: heavier),),
            hint=(
                message("RP = 50 × ΔX/(D + X), so compare the chips that each can take from you."),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        stakes = (
            working.at_stake(spot.hero_stack, spot.villain_stack, message("against the villain")),
            working.at_stake(spot.hero_stack, problem.given["rival"], message("against the rival")),
        )
        most, least = max(stakes), min(stakes)
        rule = message("bigger ΔX/smaller ΔX")
        working.step(message("ratio"), rule, formula("{}/{}", most, least), most / least)
        working.conclude(message("more pressure"), _OPPONENTS[_more_pressure(*stakes)])

    def solve(self, problem: Problem) -> Solution:
        spot = _with_rival(problem)
        hero, villain, rival, *others = spot.stacks
        against_rival = replace(spot, stacks=(hero, rival, villain, *others))
        premiums = exact_chain(spot)["rp"], exact_chain(against_rival)["rp"]
        both = message(
            "Exact RP: {villain} against the villain, {rival} against the rival.",
            villain=points(premiums[0]),
            rival=points(premiums[1]),
        )
        notes = [Note(both)]
        if _more_pressure(*premiums) != _more_pressure(spot.at_stake, min(hero, rival)):
            text = message(
                "Exact ICM disagrees, as it allows for who may bust. Either answer passes."
            )
            notes.append(Note(text, warning=True))
        return Solution({CHOICE: _more_pressure(*premiums)}, notes)


def _with_rival(problem: Problem) -> Situation:
    """The spot with the rival in the third seat."""
    spot, rival = problem.spot, problem.given["rival"]
    others = list(spot.stacks[2:])
    if not spot.modelled:
        others.remove(rival)
    return replace(spot, stacks=(spot.hero_stack, spot.villain_stack, rival, *others))


def _more_pressure(villain: float, rival: float) -> int:
    if max(villain, rival) <= _SAME_WITHIN * min(villain, rival):
        return _SAME
    return _VILLAIN if villain > rival else _RIVAL
