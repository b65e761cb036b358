"""Peeling the encodings and archives off a payload, within bounds."""

import base64
import binascii
import bz2
import lzma
import re
import struct
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol
from urllib.parse import unquote_to_bytes

MOST_BYTES = 128 << 20
"""Of all the layers of one payload together."""
DEEPEST = 16
SEPARATORS = b" \t.:,-"

_SLICE, _OVERLAP = 1 << 20, 1 << 12
_PER_PART = 1024
"""What opening a packed part counts for, so that a flood of empty ones runs out too."""
_BREAKS = re.compile(rb"\\+[nr]|[\r\n]")
_BASE64 = re.compile(rb"[A-Za-z0-9+/_-]{20,}")
_HEX = re.compile(rb"[0-9A-Fa-f]{32,}")
_PERCENT = re.compile(rb"%[0-9A-Fa-f]{2}[\x20-\x7e]{14}|[\x20-\x7e]{14}%[0-9A-Fa-f]{2}")
_ESCAPE = re.compile(rb"\\(?:u00|x)([0-9A-Fa-f]{2})|\\(/)")
_READABLE = re.compile(rb"[\x20-\x7e\t\r\n]{16,}")
_PACKED = re.compile(
    rb"\x1f\x8b\x08|PK\x03\x04|BZh[1-9]1AY&SY|\xfd7zXZ\x00|7z\xbc\xaf\x27\x1c"
    rb"|\x28\xb5\x2f\xfd[\x00\x04\x20\x24\x60\x64\xa0\xa4]"
)
_ZLIB = (b"\x78\x01", b"\x78\x5e", b"\x78\x9c", b"\x78\xda")
_URL_SAFE = bytes.maketrans(b"-_", b"+/")


class _Decompressor(Protocol):
    @property
    def eof(self) -> bool: ...

    def decompress(self, data: bytes, max_length: int, /) -> bytes: ...


_OPENERS: dict[bytes, Callable[[], _Decompressor]] = {
    b"\x1f\x8b": lambda: zlib.decompressobj(31),
    b"BZ": bz2.BZ2Decompressor,
    b"\xfd7": lambda: lzma.LZMADecompressor(memlimit=MOST_BYTES),
}


class Layers:
    """One payload's layers. Formats are told by signature at any offset, so tar and multipart need no parsing."""

    def __init__(self, most: int) -> None:
        self.unread: str | None = None
        """Why some of the payload was not seen, once that is so."""
        self._most = self._room = most

    def peel(self, parts: Iterable[bytes]) -> Iterator[bytes]:
        """The parts and all that is inside them, in overlapping slices."""
        todo = deque((part, 0) for part in parts)
        seen: set[int] = set()
        while todo:
            data, depth = todo.popleft()
            if not data or hash(data) in seen:
                continue
            seen.add(hash(data))
            for start in range(0, len(data), _SLICE):
                yield data[start : start + _SLICE + _OVERLAP]
            if depth == DEEPEST:
                self.unread = f"it has more than {DEEPEST} layers of encoding"
                continue
            for inner in self._inside(data) if self._room > 0 else ():
                todo.append((inner, depth + 1))
                self._room -= len(inner)
                if self._room <= 0:
                    self.unread = f"it unpacks to more than {self._most >> 20} MB"
                    break

    def _inside(self, data: bytes) -> Iterator[bytes]:
        if data.startswith(_ZLIB):
            yield self._inflate(zlib.decompressobj(), data, 0)
        for match in _PACKED.finditer(data):
            self._room -= _PER_PART
            yield self._unpack(data, match.start())
        if b"%" in data and _PERCENT.search(data):
            yield unquote_to_bytes(data)
        elif b"\\" in data and _ESCAPE.search(data):
            yield _ESCAPE.sub(lambda match: match[2] or binascii.unhexlify(match[1]), data)
        else:
            yield from _decoded(_BREAKS.sub(b"", data))

    def _unpack(self, data: bytes, start: int) -> bytes:
        magic = data[start : start + 2]
        if magic in _OPENERS:
            return self._inflate(_OPENERS[magic](), data, start)
        if magic != b"PK":
            self.unread = "it is packed with 7-Zip or Zstandard"
        elif len(data) >= start + 30:  # read from the member's own header, since the zip may be cut short
            version, flags, method, name, extra = struct.unpack_from("<4xHHH16xHH", data, start)
            if version < 100 and (flags & 1 or method not in (0, 8, 12)):
                self.unread = "it has a zip member that is encrypted or packed in an unknown way"
            elif method == 8:
                return self._inflate(zlib.decompressobj(-15), data, start + 30 + name + extra)
        return b""

    def _inflate(self, stream: _Decompressor, data: bytes, start: int) -> bytes:
        """As much as can be read."""
        out, size = bytearray(), 256
        while start < len(data) and not stream.eof and len(out) < self._room:
            try:
                out += stream.decompress(data[start : start + size], self._room - len(out))
            except (zlib.error, lzma.LZMAError, OSError):
                break
            self._room -= size // 8
            start, size = start + size, min(size * 2, 1 << 16)
        return bytes(out)


def _decoded(text: bytes) -> Iterator[bytes]:
    """All runs of base64, and then of hex, decoded together at each alignment."""
    runs = _BASE64.findall(text)
    if b"+" not in text and b" " in text:  # a form turns each plus into a space, and back
        runs += [run for run in _BASE64.findall(text.replace(b" ", b"+")) if 0 < run.count(b"+") * 16 < len(run)]
    for skip in range(4) if runs else ():
        aligned = (run[skip:] + b"A" * (-(len(run) - skip) % 4) for run in runs)
        yield from _meaningful([base64.b64decode(run.translate(_URL_SAFE)) for run in aligned])
    runs = _HEX.findall(text.translate(None, SEPARATORS))
    for skip in range(2) if runs else ():
        yield from _meaningful([binascii.unhexlify(run[skip:][: (len(run) - skip) & ~1]) for run in runs])


def _meaningful(decoded: list[bytes]) -> Iterator[bytes]:
    """What may be an archive, and the stretches of text in the rest. A wrong alignment leaves next to nothing."""
    yield from (data for data in decoded if data.startswith(_ZLIB) or _PACKED.search(data))
    yield b"\xff".join(_READABLE.findall(b"\xff".join(decoded)))
