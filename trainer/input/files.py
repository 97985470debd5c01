"""Text from a file, from a saved email, from standard input, or as typed."""

import codecs
import re
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from drills.errors import InputError
from drills.messages import Message, Text, message
from trainer.input.text import MAX_SIZE, quote

_MAX_PATH = 4_096
_THE_FILE = message("The file")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PATH_LIKE = re.compile(
    r"^(?:~?[/\\]|\.\.?[/\\]|[a-z]:[/\\]|file://)"
    r"|\.(?:csv|tsv|txt|json|md|log|dat|hh|xlsx?|ods|pdf|zip)$"
    r"|^[a-z_][\w.-]*[/\\][a-z_][\w./\\-]*$",
    re.IGNORECASE,
)
_LONE_JAPANESE = re.compile(r"(?<![A-Za-z])[\u3000-\u9fff\uff01-\uff5e\uffe5](?![A-Za-z])")

_HEADER = re.compile(rb"From |[A-Za-z][\w-]{0,60}: ")
_MIME = re.compile(rb"^(?:content-type|content-transfer-encoding|mime-version):", re.I | re.M)
_HEADERS_END = re.compile(rb"\n\r?\n")
_LINE_END_TAG = re.compile(r"<(?:br|/p|/div|/tr|/li)\b[^<>]*>", re.IGNORECASE)


def read_source(argument: str) -> str:
    """Standard input for "-", the content of the file that is named, or else the text itself."""
    if argument == "-":
        return _read_standard_input()
    typed = argument.strip()
    if not typed or len(typed) > _MAX_PATH or "\n" in typed:
        return argument
    if find_path(typed) or _PATH_LIKE.search(_unquoted(typed)):
        return read_file(typed)
    return argument


def read_file(path: str | Path) -> str:
    label = quote(_unquoted(str(path)))
    found = find_path(str(path))
    if found is None:
        raise InputError(message("There is no file {file}; check its name and folder.", file=label))
    try:
        if found.is_dir():
            raise InputError(message("{file} is a folder; name a file in it.", file=label))
        _check_size(found.stat().st_size, label)
        with found.open("rb") as file:
            data = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise InputError(
            message("{file} cannot be read: {reason}.", file=label, reason=error.strerror or "")
        ) from None
    return decode(data, label)


def _read_standard_input() -> str:
    try:
        data = sys.stdin.buffer.read(MAX_SIZE + 1)
    except (AttributeError, OSError, ValueError):
        raise InputError(
            message("Standard input is closed; pipe the text in, or name a file.")
        ) from None
    return decode(data, message("Standard input"))


def _unquoted(typed: str) -> str:
    """The path without the quotes that a terminal adds to a dropped file, or PowerShell's "& "."""
    quoted = re.fullmatch(r"(?:& )?(['\"])(.+)\1", typed.strip())
    return quoted[2] if quoted else typed


def find_path(typed: str) -> Path | None:
    """The existing file or folder that is meant, though quoted, escaped or given as a URL."""
    bare = _unquoted(typed)
    spellings = [typed, bare, re.sub(r"\\(.)", r"\1", bare)]
    if bare.startswith("file://"):
        spellings.append(unquote(re.sub(r"^file://(?:/(?=[A-Za-z]:))?", "", bare)))
    for spelling in filter(None, spellings):
        # Typed text may be no legal path at all: too long, or "~" before an unknown user.
        with suppress(OSError, RuntimeError, ValueError):
            path = Path(spelling).expanduser()
            if path.exists():
                return path
    return None


def _check_size(size: int, label: Text) -> None:
    if size > MAX_SIZE:
        raise InputError(
            message(
                "{file} is too large; the limit is {most} MB.", file=label, most=MAX_SIZE // 10**6
            )
        )


def decode(data: bytes, label: Text = _THE_FILE) -> str:
    """The text of a file or a saved email. Error messages call the file `label`."""
    _check_size(len(data), label)
    if refusal := _unsupported_format(data, label):
        raise InputError(refusal)
    if is_email(data):
        return _email_text(data)
    # No detection library is used, because each garbles €, £ or 万 in a short list of figures.
    wide = wide_encoding(data)
    text = data.decode(wide, "replace") if wide else _narrow(data.removeprefix(codecs.BOM_UTF8))
    # partypoker writes a zero byte between hands.
    text = re.sub(r"(?m)^\0+", "", text.rstrip("\0")) if "\0" in text else text
    if "\0" in text or len(re.findall("[\x01-\x08\x0e-\x19]", text[:4096])) > 8:
        raise InputError(message("{file} is not text; save it as plain text or CSV.", file=label))
    return text


def _unsupported_format(data: bytes, file: Text) -> Message | None:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return message(
            "{file} is a workbook or an archive; save the sheet as CSV, or paste its cells.",
            file=file,
        )
    if data.startswith(b"\x1f\x8b"):
        return message("{file} is compressed; unpack it first.", file=file)
    if data.startswith(b"%PDF-"):
        return message("{file} is a PDF; copy its text and paste that.", file=file)
    if data.startswith(b"{\\rtf"):
        return message("{file} is rich text; save it as plain text.", file=file)
    return None


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by the zero byte beside each digit and space.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > max(min(len(data), 4096) // 8, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _narrow(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    with suppress(UnicodeDecodeError):
        text = data.decode("cp932")
        # Western accents decode too, but to rare kanji (lead byte from 0x99) inside Latin words.
        if any(lone[0].encode("cp932")[0] < 0x99 for lone in _LONE_JAPANESE.finditer(text)):
            return text
    # A client may append Windows-1252 hands to a UTF-8 file, so each line decides for itself.
    return "".join(map(_western, data.splitlines(keepends=True)))


def _western(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def is_email(data: bytes) -> bool:
    """Whether this is a saved email. Some sites send summaries and hand histories that way."""
    return bool(_HEADER.match(data) and _MIME.search(_HEADERS_END.split(data[:50_000], 1)[0]))


def _email_text(data: bytes) -> str:
    """The email's plain body and text attachments, or else its HTML without the tags."""
    # These modules are slow to import, and seldom needed.
    from email import message_from_bytes
    from html import unescape

    texts: dict[str, list[str]] = {"text/plain": [], "text/html": []}
    with suppress(RecursionError):
        for part in message_from_bytes(data).walk():
            content = part.get_payload(decode=True)
            if isinstance(content, bytes) and part.get_content_type() in texts:
                try:
                    text = content.decode(part.get_content_charset() or "utf-8")
                except (LookupError, ValueError):
                    text = _narrow(content)
                texts[part.get_content_type()].append(text)
    if texts["text/plain"]:
        return "\n".join(texts["text/plain"])
    return unescape(re.sub(r"<[^<>]*>", "", _LINE_END_TAG.sub("\n", "\n".join(texts["text/html"]))))
