from dataclasses import replace
from datetime import timedelta

from drills.questions.question import StudyCard
from drills.study.answer import Mode
from engine.mental.lobby import Stage
from tests.answers import append_all, fill, make_answer
from tests.drills.simulation import play_days
from tests.played_tables import decisions, table_of
from tests.trainer.scenes import NOW, Scene, Tour
from trainer.app.navigation import Start


def three_weeks(store):
    today = NOW.date()
    fill(store, 200, last_day=today - timedelta(days=1), days=20)
    bubble, call = StudyCard("chain", Stage.BUBBLE), StudyCard("call", Stage.FINAL_TABLE)
    answers = [make_answer(day=today, card=call, passed=False)]
    answers += [
        make_answer(day=today, card=bubble, passed=False, miss=-4, slip="whole-equity")
        for _ in range(25)
    ]
    append_all(store, answers)


def three_tables(store):
    three_weeks(store)
    for ago, lost, seconds in ((2, 0.4, 14), (1, 0.2, 11), (0, 0.1, 8)):
        scored = decisions(14, lost=lost, seconds=seconds)
        store.save_table(table_of(scored, NOW.date() - timedelta(days=ago)))


def course_learnt(store):
    """A fortnight of right answers, of which today's leave nothing due."""
    store.set_setting("formats", ["freezeout"])
    student, sessions = play_days(14, formats=["freezeout"])
    by = NOW.date() + timedelta(days=1) - student.today
    answers = (answer for session in sessions for answer in session.answers)
    append_all(
        store, [replace(a, day=a.day + by, at=a.at + by, mode=Mode.PRACTICE) for a in answers]
    )


TOURS = [
    Tour(Start(page="review"), [Scene("rated")], prepare=three_tables),
    Tour(Start(), [Scene("nothing-due")], prepare=course_learnt),
    Tour(Start(page="review"), [Scene("no-answers")]),
    Tour(
        Start(page="review"),
        [
            Scene("overview"),
            Scene("error-chart", ["2"]),
            Scene("speed-chart", ["down"]),
            Scene("guesses-chart", ["down"]),
            Scene("mastery", ["3"]),
            Scene("calendar", ["5"]),
            Scene("answers", ["4"], may_cut=True),
            Scene("past-reveal", ["enter"]),
        ],
        prepare=three_weeks,
    ),
]
