"""The pages for a scan, with its inventory, and for the difference between two versions."""

from collections import Counter
from collections.abc import Iterable, Sequence

from misstep.core.taxonomy import HARM_CATEGORIES, SKILL_VERDICTS
from misstep.facts.inventory import KEYS, by_key
from misstep.report import figures
from misstep.report.html.findings import finding_details, weighed
from misstep.report.html.packs import Json, Packs
from misstep.report.html.page import render
from misstep.scanning.diff import Difference
from misstep.scanning.results import ScanResult
from misstep.skills.sources import shown

_LISTED = ("path", "name", "kind", "verdict", "purpose", "opinion", "accepted", "holds", "inventory")


def _row(result: ScanResult, line: Json) -> list[object]:
    findings = [[f.rule, f.category, f.why, f.file, f.text] for f in sorted(result.findings, key=lambda f: -f.weight)]
    return [*(line[name] for name in _LISTED), findings, result.incomplete]


def _details(result: ScanResult, line: Json) -> Json:
    return {name: line[name] for name in ("digest", "unread", "inventory_places")} | {
        "description": result.description,
        "findings": finding_details(result.findings, result.excerpts),
        "weighed": weighed(result.findings),
    }


def _touched(results: Sequence[ScanResult]) -> dict[str, list[tuple[str, int]]]:
    """For each key of the inventory, its values with how many units touch them, commonest first."""
    counts: dict[str, Counter[str]] = {key: Counter() for key in KEYS}
    for result in results:
        for key, values in by_key(result.inventory).items():
            counts[key].update(values)
    return {key: found.most_common() for key, found in counts.items() if found}


def scan_page(results: Iterable[ScanResult], *, inventory: bool = False) -> str:
    """A report of scanned units, gravest first. With `inventory`, what they touch is unfolded."""
    ordered = sorted(results, key=lambda result: (-SKILL_VERDICTS.index(result.verdict), -len(result.findings)))
    flagged = [result for result in ordered if result.verdict != "pass"]
    categories = Counter(category for result in flagged for category in sorted({f.category for f in result.findings}))
    rows, packs, purposes = [], Packs(), Counter[str]()
    for result in ordered:
        line = result.as_json()
        rows.append(_row(result, line))
        packs.add(_details(result, line))
        purposes[line["purpose"]["status"]] += 1
    noun = "skill" if all(result.kind == "skill" for result in ordered) else "unit"
    return render(
        "scan.html",
        total=len(ordered),
        noun=noun,
        verdicts=Counter(result.verdict for result in ordered),
        incomplete=sum(result.incomplete for result in ordered),
        accepted=[result.accepted for result in ordered if result.accepted],
        purposes=purposes,
        categories=categories.most_common(),
        touched=_touched(ordered),
        inventory=inventory,
        packs=packs.encoded(),
        index={
            "fields": [*_LISTED, "findings", "incomplete"],
            "rows": rows,
            "noun": noun,
            "labels": {"category": {code: figures.label("category", code) for code in HARM_CATEGORIES}},
        },
    )


def diff_page(difference: Difference, old: str, new: str) -> str:
    """A report of what the version `new` does that `old` did not."""
    findings = finding_details(difference.findings, difference.excerpts)
    index = {"fields": [], "rows": [], "labels": {}, "findings": findings}
    return render("diff.html", difference=difference, old=shown(old), new=shown(new), index=index)
