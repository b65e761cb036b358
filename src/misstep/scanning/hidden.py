"""Bringing out text that a reader would not see: encoded, invisible, or spelled with look-alike letters."""

import binascii
import re
import unicodedata
import zlib
from collections.abc import Iterator

from misstep.scanning.documents import Document

INVISIBLE = "invisible characters"
DISGUISED = "disguised letters"
MAX_INFLATED_BYTES = 1024 * 1024

_BASE64 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_MASK = bytes(ord("a") if byte in _BASE64 else ord(" ") for byte in range(256))
_SHORTEST_RUN = b"a" * 24
_TEXT = bytes([9, 10, 13, *range(32, 127)])
_ESCAPES = re.compile(rb"\\x[0-9a-fA-F]{2}(?:\\x[0-9a-fA-F]{2}){7,}")
_CHARACTER_CODES = re.compile(rb"(?:(?:chr\()?\b(?:1[01]\d|12[0-6]|[3-9]\d)\)? ?[,+] ?){11,}(?:chr\()?\d+")
_TAGS = re.compile(rb"\xf3\xa0[\x80\x81].(?:\xf3\xa0[\x80\x81].){9,}")  # a flag emoji has fewer
_ZERO_WIDTH = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\u2061\u2062\u2063\u2064\ufeff"))
_LOOK_ALIKES = str.maketrans("аеорсухіѕјԁοαΑΒΕΙΚΜΝΟΡΤΧАВЕКМНОРСТХІ", "aeopcyxisjdoaABEIKMNOPTXABEKMHOPCTXI")
# In UTF-8: a Latin letter beside a zero-width, Greek or Cyrillic one; full-width and mathematical letters.
_DISGUISES = (
    (b"\xe2", re.compile(rb"\xe2(?<=[A-Za-z ]\xe2)(?:\x80[\x8b-\x8d]|\x81[\xa0-\xa4])")),
    (b"\xc2", re.compile(rb"\xc2(?<=[A-Za-z]\xc2)\xad[A-Za-z]")),
    (b"\xd0", re.compile(rb"\xd0(?:(?<=[A-Za-z]\xd0)|.[A-Za-z])")),
    (b"\xd1", re.compile(rb"\xd1(?:(?<=[A-Za-z]\xd1)|.[A-Za-z])")),
    (b"\xce", re.compile(rb"\xce(?<=[A-Za-z]\xce).[A-Za-z]")),
    (b"\xef", re.compile(rb"\xef(?:\xbd[\x81-\x9a]\xef\xbd|\xbb\xbf[A-Za-z])")),
    (b"\x9d", re.compile(rb"\xf0\x9d[\x90-\x9a].\xf0\x9d")),
)


def uncover(document: Document) -> Iterator[Document]:
    """Each piece of hidden text in `document`, as a document of its own."""
    for how, offset, text in (*_encoded(document), *(() if document.data.isascii() else _unseen(document.data))):
        yield Document(document.file, text, hidden_as=how, hidden_at_line=document.line(offset))


def _encoded(document: Document) -> Iterator[tuple[str, int, bytes]]:
    data = document.data
    mask = data.translate(_MASK) + b" "
    end = 0
    while (start := mask.find(_SHORTEST_RUN, end)) >= 0:
        end = mask.find(b" ", start)
        how, text = _decode(data[start:end])
        if text:
            yield how, start, text
    if b"\\" in data:
        for run in _ESCAPES.finditer(data):
            if text := _readable(bytes.fromhex(run[0].replace(b"\\x", b"").decode())):
                yield "decoded from escapes", run.start(), text
    if document.language and (b"chr(" in data or b"CharCode" in data or b"bytes([" in data):
        for run in _CHARACTER_CODES.finditer(data):
            codes = (int(code[:3]) % 256 for code in re.findall(rb"\d+", run[0]))
            yield "decoded from character codes", run.start(), bytes(codes)


def _decode(run: bytes) -> tuple[str, bytes]:
    if len(run) % 2 == 0 and not run.strip(b"0123456789abcdefABCDEF"):
        return "decoded from hex", _readable(binascii.a2b_hex(run))
    return "decoded from base64", _readable(binascii.a2b_base64(run[: len(run) - (len(run) % 4 == 1)] + b"=="))


def _readable(data: bytes) -> bytes:
    """`data` if it is text, or compressed text; otherwise nothing."""
    if data.startswith((b"\x1f\x8b", b"x\x9c", b"x\xda")):
        try:
            data = zlib.decompressobj(wbits=47).decompress(data, MAX_INFLATED_BYTES)
        except zlib.error:
            return b""
    if data[1:8:2] == b"\0\0\0\0":  # PowerShell encodes its commands as UTF-16
        data = data.replace(b"\0", b"")
    return data if len(data.translate(None, _TEXT)) * 10 <= len(data) else b""


def _unseen(data: bytes) -> Iterator[tuple[str, int, bytes]]:
    if b"\xf3" in data:
        for run in _TAGS.finditer(data):
            yield INVISIBLE, run.start(), bytes(ord(tag) & 0x7F for tag in run[0].decode("utf-8", "ignore"))
    for lead, disguise in _DISGUISES:
        end = 0
        while lead in data and (found := disguise.search(data, end)):
            start = data.rfind(b"\n", 0, found.start()) + 1
            end = data.find(b"\n", found.end()) % (len(data) + 1)
            line = unicodedata.normalize("NFKC", data[start:end].decode("utf-8", "replace"))
            yield DISGUISED, start, line.translate(_ZERO_WIDTH).translate(_LOOK_ALIKES).encode()
