from tests.trainer.scenes import Scene, Tour, typed
from trainer.app.navigation import Start

TABLE = typed("50,30,20", "", "", "", "", "", "2500 900 1400 1200")

TOURS = [
    Tour(
        Start(page="lookup"),
        [
            Scene("no-blinds", [TABLE, "ctrl+d", "ctrl+d"]),
            Scene("shove", [[*["shift+tab"] * 4, *"100+"]]),
            Scene("call", ["shift+down", "shift+down", ["tab"] * 7, [*"22+, A9+"]]),
        ],
        prepare=lambda store: store.set_setting("seen_rules", True),
    )
]
