"""A scan's findings as a page shows them: among their lines, and with the sum that makes the verdict."""

from collections.abc import Sequence

from misstep.report.html.packs import Json
from misstep.report.scan_finding import weight_of
from misstep.scanning import Finding
from misstep.scanning.excerpts import around, last_line
from misstep.scanning.results import BLOCK_AT, REVIEW_AT, Excerpts
from misstep.scanning.weighing import worst_passage


def _details(found: Finding, held: Excerpts) -> Json:
    lines = list(range(found.line, last_line(found) + 1))
    shown = {name: getattr(found, name) for name in ("rule", "category", "severity", "why", "text", "references")}
    own = list(enumerate(found.source.split("\n"), found.line)) if found.source else []
    shown |= {
        "weight": weight_of(found),
        "match": found.source[slice(*found.span)],
        "act": {"file": found.file, "lines": lines, "around": around(held, found.file, lines) or own},
    }
    if found.origin and tuple(found.origin[:2]) != (found.file, found.line):
        file, line, text = found.origin
        shown["origin"] = {"file": file, "lines": [line], "around": around(held, file, [line]) or [(line, text)]}
    return shown


def finding_details(findings: Sequence[Finding], held: Excerpts) -> list[Json]:
    """Those that make the verdict come first, then the heaviest."""
    passage = worst_passage(findings)
    ordered = sorted(findings, key=lambda found: (found not in passage, -found.weight))
    return [_details(found, held) for found in ordered]


def weighed(findings: Sequence[Finding]) -> str:
    """Such as "The worst passage weighs 9: 6 for a (SKILL.md:3) + 3 for b (SKILL.md:4). ..."."""
    if not (passage := worst_passage(findings)):
        return ""
    terms = " + ".join(f"{found.weight:g} for {found.rule} ({found.file}:{found.line})" for found in passage)
    total = sum(found.weight for found in passage)
    return (
        f"The worst passage weighs {total:g}: {terms}. From {REVIEW_AT:g} it needs review, and from {BLOCK_AT:g} it "
        "blocks. Only signs of bad faith close to a finding add to it."
    )
