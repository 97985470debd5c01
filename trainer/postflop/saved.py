"""A tournament that the lookup remembers, as the setting for a postflop spot."""

from statistics import fmean

from db.store import Store
from drills.errors import FieldError, InputError
from drills.messages import message
from trainer.forms.form import Form
from trainer.forms.reader import read_seats
from trainer.forms.remembered import from_stored
from trainer.input.files import read_source
from trainer.input.stacks.reader import read_stacks
from trainer.input.text import quote
from trainer.language.numbers import in_full

LATEST = "last"


def saved_setting(which: str, store: Store) -> Form:
    """Its ladder, lobby, blinds and bounty, but not its table: the spot has stacks of its own."""
    saved = _find(which.strip().casefold(), store)
    try:
        seated = read_seats(saved)
    except FieldError as error:
        # The fault is in the saved form, not in the option of the same name.
        raise InputError(error.message) from error
    left, average = saved.left, saved.average
    if stacks := [seat.stack for seat in seated.lineup.seats if seat.stack]:
        # What the lookup takes from the table when these fields are empty.
        left = left.strip() or (str(len(stacks)) if seated.listed else "")
        average = average.strip() or (in_full(fmean(stacks)) if seated.listed else "")
    heads = (
        saved.bounties.strip() and read_stacks(read_source(saved.bounties), bounties=True).stacks
    )
    return Form(
        payouts=saved.payouts,
        left=left,
        average=average,
        blinds=in_full(seated.blinds.big) if seated.blinds else "",
        bounties=saved.bounties if len(heads) == 1 else "",
        bounty_type=saved.bounty_type,
    )


def _find(which: str, store: Store) -> Form:
    """The latest, or the latest with this ladder or this id on its site."""
    forms = [form for form in map(from_stored, store.tournaments().values()) if form.payouts]
    if not forms:
        raise InputError(message("No tournament is saved yet. Enter one in the lookup."))
    for form in forms:
        if which in (LATEST, form.payouts.strip().casefold(), form.tournament.casefold() or LATEST):
            return form
    ladders = " · ".join(dict.fromkeys(quote(form.payouts) for form in forms[:5]))
    raise InputError(
        message(
            "No saved tournament is called {name}. Give “last”, or its ladder: {ladders}.",
            name=quote(which),
            ladders=ladders,
        )
    )
