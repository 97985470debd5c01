"""Reading the hands in files, folders and zip archives, a chunk at a time."""

import codecs
import os
import struct
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import SEEK_END, BytesIO, IncrementalNewlineDecoder
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from drills.errors import InputError
from drills.messages import Message, message
from trainer.input.files import decode, find_path, is_email, wide_encoding
from trainer.input.hands.reader import DamagedFile, Progress, Scanner, ScanResult
from trainer.input.text import MAX_SIZE
from trainer.language.characters import printable

CHUNK = 2**18
MAX_ZEROS = 20_000_000

# No site's export comes near these limits on zip archives.
MAX_MEMBERS = 50_000
MAX_UNPACKED = 2_000_000_000
MAX_RATIO = 500
MAX_DEPTH = 2
MAX_INNER_SIZE = 100_000_000

_RATIO_EXEMPT_SIZE = 10_000_000
_INDEX_ENTRY_SIZE = 500
_END_SIGNATURE = b"PK\x05\x06"
_END_RECORD = struct.Struct("<10xHI")
_ENCRYPTED = 0x1
_DOCUMENTS = (".xlsx", ".ods", ".docx", ".odt", ".numbers")


@dataclass
class _ArchiveBudget:
    """How many more files and unpacked bytes an archive may hold, with the archives inside it."""

    members: int = MAX_MEMBERS
    unpacked: int = MAX_UNPACKED


class _File(NamedTuple):
    path: Path
    size: int


def scan_paths(paths: Iterable[str | Path]) -> Generator[ScanResult, None, None]:
    """Yields whatever the paths hold, in order. Bad input is yielded as a result, never raised.

    To stop early, leave the loop and close the generator. `Progress` comes at least
    once for each file and each `CHUNK` of text, so a loop is never kept waiting for long.
    """
    files: list[_File] = []
    for listed in _list_files(paths):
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
                for result in _scan_file(scanner, source, file, _ArchiveBudget(), depth=1):
                    if result is None:
                        reached = max(reached, min(position(), size))
                    yield result or Progress(done + reached, total)
        except OSError as error:
            yield DamagedFile(source, _unreadable(error))
        done += size
        yield Progress(done, total)
    yield from scanner.unfinished()


def _scan_file(
    scanner: Scanner, source: str, file: IO[bytes], budget: _ArchiveBudget, depth: int
) -> Iterator[ScanResult | None]:
    try:
        start = _read(file, CHUNK)
        if not start:
            raise InputError(message("The file is empty; export it again."))
        if len(start) < CHUNK and not start.strip(b"\0"):
            raise _only_zeros()
        if not _is_archive(source, start):
            yield from scanner.scan(source, _text_chunks(start, file))
            return
        archive = _open_archive(file, budget, depth)
    except InputError as error:
        yield DamagedFile(source, error.message)
        return
    with archive:
        for member in sorted(archive.infolist(), key=lambda member: member.header_offset):
            if member.filename.endswith("/") or any(map(_is_hidden, member.filename.split("/"))):
                continue
            name = f"{source}/{printable(member.filename)}"
            try:
                with _open_member(archive, member) as inner:
                    yield from _scan_file(scanner, name, inner, budget, depth + 1)
            except InputError as error:
                yield DamagedFile(name, error.message)


def _text_chunks(data: bytes, file: IO[bytes]) -> Iterator[str]:
    """The file's text, a chunk at a time. `data` is the first chunk, which was already read."""
    if is_email(data):
        yield decode(data + _read(file, MAX_SIZE))
        return
    rest = _later_chunks(file)
    if encoding := wide_encoding(data):
        characters = codecs.getincrementaldecoder(encoding)("replace")
        decoder = IncrementalNewlineDecoder(characters, translate=True)
        while data:
            yield decoder.decode(data)
            data = next(rest, b"")
        return
    # A client that crashes can leave a run of zero bytes in a file that is otherwise sound.
    while data:
        more = next(rest, b"")
        # Neither of these bytes can be part of a longer character, so it is safe to split there.
        end = (max(data.rfind(b"\n"), data.rfind(b">")) + 1 if more else 0) or len(data)
        yield decode(data[:end].replace(b"\0", b""))
        data = data[end:] + more


