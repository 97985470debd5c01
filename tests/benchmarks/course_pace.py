"""How simulated players move through the course in 30 evenings, as a Markdown table.

python -m tests.benchmarks.course_pace [SEEDS]

Each figure is the median over the seeds. The shares are of the questions after the first week.
"""

import sys
from statistics import fmean, median_low

from drills.course.catalogue import CALL, SKILLS
from drills.questions.question import Support
from drills.study.pace import par_seconds
from tests.drills.simulation import PLAYERS, decision_share, has_bounties, play_days, problems

EVENINGS, FIRST_WEEK, NEVER = 30, 7, 99
ROWS = [
    *((player, "pko", 12) for player in PLAYERS),
    ("quick", "pko", 6),
    ("quick", "pko", 24),
    ("quick", "pko freezeout", 12),
    ("quick", "mystery", 12),
    ("error-prone", "mystery", 12),
    ("quick", "freezeout", 12),
    ("quick", "satellite", 12),
    ("quick", "sit-and-go", 12),
]
COLUMNS = (
    "Player",
    "Formats",
    "Questions",
    "First bounty, evening",
    "With bounties",
    "Decisions",
    "First one-key call, evening",
    "Last par for a call",
    "Skills known",
)


def first_evening(sessions, fits):
    evenings = (n for n, each in enumerate(sessions, 1) if any(map(fits, problems([each]))))
    return next(evenings, NEVER)


def measure(player, formats, size, seed):
    settings = {"formats": formats.split(), "session_size": size}
    playing = PLAYERS[player].playing(seed)
    student, sessions = play_days(EVENINGS, playing, seed=seed, fresh_spots=True, **settings)
    course = {card.skill for card in student.syllabus()}
    return (
        first_evening(sessions, has_bounties),
        fmean(map(has_bounties, problems(sessions[FIRST_WEEK:]))),
        decision_share(sessions[FIRST_WEEK:]),
        first_evening(sessions, lambda p: p.skill == CALL and p.support is Support.ONE_KEY),
        par_seconds(SKILLS[CALL], Support.ONE_KEY, student.history.results[CALL]),
        len(student.history.known & course),
        len(course),
    )


def main(seeds=3):
    print("|", " | ".join(COLUMNS), "|")
    print("|---|---|" + "--:|" * (len(COLUMNS) - 2))
    for player, formats, size in ROWS:
        runs = [measure(player, formats, size, seed) for seed in range(seeds)]
        bounty, bounties, decisions, key, par, known, course = map(
            median_low, zip(*runs, strict=True)
        )
        bounty, key = ("never" if each == NEVER else each for each in (bounty, key))
        print(
            f"| {player} | {formats.replace(' ', ', ')} | {size} | {bounty} | {bounties:.0%} "
            f"| {decisions:.0%} | {key} | {par:.0f} s | {known} of {course} |"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
