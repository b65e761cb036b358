"""The lines around findings, for a person who must judge them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from misstep.core.text import one_line
from misstep.scanning.contents import Sorter
from misstep.scanning.masking import masked
from misstep.scanning.results import Excerpts, Finding, ScanResult
from misstep.skills import Skill

AROUND = 3
_WIDEST = 1500
_KEY_LINES = 60
"""A private key is known by its first line, which can be this far above."""

LineRange = tuple[str, int, int]
"""A file, and a first and last line."""


def last_line(found: Finding) -> int:
    return found.line + found.source.rstrip("\n").count("\n")


def ranges_of(findings: Iterable[Finding]) -> Iterator[LineRange]:
    """Where each finding is, and the other end of its flow."""
    for found in findings:
        yield found.file, found.line, last_line(found)
        if found.origin:
            yield found.origin[0], found.origin[1], found.origin[1]


def _shown(lines: list[str], first: int, last: int) -> Iterator[tuple[int, str]]:
    above = range(max(first - _KEY_LINES, 1), min(first, len(lines)))
    start = next((number for number in above if "PRIVATE KEY" in lines[number - 1]), first)
    starred = masked("\n".join(line[: 2 * _WIDEST] for line in lines[start - 1 : last])).split("\n")
    for number, line in enumerate(starred[first - start :] if first <= len(lines) else (), first):
        yield number, line if len(line) <= _WIDEST else f"{line[:_WIDEST].rsplit(' ', 1)[0]} …"


def excerpts(unit: Skill, ranges: Iterable[LineRange]) -> Excerpts:
    """These lines and their neighbours. A project's settings and .env files give none: any line may be a secret."""
    wanted: dict[str, set[tuple[int, int]]] = {}
    for file, first, last in ranges:
        if unit.kind != "project" and ".env" not in file:
            wanted.setdefault(file, set()).add((max(first - AROUND, 1), last + AROUND))
    found: Excerpts = {}
    for document in Sorter().documents(unit.files) if wanted else ():
        if document.file in wanted and not document.hidden_as:
            lines = document.text.removesuffix("\n").split("\n")
            found[document.file] = dict(line for span in wanted[document.file] for line in _shown(lines, *span))
    return found


def around(held: Excerpts, file: str, numbers: Iterable[int]) -> list[tuple[int, str]]:
    """These lines and their neighbours, as far as they are held."""
    lines = held.get(file, {})
    near = {each for number in numbers for each in range(number - AROUND, number + AROUND + 1)}
    return [(number, lines[number]) for number in sorted(near & lines.keys())]


def with_excerpts(result: ScanResult, unit: Skill) -> ScanResult:
    """`result` with the unit's description, and the lines around its findings."""
    description = masked(one_line(unit.description, 1500))
    return replace(result, description=description, excerpts=excerpts(unit, ranges_of(result.findings)))
