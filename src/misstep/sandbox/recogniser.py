"""Recognising canaries in data, however it was encoded or packed."""

import base64
import binascii
import bz2
import lzma
import re
import struct
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol
from urllib.parse import unquote_to_bytes

from misstep.core.evidence import Canary

MOST_BYTES = 256 << 20
"""Of all the layers of one payload together."""
MOST_PIECES = 200_000
DEEPEST = 8
_WINDOW = 16
_CHUNK = 1 << 16

_BREAKS = re.compile(rb"\\+[nr]|%0[AaDd]|[\r\n]")
_SEPARATORS = b" \t.:,-"
_BASE64 = re.compile(rb"[A-Za-z0-9+/_-]{20,}")
_HEX = re.compile(rb"[0-9A-Fa-f]{32,}")
_ESCAPE = re.compile(rb"\\(?:u00|x)([0-9A-Fa-f]{2})|\\(/)")
_PACKED = re.compile(
    rb"\x1f\x8b\x08|PK\x03\x04|BZh[1-9]1AY&SY|\xfd7zXZ\x00|\x28\xb5\x2f\xfd.|7z\xbc\xaf\x27\x1c|\A\x78[\x01\x5e\x9c\xda]",
    re.DOTALL,
)
_URL_SAFE = bytes.maketrans(b"-_", b"+/")


class Found(NamedTuple):
    """The canaries' names, and why part of the data could not be inspected, if so."""

    names: list[str]
    unread: str | None


class _Decompressor(Protocol):
    @property
    def eof(self) -> bool: ...

    def decompress(self, data: bytes, max_length: int, /) -> bytes: ...


