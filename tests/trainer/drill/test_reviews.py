"""The drill page once the course is learnt."""

from drills.study.saved_spot import SavedSpot
from tests.answers import CARD, problem_for
from tests.trainer.app.driver import playing, run_async
from tests.trainer.scenes.review import course_learnt


@run_async
async def test_with_nothing_due_the_summary_comes_at_once_and_enter_opens_a_table(store):
    course_learnt(store)
    async with playing(store) as player:
        await player.sees("No reviews are due.", "a table comes next", "Play a table")
        await player.press("enter")
        await player.sees("[Play]")


@run_async
async def test_a_table_follows_the_last_review(store):
    course_learnt(store)
    store.save_spot(SavedSpot.of(problem_for(CARD).spot, "Mine"))
    async with playing(store) as player:
        await player.sees("1/1")
        await player.answers_right()
        await player.press("enter")
        await player.sees("1 of 1 passed", "Play a table")
        assert "One more round" not in player.text
        await player.press("enter")
        await player.sees("[Play]")
