"""Pavg from the prizes still to be paid."""

from random import Random

from drills.course.chain.ladder_sum import (
    AVERAGE_PRIZE,
    AVERAGE_PRIZE_HINT,
    average_prize_step,
    fits_on_screen,
    work_average_prize,
)
from drills.course.skill import Skill, Track
from drills.messages import message
from drills.methods.method import Method
from drills.questions.panels import ladder_panel
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage


class AveragePrize(Skill):
    name = AVERAGE_PRIZE
    title = message("The average prize left")
    short_title = message("Average prize")
    stages = (Stage.FINAL_TABLE, Stage.SIT_AND_GO)
    par_seconds = 25
    track = Track.BASIC

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        return Draw(spot) if fits_on_screen(spot) else None

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        return Question(
            prompt=message(
                "{left} players are left. What is the average prize left?", left=spot.players_left
            ),
            panels=(ladder_panel(spot),),
            steps=(average_prize_step(spot),),
            hint=(AVERAGE_PRIZE_HINT, message("Add from the smallest prize up, in round numbers.")),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        work_average_prize(working, problem.spot)
        return working

    def solve(self, problem: Problem) -> Solution:
        spot = problem.spot
        average = spot.units.money(spot.lobby.average_prize)
        return Solution(
            lead=message("Count an average stack as worth about {average} here.", average=average)
        )
