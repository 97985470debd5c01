"""The text of a saved email, which is how some rooms send summaries and hand histories."""

import re
from collections.abc import Callable
from contextlib import suppress

_HEADER = re.compile(rb"From |[A-Za-z][\w-]{0,60}: ")
_MIME = re.compile(rb"^(?:content-type|content-transfer-encoding|mime-version):", re.I | re.M)
_HEADERS_END = re.compile(rb"\n\r?\n")
_LINE_END_TAG = re.compile(r"<(?:br|/p|/div|/tr|/li)\b[^<>]*>", re.IGNORECASE)


def is_email(data: bytes) -> bool:
    return bool(_HEADER.match(data) and _MIME.search(_HEADERS_END.split(data[:50_000], 1)[0]))


def email_text(data: bytes, guess_encoding: Callable[[bytes], str]) -> str:
    """The plain body and any text that is attached; failing those, the HTML less its tags."""
    # Slow to import, and seldom needed.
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
                    text = guess_encoding(content)
                texts[part.get_content_type()].append(text)
    if texts["text/plain"]:
        return "\n".join(texts["text/plain"])
    return unescape(re.sub(r"<[^<>]*>", "", _LINE_END_TAG.sub("\n", "\n".join(texts["text/html"]))))
