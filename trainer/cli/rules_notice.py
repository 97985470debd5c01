"""The notice on poker rooms' rules, which comes before a player's first lookup of any kind."""

from contextlib import suppress

import click

from db.errors import StoreError
from db.store import Store
from drills.study.settings import Settings
from trainer.app.views.introductions import ROOM_RULES
from trainer.app.views.text import wrap
from trainer.language.words import say

_WIDTH = 78


def give_rules_notice(store: Store) -> Settings:
    """Gives it if it is due, and returns the settings.

    A lookup works whatever state the database is in; then the notice is simply repeated.
    """
    settings = Settings()
    with suppress(StoreError):
        settings = Settings.read(store.settings())
    if not settings.seen_rules:
        click.echo("\n".join(wrap(say(ROOM_RULES), _WIDTH)) + "\n", err=True)
        with suppress(StoreError):
            store.set_setting("seen_rules", True)
    return settings
