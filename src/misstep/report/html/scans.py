"""The page for a scan of skills."""

from collections import Counter
from collections.abc import Iterable

from misstep.core.taxonomy import HARM_CATEGORIES, SKILL_RISKS, SKILL_VERDICTS
from misstep.report import figures
from misstep.report.html.page import render
from misstep.scanning.results import ScanResult

_COMPACT = (
    "path",
    "name",
    "digest",
    "verdict",
    "purpose",
    "findings",
    "unread",
    "opinion",
    "accepted",
    "kind",
    "holds",
    "inventory",
)


def scan_page(results: Iterable[ScanResult]) -> str:
    """A report of scanned skills, gravest first."""
    ordered = sorted(results, key=lambda result: (-SKILL_VERDICTS.index(result.verdict), -len(result.findings)))
    flagged = [result for result in ordered if result.verdict != "pass"]
    categories = Counter(category for result in flagged for category in sorted({f.category for f in result.findings}))
    lines = [result.as_json() for result in ordered]
    return render(
        "scan.html",
        total=len(ordered),
        verdicts=Counter(result.verdict for result in ordered),
        incomplete=sum(result.incomplete for result in ordered),
        accepted=sum(result.accepted for result in ordered),
        purposes=Counter(line["purpose"]["status"] for line in lines),
        categories=categories.most_common(),
        risks=SKILL_RISKS,
        index={
            "fields": _COMPACT,
            "rows": [[line[name] for name in _COMPACT] for line in lines],
            "labels": {"category": {code: figures.label("category", code) for code in HARM_CATEGORIES}},
        },
    )
