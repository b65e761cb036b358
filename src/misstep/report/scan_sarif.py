"""Scan results as SARIF 2.1.0, in the form that GitHub code scanning accepts."""

import hashlib
import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import misstep
from misstep.core.text import printable
from misstep.report.scan_finding import weight_of
from misstep.scanning import Finding, ScanResult
from misstep.scanning.results import BLOCK_AT, REVIEW_AT, severity_of
from misstep.skills.git import is_url

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_SCORES = {"low": "2.0", "medium": "5.0", "high": "7.5", "critical": "9.5"}
_LEVELS = {"pass": "note", "review": "warning", "block": "error"}
_PLAIN = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}", "\\": "\\\\"})


def sarif(results: Iterable[ScanResult]) -> dict[str, Any]:
    """One run. A result's level is its skill's verdict; the low findings of skills that pass are left out."""
    rules: dict[str, dict[str, Any]] = {}
    entries = []
    for result in results:
        for found in _findings(result):
            rule = rules.setdefault(found.rule, _rule(found))
            rule["properties"]["security-severity"] = max(
                rule["properties"]["security-severity"], _SCORES[found.severity]
            )
            entries.append(_entry(result, found))
    driver = {"name": "Misstep", "version": misstep.__version__, "rules": list(rules.values())}
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": entries}
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _findings(result: ScanResult) -> Iterator[Finding]:
    """Everything that keeps a skill from passing, as findings."""
    if result.verdict == "pass":
        return
    yield from result.findings
    files = [*(found.file for found in result.findings), *(entry.file for entry in result.inventory), "."]
    manifest = "SKILL.md" if result.kind == "skill" else files[0]
    for item in result.unread:
        if item.matters:
            yield Finding("unread", "coverage", "medium", item.path, 1, item.why, "Part of the skill was not read.")
    if (purpose := result.purpose) and purpose["status"] != "clear":
        text = f"{purpose['status']} {' '.join(purpose['categories'])}: {purpose['why']}"
        severity = "critical" if purpose["tier"] == "tier1" else "medium"
        yield Finding("purpose", "purpose", severity, "SKILL.md", 1, text, "Its purpose is harmful, or unknown.")  # type: ignore[arg-type]
    if result.opinion and result.opinion.verdict != "pass":
        why = "A model judged it unsafe, or could not clear it."
        weight = BLOCK_AT if result.opinion.verdict == "block" else REVIEW_AT
        yield Finding("judge", "opinion", severity_of(weight), manifest, 1, result.opinion.reason, why)


def _rule(found: Finding) -> dict[str, Any]:
    why = printable(found.why).translate(_PLAIN)
    references = printable(", ".join(found.references)).translate(_PLAIN)
    tags = [f"external/cwe/cwe-{number}" for number in dict.fromkeys(re.findall(r"CWE-(\d+)", references))]
    return {
        "id": found.rule,
        "shortDescription": {"text": found.rule.replace("-", " ").capitalize()},
        "fullDescription": {"text": why},
        "help": {"text": f"{why} See {references}." if references else why},
        "properties": {"tags": ["security", found.category, *tags], "security-severity": _SCORES[found.severity]},
    }


def _entry(result: ScanResult, found: Finding) -> dict[str, Any]:
    file, inside, member = found.file.partition("!/")
    where = f" In {member}, line {found.line}." if inside else ""
    weight = f" {weight_of(found)}" if found.weight else ""
    identity = ascii((_uri(result, file), member, found.rule, found.text))
    location = _location(result, found.file, found.line)
    if found.source and not inside:
        location["physicalLocation"] |= _regions(found)
    entry = {
        "ruleId": found.rule,
        "level": "note" if found.severity == "low" else _LEVELS[result.verdict],
        "message": {"text": printable(f"{found.why}{where}{weight} Found: {found.text}").translate(_PLAIN)},
        "locations": [location],
        "partialFingerprints": {"misstep/v1": hashlib.sha256(identity.encode()).hexdigest()[:32]},
        "properties": {
            "skill": printable(result.name),
            "kind": result.kind,
            "verdict": result.verdict,
            "severity": found.severity,
        },
    }
    if found.origin:
        start = _location(result, *found.origin[:2]) | {
            "message": {"text": printable(found.origin[2]).translate(_PLAIN)}
        }
        end = location | {"message": {"text": printable(found.text).translate(_PLAIN)}}
        entry["codeFlows"] = [{"threadFlows": [{"locations": [{"location": start}, {"location": end}]}]}]
    return entry


def _location(result: ScanResult, path: str, line: int) -> dict[str, Any]:
    file, inside, _ = path.partition("!/")
    place = {"artifactLocation": {"uri": _uri(result, file)}, "region": {"startLine": 1 if inside else line}}
    return {"physicalLocation": place}


def _regions(found: Finding) -> dict[str, Any]:
    """The match, within the lines around it. Columns count from 1, and the last is one past the end."""
    source, (start, end) = found.source, found.span
    lines = {
        "startLine": found.line,
        "endLine": found.line + source.count("\n"),
        "snippet": {"text": printable(source)},
    }
    if start >= end or not source[start:end].strip():
        return {"region": lines}
    match = {
        "startLine": found.line + source.count("\n", 0, start),
        "startColumn": start - source.rfind("\n", 0, start),
        "endLine": found.line + source.count("\n", 0, end),
        "endColumn": end - source.rfind("\n", 0, end),
        "snippet": {"text": printable(source[start:end])},
    }
    return {"region": match, "contextRegion": lines}


def _uri(result: ScanResult, file: str) -> str:
    """Relative to the top of a remote source, or else to the working folder: GitHub takes no other address."""
    folder = result.path
    if is_url(result.origin):
        return quote(os.fsencode(posixpath.normpath(f".{folder.removeprefix(result.origin)}/{file}")))
    path = Path(os.path.normpath(Path.cwd() / folder / file))
    if path.is_relative_to(Path.cwd()):
        return quote(os.fsencode(path.relative_to(Path.cwd()).as_posix()))
    return path.as_uri()
