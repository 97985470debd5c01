from tests.drills.course.players.arithmetic import (
    d_from_level,
    quick_level,
    shortcut_rp,
)


def level(see, problem):
    if "Y" not in see:
        return quick_level(see)
    return [shortcut_rp(d_from_level(see["A"], see["b"], see["X"], see["Y"]), see)]
