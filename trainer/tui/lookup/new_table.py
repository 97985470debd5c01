"""A table from pasted chip counts or hand histories."""

from collections.abc import Callable, Sequence

from drills.notation import counted, in_full, number
from trainer.formats.hands import looks_like_hands, read_hands
from trainer.lookup.seating import Seating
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
            content = read_typed(text)
            if not looks_like_hands(content):
                seating = Seating.of_list(content, None)
                return [seating], [
                    [strong(counted(len(seating.stacks), "stack"))],
                    *_seats(seating),
                ]
            hands = read_hands(content)
            seatings = [*map(Seating.of_hand, hands)]
            title = f"{counted(len(hands), 'hand')}; the last is {seatings[-1].hand}"
            skipped = (
                [warning(f"{len(hands.skipped):,} skipped. {hands.skipped[0]}")]
                if hands.skipped
                else []
            )
            return seatings, [[strong(title)], *skipped, *_seats(seatings[-1])]

        return read


def hand_row(seating: Seating) -> Row:
    yours = "" if seating.hero is None else f" · you {number(seating.stacks[seating.hero])}"
    blind = number(seating.big_blind or 0)
    return [seating.hand, dim(f" · {len(seating.stacks)} seats · big blind {blind}{yours}")]


def _seats(seating: Seating) -> list[Row]:
    seats = list(zip(seating.names, seating.stacks, strict=True))[:_SEATS_PREVIEWED]
    return columns(((shorten(name, 40), in_full(stack)) for name, stack in seats), "<>")
