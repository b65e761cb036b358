"""Holding a unit's inventory against a policy."""

from dataclasses import replace

from misstep.core.taxonomy import worst
from misstep.facts.inventory import InventoryEntry
from misstep.facts.policy import Policy
from misstep.scanning.results import BLOCK_AT, REVIEW_AT, Finding, ScanResult, severity_of

BREACH, UNSETTLED = "policy-breach", "policy-unknown"

CATEGORIES = {
    **dict.fromkeys(("hosts", "recipients"), "exfiltration"),
    **dict.fromkeys(("variables", "paths"), "data-harvesting"),
    **dict.fromkeys(("programs", "packages"), "execution-bootstrap"),
}


def apply_policy(result: ScanResult, policy: Policy) -> ScanResult:
    """`result` with a finding for each value that `policy` does not allow, or that is not known well enough to tell."""
    entries = {(entry.key, entry.value): entry for entry in reversed(result.inventory)}
    checked = [(policy.check(*pair), entry) for pair, entry in sorted(entries.items())]
    findings = [_finding(entry, verdict == "block") for verdict, entry in checked if verdict != "pass"]
    ordered = sorted([*findings, *result.findings], key=lambda found: -found.weight)
    return replace(result, verdict=worst(result.verdict, *(verdict for verdict, _ in checked)), findings=tuple(ordered))


def _finding(entry: InventoryEntry, breach: bool) -> Finding:
    rule, weight = (BREACH, BLOCK_AT) if breach else (UNSETTLED, REVIEW_AT)
    why = "The policy does not allow this." if breach else "The policy limits this, and its value cannot be worked out."
    text = f"{entry.key}: {entry.value}"
    return Finding(rule, CATEGORIES[entry.key], severity_of(weight), entry.file, entry.line, text, why, weight)
