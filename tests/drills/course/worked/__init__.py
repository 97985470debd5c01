"""For every skill, spots whose answers are worked out without the engine."""

from importlib import import_module
from pkgutil import iter_modules

WORKED = [
    case
    for module in iter_modules(__path__)
    for case in getattr(import_module(f"{__name__}.{module.name}"), "CASES", ())
]
