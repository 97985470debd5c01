"""Drives the real app with Pilot, and reads what is on the screen."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial, wraps

from textual import events

from drills.questions.scoring import method_values
from drills.questions.steps import ChoiceStep
from drills.study import plans
from trainer.app.navigation import Start
from trainer.app.shell import TrainerApp
from trainer.play import screen as play

PATIENCE = 30


def run_async(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def practice(skill="chain", stage=None, count=2, **more):
    return Start(
        planner=partial(plans.practice, skill=skill, stage=stage, size=count, **more), seed=1
    )


def _typed(step, value):
    return f"{value + 1:.0f}" if isinstance(step, ChoiceStep) else f"{value:.4f}"


def _waits_for_a_key(node):
    """The Play page runs a table in one worker, which is idle during the player's turn."""
    return isinstance(node, play.PlayPage) and node.state is not play.State.BUSY


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._frames = 0
        self.app.post_display_hook = self._count_frame

    def _count_frame(self):
        self._frames += 1

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    def send(self, *keys):
        """Send keys as fast as a terminal can, without waiting for the app between them."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def enter(self, *texts):
        for text in texts:
            self.send(*text, "enter")
        await self.pilot.pause()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def sees(self, *words):
        for _ in range(PATIENCE * 50):
            text = self.text
            if all(word in text for word in words) or self.app.return_code is not None:
                break
            await asyncio.sleep(0.02)
        assert all(word in text for word in words), text

    async def settles(self):
        """Wait, in any language, until no work is under way and the screen has stopped changing."""
        frames, text, still = None, None, 0
        for _ in range(PATIENCE * 50):
            await self.pilot.pause(0.02)
            before = text
            if self._is_working():
                frames = text = None
            elif frames != self._frames:
                frames, text = self._frames, self.text
            still = still + 1 if text and text == before else 0
            if still == 3:
                return
        raise AssertionError(f"the screen never settled:\n{self.text}")

    def _is_working(self):
        """Whether a worker is busy. One below a dialog is only waiting for it, and is ignored."""
        screen = self.app.screen
        return any(
            not (worker.is_finished or _waits_for_a_key(worker.node))
            and (not screen.is_modal or screen in worker.node.ancestors_with_self)
            for worker in self.app.workers
        )

    def flawless(self):
        """The texts to type for a correct answer to the question on the screen."""
        steps = self.app.screen.attempt.question.steps
        return list(map(_typed, steps, method_values(steps).values()))

    async def answers_right(self):
        await self.sees("Submit")
        await self.enter(*self.flawless())
        await self.sees("Worked steps", "Next")


@asynccontextmanager
async def playing(store, start=None, size=(80, 24)):
    # App.run uses eager tasks from Python 3.12, which changes the order that widgets start in.
    asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
    async with TrainerApp(store, start).run_test(size=size, notifications=True) as pilot:
        yield Player(pilot)
