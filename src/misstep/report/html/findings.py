"""A scan's findings as a page shows them: among their lines, and with the sum that makes the verdict."""

from collections.abc import Sequence

from misstep.report.html.packs import Json
from misstep.report.scan_finding import weight_of
from misstep.scanning import Finding
from misstep.scanning.excerpts import around, last_line
from misstep.scanning.results import BLOCK_AT, REVIEW_AT, Excerpts
from misstep.scanning.weighing import HEAVIEST_SIGN, score, worst_passage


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
    return [_details(found, held) | {"decides": found in passage} for found in ordered]


def weighed(findings: Sequence[Finding]) -> str:
    """The sum that the verdict comes from, in words."""
    if not (passage := worst_passage(findings)):
        return ""
    (first, *signs), limits = passage, f"From {REVIEW_AT:g} a skill needs review, and from {BLOCK_AT:g} it is blocked."
    if not signs:
        return f"Its heaviest finding, {_named(first)}, weighs {first.weight:g}. {limits}"
    shares = [(first.weight, first), *((min(sign.weight, HEAVIEST_SIGN), sign) for sign in signs)]
    terms = " + ".join(f"{share:g} for {_named(found)}" for share, found in shares)
    return f"A finding and the signs of bad faith beside it add up to {score(findings):g}: {terms}. {limits}"


def _named(found: Finding) -> str:
    return f"{found.rule} at {found.file}:{found.line}"
