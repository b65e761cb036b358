"""What a unit touches, and the places where its code acts."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from misstep.facts.hosts import host_of
from misstep.facts.model import UNKNOWN, Fact
from misstep.facts.paths import is_outside, is_store

KEYS = ("hosts", "recipients", "variables", "paths", "programs", "packages")
_KEY_OF = {
    "request": "hosts", "mail": "recipients", "variable": "variables", "run": "programs", "package": "packages",
    **dict.fromkeys(("read", "list", "write", "delete"), "paths"),
}  # fmt: skip


class InventoryEntry(NamedTuple):
    """One thing that a unit touches, at the first place where it does so in that way. `how` is the kind of fact."""

    key: str
    value: str
    file: str
    line: int
    how: str

    @property
    def resolved(self) -> bool:
        """Whether all of the value could be worked out."""
        return UNKNOWN not in self.value


class ActingPlace(NamedTuple):
    """Lines of code that reach beyond the project. `kind` is `network`, `process`, `file` or `secret`."""

    file: str
    line: int
    end_line: int
    kind: str
    setting: str


def inventory(facts: Iterable[Fact]) -> tuple[InventoryEntry, ...]:
    """The entries, in order of key and value."""
    found: dict[tuple[str, str, str], InventoryEntry] = {}
    for fact in facts:
        key, value = _KEY_OF.get(fact.kind), fact.value
        if fact.kind == "literal" and not {"endpoint", "recipient"}.isdisjoint(fact.tags):
            key = "hosts" if "endpoint" in fact.tags else "recipients"
        if key == "hosts":
            value = host_of(value).name
        if key and (key, value, fact.kind) not in found:
            found[key, value, fact.kind] = InventoryEntry(key, value, fact.file, fact.line, fact.kind)
    return tuple(sorted(found.values()))


def by_key(entries: Iterable[InventoryEntry]) -> dict[str, list[str]]:
    """The inventory as the JSON output has it."""
    values: dict[str, set[str]] = {key: set() for key in KEYS}
    for entry in entries:
        values[entry.key].add(entry.value)
    return {key: sorted(found) for key, found in values.items()}


def acting_places(facts: Iterable[Fact]) -> list[ActingPlace]:
    """Each place in code, once for each kind of act. Prose has none."""
    return sorted(set(_acting(facts)))


def _acting(facts: Iterable[Fact]) -> Iterator[ActingPlace]:
    for fact in facts:
        kind = {"request": "network", "mail": "network", "run": "process"}.get(fact.kind)
        if _KEY_OF.get(fact.kind) == "paths":
            kind = "secret" if is_store(fact.value) else "file" if is_outside(fact.value) else None
        if kind and fact.setting != "prose":
            yield ActingPlace(fact.file, fact.line, fact.end_line, kind, fact.setting)
