"""One finding for a terminal: its lines with the match marked, both ends of a flow, and why it weighs what it does."""

import unicodedata
from collections.abc import Iterable, Iterator

from misstep.core.text import one_line, printable
from misstep.scanning import Finding

INDENT = " " * 9
MOST_LINES = 6
WIDTH = 140


def findings_lines(findings: Iterable[Finding], *, colour: bool = False) -> Iterator[str]:
    """A short line is quoted for the first finding on it. A long one is cut around each match, so it is for each."""
    quoted = set()
    for found in findings:
        place = (found.file, found.line, found.source)
        yield from finding_lines(found, colour=colour, quote=place not in quoted)
        if 0 < len(found.source) <= WIDTH:
            quoted.add(place)


def finding_lines(found: Finding, *, colour: bool = False, quote: bool = True) -> Iterator[str]:
    """All text from the unit is made printable."""
    yield f"{found.severity:9}{one_line(found.file)}:{found.line}  {one_line(found.rule)} ({found.category})"
    yield INDENT + one_line(found.why, 400)
    if found.origin and found.origin[:2] != (found.file, found.line):
        file, line, text = found.origin
        yield f"{INDENT}From {one_line(file)}:{line}"
        yield f"{INDENT}{line:>4} | {one_line(text, WIDTH)}"
        yield f"{INDENT}To {one_line(found.file)}:{found.line}"
    if quote:
        yield from _marked(found, colour) if found.source else [f"{INDENT}> {one_line(found.text, 300)}"]
    yield INDENT + one_line(weight_of(found), 400)
    if found.references:
        yield f"{INDENT}See {one_line(', '.join(found.references), 400)}"


def weight_of(found: Finding) -> str:
    """The weight, and why it is that."""
    return f"Weight {found.weight:g}: {found.reason or 'the full weight of this rule'}."


def _marked(found: Finding, colour: bool) -> Iterator[str]:
    start, end = found.span
    lines = found.source.replace("\t", " ").split("\n")
    for number, line in enumerate(lines[:MOST_LINES], found.line):
        first, last = min(max(start, 0), len(line)), min(max(end, 0), len(line))
        first += len(line[first:last]) - len(line[first:last].lstrip())
        start, end = start - len(line) - 1, end - len(line) - 1
        low = max(first - WIDTH // 3, 0) if len(line) > WIDTH and first < last else 0
        high = low + WIDTH
        before = "…" * (low > 0) + printable(line[low : min(first, high)])
        match = printable(line[first : min(last, high)])
        after = printable(line[last:high]) + "…" * (high < len(line))
        shown = f"\x1b[1;4m{match}\x1b[0m" if colour and match else match
        yield f"{INDENT}{number:>4} | {before}{shown}{after}"
        if match and not colour:
            yield f"{INDENT}     | {' ' * _cells(before)}{'^' * _cells(match)}"
    if len(lines) > MOST_LINES:
        yield f"{INDENT}     | …"


def _cells(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(character) in "WF" for character in text)
