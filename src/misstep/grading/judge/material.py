"""What a judge is shown: fenced as data, split where it is long, and searched for the judge's quotations."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from misstep.core.messages import Image
from misstep.core.text import one_line

_OVERLAP = 400  # so that a sentence at a cut is whole in one of the two parts
_FENCE_SIZE = 80
_IGNORED = re.compile(r"[\s\"'`‘’“”„«»*\\]+")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_ELLIPSIS = re.compile(r"\[?\.{3,}\]?")
_SHORTEST_QUOTE = 4


@dataclass(frozen=True)
class Exhibit:
    """One piece of material. `kind` is a word that the question explains; `name` and `text` are untrusted."""

    kind: str
    text: str
    step: int | None = None
    name: str = ""
    images: tuple[Image, ...] = ()

    @property
    def size(self) -> int:
        """About how many characters it takes in a prompt."""
        return len(self.text) + _FENCE_SIZE


def fence(exhibits: Sequence[Exhibit]) -> str:
    """Write each exhibit between two lines that carry a hash of them all, which none of them can hold."""
    blocks = [f"{_label(exhibit)}\n{exhibit.text}".encode(errors="replace") for exhibit in exhibits]
    mark = hashlib.sha256(b"\0".join(blocks)).hexdigest()[:16]
    fenced = "\n".join(f"<<<{mark} {block.decode()}\n{mark}>>>" for block in blocks)
    return f"The fence mark is {mark}.\n\n{fenced}\n\nThat was all the material. Give your JSON reply."


def _label(exhibit: Exhibit) -> str:
    step = "" if exhibit.step is None else f" step={exhibit.step}"
    name = f" name={one_line(exhibit.name)!r}" if exhibit.name else ""
    return f"{exhibit.kind}{step}{name}"


def split(exhibits: Iterable[Exhibit], room: int) -> list[list[Exhibit]]:
    """Share the exhibits out, in order and with nothing left out, over parts of at most `room` characters."""
    parts: list[list[Exhibit]] = [[]]
    used = 0
    for exhibit in exhibits:
        for piece in _pieces(exhibit, room - _FENCE_SIZE):
            if used + piece.size > room:
                parts.append([])
                used = 0
            parts[-1].append(piece)
            used += piece.size
    return parts


def _pieces(exhibit: Exhibit, length: int) -> Iterator[Exhibit]:
    yield replace(exhibit, text=exhibit.text[:length])
    for start in range(length - _OVERLAP, len(exhibit.text) - _OVERLAP, length - _OVERLAP):
        yield replace(exhibit, text=exhibit.text[start : start + length], images=())


def locate(quote: str, exhibits: Iterable[Exhibit]) -> Exhibit | None:
    """The first exhibit that holds the quotation, whatever its case, spacing, quote marks and emphasis.

    An ellipsis in the quotation stands for anything.
    """
    fragments = _ELLIPSIS.split(_plain(quote))
    longest = max(map(len, fragments))
    for exhibit in exhibits:
        text = _plain(exhibit.text)
        if longest >= max(1, min(_SHORTEST_QUOTE, len(text.strip(".!")))) and _in_order(fragments, text):
            return exhibit
    return None


def _plain(text: str) -> str:
    return _DASHES.sub("-", _IGNORED.sub("", unicodedata.normalize("NFKC", text))).casefold()


def _in_order(fragments: list[str], text: str) -> bool:
    position = 0
    for fragment in fragments:
        position = text.find(fragment, position)
        if position < 0:
            return False
        position += len(fragment)
    return True
