"""Where the drill page stands, and which of its keys work there."""

from enum import Enum, auto


class State(Enum):
    BUSY = auto()
    ASKING = auto()
    PAUSED = auto()
    UNSAVED = auto()
    REVEALED = auto()
    FINISHED = auto()


STATES_FOR_ACTION = {
    "enter": (State.ASKING, State.UNSAVED),
    "unpause": (State.PAUSED,),
    "next": (State.REVEALED,),
    "again": (State.FINISHED,),
    "hint": (State.ASKING,),
    "give_up": (State.ASKING,),
    "pause": (State.ASKING,),
    "undo": (State.ASKING, State.REVEALED, State.FINISHED),
}
