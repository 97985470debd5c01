"""A table from pasted chip counts or hand histories."""

from collections.abc import Callable, Sequence

from drills.notation import counted, in_full, number
from trainer.lookup.seating import Seating, read_tables
from trainer.tui.lookup.paste import PasteDialog, read_typed
from trainer.views.text import Row, columns, dim, shorten, strong, warning

_SEATS_PREVIEWED = 10


class NewTable(PasteDialog[Sequence[Seating]]):
    """Gives one seating for chip counts, and one for each hand in a history."""

    heading = "A table, or hands"
    placeholder = "Paste chip counts or hand histories here, or type a file's path."

    def reader(self, text: str) -> Callable[[], tuple[Sequence[Seating], list[Row]] | None]:
        def read() -> tuple[Sequence[Seating], list[Row]] | None:
            if not text.strip():
                return None
            seatings, last, skipped = read_tables(read_typed(text))
            title = counted(len(last.stacks), "stack")
            if last.hand:
                title = f"{counted(len(seatings), 'hand')}; the last is {last.hand}"
            return seatings, [[strong(title)], *[warning(skipped)] * bool(skipped), *_seats(last)]

        return read


def hand_row(seating: Seating) -> Row:
    yours = "" if seating.hero is None else f" · you {number(seating.stacks[seating.hero])}"
    blind = number(seating.big_blind or 0)
    return [seating.hand, dim(f" · {len(seating.stacks)} seats · big blind {blind}{yours}")]


def _seats(seating: Seating) -> list[Row]:
    seats = list(zip(seating.names, seating.stacks, strict=True))[:_SEATS_PREVIEWED]
    return columns(((shorten(name, 40), in_full(stack)) for name, stack in seats), "<>")
