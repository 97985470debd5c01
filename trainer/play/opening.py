"""Finds the table to play: one that was left unfinished, a new one, or a lookup's tournament."""

from dataclasses import replace
from secrets import randbits
from uuid import uuid4

from db.store import Store
from drills.play.record import PlayedTable
from drills.play.tournament import Tournament, choose_table
from drills.study.student import Student
from trainer.app.navigation import TableRequest
from trainer.forms.form import Form


def continued_or_new(store: Store, student: Student, request: TableRequest) -> PlayedTable:
    """The last table goes on if it is unfinished, and is such as was asked for."""
    last = next(iter(store.played_tables()), None)
    if last and not last.tournament.is_over:
        dealt_as = last.id.split()
        if all(
            wanted is None or str(wanted) in dealt_as[at : at + 1]
            for at, wanted in enumerate(request)
        ):
            return last
    return new_table(student, request)


def new_table(student: Student, request: TableRequest) -> PlayedTable:
    """Its id begins with its stage, format and seed, so that the same request finds it again."""
    seed = randbits(32) if request.seed is None else request.seed
    stage, format_ = choose_table(student.settings.played, seed, request.stage, request.format)
    tournament = Tournament.dealt(stage, format_, seed)
    return PlayedTable(f"{stage} {format_} {seed} {uuid4().hex}", student.today, tournament)


def from_lookup(store: Store, student: Student, form: Form) -> PlayedTable:
    # The readers are slow to import, and most tables have no use for them.
    from trainer.forms.reader import read_screen_form

    query = read_screen_form(form, store)
    spot = query.situation
    if query.blinds:
        spot = replace(spot, big_blind=query.blinds.big)
    return PlayedTable(uuid4().hex, student.today, Tournament.at(spot, randbits(32)))
