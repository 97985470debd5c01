"""The product's words for stages, cards and steps, so that every screen uses the same ones."""

from drills.notation import points
from drills.questions.study_card import StudyCard
from engine.mental.stages import Stage

WHEN = {
    Stage.EARLY: "early on",
    Stage.APPROACH: "approaching the money",
    Stage.BUBBLE: "on the bubble",
    Stage.CASHED: "just in the money",
    Stage.DEEP: "deep in the money",
    Stage.LAST_TABLES: "at the last tables",
    Stage.FINAL_TABLE: "at the final table",
    Stage.SHORT_HANDED: "short-handed",
    Stage.SIT_AND_GO: "in a sit and go",
    Stage.SATELLITE: "in a satellite",
}

_STEPS = {"d": "D", "bf": "BF", "rp": "RP", "at-stake": "ΔX", "average-prize": "Pavg"}


def card_name(card: StudyCard) -> str:
    return f"{'saved spot' if card.saved_spot else card.skill} {WHEN[card.stage]}"


def step_name(key: str) -> str:
    return _STEPS.get(key, key)


def lean(miss: float) -> str:
    """A signed miss in RP, as a player would say it.

    >>> lean(-3.04), lean(0.5)
    ('3.0 points too loose', '0.50 points too tight')
    """
    return f"{points(abs(miss))} points too {'loose' if miss < 0 else 'tight'}"


def sentence(text: str) -> str:
    """A message from the engine or a reader, with a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
