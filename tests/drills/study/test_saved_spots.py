from drills.course.catalogue import CHAIN
from drills.questions.question import StudyCard
from drills.study.saved_spot import SavedSpot
from drills.study.student import Student
from engine.mental.lobby import Stage
from tests.answers import problem_for
from tests.drills.simulation import FIRST_DAY, later, play
from trainer.app.views.notices import SAVED
from trainer.language.words import say


def test_eight_saved_spots_come_in_a_few_a_day_as_the_player_is_told():
    spots = (problem_for(StudyCard(CHAIN, Stage.BUBBLE), n).spot for n in range(8))
    saved = {each.id: each for each in (SavedSpot.of(spot, "A spot") for spot in spots)}
    student, met = Student(FIRST_DAY, saved_spots=saved), []
    for _ in range(7):
        student = later(play(student))
        met.append(sum(bool(card.saved_spot) for card in student.history.cards))
    assert "a few saved spots each day" in say(SAVED)
    assert met[0] < met[-1] == 8
