"""What reading differs in on the screen: the ladder is a field, and standard input the keyboard."""

from db.store import Store
from drills.errors import FieldError
from drills.lookup.query import Query
from drills.messages import message
from trainer.forms.form import Form, MissingFieldError, blaming
from trainer.forms.reader import read_form
from trainer.input.files import read_source
from trainer.input.ladders.reader import find_payouts

_STANDARD_INPUT = "-"


def read_typed(text: str) -> str:
    return text if text == _STANDARD_INPUT else read_source(text)


def check_typed(form: Form) -> Form:
    for field in ("payouts", "stacks", "bounties"):
        if getattr(form, field) == _STANDARD_INPUT:
            raise FieldError(field, message("Type it or paste it here."))
    return form


def read_screen_form(form: Form, store: Store) -> Query:
    if not check_typed(form).payouts.strip():
        hint = message("Choose a ladder: type its name, or press ctrl+b.")
        raise MissingFieldError("payouts", hint)
    with blaming("payouts"):
        payouts = find_payouts(form.payouts, store)
    return read_form(form, payouts)
