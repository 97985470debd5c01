from dataclasses import replace
from datetime import date, timedelta

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.question import StudyCard
from drills.questions.scoring import Cost, Mark, Verdict
from engine.mental.lobby import Stage
from tests.answers import append_all, fill, make_answer
from tests.played_tables import decisions, table_of
from tests.regular import play_a_table
from tests.trainer.app.driver import playing, run_async
from tests.trainer.cli.commands import figures, run
from trainer.app.navigation import Start
from trainer.language.words import say

REVIEW = Start(page="review")
TODAY = date(2027, 1, 4)
BUBBLE = StudyCard("chain", Stage.BUBBLE)


@pytest.mark.parametrize("answers", [0, 1, 3_000])
@run_async
async def test_every_tab_reads_with_any_amount_of_history(store, answers):
    if answers:
        fill(store, answers, last_day=TODAY, days=1_095)
    async with playing(store, REVIEW) as player:
        await player.sees(
            "Am I deciding better?", "Am I faster?", "What is it worth?", "p  Play a table", "d  "
        )
        for key, words in (
            ("2", "[Charts]"),
            ("3", "remembered for two weeks"),
            ("4", "every skill"),
            ("5", "tomorrow"),
        ):
            await player.press(key, "down", "g", "down")
            await player.sees(words)
            assert "nan" not in player.text


@run_async
async def test_a_bias_is_told_and_one_key_drills_the_weakest_area(store):
    loose = [make_answer(day=TODAY, card=BUBBLE, passed=False, miss=-3) for _ in range(15)]
    append_all(store, [*loose, *(make_answer(day=TODAY) for _ in range(15))])
    async with playing(store, REVIEW) as player:
        await player.sees(
            "On the bubble", "you are 3.0 points too loose", "weakest topic: D, BF and RP · Bubble"
        )
        await player.press("w")
        await player.sees("Practice · Bubble", "Submit")


@run_async
async def test_past_answers_are_filtered_reopened_and_retried(store):
    missed = make_answer(day=TODAY, card=BUBBLE, passed=False, slip="whole-equity")
    append_all(store, [missed, make_answer(day=TODAY)])
    async with playing(store, REVIEW) as player:
        await player.sees("Overview")
        await player.press("4")
        await player.sees("Deep run", "Bubble")
        await player.press("m")
        await player.sees("misses only")
        assert "Deep run" not in player.text
        await player.press("enter")
        await player.sees("✗ Missed", "50 not subtracted", "Worked steps")
        await player.press("r")
        await player.sees("Retry ·", "Back")
        await player.press("escape")
        await player.sees("[Answers]")
        await player.press("r")
        await player.answers_right()
        await player.press("enter")
        await player.sees("[Answers]")
    assert [answer.problem for answer in store.answers(stage="bubble")] == [missed.problem] * 2


@run_async
async def test_answers_to_another_version_of_a_skill_are_listed_but_not_worked_through(store):
    bare = make_answer(day=TODAY, card=StudyCard("needed", Stage.BUBBLE), passed=False)
    renamed = make_answer(day=TODAY, passed=False)
    marks = tuple(mark._replace(step=f"old-{mark.step}") for mark in renamed.verdict.marks)
    renamed = replace(renamed, verdict=replace(renamed.verdict, marks=marks))
    append_all(store, [replace(bare, problem=replace(bare.problem, given={})), renamed])
    async with playing(store, REVIEW) as player:
        await player.sees("Overview")
        await player.press("4")
        await player.sees("old-rp off", "Calling")
        await player.press("enter")
        await player.sees("old-bf", "only its marks can be shown")
        await player.press("escape", "down", "r")
        await player.sees("That question is from")


@run_async
async def test_big_blinds_lost_are_told_and_charted(store):
    def decision(ago):
        answer = make_answer(day=TODAY - timedelta(days=ago), miss=2 * ago)
        return replace(answer, verdict=replace(answer.verdict, cost=Cost(0.1 + 0.3 * ago, 50.0)))

    append_all(store, [decision(ago) for ago in [1] * 12 + [0] * 12])
    async with playing(store, REVIEW) as player:
        await player.sees("Yes.", "You lose 0.1bb per decision in the drill; it was 0.4bb.")
        await player.press("2", "up")
        await player.sees("big blinds lost per decision")


