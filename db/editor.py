"""Saves a window's changes to a record without undoing those made in other windows.

A window reads a record once and may change it hours later. So a save is a three-way merge, as in
version control: what differs between the window's last version and its new one is applied to the
record as it is stored now. Where two windows change the same value, the later save wins.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, Generic, TypeVar

from db.records.collections import Collection
from db.store import Store

T = TypeVar("T")

_ABSENT: Any = object()


class Editor(Generic[T]):
    """Saves one window's changes to a collection. `as_read` has the records as it read them."""

    def __init__(self, store: Store, collection: Collection[T], as_read: Mapping[str, T]) -> None:
        self._store, self._collection = store, collection
        self._bases = dict(as_read)

    def save(self, key: str, mine: T) -> None:
        """Save what has changed in `mine`. If that fails, the record's next save includes it."""
        collection = self._collection
        base = self._bases.get(key, collection.default)

        def merge(stored: T | None) -> T:
            if stored is None:
                return mine
            merged: T = _merge_record(base, mine, stored, collection.linked_keys)
            return merged

        self._store.update(collection, key, merge)
        self._bases[key] = mine


def _merge_record(base: Any, mine: Any, stored: Any, linked_keys: tuple[str, ...]) -> Any:
    """Merge a whole record. A dataclass is merged field by field, and linked keys as one value."""
    if is_dataclass(mine) and not isinstance(mine, type) and base is not None:
        return replace(mine, **_merge(*map(_field_values, (base, mine, stored))))
    if linked_keys and base and any(mine.get(key) != base.get(key) for key in linked_keys):
        base, stored = (_without(linked_keys, version) for version in (base, stored))
    return _merge(base, mine, stored)


def _merge(base: Any, mine: Any, stored: Any) -> Any:
    """Mappings are merged key by key, and lists as sets.

    Anything else, such as a ladder inside a record, is one value: half of one ladder and half of
    another would be neither.
    """
    if stored == base:
        return mine
    if mine == base:
        return stored
    if all(isinstance(version, Mapping) for version in (base, mine, stored)):
        merged = {
            key: _merge(*(version.get(key, _ABSENT) for version in (base, mine, stored)))
            for key in {**stored, **mine}
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if isinstance(mine, list) and isinstance(stored, list) and isinstance(base, list | tuple):
        kept = [item for item in stored if item in mine or item not in base]
        added = [item for item in mine if item not in base and item not in stored]
        # Two windows can each remove half of a list that neither would have left empty.
        return kept + added or mine
    return mine


def _field_values(record: Any) -> dict[str, object]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _without(keys: tuple[str, ...], record: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in record.items() if key not in keys}
