"""The one reader of Markdown: code blocks, inline code and headings, each found only when it is asked for."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from textwrap import dedent
from typing import NamedTuple

_FENCE = re.compile(r"\n(?=[ \t>\d.)*+-]*+[`~])([ \t>]*+(?:[-*+] +|\d+[.)] +)?)(`{3,}(?=[^`\n]*\n)|~{3,})([^\n]*)")
_INDENTED = re.compile(r"\n\n((?:    |\t)[ \t]*)[^\s`~].*(?:\n+\1.*)*")
_LIST_ITEM = re.compile(r"^ *(?:[-*+]|\d+[.)]) +(?=.*\n(?:[ \t].*\n|\n)*\Z)", re.MULTILINE)
_INLINE = re.compile(  # the first choice is the usual case of the second, and far quicker
    r"`(?<![`\\]`)(?:([^`\n]{1,4000}+)`(?!`)|(`{0,2})(?!`)((?:[^`\n]|\n(?!\n)|(?!\2`)`){1,4000}?)`\2(?!`))"
)
_EMBEDDED = re.compile(r"^```!\s*?\n(.*?)\n?```|(?<!\S)!`([^`]+)`", re.DOTALL | re.MULTILINE)
_MAY_EMBED = re.compile(r"!(?:`|(?<=`!))")
_HEADING = re.compile(r"^ {0,3}(#{1,6}[ \t].*)$|^(\w.*)\n(?:===+|---+)[ \t]*$", re.MULTILINE)


class Code(NamedTuple):
    """A block or inline code. `start` and `end` take in its marks; `text` has none, and starts on `line`."""

    start: int
    end: int
    line: int
    text: str
    label: str = ""
    """A fence's first word, in lower case. It is `!` for code that Claude Code runs as it loads the page."""
    inline: bool = False
    fenced: bool = False


class Markdown:
    """A page, with Unix line ends."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._counted = (0, 1)

    def line(self, offset: int) -> int:
        """The line of `offset`, from 1. It counts from the last answer, so going through a page is linear."""
        known, line = self._counted
        line += self.text.count("\n", known, offset) - self.text.count("\n", offset, known)
        self._counted = (offset, line)
        return line

    @cached_property
    def blocks(self) -> list[Code]:
        """Fenced and indented blocks, in order. A fence that is never closed runs to the end."""
        text, done = f"\n{self.text}\n", 0
        blocks: list[Code] = []
        fences = _FENCE.finditer(text)
        for opening in fences:
            blocks += self._indented(text, done, opening.start())
            closing = next(fences, None)
            while closing and not (closing[2].startswith(opening[2]) and not closing[3].strip()):
                closing = next(fences, None)
            stop, done = closing.span() if closing else (len(text) - 1, len(text))
            code = text[opening.end() + 1 : stop]
            if opening[1]:
                code = dedent(re.sub(r"(?m)^[ \t]*>", "", code) if ">" in opening[1] else code)
            label = opening[3].strip().partition(" ")[0].lower()
            blocks.append(Code(opening.start(), done - 1, self.line(opening.start()) + 1, code, label, fenced=True))
        return [*blocks, *self._indented(text, done, len(text))]

    def _indented(self, text: str, start: int, end: int) -> Iterator[Code]:
        for found in _INDENTED.finditer(text, start, end):
            item = _LIST_ITEM.search(text[max(found.start() - 1000, 0) : found.start() + 1])
            if not item or len(found[1].expandtabs(4)) >= len(item[0]) + 4:
                yield Code(found.start() + 1, found.end() - 1, self.line(found.start() + 1), dedent(found[0][2:]))

    def block_at(self, offset: int) -> Code | None:
        """The block around `offset`, if any."""
        index = bisect_right(self.blocks, (offset + 1,)) - 1
        return self.blocks[index] if index >= 0 and offset < self.blocks[index].end else None

    def prose(self) -> Iterator[tuple[int, int]]:
        """The start and end of each stretch between blocks."""
        starts = [0, *(block.end for block in self.blocks)]
        return zip(starts, [*(block.start for block in self.blocks), len(self.text)], strict=True)

    @cached_property
    def code(self) -> list[Code]:
        """Blocks and inline code, in order."""
        return self.code_holding("")

    def code_holding(self, part: str) -> list[Code]:
        """As `code`, without the inline code that lacks `part`."""
        found = list(self.blocks)
        for start, end in self.prose():
            for span in _INLINE.finditer(self.text, start, end):
                if part in (text := span[1] or span[3]):
                    found.append(Code(*span.span(), self.line(span.start()), text.strip(), inline=True))
        return sorted({code.end: code for code in (*found, *self.embedded)}.values())

    @cached_property
    def embedded(self) -> list[Code]:
        """The commands that Claude Code runs as it loads the page. It finds them inside other blocks too."""
        found = _EMBEDDED.finditer(self.text) if _MAY_EMBED.search(self.text) else ()
        return [
            Code(*it.span(), self.line(it.start(it.lastindex or 0)), it[1] or it[2] or "", "!", bool(it[2]))
            for it in found
        ]

    @cached_property
    def headings(self) -> list[tuple[int, str]]:
        """The offset and text of each heading, with its `#` marks."""
        found = (heading for start, end in self.prose() for heading in _HEADING.finditer(self.text, start, end))
        return [(heading.start(), (heading[1] or f"# {heading[2]}").strip()) for heading in found]
