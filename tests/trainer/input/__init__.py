import re
from contextlib import contextmanager
from pathlib import Path

import pytest

from drills.errors import InputError
from trainer.input.amounts import Quantity
from trainer.input.files import read_file
from trainer.input.ladders.reader import read_payouts
from trainer.language.words import say

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return read_file(SAMPLES / name)


@contextmanager
def refused(pattern):
    """Like `pytest.raises`, matching what the player would read."""
    with pytest.raises(InputError) as refusal:
        yield
    assert re.search(pattern, say(refusal.value.message))


def read_ladder(text, *, pool=None, structure=None):
    pool = None if pool is None else Quantity(pool)
    return read_payouts(text, pool=pool, structure=structure).ladder
