"""Zip archives, opened only within limits that no site's export comes near."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import SEEK_END, BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from drills.errors import InputError
from drills.messages import message

MAX_MEMBERS = 50_000
MAX_UNPACKED = 2_000_000_000
MAX_RATIO = 500
MAX_DEPTH = 2
MAX_INNER_SIZE = 100_000_000

_ANY_RATIO_BELOW = 10_000_000
_INDEX_ENTRY_SIZE = 500
_END = b"PK\x05\x06"
_END_RECORD = struct.Struct("<10xHI")
_ENCRYPTED = 0x1
_DOCUMENTS = (".xlsx", ".ods", ".docx", ".odt", ".numbers")


def is_archive(name: str, start: bytes) -> bool:
    return start.startswith((b"PK\x03\x04", _END)) and not name.lower().endswith(_DOCUMENTS)


@dataclass
class Allowance:
    """What an archive may still hold, counting the archives inside it."""

    members: int = MAX_MEMBERS
    unpacked: int = MAX_UNPACKED


def open_archive(file: IO[bytes], allowance: Allowance, depth: int) -> ZipFile:
    """Judged by its index alone: `zipfile` never unpacks more than the index declares."""
    if depth > MAX_DEPTH:
        raise InputError(
            message("Archives are nested past the limit of {limit}; unpack it.", limit=MAX_DEPTH)
        )
    with _unpacking():
        if depth > 1:
            file = _in_memory(file)
        size = file.seek(0, SEEK_END)
        _check_index(file, size)
        archive = ZipFile(file)
    unpacked = sum(member.file_size for member in archive.infolist())
    allowance.members -= len(archive.infolist())
    allowance.unpacked -= unpacked
    if allowance.members < 0:
        raise _too_many_members()
    if allowance.unpacked < 0 or unpacked > max(MAX_RATIO * size, _ANY_RATIO_BELOW):
        raise InputError(
            message(
                "The archive unpacks past the limit of {megabytes} MB, or {ratio} times its size.",
                megabytes=MAX_UNPACKED // 10**6,
                ratio=MAX_RATIO,
            )
        )
    return archive


def open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & _ENCRYPTED:
        raise InputError(message("The file needs a password; unpack it first."))
    # With the other methods, one short read may unpack any number of bytes.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError(message("The file is packed in an unusual way; unpack it first."))
    with _unpacking():
        return archive.open(member)


def read(file: IO[bytes], size: int) -> bytes:
    """From a plain file, or from a member of an archive, which may prove to be damaged."""
    with _unpacking():
        return file.read(size)


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    # `zipfile` has no one error for bad bytes: a wild offset or name gives a ValueError.
    except (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error):
        raise InputError(message("The archive is damaged; export it again.")) from None


def _in_memory(member: IO[bytes]) -> IO[bytes]:
    """Seeking back in a member would unpack it from its start each time."""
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
    """`zipfile` would load a huge index whole before it could be counted."""
    file.seek(max(size - 2**16 - 22, 0))
    tail = file.read()
    end = tail.rfind(_END)
    if end >= 0 and len(tail) - end >= _END_RECORD.size:
        members, index_size = _END_RECORD.unpack_from(tail, end)
        # All ones says that the true figure is in a wider record, which any archive may use.
        if members == 0xFFFF or index_size == 0xFFFFFFFF:
            members, index_size = _wide_counts(tail, end) or (members, index_size)
        if members > MAX_MEMBERS or index_size > MAX_MEMBERS * _INDEX_ENTRY_SIZE:
            raise _too_many_members()


def _wide_counts(tail: bytes, end: int) -> tuple[int, int] | None:
    wide = tail.rfind(b"PK\x06\x06", 0, max(end - 48, 0))
    return struct.unpack_from("<32xQQ", tail, wide) if wide >= 0 else None


def _too_many_members() -> InputError:
    return InputError(
        message("The archive is past the limit of {limit} files; unpack it.", limit=MAX_MEMBERS)
    )
