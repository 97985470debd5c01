import copy
import pickle

import pytest

from engine import hand_equity
from engine.errors import ArgumentError

SENTENCE = (
    "can't read “{oops}” in the range: "
    "write hands like 22+, A2s+, KTo-K8o, AhKh, KQo:0.5 or top 15%"
)


@pytest.mark.parametrize(
    "duplicate",
    [lambda error: error, copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))],
    ids=["original", "copy", "deepcopy", "pickle"],
)
def test_an_error_holds_its_finished_sentence_even_when_a_value_has_braces(duplicate):
    with pytest.raises(ArgumentError) as raised:
        hand_equity("{oops}", "AA")
    raised.value.add_note("in the first range")
    error = duplicate(raised.value)
    assert (str(error), error.args) == (SENTENCE, (SENTENCE,))
    assert repr(error) == f"ArgumentError({SENTENCE!r})"
    assert error.template == SENTENCE.replace("{oops}", "{item}")
    assert (error.values, error.__notes__) == ({"item": "{oops}"}, ["in the first range"])
