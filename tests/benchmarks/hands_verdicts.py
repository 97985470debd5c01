"""Are the verdicts that are given with nothing typed the same as the fully informed ones?

Run as `python -m tests.benchmarks.hands_verdicts [SEED] [TOURNAMENTS]`. Each made-up tournament is
shown as one site would show it to one player, and some of that player's all-ins before the flop are
judged twice: from the files alone, and with the true ladder, players left, average and heads.
A clear verdict agrees only if the informed one is the same word, so an informed "close" does not.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from random import Random
from time import process_time
from typing import NamedTuple

import engine
from drills.hands.judge import Judgement, Report, Ruling, judge
from drills.hands.notes import Notes
from drills.hands.played_tournament import PlayedTournament, SummaryFacts
from drills.hands.scenarios import Scenarios
from drills.tournament.bounties import Bounties
from drills.tournament.played_hand import Finish, PlayedHand
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage
from tests.benchmarks.made_up_fields import (
    FLAT,
    FREEZEOUT,
    PROGRESSIVE,
    SATELLITE,
    made_up_event,
    play_event,
)
from tests.trainer.input.hands.made_up import START

LEAST_JUDGED, LEAST_CLEAR, LEAST_AGREED = 0.95, 2 / 3, 0.97
MOST_TIMES_AS_LONG = 2
TOURNAMENTS = 50
MOST_OF_A_STAGE = 2
"""Only this many of one player's all-ins are judged at each stage, so that no stage dominates."""
CLEAR = (Ruling.RIGHT, Ruling.MISTAKE)
NAMES = {
    FREEZEOUT: "Harbour Classic",
    FLAT: "Harbour Knockout",
    PROGRESSIVE: "Harbour Bounty",
    SATELLITE: "Satellite to the Harbour Classic",
}


class Site(NamedTuple):
    name: str
    kinds: tuple[str, ...]
    buy_in_parts: int
    shows: str


SITES = (
    Site("PokerStars", tuple(NAMES), 3, "places heads bounties summary"),
    Site("GGPoker", (FREEZEOUT, PROGRESSIVE, SATELLITE), 1, "name summary"),
    Site("Winamax", (FREEZEOUT, PROGRESSIVE, SATELLITE), 2, "name heads summary"),
    Site("Ignition", (FREEZEOUT, FLAT, SATELLITE), 2, "name places bounties"),
)


class Case(NamedTuple):
    groups: dict[str, str]
    hidden: Judgement
    informed: Judgement
    seconds: tuple[float, float]
    """The processor's time for each of the two."""


def buy_in_parts(event, number):
    net = event.to_prizes + event.to_bounty
    finest = tuple(filter(None, (event.to_prizes, event.to_bounty, event.fee)))
    return {1: (net + event.fee,), 2: (net, event.fee), 3: finest}[number]


def as_shown(event, site, deal, hero):
    """The hand as the site's history gives it."""
    table = deal.table(hero, with_heads="heads" in site.shows and event.kind == PROGRESSIVE)
    ended = [(at, deal.players[at].place) for at in deal.busted]
    if deal.left - len(ended) == 1:
        ended.append((deal.won.index(max(deal.won)), 1))
    finishes = (Finish(at, place, event.ladder.prize(place) or None) for at, place in ended)
    heads = [deal.heads[at] for at in deal.busted if "bounties" in site.shows]
    parts = buy_in_parts(event, site.buy_in_parts)
    return PlayedHand(
        site.name,
        str(deal.turn),
        table,
        "1",
        NAMES[event.kind] if "name" in site.shows else "",
        START + timedelta(minutes=deal.turn),
        buy_in=sum(parts),
        buy_in_parts=parts,
        currency="$",
        table_size=event.seats,
        won=tuple(deal.won),
        finishes=tuple(finishes) if "places" in site.shows else (),
        bounty_paid=event.cash_share * min(heads, default=0) or None,
        bounty_grew=bool(heads) and event.kind == PROGRESSIVE,
    )


def summary_of(event, site, hero):
    """It never has the ladder. GGPoker's adds the bounties to the pool and to the prize."""
    is_mixed = site.name == "GGPoker" and bool(event.to_bounty)
    return SummaryFacts(
        entrants=event.entries,
        own_place=hero.place,
        name=NAMES[event.kind] if "name" in site.shows else "",
        buy_in_parts=buy_in_parts(event, 3),
        pool=event.entries * (event.to_prizes + event.to_bounty * is_mixed),
        own_prize=None if is_mixed else event.ladder.prize(hero.place),
        is_knockout=bool(event.to_bounty),
        is_satellite=event.kind == SATELLITE,
    )


def true_situation(event, deal, all_in):
    average, elsewhere = (
        event.entries * event.starting_stack / deal.left,
        deal.left - len(deal.heads),
    )
    spot = Situation.at_table(event.ladder, deal.left, average, all_in.table())
    if not event.to_bounty:
        return spot
    unseen = (deal.all_heads - sum(deal.heads)) / elsewhere if elsewhere else None
    return replace(spot, bounties=Bounties(tuple(deal.heads), event.cash_share, "$", unseen))


