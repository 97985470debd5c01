from datetime import timedelta

from drills.questions.question import StudyCard
from engine.mental.lobby import Stage
from tests.answers import append_all, fill, make_answer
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


TOURS = [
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
