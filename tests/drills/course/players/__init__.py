"""A player for each lesson, who reads the screen and keeps two digits of every result.

They share no arithmetic and no constant with the skills. A BF keeps two digits of BF − 1.
A skill's player is the function of its name, in the file named after the skill's file or folder.
"""

from importlib import import_module

from drills.course.catalogue import SKILLS


def follow_the_lesson(see, skill):
    """The guesses, in the order of the fields on screen."""
    module = type(SKILLS[skill]).__module__
    group = module.removeprefix("drills.course.").removeprefix("electives.").split(".")[0]
    player = getattr(import_module(f"{__name__}.{group}"), skill.replace("-", "_"))
    return player(see)
