"""Everything that a review says."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from drills.hands.leaks import Leak
from drills.progress.bias import Bias, find_biases
from drills.progress.change import Change, cost_change, own_error_change
from drills.study.answer import Answer
from drills.study.history import stumble
from drills.study.student import RECURRING_SLIP, Student

RECENT = 1_000
"""The diagnosis is of the player now, so it looks no further back than this many answers."""
_RECENT_MISTAKES = 200


@dataclass(frozen=True)
class Review:
    student: Student
    dated_ahead: int
    """Answers dated after today, by a wrong clock. Every other figure leaves them out."""
    recent: Sequence[Answer]
    """Newest first."""
    biases: Sequence[Bias]
    lost_at: Sequence[tuple[str, int]]
    """Each step with the misses that began there, most first."""
    slips: Sequence[tuple[str, int]]
    """Each recurring slip with its count, most first."""
    own_error: Change | None
    cost: Change | None
    leaks: Sequence[Leak] = ()
    """From the hands that were really played, the costliest first."""

    @classmethod
    def of(cls, student: Student, recent: Sequence[Answer], dated_ahead: int = 0) -> Self:
        tried = [answer for answer in recent[:_RECENT_MISTAKES] if not answer.verdict.gave_up]
        steps = Counter(found.step for answer in tried if (found := stumble(answer)))
        slips = Counter(slip for answer in tried for slip in answer.verdict.slips)
        recurring = [(slip, n) for slip, n in slips.most_common() if n >= RECURRING_SLIP]
        return cls(
            student=student,
            dated_ahead=dated_ahead,
            recent=recent,
            biases=find_biases(recent),
            lost_at=steps.most_common(),
            slips=recurring,
            own_error=own_error_change(recent),
            cost=cost_change(recent),
        )
