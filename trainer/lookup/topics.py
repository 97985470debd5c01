"""Lines with a label in front."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.app.views.text import Row, accent, pad

Topic = tuple[str, Row]


def labelled(topics: Sequence[Topic]) -> list[Row]:
    width = max((cell_len(label) for label, _ in topics), default=0) + 2
    return [[accent(pad(label, width)), *words] for label, words in topics]
