"""The daily drill follows what the player plays, is mostly decisions, and never stalls."""

from functools import cache
from statistics import fmean

import pytest

from drills.course.catalogue import CHAIN, SKILLS
from engine.mental.lobby import Stage
from tests.drills.simulation import PLAYERS, decision_share, has_bounties, play_days, problems

EVERYONES = {"landmarks", "speed", "call", "shove"}
FREEZEOUTS = EVERYONES | {"chain", "level", "river-call"}
SKILLS_BY_FORMATS = {
    "freezeout": FREEZEOUTS,
    "pko": FREEZEOUTS | {"bounty"},
    "mystery": FREEZEOUTS | {"bounty"},
    "pko freezeout": FREEZEOUTS | {"bounty"},
    "satellite": EVERYONES | {"satellite"},
    "sit-and-go": EVERYONES | {"chain", "level"},
    "pko satellite sit-and-go": FREEZEOUTS | {"bounty", "satellite"},
}
DRILLS = [("quick", 12), ("error-prone", 12), ("slow", 20), ("speeds up", 5)]

every_format = pytest.mark.parametrize("formats", SKILLS_BY_FORMATS)
every_drill = pytest.mark.parametrize(("player", "size"), DRILLS)


@cache
def fortnight(formats, player, size):
    seed = len(formats) + size
    # With one spot for each card, a mixture of formats would always be dealt the same way.
    how = {"seed": seed, "fresh_spots": formats == "pko freezeout" and size < 12}
    playing = PLAYERS[player].playing(seed)
    return play_days(14, playing, formats=formats.split(), session_size=size, **how)[1]


@every_format
@every_drill
def test_the_first_evening_opens_with_the_classic_d_for_everyone(formats, player, size):
    first = problems(fortnight(formats, player, size)[:1])
    assert first[0].skill == CHAIN
    assert {problem.method for problem in first} == {"classic"}


@every_format
@every_drill
def test_from_week_two_until_the_course_is_learnt_two_thirds_is_decisions(formats, player, size):
    for session in fortnight(formats, player, size)[7:]:
        assert session.student.has_learnt_the_course or decision_share([session]) >= 2 / 3


@every_format
@every_drill
def test_every_skill_that_suits_a_player_comes_within_ten_evenings(formats, player, size):
    sessions = fortnight(formats, player, size)
    assert {problem.skill for problem in problems(sessions[1:10])} == SKILLS_BY_FORMATS[formats]
    assert {problem.skill for problem in problems(sessions[10:])} <= SKILLS_BY_FORMATS[formats]


@every_format
@pytest.mark.parametrize("size", [1, 2])
def test_the_shortest_drills_reach_every_skill_too(formats, size):
    asked = problems(fortnight(formats, "error-prone", size))
    assert (asked[0].skill, asked[0].method) == (CHAIN, "classic")
    assert {problem.skill for problem in asked} == SKILLS_BY_FORMATS[formats] | {CHAIN}


@pytest.mark.parametrize("formats", ["pko", "mystery", "pko freezeout"])
@every_drill
def test_a_knockout_player_meets_bounties_in_the_first_week(formats, player, size):
    assert any(map(has_bounties, problems(fortnight(formats, player, size)[:7])))


@pytest.mark.parametrize("formats", ["pko", "pko freezeout"])
@every_drill
def test_most_of_a_progressive_players_spots_then_have_bounties(formats, player, size):
    assert fmean(map(has_bounties, problems(fortnight(formats, player, size)[7:]))) > 0.5


@every_drill
def test_most_of_a_mystery_players_spots_are_then_in_their_format(player, size):
    """No bounty is paid before the money, so fewer spots have one at stake."""
    asked = problems(fortnight("mystery", player, size)[7:])
    assert fmean(problem.spot.ladder.cash_share in (0, 1) for problem in asked) > 0.5
    assert fmean(has_bounties(p) for p in asked if SKILLS[p.skill].is_decision) > 0.5


@pytest.mark.parametrize("formats", ["freezeout", "satellite", "sit-and-go"])
@every_drill
def test_other_players_never_meet_a_bounty(formats, player, size):
    asked = problems(fortnight(formats, player, size))
    assert {problem.spot.ladder.cash_share for problem in asked} == {None}


@every_drill
def test_satellite_and_sit_and_go_players_get_nothing_else_after_the_first_evening(player, size):
    def spots(formats):
        """A question on landmarks has no tournament."""
        asked = problems(fortnight(formats, player, size)[1:])
        return [problem.spot for problem in asked if problem.skill != "landmarks"]

    assert {spot.stage for spot in spots("satellite")} == {Stage.SATELLITE}
    assert {spot.stage for spot in spots("sit-and-go")} == {Stage.SIT_AND_GO, Stage.SHORT_HANDED}
    assert max(spot.ladder.paid for spot in spots("sit-and-go")) < 10
