"""The settings, and what opens over any page."""

from tests.trainer.scenes import Resize, Scene, Tour
from trainer.app.navigation import Start

TOURS = [
    Tour(
        Start(page="settings"),
        [
            Scene("settings"),
            Scene("choosing", ["tab", "enter"]),
            Scene("help", ["escape", "f1"]),
            Scene("palette", ["escape", "ctrl+p"]),
            Scene("too-small", ["escape", Resize(60, 20)], may_cut=True),
        ],
    )
]
