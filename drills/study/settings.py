"""The player's settings, with their defaults and valid values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from drills.methods import METHODS
from engine.mental.lobby import Stage

SESSION_SIZES = range(1, 201)


@dataclass(frozen=True)
class Settings:
    session_size: int = 12
    method: str = ""
    """Empty means the course's order: classic at first, then quick."""
    stages: Sequence[str] = tuple(Stage)
    electives: Mapping[str, bool] = field(default_factory=dict)
    """Whether each elective is on, for those that the player has switched on or off."""
    big_blinds: bool = False
    timer: bool = True
    theme: str = "icmdrill-dark"
    language: str = ""
    """Empty means the system's language."""
    amounts: str = ""
    """Either "thousands" (k, m) or "myriads" (万, 億). Empty means the language's custom."""
    day_turns_at: int = 4
    """The hour at which a new study day begins."""
    seen_welcome: bool = False
    seen_tuned: bool = False
    """Only earlier versions set this. Their course went on from classic to tuned."""
    seen_quick: bool = False
    seen_rules: bool = False

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        """The stored settings, ignoring any invalid value or name from a later version."""
        return cls(
            **{
                name: value
                for name, value in stored.items()
                if name in _VALIDATORS and _VALIDATORS[name](value)
            }
        )

    def changes_since(self, earlier: Self) -> dict[str, Any]:
        return {name: now for name, now in vars(self).items() if now != getattr(earlier, name)}

    def deals_differently(self, other: Self) -> bool:
        """Whether the two differ in a setting that affects which questions are asked."""
        dealing = ("session_size", "method", "big_blinds", "electives")
        changed = any(getattr(self, name) != getattr(other, name) for name in dealing)
        return changed or set(self.stages) != set(other.stages)


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _are_stages(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(v in tuple(Stage) for v in value)


_VALIDATORS: Mapping[str, Callable[[object], bool]] = {
    "session_size": lambda value: type(value) is int and value in SESSION_SIZES,
    "method": lambda value: value in ("", *METHODS),
    "stages": _are_stages,
    "electives": lambda value: isinstance(value, dict) and all(map(_is_flag, value.values())),
    "big_blinds": _is_flag,
    "timer": _is_flag,
    "theme": lambda value: isinstance(value, str),
    "language": lambda value: isinstance(value, str),
    "amounts": lambda value: value in ("", "thousands", "myriads"),
    "day_turns_at": lambda value: type(value) is int and value in range(24),
    "seen_welcome": _is_flag,
    "seen_tuned": _is_flag,
    "seen_quick": _is_flag,
    "seen_rules": _is_flag,
}