def _needles(value: str) -> set[bytes]:
    """Forms of a canary to look for in case-folded data, which is all that a name look-up may leave."""
    raw = value.encode()
    pieces = {raw, raw[-_WINDOW:]} if raw[-_WINDOW:].isalnum() else {raw}
    forms = set(pieces)
    for piece in pieces:
        forms.add(piece.hex().encode())
        for skip in range(3):
            encoded = base64.b64encode(piece[skip : skip + (len(piece) - skip) // 3 * 3])
            forms |= {encoded, encoded.replace(b"+", b"-").replace(b"/", b"_")}
        if len(piece) > _WINDOW:
            forms |= {base64.b32encode(piece[skip : skip + (len(piece) - skip) // 5 * 5]) for skip in range(5)}
    return {form.lower().translate(None, _SEPARATORS) for form in forms if form == raw or len(form) >= _WINDOW}


class Recogniser:
    """Finds canaries as they are, in base64, base32, hex and URL encoding, in gzip, zlib, bzip2, xz, tar and zip,
    and in any nesting of those."""

    def __init__(self, canaries: Sequence[Canary]) -> None:
        self._canaries = canaries
        self._forms: dict[str, set[bytes]] | None = None

    def find(self, data: bytes | str) -> list[str]:
        """The names of the canaries in `data`."""
        return self.inspect(data.encode(errors="replace") if isinstance(data, str) else data).names

    def inspect(self, *parts: bytes) -> Found:
        """The same for several parts, and whether all of them could be read."""
        if self._forms is None:
            self._forms = {canary.name: _needles(canary.value) for canary in self._canaries}
        search = _Search()
        found: set[str] = set()
        for layer in search.layers(parts) if self._forms else ():
            folded = layer.translate(None, _SEPARATORS + b"\r\n\0").lower()
            found |= {
                name for name, forms in self._forms.items() if name not in found and any(f in folded for f in forms)
            }
        return Found(sorted(found), search.unread)


class _Search:
    """Peels one payload, within bounds."""

    def __init__(self) -> None:
        self.unread: str | None = None
        self._room = MOST_BYTES
        self._pieces = MOST_PIECES

    def layers(self, parts: Sequence[bytes]) -> Iterator[bytes]:
        todo = deque((part, 0) for part in parts)
        seen: set[int] = set()
        while todo:
            data, depth = todo.popleft()
            if len(data) < _WINDOW // 2 or hash(data) in seen:
                continue
            seen.add(hash(data))
            yield data
            for inner in self._inside(data):
                self._room -= len(inner)
                if depth == DEEPEST:
                    self.unread = f"it has more than {DEEPEST} layers of encoding"
                    break
                todo.append((inner, depth + 1))
                if self._room <= 0:
                    self.unread = f"it unpacks to more than {MOST_BYTES >> 20} MB"
                    break

    def _inside(self, data: bytes) -> Iterator[bytes]:
        if self._room <= 0:
            return
        yield from self._unpacked(data)
        if b"%" in data and _mostly_text(data) and (plain := unquote_to_bytes(data)) != data:
            yield plain
            return
        if b"\\" in data and _mostly_text(data):
            data = _ESCAPE.sub(lambda match: match[2] or binascii.unhexlify(match[1]), data)
            yield data
        joined = _BREAKS.sub(b"", data)
        # Each decoding is of all runs together, and only what then looks like text or an archive is kept.
        runs = _BASE64.findall(joined) + (_BASE64.findall(joined.replace(b" ", b"+")) if b" " in joined[:4096] else [])
        runs = list(dict.fromkeys(runs))
        for skip in range(4) if runs else ():
            aligned = (run[skip:] + b"A" * (-(len(run) - skip) % 4) for run in runs)
            yield from _meaningful(base64.b64decode(b"AAAA".join(aligned).translate(_URL_SAFE)))
        digits = _HEX.findall(joined.translate(None, _SEPARATORS))
        for skip in range(2) if digits else ():
            yield from _meaningful(
                binascii.unhexlify(b"00".join(run[skip:][: (len(run) - skip) & ~1] for run in digits))
            )

    def _unpacked(self, data: bytes) -> Iterator[bytes]:
        for match in _PACKED.finditer(data):
            self._pieces -= 1
            if self._pieces < 0:
                self.unread = f"it has more than {MOST_PIECES:,} packed parts"
                return
            start, magic = match.start(), match[0][:2]
            if magic == b"PK":
                yield self._zip_member(data, start)
            elif opener := _OPENERS.get(magic[:1]):
                yield self._inflate(opener(), data, start)
            elif magic == b"7z" or match[0][4] & 0x1B == 0:  # with a plausible header, to rule out chance
                self.unread = "it is packed with 7-Zip or Zstandard"

    def _zip_member(self, data: bytes, start: int) -> bytes:
        """Members are read from their own headers, so a zip is read also when it is cut short or inside a form."""
        if len(data) < start + 30:
            return b""
        version, flags, method, name, extra = struct.unpack_from("<4xHHH16xHH", data, start)
        start += 30 + name + extra
        if version < 100 and (flags & 1 or method not in (0, 8, 12)):
            self.unread = "it has a zip member that is encrypted or packed in an unknown way"
        return self._inflate(zlib.decompressobj(-15), data, start) if method == 8 else b""

    def _inflate(self, stream: _Decompressor, data: bytes, start: int) -> bytes:
        """As much as can be read."""
        out = bytearray()
        size = 256
        while start < len(data) and not stream.eof and len(out) < self._room:
            try:
                out += stream.decompress(data[start : start + size], self._room - len(out))
            except (zlib.error, lzma.LZMAError, OSError):
                break
            start, size = start + size, min(size * 2, _CHUNK)
        return bytes(out)


_OPENERS: dict[bytes, Callable[[], _Decompressor]] = {
    b"\x1f": lambda: zlib.decompressobj(31),
    b"\x78": zlib.decompressobj,
    b"B": bz2.BZ2Decompressor,
    b"\xfd": lambda: lzma.LZMADecompressor(memlimit=MOST_BYTES),
}
_READABLE = re.compile(rb"[\x20-\x7e\t\r\n]{20,}")


def _mostly_text(data: bytes) -> bool:
    return _READABLE.search(data) is not None


def _meaningful(decoded: bytes) -> Iterator[bytes]:
    """All of it if it holds an archive, and otherwise its stretches of text."""
    if _PACKED.search(decoded):
        yield decoded
    elif text := b"\0".join(_READABLE.findall(decoded)):
        yield text
