"""Writes a file under a temporary name, and renames it only once it is complete."""

import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from db.errors import write_errors
from db.file.soundness import size_of


@contextmanager
def partial_file(target: Path) -> Iterator[Path]:
    """Yield an empty file beside `target`. It is deleted unless the block renames it."""
    partial = target.parent / f"{target.name}.{uuid.uuid4().hex}.partial"
    try:
        with write_errors(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.touch()
        yield partial
    finally:
        with suppress(OSError):
            partial.unlink()


def sync(path: Path) -> None:
    with path.open("r+b") as written:
        os.fsync(written.fileno())


def write_lines(target: Path, lines: Iterable[str]) -> None:
    """Write a UTF-8 file. An existing file is replaced only if the writing succeeds."""
    with write_errors(target):
        size_of(target)  # This raises for a folder or a device.
        real = Path(os.path.realpath(target))
        with partial_file(real) as partial:
            with partial.open("w", encoding="utf-8", newline="") as file:
                file.writelines(lines)
            sync(partial)
            partial.replace(real)
