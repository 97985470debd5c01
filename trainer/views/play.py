"""What a bubble factor means for the hand in front of you."""

from trainer.views.text import Row


def for_play(bf: float) -> list[tuple[str, Row]]:
    return []
