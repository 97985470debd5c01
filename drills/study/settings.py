"""The player's settings, with their defaults and valid values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from drills.methods import METHODS
from drills.tournament.formats import Format
from engine.mental.lobby import Stage

SESSION_SIZES = range(1, 201)


@dataclass(frozen=True)
class Settings:
    session_size: int = 12
    method: str = ""
    """Empty means the course's order: classic at first, then quick."""
    formats: Sequence[str] = ()
    """The formats that the player plays. It is empty until they have been asked."""
    stages: Sequence[str] = tuple(Stage)
    electives: Mapping[str, bool] = field(default_factory=dict)
    """Whether each elective is on, for those that the player has switched on or off."""
    big_blinds: bool = False
    timer: bool = True
    """With the clock off, no time is shown and speed does not count."""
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
    seen_guessing: bool = False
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
        dealing = ("session_size", "method", "big_blinds", "electives", "timer")
        changed = any(getattr(self, name) != getattr(other, name) for name in dealing)
        return changed or self.played != other.played or set(self.stages) != set(other.stages)

    @property
    def played(self) -> list[Format]:
        """The formats to deal. Until the player is asked, they are all but the rarest."""
        usual: list[Format] = [each for each in Format if each is not Format.MYSTERY]
        return [each for each in Format if each in self.formats] or usual


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _some_of(choices: type[StrEnum]) -> Callable[[object], bool]:
    def is_valid(value: object) -> bool:
        return isinstance(value, list) and bool(value) and all(v in tuple(choices) for v in value)

    return is_valid


_VALIDATORS: Mapping[str, Callable[[object], bool]] = {
    "session_size": lambda value: type(value) is int and value in SESSION_SIZES,
    "method": lambda value: value in ("", *METHODS),
    "formats": _some_of(Format),
    "stages": _some_of(Stage),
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
    "seen_guessing": _is_flag,
    "seen_rules": _is_flag,
}
