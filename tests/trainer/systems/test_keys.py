"""Every action has a key that reaches the app, in any terminal and with Japanese input on."""

import pkgutil
import re
import sys
from collections import defaultdict
from dataclasses import replace
from importlib import import_module

import pytest
from textual.binding import Binding
from textual.dom import DOMNode

import trainer
from drills.messages import message
from drills.questions.steps import ChoiceStep
from tests.drills.course.trials import skill_trials
from tests.trainer.app.driver import playing, practice, run_async
from trainer.app.navigation import ALTERNATIVE_KEYS, Start
from trainer.input.answers import read_choice

# VS Code's default terminal.integrated.commandsToSkipShell, and the start of its chords.
KEPT_BY_VS_CODE = {*(f"ctrl+{key}" for key in "efgjkpqv"), "f1", "f3", "f5", "f6", "f10", "f11"}
# Without the kitty protocol, these are backspace, tab and enter, or just the unmodified key.
LOST_IN_ANY_TERMINAL = {
    *("ctrl+h", "ctrl+i", "ctrl+m", "ctrl+enter", "shift+enter", "ctrl+tab"),
    *(f"ctrl+{digit}" for digit in range(10)),
}


def our_bindings():
    """The bindings of each class that declares any."""
    for module in pkgutil.walk_packages(trainer.__path__, "trainer."):
        for each in vars(import_module(module.name)).values():
            is_ours = isinstance(each, type) and each.__module__ == module.name
            if is_ours and issubclass(each, DOMNode) and "BINDINGS" in vars(each):
                yield each.__name__, [*Binding.make_bindings(each.BINDINGS)]


def out_of_reach(bindings):
    keys = defaultdict(set)
    for binding in bindings:
        keys[binding.action].add(ALTERNATIVE_KEYS.get(binding.key, binding.key))
    return [action for action in keys if keys[action] <= KEPT_BY_VS_CODE | LOST_IN_ANY_TERMINAL]


def test_every_action_has_a_key_that_arrives():
    found = list(our_bindings())
    assert {"TrainerApp", "DrillPage", "LookupPage"} <= {name for name, _ in found}
    assert [(name, lost) for name, bindings in found if (lost := out_of_reach(bindings))] == []
    assert out_of_reach([Binding("ctrl+k", "find"), Binding("ctrl+g", "hint")]) == ["find"]


def test_no_alternative_key_is_bound_to_something_else():
    taken = set(ALTERNATIVE_KEYS.values()) - {"ctrl+c"}
    assert [name for name, bindings in our_bindings() if taken & {b.key for b in bindings}] == []


@run_async
async def test_in_vs_code_the_alternative_keys_are_shown_and_work(store, monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "vscode")
    async with playing(store, practice()) as player:
        await player.sees("F8 Hint", "F9 Learn")
        await player.press("f8")
        await player.sees("BF = ")
        await player.press("f9")
        await player.sees("Drill it")
        await player.press("f12", *"zzzz")
        await player.sees("No matches found")
        await player.press("enter")
        await player.sees("Drill it", "[Learn]")


@pytest.mark.parametrize(("tmux", "shown"), [("", "^b Ladder"), ("socket,1,0", "alt+l Ladder")])
@run_async
async def test_alt_l_chooses_a_ladder_and_is_shown_in_tmux(store, monkeypatch, tmux, shown):
    monkeypatch.setenv("TMUX", tmux)
    store.set_setting("seen_rules", True)
    async with playing(store, Start(page="lookup")) as player:
        await player.sees(shown, "^g Table", "? Help")
        await player.press("alt+l")
        await player.sees("online-236", "Close")
        assert player.app.screen.is_modal


@run_async
async def test_a_full_width_letter_is_a_key_too(store):
    async with playing(store, practice()) as player:
        await player.sees("Submit")
        player.send("８", "万")
        await player.sees("８万")
        await player.press("f9")
        await player.sees("Drill it")
        player.send("ｄ")
        await player.sees("Submit")


@pytest.mark.parametrize(("typed", "choice"), [("１", 0), ("２", 1), ("ｃ", 0), ("Ｆ", 1)])
def test_a_full_width_choice(typed, choice):
    steps = skill_trials("call", 1)[0].question.steps
    step = next(each for each in steps if isinstance(each, ChoiceStep))
    call_or_fold = replace(step, choices=(message("Call"), message("Fold")))
    assert read_choice(typed, call_or_fold) == choice


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_the_terminal_is_not_asked_for_the_kitty_protocol(store):
    from tests.benchmarks import terminal

    with terminal.App(store.path, store.clock(), "drill") as app:
        assert app.shows(terminal.QUESTION)
    assert b"\x1b[?1049h" in app.drawn
    assert not re.search(rb"\x1b\[>\d+u", app.drawn)
