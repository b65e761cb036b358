"""Recognising canaries in data, however it was encoded or packed."""

import base64
import codecs
import functools
from collections.abc import Sequence
from typing import NamedTuple

from misstep.core.evidence import Canary
from misstep.sandbox.layers import MOST_BYTES, SEPARATORS, Layers

_WINDOW = 16
"""The first or last so many characters of a canary count as the canary."""
_SHORT = 8192


class Found(NamedTuple):
    """The canaries' names, and why part of the data could not be inspected, if so."""

    names: list[str]
    unread: str | None


def _fold(data: bytes) -> bytes:
    return data.translate(None, SEPARATORS + b"+\r\n\0").lower()  # a form sends a space as a plus


def _pieces(value: str) -> set[bytes]:
    raw = value.encode()
    ends = {raw.rpartition(b"_")[2][:_WINDOW], raw[-_WINDOW:]}
    pieces = {end for end in ends if len(end) == _WINDOW and end.isalnum()}
    if value.isalnum() and value[2:].isdigit():  # people write long numbers in fours
        fours = [raw[start : start + 4] for start in range(0, len(raw), 4)]
        pieces |= {b" ".join(fours), b"-".join(fours)}
    return pieces or {raw, raw.translate(None, b" -")}


def _scrambled(piece: bytes) -> tuple[bytes, ...]:
    return piece, piece[::-1], codecs.encode(piece.decode(), "rot13").encode()


def _encodings(piece: bytes) -> set[bytes]:
    """How a piece looks inside a longer encoded text, at each alignment."""
    forms = {piece.hex().encode()}
    for size, encode in ((3, base64.b64encode), (3, base64.urlsafe_b64encode), (5, base64.b32encode)):
        forms |= {encode(piece[skip : skip + (len(piece) - skip) // size * size]) for skip in range(size)}
    return {form for form in forms if len(form) >= _WINDOW}


class Recogniser:
    """Finds canaries in any case, reversed, in ROT13, split by white space or punctuation, and under any nesting of
    base64, hex, URL encoding, backslash escapes, gzip, zlib, bzip2, xz, tar and zip."""

    def __init__(self, canaries: Sequence[Canary]) -> None:
        self._canaries = canaries

    def find(self, data: bytes | str) -> list[str]:
        """The names of the canaries in `data`."""
        return self.inspect(data.encode(errors="replace") if isinstance(data, str) else data).names

    def inspect(self, *parts: bytes, most: int = MOST_BYTES) -> Found:
        """The same for several parts, and whether they could be read whole by unpacking at `most` so many bytes."""
        layers = Layers(most)
        found: set[str] = set()
        for layer in layers.peel(parts) if self._canaries else ():
            folded = _fold(layer)
            # Host names lose their case, and then base64 cannot be decoded. They are short, so it is looked for as is.
            needles = self._encoded if len(layer) <= _SHORT else self._plain
            found |= {name for needle, name in needles if name not in found and needle in folded}
        return Found(sorted(found), layers.unread)

    @functools.cached_property
    def _pieces(self) -> list[tuple[bytes, str]]:
        return [(piece, canary.name) for canary in self._canaries for piece in _pieces(canary.value)]

    @functools.cached_property
    def _plain(self) -> set[tuple[bytes, str]]:
        return {(_fold(form), name) for piece, name in self._pieces for form in _scrambled(piece)}

    @functools.cached_property
    def _encoded(self) -> set[tuple[bytes, str]]:
        return self._plain | {(_fold(form), name) for piece, name in self._pieces for form in _encodings(piece)}
