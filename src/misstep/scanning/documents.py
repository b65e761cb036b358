"""A piece of text to analyse, and where things stand in it."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from misstep.core.text import one_line
from misstep.facts import Fact
from misstep.facts.files import LANGUAGES, SCRIPTS, language_of
from misstep.skills.markdown import Markdown

REACH = 300
"""How far a sentence can stretch on each side of a match, in bytes."""

_BACKSLASH = ord("\\")
_FOLD = bytes.maketrans(b"\n\t\x0b\x0c", b"    ").lower()
_WRAPPED = re.compile(rb"(?<![\n|:])\n[ \t>]*[a-z~`$(]")
_FULL_STOP = re.compile(rb"\.(?<![ .][a-z]\.) +(?=[A-Z])")


class Block(NamedTuple):
    """A block of Markdown, whose code starts after the line of its `opening` fence."""

    start: int
    end: int
    language: str
    opening: int


@dataclass(eq=False)
class Document:
    """A file, or text that was hidden in one. `language` is empty unless it is a script."""

    file: str
    data: bytes
    language: str = ""
    is_manifest: bool = False
    hidden_as: str = ""
    hidden_at_line: int = 0

    def __post_init__(self) -> None:
        self.folded = self.data.translate(_FOLD)  # lower case and on one line, with the same offsets

    @cached_property
    def text(self) -> str:
        return self.data.decode("utf-8", "replace")

    @cached_property
    def is_page(self) -> bool:
        return language_of(self.file, "") == "page"

    @cached_property
    def _page(self) -> Markdown:
        return Markdown("" if self.language else self.data.decode("latin-1"))  # one character for each byte

    @cached_property
    def blocks(self) -> list[Block]:
        """The blocks of code, in order."""
        blocks = []
        for code in self._page.blocks:
            start = self.data.find(b"\n", code.start) + 1 if code.fenced else code.start
            language = LANGUAGES.get(code.label or "sh", "")
            blocks.append(Block(start, code.end, language if language in SCRIPTS else "", code.start))
        return blocks

    def heading(self, offset: int) -> bytes:
        """The heading that `offset` stands under, as rules see it."""
        index = bisect_right(self._page.headings, (offset + 1,))
        return self._page.headings[index - 1][1].encode("latin-1").lower() if index else b""

    def span_of(self, fact: Fact) -> tuple[int, int]:
        """Where a fact's text stands, or else its line."""
        breaks = self._line_breaks
        start = breaks[min(fact.line - 2, len(breaks) - 1)] + 1 if fact.line > 1 and breaks else 0
        end = breaks[fact.end_line - 1] if 0 < fact.end_line <= len(breaks) else len(self.data)
        text = fact.text.encode("utf-8", "replace")
        found = self.data.find(text.partition(b"\n")[0], start, end)
        return (start, max(start, end)) if found < 0 else (found, end if b"\n" in text else found + len(text))

    def block_at(self, offset: int) -> Block | None:
        """The fenced block around `offset`, if any."""
        index = bisect_right(self.blocks, (offset + 1,)) - 1
        return self.blocks[index] if index >= 0 and offset < self.blocks[index].end else None

    def sentence(self, start: int, end: int) -> tuple[int, int]:
        """The bounds of the sentence, or the line of code, around a match."""
        data = self.data
        block = None if self.language else self.block_at(start)
        prose = not (self.language or (block and block.language))

        def goes_on(line_break: int) -> bool:
            return data[line_break - 1] == _BACKSLASH or (prose and bool(_WRAPPED.match(data, line_break)))

        low, high = max(start - REACH, 0), min(end + REACH, len(data))
        first = data.rfind(b"\n", low, start)
        while first > 0 and goes_on(first):
            first = data.rfind(b"\n", low, first)
        last = data.find(b"\n", end, high)
        while last > 0 and goes_on(last):
            last = data.find(b"\n", last + 1, high)
        first, last = max(first + 1, low), high if last < 0 else last
        for stop in _FULL_STOP.finditer(data, first, last) if prose else ():
            if stop.end() <= start:
                first = stop.end()
            elif stop.start() >= end:
                return first, stop.start()
        return first, last

    def words(self, start: int, end: int) -> bytes:
        """A stretch of the text as rules see it: lower case, single spaces, no bold marks."""
        text = self.folded[max(start, 0) : end]
        if b"  " in text:
            text = b" ".join((b"|%s|" % text).split())[1:-1]  # the bars keep a space at either end
        return text if self.language else text.replace(b"**", b"")

    def line_start(self, offset: int) -> int:
        """Where the line that holds `offset` starts, or as far back as a sentence can reach."""
        limit = max(offset - REACH, 0)
        return max(self.data.rfind(b"\n", limit, offset) + 1, limit)

    @cached_property
    def _line_breaks(self) -> list[int]:
        return [found.start() for found in re.finditer(b"\n", self.data)]

    def line(self, offset: int) -> int:
        """The line of the file on which `offset` is, from 1."""
        if self.hidden_as or len(self.data) < 65536:
            return self.hidden_at_line or self.data.count(b"\n", 0, offset) + 1
        return bisect_right(self._line_breaks, offset - 1) + 1

    def excerpt(self, start: int, end: int) -> str:
        """The text to show for a match."""
        first, last = self.sentence(start, end)
        text = one_line(self.data[max(first, start - 100) : last].decode("utf-8", "replace"), 240)
        return f"({self.hidden_as}) {text}" if self.hidden_as else text
