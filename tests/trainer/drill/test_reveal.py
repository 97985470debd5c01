"""The reveal on the real drill screen."""

from dataclasses import replace

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.question import Grid
from drills.questions.working import WorkedStep
from engine.cards.ranges import parse_range
from engine.mental.lobby import Stage
from tests.trainer.app.driver import playing, practice, run_async
from tests.trainer.drill.both_kinds import BothKinds


class WithGrid(BothKinds):
    def add_steps(self, working, problem):
        step = WorkedStep("need", "odds × (1 + pot/(D + X))", "45.2% × (1 + 2.4m/13.1m)", "53.5%")
        working.extend([step] * 3)

    def solve(self, problem):
        icm, chips = (parse_range(hands).frequencies for hands in ("QQ+, AK", "22+, A2+, KT+"))
        grid = Grid("Call with", icm, chips, "ATo")
        return replace(super().solve(problem), grid=grid, advice="Call only with the very best.")


@run_async
async def test_it_opens_with_what_to_do_and_keeps_the_error_terms_a_key_away(store):
    async with playing(store, practice()) as player:
        await player.answers_right()
        exact = store.answers()[0].verdict.premiums.exact
        assert f"✓ Passed  Add {exact:.1f} points" in player.text.splitlines()[2]
        assert "Your RP is" not in player.text
        await player.press("m")
        await player.sees("Your RP is", "your arithmetic", "the formula's own error", "villain's")
        assert "Worked steps" not in player.text
        assert "/100" not in player.text
        await player.press("enter")
        await player.answers_right()
        assert "Your RP is" not in player.text


@run_async
async def test_a_tall_window_needs_no_key_for_the_details(store):
    async with playing(store, practice(), size=(120, 40)) as player:
        await player.answers_right()
        await player.sees("Worked steps", "your arithmetic")
        assert "m More" not in player.text


@run_async
async def test_a_pass_by_the_last_figure_still_names_the_wrong_step(store):
    async with playing(store, practice()) as player:
        await player.sees("Submit")
        exact = (await player.app.screen.attempt.solution).exact["rp"]
        await player.enter(str(float(player.flawless()[0]) * 10), "0.7", f"{exact:.1f}")
        await player.sees("✓ Passed", "D: a zero too many or too few", "BF: an impossible figure")


@pytest.mark.parametrize(("size", "square"), [((80, 24), "[+]"), ((120, 40), "[ + ]")])
@run_async
async def test_a_grid_fits_beside_the_worked_steps(store, monkeypatch, size, square):
    monkeypatch.setitem(SKILLS, WithGrid.name, WithGrid())
    async with playing(store, practice(WithGrid.name), size=size) as player:
        await player.answers_right()
        await player.sees("Call only with the very best.", square, "only for chips", "≈ 53.5%")
        assert player.app.screen.query_one("#reveal").max_scroll_y == 0


@run_async
async def test_a_wrong_choice_is_crossed_though_it_follows_from_a_wrong_figure(store):
    async with playing(store, practice("call", Stage.FINAL_TABLE)) as player:
        await player.sees("Submit")
        *figures, _, choice = player.flawless()
        await player.enter(*figures, *(("0.5", "2") if choice == "1" else ("99", "1")))
        await player.sees("✗ Missed", "Your decision costs")
        assert "✗" in next(line for line in player.text.splitlines() if " Decision " in line)


@pytest.mark.parametrize("wrong", range(3))
@run_async
async def test_a_misplaced_hand_is_the_one_explained(store, wrong):
    async with playing(store, practice("landmarks")) as player:
        await player.sees("Submit")
        hands = list(player.app.screen.attempt.problem.ranges.values())
        typed = player.flawless()
        typed[wrong] = "70"
        await player.enter(*typed)
        await player.sees(f"Fold {hands[wrong]} unless", "remembered wrongly")
        assert "arithmetic" not in player.text
