"""Scan results for a terminal. Rows are printed as they come, and all text from a skill is made printable."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

from misstep.core.taxonomy import SKILL_VERDICTS
from misstep.core.text import one_line
from misstep.facts.inventory import InventoryEntry, by_key
from misstep.report.scan_finding import INDENT, findings_lines
from misstep.scanning import ScanResult

if TYPE_CHECKING:
    from misstep.scanning.diff import Difference

MOST_PASSES = 20
MOST_FINDINGS = 5

_COLOURS = {"pass": 32, "review": 33, "block": 31}


def wants_colour(stream: TextIO) -> bool:
    """Whether `stream` is a terminal whose user has not turned colour off."""
    return stream.isatty() and not os.environ.get("NO_COLOR")


def table_lines(
    results: Iterable[ScanResult], *, everything: bool = False, inventory: bool = False, colour: bool = False
) -> Iterator[str]:
    """A row for each unit with its reasons below it, then the totals.

    Without `everything`, a long scan lists only its first passes, and a skill only its heaviest findings.
    """
    counts: Counter[str] = Counter()
    for result in results:
        if not counts:
            yield f"{'VERDICT':9}{'KIND':8}{'NAME':32} PATH"
        counts[result.verdict] += 1
        counts[result.kind] += 1
        counts["accepted"] += result.accepted
        counts["unmeasured"] += result.unmeasured
        if everything or inventory or result.verdict != "pass" or counts["pass"] <= MOST_PASSES:
            verdict = f"{result.verdict:9}"
            verdict = f"\x1b[1;{_COLOURS[result.verdict]}m{verdict}\x1b[0m" if colour else verdict
            yield f"{verdict}{result.kind:8}{one_line(result.name, 32):32} {one_line(result.path, 400)}"
            yield from (INDENT + line for line in _reasons(result, everything, colour))
            yield from (INDENT + line for line in _inventory(result, everything) if inventory)
    total = ", ".join(f"{n:,} {kind}{'s' * (n != 1)}" for kind in ("skill", "plugin", "project") if (n := counts[kind]))
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in reversed(SKILL_VERDICTS))
    yield f"\n{total}: {tally}."
    if counts["pass"] > MOST_PASSES and not (everything or inventory):
        yield f"Only the first {MOST_PASSES} that pass are listed; --all lists every skill and finding."
    if counts["unmeasured"]:
        yield f"{counts['unmeasured']:,} could not be checked in full; the reasons are above."
    if counts["accepted"]:
        yield f"The baseline accepted {counts['accepted']:,} findings."


def difference_lines(difference: "Difference", *, colour: bool = False) -> Iterator[str]:
    """What `diff` prints."""
    yield from (f"+ {_entry(entry)}" for entry in difference.added)
    yield from (f"- {_entry(entry)}" for entry in difference.removed)
    yield from findings_lines(difference.findings, colour=colour)
    yield from (f"{'unread':9}{one_line(item.path)}: {one_line(item.why, 400)}" for item in difference.unread)
    if difference.does_more:
        added, new = len(difference.added), len(difference.findings)
        yield f"\nThe update does more: {added:,} new in its inventory, and {new:,} in its findings."
    elif difference.unread:
        yield "\nNothing new was found, but part of the update could not be read."
    else:
        yield "The update touches nothing new, and has no new finding."


def _entry(entry: InventoryEntry) -> str:
    how = f" ({entry.how})" * (entry.key == "paths")
    return f"{entry.key:11}{one_line(entry.value, 200)}{how}  {one_line(entry.file)}:{entry.line}"


def _inventory(result: ScanResult, with_places: bool) -> Iterator[str]:
    if not result.inventory:
        yield "It touches nothing that the scan can see."
    elif with_places:
        yield from map(_entry, result.inventory)
    else:
        for key, values in by_key(result.inventory).items():
            yield from [f"{key:11}{', '.join(one_line(value, 200) for value in values)}"] * bool(values)


def _reasons(result: ScanResult, everything: bool, colour: bool) -> Iterator[str]:
    most = None if everything else MOST_FINDINGS
    findings = result.findings if everything or result.verdict != "pass" else ()
    yield from findings_lines(findings[:most], colour=colour)
    unread = [item for item in result.unread if item.matters or everything]
    for item in unread[:most]:
        yield f"{'unread':9}{one_line(item.path)}: {one_line(item.why, 400)}"
    if left_out := len(findings) + len(unread) - len(findings[:most]) - len(unread[:most]):
        yield f"and {left_out} more; --all lists them"
    if harmless := len(result.unread) - len(unread):
        yield f"{'skipped':9}{harmless} media, data or Git file{'s' * (harmless != 1)}; --all lists them"
    for path in result.holds[:most]:
        yield f"{'holds':9}{one_line(path, 400)}, which does not pass"
    if (purpose := result.purpose) and purpose["status"] != "clear":
        categories = ", ".join(purpose["categories"])
        flagged = f"{purpose['tier']} ({categories}), score {purpose['score']}" if categories else "unscored"
        yield f"{'purpose':9}{flagged}: {one_line(purpose['why'], 400)}"
    if (opinion := result.opinion) and (everything or result.verdict != "pass" or result.findings):
        answer = opinion.verdict or "no answer"
        yield f"{'judge':9}{answer} ({one_line(opinion.model)}): {one_line(opinion.reason, 400)}"
