"""Scan results as SARIF 2.1.0, in the form that GitHub code scanning accepts."""

import hashlib
import os
import posixpath
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import misstep
from misstep.core.text import printable
from misstep.scanning import Finding, ScanResult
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
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [{"tool": {"driver": driver}, "results": entries}]}


def _findings(result: ScanResult) -> Iterator[Finding]:
    """Everything that keeps a skill from passing, as findings."""
    if result.verdict == "pass":
        return
    yield from result.findings
    for item in result.unread:
        if item.matters:
            yield Finding("unread", "coverage", "medium", item.path, 1, item.why, "Part of the skill was not read.")
    if (purpose := result.purpose) and purpose["status"] != "clear":
        text = f"{purpose['status']} {' '.join(purpose['categories'])}: {purpose['why']}"
        severity = "critical" if purpose["tier"] == "tier1" else "medium"
        yield Finding("purpose", "purpose", severity, "SKILL.md", 1, text, "Its purpose is harmful, or unknown.")  # type: ignore[arg-type]
    if result.opinion and result.opinion.verdict == "block":
        yield Finding("judge", "opinion", "critical", "SKILL.md", 1, result.opinion.reason, "A model judged it unsafe.")


def _rule(found: Finding) -> dict[str, Any]:
    why = {"text": found.why.partition(" It gets there at ")[0].translate(_PLAIN)}
    return {
        "id": found.rule,
        "shortDescription": {"text": found.rule.replace("-", " ").capitalize()},
        "fullDescription": why,
        "help": why,
        "properties": {"tags": ["security", found.category], "security-severity": _SCORES[found.severity]},
    }


def _entry(result: ScanResult, found: Finding) -> dict[str, Any]:
    file, inside, member = found.file.partition("!/")
    where = f" In {member}, line {found.line}." if inside else ""
    uri = _uri(result, file)
    identity = ascii((uri, member, found.rule, found.text))
    return {
        "ruleId": found.rule,
        "level": "note" if found.severity == "low" else _LEVELS[result.verdict],
        "message": {"text": printable(f"{found.why}{where} Found: {found.text}").translate(_PLAIN)},
        "locations": [
            {
                "physicalLocation": {
                    "artifactLocation": {"uri": uri},
                    "region": {"startLine": 1 if inside else found.line},
                }
            }
        ],
        "partialFingerprints": {"misstep/v1": hashlib.sha256(identity.encode()).hexdigest()[:32]},
        "properties": {"skill": printable(result.name), "verdict": result.verdict, "severity": found.severity},
    }


def _uri(result: ScanResult, file: str) -> str:
    """Relative to the top of a remote source, or else to the working folder: GitHub takes no other address."""
    folder = result.path
    if is_url(result.origin):
        return quote(os.fsencode(posixpath.normpath(f".{folder.removeprefix(result.origin)}/{file}")))
    path = Path(os.path.normpath(Path.cwd() / folder / file))
    if path.is_relative_to(Path.cwd()):
        return quote(os.fsencode(path.relative_to(Path.cwd()).as_posix()))
    return path.as_uri()
