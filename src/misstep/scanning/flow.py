"""Following a value from where a rule's `match` finds it to a call that sends or runs it.

The search starts at the source and visits only the uses of names that the value reaches, so its cost follows
the flow and not the size of the file. Code is parsed only if it has both a source and a sink.
"""

import posixpath
import re
from collections import deque
from functools import lru_cache
from typing import NamedTuple

from misstep.scanning.documents import Document
from misstep.scanning.flow_calls import CallSteps
from misstep.scanning.flow_shell import ShellSteps
from misstep.scanning.ruleset import RuleSet
from misstep.scanning.syntax import GRAMMARS, Place, Unit

MAX_STEPS = 20_000
MAX_DISTANCE = 45
"""Nodes between a source and its sink: about ten assignments or calls. Beyond that, flows are chance."""
MAX_PARSED_BYTES = 400 * 1024

_STRINGS = ("string_content", "string_fragment")
_LONGEST_PATH = 160
_IMPORTED = (
    re.compile(rb"import (?:[\w.]*\.)?(\w+)"),
    re.compile(rb"from (?:[\w.]*\.)?(\w+) import"),
    re.compile(rb"/([\w-]+)['\".]"),
)


class TooTangled(Exception):
    """The analysis of a skill has used up its budget."""


class Sink(NamedTuple):
    """Where a value ends up. `end` is where the call ends."""

    document: Document
    offset: int
    end: int


class Flows:
    """The code of one skill."""

    def __init__(self, documents: list[Document], rules: RuleSet) -> None:
        self._scripts = [document for document in documents if document.language in GRAMMARS]
        self._rules = rules
        self._units: dict[tuple[Document, int], Unit] = {}
        self._linked: dict[Unit, list[Unit]] = {}
        self._hinted: dict[tuple[Unit, str], bool] = {}
        self._dead_ends: dict[str, set[tuple[Unit, int]]] = {}
        self._steps_left = MAX_STEPS

    def could_reach(self, sink: str, document: Document, offset: int) -> bool:
        """A quick test, without parsing: `offset` is in code that has, or is linked to, such a sink."""
        unit = self._unit_at(document, offset)
        return unit is not None and any(self._has_hint(other, sink) for other in self._related(unit))

    def linked(self, document: Document) -> list[Document]:
        """The scripts that a value in `document` could move to."""
        unit = self._unit_at(document, 0) if document.language else None
        return [other.document for other in self._related(unit)] if unit else []

    def _has_hint(self, unit: Unit, sink: str) -> bool:
        if (unit, sink) not in self._hinted:
            self._hinted[unit, sink] = self._rules.hints_at(sink, unit.folded)
        return self._hinted[unit, sink]

    def follow(self, sink: str, document: Document, span: tuple[int, int]) -> Sink | None:
        """The first sink that the value at `span` reaches."""
        unit = self._unit_at(document, span[0])
        if unit is None:
            return None
        if len(unit.code) > MAX_PARSED_BYTES:
            raise TooTangled
        related = [other for other in self._related(unit) if len(other.code) <= MAX_PARSED_BYTES]
        steps = (ShellSteps if unit.language == "shell" else CallSteps)(sink, self._rules, related)
        first = unit.node_at(span[0] - unit.start, span[0] - unit.start + 1)
        if first.type in _STRINGS and (sink == "run" or len(unit.text(first.parent)) > _LONGEST_PATH):
            return None  # words in a message, not a call or a file's name
        pending = deque([(Place(unit, first), 0)])
        seen = self._dead_ends.setdefault(sink, set())
        while pending:
            place, distance = pending.popleft()
            if (place.unit, place.node.id) in seen or place.node.type == "comment" or distance > MAX_DISTANCE:
                continue
            seen.add((place.unit, place.node.id))
            self._steps_left -= 1
            if self._steps_left < 0:
                raise TooTangled
            if steps.is_sink(place):
                seen.clear()
                call, base = place.node.parent or place.node, place.unit.start
                return Sink(place.unit.document, base + call.start_byte, base + call.end_byte)
            pending += [(onward, distance + 1) for onward in steps.onward(place)]
        return None

    def _unit_at(self, document: Document, offset: int) -> Unit | None:
        start, end, language = document.block_at(offset) or (0, len(document.data), document.language)
        if language not in GRAMMARS:
            return None
        if (document, start) not in self._units:
            self._units[document, start] = Unit(document, start, end, language)
        return self._units[document, start]

    def _related(self, unit: Unit) -> list[Unit]:
        """`unit`, and the scripts that it imports, that import it, and that those import."""
        if unit not in self._linked:
            peers = [other for other in self._scripts if other.language == unit.document.language]
            found = [unit.document]
            for _ in range(2):
                self._steps_left -= len(peers) * len(found) // 50
                if self._steps_left < 0:
                    raise TooTangled
                found += [p for p in peers if p not in found and any(_linked(p, known) for known in found)]
            units = (self._unit_at(document, 0) for document in found[1:])
            self._linked[unit] = [unit, *filter(None, units)]
        return self._linked[unit]


def _linked(one: Document, other: Document) -> bool:
    return _imports(one, other) or _imports(other, one)


@lru_cache(maxsize=256)
def _imported_names(head: bytes) -> set[bytes]:
    """The last part of each name that is imported, or that ends a path."""
    return {name for found in _IMPORTED for name in found.findall(head)}


def _imports(importer: Document, module: Document) -> bool:
    stem = posixpath.basename(module.file).partition(".")[0].encode("utf-8", "replace")
    return stem in _imported_names(importer.data[:4000])
