"""One tournament, from the bubble down to three-handed, after which there is no pressure."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from drills.course.catalogue import CHAIN, SKILLS
from drills.course.problems import deal_problem
from drills.messages import Message, message
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.plans import Plan
from drills.study.student import Student
from drills.tournament.dealer import Moment, NoSuchSpotError, field_sizes
from drills.tournament.ladder import Ladder
from drills.tournament.stage_names import STAGE_NAMES
from engine.mental.stages import Stage

_FROM_THE_BUBBLE = (
    Stage.SATELLITE,
    Stage.BUBBLE,
    Stage.SIT_AND_GO,
    Stage.CASHED,
    Stage.DEEP,
    Stage.LAST_TABLES,
    Stage.FINAL_TABLE,
    Stage.SHORT_HANDED,
)
_TRIAL_DEALS = 8


def rehearsal(
    student: Student,
    ladder: Ladder,
    skill: str = CHAIN,
    stage: Stage | None = None,
    size: int | None = None,
    method: str | None = None,
) -> Plan:
    size = size or student.settings.session_size
    playable = {
        each: sizes
        for each in ([stage] if stage else _FROM_THE_BUBBLE)
        if each in SKILLS[skill].stages and (sizes := _playable(StudyCard(skill, each), ladder))
    }
    if not playable:
        raise NoSuchSpotError(_nothing_to_ask(skill, stage))
    turns = Counter(_spread(list(playable), size))
    stops = [(each, left) for each in turns for left in _countdown(playable[each], turns[each])]
    cards = [StudyCard(skill, each) for each, _ in stops]
    moments = [Moment(ladder, left) for _, left in stops]
    return Plan(message("Rehearsal"), Mode.PRACTICE, size, cards, method=method, moments=moments)


def _nothing_to_ask(skill: str, stage: Stage | None) -> Message:
    title = SKILLS[skill].title
    if stage is None:
        return message("This ladder has no ICM spots for “{skill}”.", skill=title)
    return message(
        "This ladder has no spots for “{skill}” at this stage: {stage}.",
        skill=title,
        stage=STAGE_NAMES[stage],
    )


def _playable(card: StudyCard, ladder: Ladder) -> range:
    """The stage's field sizes, less the small ones at which nothing is left to play for."""
    sizes = field_sizes(ladder, card.stage)
    while sizes and not _can_deal(card, Moment(ladder, sizes[0])):
        sizes = sizes[1 + len(sizes) // 12 :]
    return sizes


def _can_deal(card: StudyCard, moment: Moment) -> bool:
    try:
        for seed in range(_TRIAL_DEALS):
            deal_problem(card, Random(seed), moment=moment)
    except NoSuchSpotError:
        return False
    return True


def _spread(stages: Sequence[Stage], turns: int) -> Iterator[Stage]:
    """A stage for each turn, evenly, from the first stage to the last."""
    for turn in range(turns):
        if turns >= len(stages):
            yield stages[turn * len(stages) // turns]
        else:
            yield stages[round(turn * (len(stages) - 1) / max(turns - 1, 1))]


def _countdown(sizes: range, turns: int) -> Iterator[int]:
    """Closer together towards the stage's end, where the pressure is."""
    for still_to_come in reversed(range(turns)):
        yield sizes[int(len(sizes) * (still_to_come / turns) ** 2)]
