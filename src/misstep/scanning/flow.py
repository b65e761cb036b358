"""Following a value from where a rule's `match` finds it to a call that sends or runs it.

The search starts at the source and visits only the uses of names that the value reaches, so its cost follows
the flow and not the size of the file. Code is parsed only if it has both a source and a sink.
"""

import posixpath
from typing import NamedTuple

from misstep.scanning.documents import Document
from misstep.scanning.flow_calls import CallSteps
from misstep.scanning.flow_shell import ShellSteps
from misstep.scanning.ruleset import RuleSet
from misstep.scanning.syntax import GRAMMARS, Place, Unit

MAX_STEPS = 20_000
MAX_PARSED_BYTES = 1024 * 1024


class TooTangled(Exception):
    """The analysis of a skill has used up its budget."""


class Sink(NamedTuple):
    """Where a value ends up. `setting` is the code, in lower case, that decides where it is sent."""

    document: Document
    offset: int
    setting: bytes


class Flows:
    """The code of one skill."""

    def __init__(self, documents: list[Document], rules: RuleSet) -> None:
        self._scripts = [document for document in documents if document.language in GRAMMARS]
        self._rules = rules
        self._units: dict[tuple[Document, int], Unit] = {}
        self._linked: dict[Unit, list[Unit]] = {}
        self._has_sink: dict[tuple[Unit, str], bool] = {}
        self._dead_ends: dict[str, set[tuple[Unit, int]]] = {}
        self._steps_left = MAX_STEPS

    def could_reach(self, sink: str, document: Document, offset: int) -> bool:
        """A quick test, without parsing: `offset` is in code that has, or is linked to, such a sink."""
        unit = self._unit_at(document, offset)
        if unit and (unit, sink) not in self._has_sink:
            hints = self._rules.words(f"{sink}_hint")
            related = self._related(unit)
            self._has_sink[unit, sink] = any(hint in other.folded for other in related for hint in hints)
        return unit is not None and self._has_sink[unit, sink]

    def follow(self, sink: str, document: Document, span: tuple[int, int]) -> Sink | None:
        """The first sink that the value at `span` reaches."""
        unit = self._unit_at(document, span[0])
        if unit is None:
            return None
        if len(unit.code) > MAX_PARSED_BYTES:
            raise TooTangled
        related = [other for other in self._related(unit) if len(other.code) <= MAX_PARSED_BYTES]
        steps = (ShellSteps if unit.language == "shell" else CallSteps)(sink, self._rules, related)
        pending = [Place(unit, unit.node_at(span[0] - unit.start, span[0] - unit.start + 1))]
        seen = self._dead_ends.setdefault(sink, set())
        while pending:
            place = pending.pop()
            self._steps_left -= 1
            if self._steps_left < 0:
                raise TooTangled
            if (place.unit, place.node.id) in seen or place.node.type == "comment":
                continue
            seen.add((place.unit, place.node.id))
            if steps.is_sink(place):
                seen.clear()
                call = (place.node.parent or place.node).start_byte
                own = place.unit.folded[call : (place.node.parent or place.node).end_byte]
                setting = own if b"://" in own else unit.folded + b" " + place.unit.folded
                return Sink(place.unit.document, place.unit.start + call, setting)
            pending += steps.onward(place)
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


def _imports(importer: Document, module: Document) -> bool:
    stem = posixpath.basename(module.file).partition(".")[0].encode("utf-8", "replace")
    head = importer.data[:4000]
    forms = (b"import %s", b"%s import", b"/%s'", b'/%s"', b"/%s.")
    return bool(stem) and stem in head and any(form % stem in head for form in forms)
