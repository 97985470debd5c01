from drills.postflop import Line
from tests.trainer.scenes import Scene, Tour
from trainer.app.navigation import Start
from trainer.forms.form import Form
from trainer.input.ladders.reader import find_payouts
from trainer.postflop.reader import PostflopForm, SavedLobby, read_spot
from trainer.postflop.screen import PostflopScreen
from trainer.postflop.view import usual_option


def turn(services, prizes="$500 $300 $200", target="0.2"):
    typed = PostflopForm(
        "Td9d6hQc", "TT-88, AQs, KJs, 87s", "JJ+, AKs, T9s", "100", "50%,all-in", target=target
    )
    spot = read_spot(
        typed, SavedLobby(Form(stacks="600,200,300,100")), find_payouts(prizes, services.store)
    )
    line = Line.start(spot.game)
    return PostflopScreen(spot, line, usual_option(line), False, services)


TOURS = [
    Tour(
        Start(alone=turn),
        [
            Scene("first"),
            Scene("locked", ["l", "down", "down", "enter"]),
            Scene("next-card", ["down", "down", "enter"]),
            Scene("over", [["2", "s", "down", "enter", "down", "enter"]]),
        ],
    )
]
