"""One file for each site. A new file that defines `SITE` is all that another site needs."""

from importlib import import_module
from pkgutil import iter_modules

from trainer.input.hands.site import Site

SITES: tuple[Site, ...] = tuple(
    import_module(f"{__name__}.{module.name}").SITE for module in iter_modules(__path__)
)
