"""The player's choices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from engine.mental.lobby import Stage
from engine.mental.methods import Method

SESSION_SIZES = range(1, 201)


@dataclass(frozen=True)
class Settings:
    session_size: int = 12
    method: str = ""
    """Empty means as the course teaches: classic at first, then quick."""
    stages: Sequence[str] = tuple(Stage)
    electives: Mapping[str, bool] = field(default_factory=dict)
    """Those that have been switched on or off, by name."""
    big_blinds: bool = False
    timer: bool = True
    theme: str = "icmdrill-dark"
    language: str = ""
    """Empty means the system's."""
    amounts: str = ""
    """In "thousands" (k, m) or "myriads" (万, 億). Empty means as the language has them."""
    day_turns_at: int = 4
    seen_welcome: bool = False
    seen_tuned: bool = False
    """Set by earlier versions, which went on from classic to tuned."""
    seen_quick: bool = False
    seen_rules: bool = False

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        """A value that makes no sense, or a name from a later version, is passed over."""
        return cls(
            **{
                name: value
                for name, value in stored.items()
                if name in _VALID and _VALID[name](value)
            }
        )

    def changes_since(self, earlier: Self) -> dict[str, Any]:
        return {name: now for name, now in vars(self).items() if now != getattr(earlier, name)}

    def deals_differently(self, other: Self) -> bool:
        dealing = ("session_size", "method", "big_blinds", "electives")
        changed = any(getattr(self, name) != getattr(other, name) for name in dealing)
        return changed or set(self.stages) != set(other.stages)


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _are_stages(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(v in tuple(Stage) for v in value)


_VALID: Mapping[str, Callable[[object], bool]] = {
    "session_size": lambda value: type(value) is int and value in SESSION_SIZES,
    "method": lambda value: value in ("", Method.QUICK, Method.CLASSIC, Method.TUNED),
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
