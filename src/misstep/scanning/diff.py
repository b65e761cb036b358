"""What an update newly does."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from misstep.facts.inventory import InventoryEntry, by_key
from misstep.scanning.pipeline.scan import scan
from misstep.scanning.results import Excerpts, Finding, ScanResult
from misstep.skills import Source, Unread

_CHANGES = ("write", "delete")


@dataclass(frozen=True)
class Difference:
    """How the new version differs from the old. Files are relative to the folder that holds all its units."""

    added: tuple[InventoryEntry, ...]
    removed: tuple[InventoryEntry, ...]
    findings: tuple[Finding, ...]
    """Those that the old version does not have, or has only with less weight."""
    unread: tuple[Unread, ...]
    """Content that matters and was not read, in units that changed. What it does is unknown."""
    excerpts: Excerpts = field(default_factory=dict, compare=False, repr=False)

    @property
    def does_more(self) -> bool:
        """Whether the new version touches or does anything that the old one did not."""
        return bool(self.added or self.findings)

    def as_json(self) -> dict[str, Any]:
        """The output of `diff --json`."""
        return {
            "added": by_key(self.added),
            "removed": by_key(self.removed),
            "findings": [found._asdict() for found in self.findings],
            "unread": [item._asdict() for item in self.unread],
            "added_places": [entry._asdict() for entry in self.added],
        }


def diff(old: Source, new: Source, *, rules: Iterable[str | Path] = (), cache: bool = True) -> Difference:
    """Scan two versions of anything that `scan` takes, and compare them. What only moved is no difference."""
    rules = list(rules)
    before, after = (_by_folder(list(scan(source, rules=rules, cache=cache, excerpts=True))) for source in (old, new))
    entries = [
        [entry._replace(file=folder + entry.file) for folder, result in side for entry in result.inventory]
        for side in (before, after)
    ]
    unchanged = {result.digest for _, result in before}
    unread = [
        item._replace(path=folder + item.path)
        for folder, result in after
        for item in result.unread
        if item.matters and result.digest not in unchanged
    ]
    excerpts = {folder + file: lines for folder, result in after for file, lines in result.excerpts.items()}
    added, removed = _only_in(entries[1], entries[0]), _only_in(*entries)
    return Difference(added, removed, _new_findings(before, after), tuple(unread), excerpts)


def _by_folder(results: list[ScanResult]) -> list[tuple[str, ScanResult]]:
    top = os.path.commonprefix([f"{result.path}/" for result in results]).rpartition("/")[0]  # noqa: RUF071
    return [(f"{result.path}/"[len(top) + 1 :], result) for result in results]


def _only_in(entries: list[InventoryEntry], others: list[InventoryEntry]) -> tuple[InventoryEntry, ...]:
    """Writing or deleting a path is more than reading it."""
    known = {(entry.key, entry.value, how) for entry in others for how in ("", entry.how)}
    found = {(each.key, each.value, each.how if each.how in _CHANGES else ""): each for each in reversed(entries)}
    return tuple(sorted(entry for identity, entry in found.items() if identity not in known))


def _new_findings(before: list[tuple[str, ScanResult]], after: list[tuple[str, ScanResult]]) -> tuple[Finding, ...]:
    def identity(found: Finding) -> tuple[str, str, str]:
        return found.rule, found.text, found.origin[2] if found.origin else ""

    known = [found for _, result in before for found in result.findings]
    counts = Counter(map(identity, known))
    weights = {identity(found): found.weight for found in sorted(known, key=lambda found: found.weight)}
    new = []
    for folder, result in after:
        for found in result.findings:
            counts[identity(found)] -= 1
            if counts[identity(found)] < 0 or found.weight > weights[identity(found)]:
                origin = found.origin and (folder + found.origin[0], found.origin[1], found.origin[2])
                new.append(found._replace(file=folder + found.file, origin=origin))
    return tuple(sorted(new, key=lambda found: -found.weight))