@run_async
async def test_the_mastery_page_keeps_its_headings_with_every_skill_begun(store):
    def answer_to(name):
        stage = SKILLS[name].stages[0]
        answer = make_answer(day=TODAY, card=StudyCard("chain", stage), passed=name != "cste")
        return replace(answer, problem=replace(answer.problem, skill=name))

    append_all(store, map(answer_to, SKILLS))
    async with playing(store, REVIEW) as player:
        await player.sees("Overview")
        await player.press("3")
        await player.sees("solid stages", "remembered for two weeks")
        seen = player.text
        assert seen.index(say(SKILLS["cste"].short_title)) < seen.index("D, BF and RP")
        for _ in range(3):
            await player.press("pagedown")
            await player.settles()
            await player.sees("solid stages", "remembered for two weeks")
            seen += player.text
        assert all(say(skill.short_title) in seen for skill in SKILLS.values())


@run_async
async def test_an_answer_marked_by_an_earlier_rule_says_so(store):
    store.append(replace(make_answer(day=TODAY, card=BUBBLE), revision=99))
    async with playing(store, REVIEW) as player:
        await player.sees("Overview")
        await player.press("4")
        await player.sees("every skill", "Bubble")
        await player.press("enter")
        await player.sees("marked by an older rule")


@run_async
async def test_an_answer_to_a_merged_skill_opens_under_its_successor(store):
    answer = make_answer(day=TODAY, card=StudyCard("call-width", Stage.BUBBLE))
    marks = Mark("needed", 58.0, 54.0, 55.5, False), Mark("range", "TT+, AK", "88+", "", False)
    problem = replace(answer.problem, given={})
    store.append(replace(answer, problem=problem, verdict=Verdict(marks, False, None, None)))
    async with playing(store, REVIEW) as player:
        await player.sees("Overview")
        await player.press("4")
        await player.sees("every skill", "Calling")
        await player.press("enter")
        await player.sees("· Calling ·", "55.5", "TT+, AK", "no hands", "only its marks")


@run_async
async def test_the_filter_for_a_skill_finds_the_answers_to_those_merged_into_it(store):
    store.append(make_answer(day=TODAY, card=StudyCard("call-hand", Stage.BUBBLE)))
    async with playing(store, REVIEW) as player:
        await player.sees("Overview")
        await player.press("4")
        await player.sees("every skill", "Bubble")
        await player.press("k")
        await player.sees("k Calling")
        assert "Bubble" in player.text


@run_async
async def test_the_headline_follows_a_loss_that_doubled_though_the_arithmetic_improved(store):
    def decision(ago):
        answer = make_answer(day=TODAY - timedelta(days=ago), miss=3 * ago)
        return replace(answer, verdict=replace(answer.verdict, cost=Cost(0.4 - 0.2 * ago, 50.0)))

    append_all(store, [decision(ago) for ago in [1] * 12 + [0] * 12])
    async with playing(store, REVIEW) as player:
        await player.sees("Not lately. You lose 0.4bb per decision in the drill; it was 0.2bb.")
        assert "Yes" not in player.text


def two_tables(store):
    """In 40 decisions the player loses 8 + 2 big blinds, the card 4 and the chart 20."""
    store.save_table(table_of(decisions(20, lost=0.4, seconds=12), TODAY - timedelta(days=1)))
    store.save_table(table_of(decisions(20, lost=0.1, seconds=6), TODAY))


@run_async
async def test_the_review_leads_with_the_tables_and_one_key_plays_another(store):
    two_tables(store)
    async with playing(store, REVIEW) as player:
        await player.sees(
            "Yes. You lose 0.1bb per decision at the table; it was 0.4bb.",
            "Rating 50% ± 5. The card's rules score 80%",
            "★★☆☆ Next milestone: close to the card (clearly above 64%).",
            "Yes. A decision at the table takes 0:06; it took 0:12.",
            "You saved 0.20 buy-ins against the chart in your last 40 decisions.",
        )
        await player.pilot.resize_terminal(140, 45)
        await player.sees("big blinds lost per decision, over your last 200")
        await player.press("p")
        await player.sees("[Play]")


def test_the_command_gives_the_tables_in_words_and_as_totals(store, monkeypatch):
    two_tables(store)
    monkeypatch.setenv("ICMDRILL_DB", str(store.path))
    assert figures("review")["play"] == {
        "tables": 2,
        "decisions": 40,
        "lost_big_blinds": pytest.approx(10),
        "card_lost_big_blinds": pytest.approx(4),
        "chips_lost_big_blinds": pytest.approx(20),
    }
    assert "Play a table.  icmdrill play" in run("review").output


@run_async
async def test_a_decision_at_a_table_is_reopened_and_is_no_part_of_the_days_drill(store):
    play_a_table(store, seed=1, shakiness=1, most_decisions=1)
    async with playing(store, REVIEW) as player:
        await player.sees("A rating needs 9 more decisions", "no reviews are due")
        await player.press("4")
        await player.sees("every skill", "Final table")
        await player.press("enter")
        await player.sees("Worked steps")
