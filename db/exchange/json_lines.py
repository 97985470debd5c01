"""Reads JSON Lines as editors and shells really save them."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import BinaryIO, cast

from db.records.strict_json import LARGEST_WHOLE, TOO_DEEP, RecordError
from drills.errors import InputError
from drills.messages import message

MAX_BYTES = 1_000_000_000
MAX_LINE = 50_000_000

# A decoding error names a byte in a buffer, so bad bytes become a NUL that names their line.
_MARK = "icmdrill-mark"
codecs.register_error(_MARK, lambda error: ("\0", cast(UnicodeDecodeError, error).end))

_PADDING = " \t\n\x1a\ufeff\u00a0\u200b"
_OTHER_FILES = {
    b"SQLite format 3": message(
        "This is a database, not an export. `icmdrill restore FILE` puts it in use, and "
        "`icmdrill export --db FILE` turns it into an export that can be merged."
    ),
    b"\x1f\x8b": message("This file is compressed; unpack it first."),
    b"PK\x03\x04": message("This file is an archive or a workbook, not an export."),
}


class _Source(io.RawIOBase):
    """A stream, which may be a pipe, with its first bytes on show and its length limited."""

    def __init__(self, stream: BinaryIO) -> None:
        if stream.seekable():
            start = stream.tell()
            _check_size(stream.seek(0, io.SEEK_END) - start)
            stream.seek(start)
        self.head = stream.read(16)
        self._stream, self._sent = stream, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self.head[self._sent :][: len(buffer)] or self._stream.read(len(buffer))
        self._sent += len(data)
        _check_size(self._sent)
        buffer[: len(data)] = data
        return len(data)


def numbered_lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. Bytes that don't decode are left for `parse` to refuse."""
    source = _Source(stream)
    for signature, advice in _OTHER_FILES.items():
        if source.head.startswith(signature):
            raise InputError(advice)
    text = io.TextIOWrapper(io.BufferedReader(source), json.detect_encoding(source.head), _MARK)
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
        if len(line) > MAX_LINE:
            raise InputError(
                message(
                    "Line {line} is too long; the limit is {limit} characters.",
                    line=number,
                    limit=MAX_LINE,
                )
            )
        if content := line.strip(_PADDING):
            yield number, content


def parse(line: str) -> object:
    if "\0" in line:
        raise RecordError(message("It holds bytes that are not text; save the file as UTF-8."))
    try:
        return json.loads(line, parse_int=_whole)
    except json.JSONDecodeError as error:
        raise RecordError(
            message("It is not a whole JSON row; see column {column}.", column=error.colno)
        ) from None
    except RecursionError:
        raise RecordError(TOO_DEEP) from None


def _whole(digits: str) -> float:
    """Some tools write a large float with all its digits."""
    return int(digits) if abs(float(digits)) < LARGEST_WHOLE else float(digits)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            message("The file is too large; the limit is {limit} MB.", limit=MAX_BYTES // 10**6)
        )
