"""A simulated regular, who plays the real daily drill and real tables, and slowly improves."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from db.store import Store
from drills.course.catalogue import SKILLS
from drills.course.decision import FOLD, GO_IN
from drills.figures import Unit
from drills.methods.quick import QUICK
from drills.play.hand import Turn, deal_hand
from drills.play.record import PlayedTable
from drills.play.scoring import as_study_card, score
from drills.play.tournament import Tournament
from drills.questions.steps import CHOICE, NumberStep
from drills.study.answer import Mode
from drills.study.daily import daily
from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from trainer.drill.attempt import Attempt
from trainer.records import load_student, open_session


def play_regularly(path, last_evening: datetime, days: int, seed: int = 0) -> None:
    """Most evenings, with tables from week two; a little too loose when covered on the bubble."""
    rng = Random(seed)
    for day in range(days):
        if 0 < day < days - 9 and rng.random() < 0.12:
            continue
        now = [last_evening - timedelta(days=days - 1 - day)]
        store = Store(path, lambda now=now: now[0])
        session = open_session(store, daily, seed + day)
        shakiness = 0.04 + 0.5 * 0.93**day
        while not session.finished:
            problem = session.next_problem()
            skill = SKILLS[problem.skill]
            par, id = session.par_seconds(problem), f"{rng.getrandbits(128):032x}"
            attempt = Attempt(problem, skill.ask(problem), None, par, id)
            attempt.guesses = _guess(attempt, shakiness, rng)
            attempt.stopwatch.earlier_seconds = (
                skill.par_seconds * rng.uniform(0.5, 0.9) * (1 + 2 * shakiness)
            )
            now[0] += timedelta(minutes=1)
            session = session.after(attempt.mark_and_save(session, skill.solve(problem), store))
        if day >= 7:
            play_a_table(store, seed + day, shakiness)


def play_a_table(store, seed, shakiness, most_decisions=99):
    """They follow the card, but press the wrong key on this share of their decisions."""
    rng, today = Random(seed), load_student(store).today
    tournament = Tournament.dealt(Stage.FINAL_TABLE, Format.FREEZEOUT, seed)
    table = PlayedTable(f"{rng.getrandbits(128):032x}", today, tournament)
    while not table.tournament.is_over and len(table.decisions) < most_decisions:
        table = table.with_r(QUICK) if table.chain_to_ask(QUICK) else table
        hand = deal_hand(table.tournament, QUICK, table.r)
        turn, choice, answer, mistake = hand.turn, hand.usual_choice, None, None
        if isinstance(turn, Turn):
            choice = GO_IN + FOLD - turn.by_card if rng.random() < shakiness else turn.by_card
            problem, skill = turn.problem, SKILLS[turn.problem.skill]
            seconds, solution = rng.uniform(4, 8) * (1 + 6 * shakiness), skill.solve(problem)
            attempt = Attempt(problem, skill.ask(problem), None, skill.par_seconds)
            attempt.guesses, attempt.stopwatch.earlier_seconds = {CHOICE: choice}, seconds
            answer = attempt.marked(solution, table.id, Mode.PLAY, store.clock(), today)
            scored = score(hand, turn, solution, choice, seconds)
            mistake = None if answer.verdict.passed else as_study_card(turn, scored)
            table = replace(table, decisions=(*table.decisions, scored))
        table = replace(table, tournament=hand.finish(choice).after)
        store.save_table(table, answer, mistake)


def _guess(attempt, shakiness, rng):
    spot, guesses = attempt.problem.spot, {}
    for step in attempt.question.steps:
        value = step.by_method(guesses)
        if step.key == "d" and spot.stage == "bubble" and spot.covered:
            value *= 1.8
        if not guesses and isinstance(step, NumberStep) and step.unit is not Unit.BF:
            value *= rng.lognormvariate(0, shakiness)
        guesses[step.key] = value
    return guesses