def stage_of(spot):
    if spot.stage is Stage.SATELLITE:
        return "satellite, " + (
            "bubble" if spot.players_left <= 1.5 * spot.ladder.paid else "early"
        )
    return spot.stage.name.lower().replace("_", " ")


def cases_of(rng):
    """One tournament. The hero is picked afterwards, so that deep runs are common."""
    event = made_up_event(rng)
    field, deals = play_event(rng, event)
    runs = {"any": event.entries, "to the bubble": event.ladder.paid * 6 // 5 + 1, "top nine": 9}
    run = rng.choice(list(runs))
    hero = rng.choice(field[: runs[run]])
    site = rng.choice([each for each in SITES if event.kind in each.kinds])
    own = {str(deal.turn): deal for deal in deals if hero in deal.players}
    hands = [as_shown(event, site, deal, hero) for deal in own.values()]
    tournament = PlayedTournament.starting_with(hands[0])
    for hand in hands:
        tournament.add(hand)
    has_summary = "summary" in site.shows and rng.random() < 0.5
    if has_summary:
        tournament.result = summary_of(event, site, hero)

    by_stage = defaultdict(list)
    for all_in in tournament.all_ins:
        if not all_in.table().board:
            spot = true_situation(event, own[all_in.hand.id], all_in)
            by_stage[stage_of(spot)].append((all_in, spot))
    chosen = [
        each for at in by_stage.values() for each in rng.sample(at, min(len(at), MOST_OF_A_STAGE))
    ]
    tournament.all_ins = [all_in for all_in, _ in chosen]
    heads = ", heads shown" if hands[0].table.shows_bounties else ""
    groups = {
        "Format": event.kind + heads,
        "Files": site.name + ", summary" * has_summary,
        "Hero's run": run,
    }
    judging = Report(tournament, Notes()).judging()
    for all_in, spot in chosen:
        hidden, one = timed(next, judging)
        informed, other = timed(judge, all_in, Scenarios(spot))
        yield Case({"Stage": stage_of(spot), **groups}, hidden, informed, (one, other))


def timed(function, *arguments):
    start = process_time()
    return function(*arguments), process_time() - start


def print_row(label, cases):
    """Returns the shares that have a target."""
    judged = [case for case in cases if case.hidden.ruling in (*CLEAR, Ruling.CLOSE)]
    clear = [case for case in cases if case.hidden.ruling in CLEAR]
    agreed = sum(case.informed.ruling is case.hidden.ruling for case in clear)
    reversals = sum(case.informed.ruling in CLEAR for case in clear) - agreed
    informed = sum(case.informed.ruling in CLEAR for case in cases)
    total = max(len(cases), 1)
    shares = len(judged) / total, len(clear) / total, agreed / max(len(clear), 1)
    print(
        f"{label:<30}{len(cases):>7}{shares[0]:>8.1%}{shares[1]:>8.1%}{informed / total:>10.1%}"
        f"{f'{agreed}/{len(clear)}':>11}{f'{shares[2]:.1%}' if clear else '':>8}{reversals:>10}"
    )
    return shares


def report(cases):
    print(f"{'':<30}All-ins  Judged   Clear  Informed             Agreed  Reversed")
    shares = print_row("All", cases)
    print_row("Without easy folds", [case for case in cases if not case.hidden.is_easy_fold])
    print_row("Called mistakes", [case for case in cases if case.hidden.ruling is Ruling.MISTAKE])
    for heading in cases[0].groups:
        print(heading)
        for label in sorted({case.groups[heading] for case in cases}):
            print_row(f"  {label}", [case for case in cases if case.groups[heading] == label])
    print('"Informed" is the share that is clear when everything is known.')
    targets = {"judged": LEAST_JUDGED, "clear": LEAST_CLEAR, "agreed": LEAST_AGREED}
    met = [share >= least for share, least in zip(shares, targets.values(), strict=True)]
    for (name, least), is_met in zip(targets.items(), met, strict=True):
        print(f"At least {least:.1%} {name}: {'met' if is_met else 'MISSED'}")
    hidden, informed = map(sum, zip(*(case.seconds for case in cases), strict=True))
    print(f"Judging across a range took {hidden / informed:.2f} times as long as with all given.")
    return all(met) and hidden <= MOST_TIMES_AS_LONG * informed


def main(seed=1, tournaments=TOURNAMENTS):
    # The engine is loaded first, so that its start is charged to neither side.
    engine.push_fold([10, 20, 30], [2, 1], 1, 2)
    engine.hand_equity("AA", "KK", "2c3d4h")
    cases = [case for at in range(tournaments) for case in cases_of(Random(f"{seed}/{at}"))]
    return int(not report(cases))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
