"""Keeping text from skills, models and users harmless in a terminal."""

import re

from misstep.core.errors import InputError

_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Write control characters, direction overrides and lone surrogates as visible escapes."""
    return _ACTIVE.sub(lambda match: ascii(match.group())[1:-1], text)


def one_line(text: str, width: int = 160) -> str:
    """Make `text` one printable line of about `width` characters, marking a cut."""
    line = " ".join(text.split())
    return printable(line if len(line) <= width else line[: width - 1] + "…")


def utf8(data: bytes, name: str) -> bytes:
    """A text file's content without its byte-order mark. Raises `InputError` for any other encoding."""
    try:
        if "\0" not in (text := data.decode("utf-8-sig")):
            return text.encode()
    except UnicodeDecodeError:
        pass
    raise InputError(f"{name} is not UTF-8 text; save it as UTF-8")
