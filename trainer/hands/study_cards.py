"""Turns judged decisions into study cards for the daily drill."""

from collections.abc import Sequence

from db.store import Store
from drills.hands.judge import Judgement
from drills.hands.lesson import as_study_card
from drills.messages import Message, message, plural
from drills.methods.method import Method
from drills.study.saved_spot import SavedSpot
from trainer.hands.listing import study_card_name

MOST_STUDY_CARDS = 50
"""At most this many are saved at once. The daily drill takes in only a few a day."""


def make_study_cards(judgements: Sequence[Judgement], method: Method) -> list[SavedSpot]:
    """Make study cards of the costliest decisions. This runs the exact engine."""
    spots: list[SavedSpot] = []
    for judgement in sorted(judgements, key=lambda each: -(each.cost or 0.0)):
        if spot := as_study_card(judgement, study_card_name(judgement.all_in), method):
            spots.append(spot)
        if len(spots) == MOST_STUDY_CARDS:
            break
    return spots


def save_study_cards(store: Store, spots: Sequence[SavedSpot]) -> None:
    for spot in spots:
        store.save_spot(spot)


def saved_notice(saved: int, wanted: int) -> Message:
    if not wanted:
        return message("There is no mistake to drill.")
    if not saved:
        return message("No spot was saved, since there is no ICM pressure to work out.")
    if saved == MOST_STUDY_CARDS < wanted:
        return message("Saved the {most} costliest spots for your daily drill.", most=saved)
    if saved < wanted:
        return message(
            "Saved {saved} of {wanted} spots; the rest have no ICM pressure to work out.",
            saved=saved,
            wanted=wanted,
        )
    return plural(
        "Saved the spot. Your daily drill will ask it with other suits and stacks.",
        "Saved {count} spots. Your daily drill will ask them with other suits and stacks.",
        saved,
    )
