"""Sends random keys through the app, in bursts, and now and then pastes or resizes it.

Random keys alone would never load a hand or fill in a lobby, so it sets out from a scene.
"""

from random import Random
from unittest.mock import patch

from drills.course.catalogue import SKILLS
from tests.trainer.app.driver import playing, practice
from tests.trainer.scenes import Scene, Tour, every_tour
from trainer.app.shell import TrainerApp

KEYS = [
    *"0123456789" * 3,
    *"abdefgklmnorstwAKQ.,-+%[]/? 万",
    *["enter"] * 20,
    *["escape", "tab", "down"] * 5,
    *["shift+tab", "up", "left", "right", "backspace"] * 2,
    *["home", "end", "delete", "pageup", "pagedown", "shift+up", "shift+down"],
    *(f"ctrl+{letter}" for letter in "bcdddgnnsvxyz"),
]
WAYS_OUT = ["f7", *(f"ctrl+{letter}" for letter in "aeloprt")]
"""These keys are sent only in the last third, so that most keys go to the scene's own page."""
PASTES = ["Ann 38k\nBob 71k\nCy 22.5k", "1st $500\n2nd $300\n3rd $200", "22+, A9s+", "[/b]", "0"]
SIZES = [(80, 24), (80, 24), (120, 40), (40, 10), (200, 60)]


def starting_points():
    """A tour that ends at each scene, and one for each skill's question, by their names."""
    points = {
        f"{page}/{scene.name}": tour._replace(scenes=tour.scenes[: index + 1])
        for page, tour in every_tour()
        for index, scene in enumerate(tour.scenes)
    }
    questions = {f"skill/{name}": Tour(practice(name, count=9), [Scene(name)]) for name in SKILLS}
    return points | questions


async def stay(app):
    """Random keys can choose Quit in the palette, which would look like a crash."""


@patch.object(TrainerApp, "action_quit", stay)
async def mash_keys(store, tour, count, seed):
    """Send random keys from the tour's last scene. If the app crashes, its error is raised."""
    rng = Random(seed)
    tour.prepare(store)
    async with playing(store, tour.start) as player:
        await player.settles()
        for scene in tour.scenes:
            await scene.reach(player)
        for turn in range(count):
            # A screen that is shown alone ends the app when it is left.
            if player.app.return_code is not None:
                break
            player.send(rng.choice(KEYS + WAYS_OUT * 2 if turn > count * 2 / 3 else KEYS))
            if rng.random() < 0.4:
                await player.pilot.pause(0.005)
            if rng.random() < 0.01:
                await player.paste(rng.choice(PASTES))
            if rng.random() < 0.01:
                await player.pilot.resize_terminal(*rng.choice(SIZES))
        else:
            await player.pilot.pause(0.2)
        code = player.app.return_code
    assert code is None or (tour.start.alone and code == 0), f"The app stopped, with code {code}."
