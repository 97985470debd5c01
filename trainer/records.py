"""The player, as the store knows them today."""

from uuid import uuid4

from db.store import Store
from drills.answer import Mode
from drills.plans import Planner
from drills.progress.report import RECENT, Report
from drills.session import Session
from drills.settings import Settings
from drills.student import Student


def load_student(store: Store) -> Student:
    settings = Settings.read(store.settings())
    today = store.today(settings.day_turns_at)
    return Student(today, store.history(today), settings, store.saved_spots())


def load_report(store: Store) -> Report:
    return Report.of(load_student(store), store.count(), store.answers(limit=RECENT))


def open_session(store: Store, planner: Planner, seed: int) -> Session:
    student = load_student(store)
    session = Session(uuid4().hex, seed, planner(student), student)
    if session.plan.mode is Mode.DAILY:
        return session.resumed(store.answers(day=student.today, limit=RECENT))
    return session
