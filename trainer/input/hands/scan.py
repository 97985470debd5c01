"""Streaming the hands in files, folders and zip archives, a chunk at a time."""

import codecs
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from io import IncrementalNewlineDecoder
from pathlib import Path
from typing import IO, NamedTuple

from drills.errors import InputError
from drills.messages import Message, message
from trainer.input.emails import is_email
from trainer.input.files import decode, find_path, wide_encoding
from trainer.input.hands import archives
from trainer.input.hands.findings import DamagedFile, Finding, Progress
from trainer.input.hands.scanner import Scanner
from trainer.input.text import MAX_SIZE
from trainer.language.characters import printable

CHUNK = 2**18


class _File(NamedTuple):
    path: Path
    size: int


def scan_paths(paths: Iterable[str | Path]) -> Generator[Finding, None, None]:
    """Whatever the paths hold, in the order found. Bad input is a finding, never an error.

    To stop early, leave the loop and close the generator. `Progress` comes at least
    once for each file and each `CHUNK` of text, so a loop is never kept waiting for long.
    """
    files: list[_File] = []
    for listed in _list(paths):
        if isinstance(listed, _File):
            files.append(listed)
        else:
            yield listed
    scanner = Scanner()
    done, total = 0, sum(file.size for file in files)
    yield Progress(done, total)
    for path, size in files:
        source = printable(str(path))
        try:
            with path.open("rb") as file:
                position: Callable[[], int] = file.tell if file.seekable() else int
                reached = 0
                for finding in _scan_file(scanner, source, file, archives.Allowance(), depth=1):
                    if finding is None:
                        reached = max(reached, min(position(), size))
                    yield finding or Progress(done + reached, total)
        except OSError as error:
            yield DamagedFile(source, _unreadable(error))
        done += size
        yield Progress(done, total)
    yield from scanner.unfinished()


def _scan_file(
    scanner: Scanner, source: str, file: IO[bytes], allowance: archives.Allowance, depth: int
) -> Iterator[Finding | None]:
    try:
        start = archives.read(file, CHUNK)
        if not start:
            raise InputError(message("The file is empty; export it again."))
        if not archives.is_archive(source, start):
            yield from scanner.scan(source, _text(start, file))
            return
        archive = archives.open_archive(file, allowance, depth)
    except InputError as error:
        yield DamagedFile(source, error.message)
        return
    with archive:
        for member in sorted(archive.infolist(), key=lambda member: member.header_offset):
            if member.filename.endswith("/") or any(map(_is_hidden, member.filename.split("/"))):
                continue
            name = f"{source}/{printable(member.filename)}"
            try:
                with archives.open_member(archive, member) as inner:
                    yield from _scan_file(scanner, name, inner, allowance, depth + 1)
            except InputError as error:
                yield DamagedFile(name, error.message)


def _text(data: bytes, file: IO[bytes]) -> Iterator[str]:
    """The file in chunks, of which `data` is the first."""
    if is_email(data):
        yield decode(data + archives.read(file, MAX_SIZE))
        return
    if encoding := wide_encoding(data):
        characters = codecs.getincrementaldecoder(encoding)("replace")
        decoder = IncrementalNewlineDecoder(characters, translate=True)
        while data:
            yield decoder.decode(data)
            data = archives.read(file, CHUNK)
        return
    # A client that crashes can leave a run of zero bytes in a file that is otherwise sound.
    while data:
        more = archives.read(file, CHUNK)
        # In no encoding is either of these bytes the half of a character.
        end = (max(data.rfind(b"\n"), data.rfind(b">")) + 1 if more else 0) or len(data)
        yield decode(data[:end].replace(b"\0", b""))
        data = data[end:] + more


def _list(paths: Iterable[str | Path]) -> Iterator[_File | DamagedFile]:
    for typed in paths:
        path = find_path(str(typed))
        if path is None:
            missing = message("There is no such file or folder; check its name.")
            yield DamagedFile(printable(str(typed)), missing)
        else:
            yield from _files_in(path)


def _files_in(top: Path) -> Iterator[_File | DamagedFile]:
    """In order of name. A link to a folder is followed, but no folder is listed twice."""
    to_list, listed = [top], set()
    while to_list:
        path = to_list.pop()
        try:
            if not path.is_dir():
                size = path.stat().st_size
                # A pipe may never be written to, so it is read only if it was named itself.
                if path.is_file() or (path is top and path.is_fifo()):
                    yield _File(path, size)
                elif path is top:
                    yield DamagedFile(printable(str(path)), message("It is not a file."))
            elif (real := os.path.realpath(path)) not in listed:
                listed.add(real)
                inside = (entry for entry in path.iterdir() if not _is_hidden(entry.name))
                to_list += sorted(inside, reverse=True)
        except OSError as error:
            yield DamagedFile(printable(str(path)), _unreadable(error))


def _is_hidden(name: str) -> bool:
    is_dotted = name.startswith(".") and name not in (".", "..")
    return is_dotted or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _unreadable(error: OSError) -> Message:
    return message("It cannot be read: {cause}.", cause=error.strerror or type(error).__name__)
