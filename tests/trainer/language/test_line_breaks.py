"""Japanese wraps between characters, by its own rules, in printed rows and on the screen."""

import textwrap

import pytest
from rich.cells import cell_len
from textual.content import Content

import trainer.app.shell  # noqa: F401 - importing it patches Textual's line breaking
from trainer.app.views.text import wrap

JAPANESE = (
    "バブルでは BF が 1.5 を超え、「ショートスタック」（845万チップ）はコールしにくい。"
    "カバーされている相手には、RP ≈ 20 × (BF − 1) 。本当ですか？プライズは1位がいちばん大きい。"
)
ENGLISH = "On the bubble, a short stack (8.45m chips) calls less: RP ≈ 20 × (BF − 1) or so."


def on_screen(text, width):
    return [line.plain.rstrip() for line in Content(text).wrap(width)]


@pytest.mark.parametrize("wrapping", [wrap, on_screen])
@pytest.mark.parametrize("width", range(12, 60, 3))
def test_japanese_fills_its_lines_and_keeps_its_punctuation(wrapping, width):
    lines = wrapping(JAPANESE, width)
    assert "".join(lines).replace(" ", "") == JAPANESE.replace(" ", "")
    assert all(width - 11 <= cell_len(line) <= width for line in lines[:-1])
    assert not [line for line in lines if line[0] in "、。」）？ーョッ万位" or line[-1] in "「（"]


@pytest.mark.parametrize("wrapping", [wrap, on_screen])
def test_english_still_breaks_at_spaces(wrapping):
    for width in range(10, 60):
        assert wrapping(ENGLISH, width) == textwrap.wrap(ENGLISH, width)
