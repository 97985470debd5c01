"""The skill with both kinds of step, with a worked line that names a range."""

from drills.questions.working import WorkedStep
from tests.drills.course import both_kinds


class BothKinds(both_kinds.BothKinds):
    def add_steps(self, working, problem):
        working.extend([WorkedStep("so", "call with", "", "TT+, AQ+")])
