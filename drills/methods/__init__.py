"""The mental methods that a player can drill by, each as one object."""

from collections.abc import Mapping

from drills.messages import Text, message
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.questions.question import Problem
from engine.mental.methods import MethodName

METHODS: Mapping[str, Method] = {method.name: method for method in (QUICK, CLASSIC, TUNED)}

_TITLES: Mapping[str, Text] = {
    **{name: method.title for name, method in METHODS.items()},
    MethodName.FULL: message("full"),
    MethodName.FITTED: message("fitted"),
}
"""The last two have no D to drill: one works from equities, and the lookup fits the other."""


def chosen_method(name: str = "") -> Method:
    """The method that a player's setting or flag names, or quick if it names none with a D."""
    return METHODS.get(name, QUICK)


def method_of(problem: Problem) -> Method:
    """The method that a problem is asked by. The earliest ones name none, and used classic."""
    return METHODS.get(problem.method, CLASSIC)


def method_title(name: str) -> Text:
    """The log may name a method that this version lacks, and then the name is shown."""
    return _TITLES.get(name, name)
