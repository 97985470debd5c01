"""Loads the player's state from the store: the student, the review and today's session."""

from dataclasses import replace
from uuid import uuid4

from db.store import Store
from drills.hands.notes import find_leaks
from drills.progress.review import RECENT_ANSWERS, Review
from drills.study.answer import Mode
from drills.study.plans import Planner
from drills.study.session import Session
from drills.study.settings import Settings
from drills.study.student import Student


def load_student(store: Store) -> Student:
    settings = Settings.read(store.settings())
    today = store.today(settings.day_turns_at)
    return Student(today, store.history(today), settings, store.saved_spots())


def load_review(store: Store) -> Review:
    student = load_student(store)
    future_answers = store.count() - store.count(until=student.today)
    recent = store.answers(until=student.today, limit=RECENT_ANSWERS)
    review = Review.of(student, recent, future_answers, store.played_tables())
    return replace(review, leaks=find_leaks(store.played_tournaments().values()))


def open_session(store: Store, planner: Planner, seed: int) -> Session:
    student = load_student(store)
    session = Session(uuid4().hex, seed, planner(student), student)
    if session.plan.mode is Mode.DAILY:
        return session.resumed(store.answers(day=student.today, limit=RECENT_ANSWERS))
    return session