def _later_chunks(file: IO[bytes]) -> Iterator[bytes]:
    zeros = 0
    while data := _read(file, CHUNK):
        zeros = zeros + len(data) if data == bytes(len(data)) else 0
        if zeros > MAX_ZEROS:
            raise _only_zeros()
        yield data


def _only_zeros() -> InputError:
    return InputError(message("The file has zero bytes where its text should be; export it again."))


def _list_files(paths: Iterable[str | Path]) -> Iterator[_File | DamagedFile]:
    for typed in paths:
        path = find_path(str(typed))
        if path is None:
            missing = message("There is no such file or folder; check its name.")
            yield DamagedFile(printable(str(typed)), missing)
        else:
            yield from _files_in(path)


def _files_in(top: Path) -> Iterator[_File | DamagedFile]:
    """The files under a path, by name. Links are followed, but no folder is listed twice."""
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


def _is_archive(name: str, start: bytes) -> bool:
    return start.startswith((b"PK\x03\x04", _END_SIGNATURE)) and not name.lower().endswith(
        _DOCUMENTS
    )


def _open_archive(file: IO[bytes], budget: _ArchiveBudget, depth: int) -> ZipFile:
    """Opens an archive if its index is within the limits. `zipfile` unpacks no more than that."""
    if depth > MAX_DEPTH:
        raise InputError(
            message("Archives are nested past the limit of {limit}; unpack it.", limit=MAX_DEPTH)
        )
    with _reporting_damage():
        if depth > 1:
            file = _in_memory(file)
        size = file.seek(0, SEEK_END)
        _check_index(file, size)
        archive = ZipFile(file)
    unpacked = sum(member.file_size for member in archive.infolist())
    budget.members -= len(archive.infolist())
    budget.unpacked -= unpacked
    if budget.members < 0:
        raise _too_many_members()
    if budget.unpacked < 0 or unpacked > max(MAX_RATIO * size, _RATIO_EXEMPT_SIZE):
        raise InputError(
            message(
                "The archive unpacks past the limit of {megabytes} MB, or {ratio} times its size.",
                megabytes=MAX_UNPACKED // 10**6,
                ratio=MAX_RATIO,
            )
        )
    return archive


def _open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & _ENCRYPTED:
        raise InputError(message("The file needs a password; unpack it first."))
    # With the other methods, one short read may unpack any number of bytes.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError(message("The file is packed in an unusual way; unpack it first."))
    with _reporting_damage():
        return archive.open(member)


def _read(file: IO[bytes], size: int) -> bytes:
    """Reads from a plain file, or from a member of an archive, which may prove to be damaged."""
    with _reporting_damage():
        return file.read(size)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    # `zipfile` raises many kinds of error for damage. A bad offset or name is a ValueError.
    except (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error):
        raise InputError(message("The archive is damaged; export it again.")) from None


def _in_memory(member: IO[bytes]) -> IO[bytes]:
    """A copy of an inner archive in memory, since each seek back would unpack it again."""
    member.seek(0)
    data = member.read(MAX_INNER_SIZE + 1)
    if len(data) > MAX_INNER_SIZE:
        raise InputError(
            message(
                "The inner archive is past the limit of {megabytes} MB; unpack it.",
                megabytes=MAX_INNER_SIZE // 10**6,
            )
        )
    return BytesIO(data)


def _check_index(file: IO[bytes], size: int) -> None:
    """Refuses a huge index before `zipfile` loads all of it."""
    file.seek(max(size - 2**16 - 22, 0))
    tail = file.read()
    end = tail.rfind(_END_SIGNATURE)
    if end >= 0 and len(tail) - end >= _END_RECORD.size:
        members, index_size = _END_RECORD.unpack_from(tail, end)
        # These maximum values mean that the real counts are in a Zip64 record.
        if members == 0xFFFF or index_size == 0xFFFFFFFF:
            members, index_size = _zip64_counts(tail, end) or (members, index_size)
        if members > MAX_MEMBERS or index_size > MAX_MEMBERS * _INDEX_ENTRY_SIZE:
            raise _too_many_members()


def _zip64_counts(tail: bytes, end: int) -> tuple[int, int] | None:
    record = tail.rfind(b"PK\x06\x06", 0, max(end - 48, 0))
    return struct.unpack_from("<32xQQ", tail, record) if record >= 0 else None


def _too_many_members() -> InputError:
    return InputError(
        message("The archive is past the limit of {limit} files; unpack it.", limit=MAX_MEMBERS)
    )
