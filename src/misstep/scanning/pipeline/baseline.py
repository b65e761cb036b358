"""Findings that someone has looked at and accepted. An entry holds only while its skill's digest is the same."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.output import write_output
from misstep.scanning import weighing
from misstep.scanning.contents import NOT_TEXT, OPAQUE
from misstep.scanning.results import Finding, ScanResult
from misstep.scanning.rules import RuleFile
from misstep.scanning.ruleset import rule_set

FORMAT = 2

_UNREAD = "unread"


@dataclass(frozen=True)
class Baseline:
    """For each digest, the rule, file and line of each accepted finding."""

    accepted: dict[str, set[tuple[str, str, int]]]
    format: int = FORMAT
    own_rules: frozenset[str] = frozenset()
    """The names of the user's rules, which are the same in every release."""

    @classmethod
    def read(cls, file: Path, skill_folders: Iterable[str], rule_files: tuple[RuleFile, ...] = ()) -> "Baseline":
        """Read a file that `write` made, unless it is inside a skill that is to be scanned."""
        _keep_outside(file, skill_folders)
        accepted: dict[str, set[tuple[str, str, int]]] = {}
        try:
            stored = json.loads(file.read_bytes())
            if (written := int(stored["format"])) > FORMAT:
                raise InputError(f"{file} has format {written}; this Misstep reads {FORMAT}. Upgrade it.")
            for entry in stored["accepted"]:
                accepted.setdefault(entry["digest"], set()).add((entry["rule"], entry["file"], int(entry["line"])))
        except OSError as error:
            raise InputError(f"{file}: {error.strerror}; make a baseline with --write-baseline") from error
        except json.JSONDecodeError as error:
            hint = "if you deleted an entry, check the commas around it"
            raise InputError(
                f"{file}:{error.lineno}: not a baseline, or not valid JSON ({error.msg}); {hint}"
            ) from error
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
            raise InputError(f"{file} is not a baseline that --write-baseline made ({error!r})") from error
        own = rule_set(rule_files).rules.keys() - rule_set().rules.keys() if rule_files and written == 1 else ()
        return cls(accepted, written, frozenset(own))

    def apply(self, result: ScanResult, folder_digest: str = "") -> ScanResult:
        """`result` without what is accepted, weighed again. Format 1 has digests of a skill's own folder alone."""
        entries = self.accepted.get(folder_digest if folder_digest and self.format == 1 else result.digest)
        if not entries:
            return result
        findings = tuple(item for item in result.findings if (item.rule, item.file, item.line) not in entries)
        unread = tuple(
            item for item in result.unread if item.why not in OPAQUE or (_UNREAD, item.path, 0) not in entries
        )
        if self.format == 1:
            findings = self._not_renamed(findings, result.findings, entries)
            unread = tuple(item for item in unread if item.why != NOT_TEXT)  # a few such bytes needed no entry then
        count = len(result.findings) + len(result.unread) - len(findings) - len(unread)
        verdict = weighing.verdict(findings, unread)
        return replace(result, verdict=verdict, findings=findings, unread=unread, accepted=count)

    def _not_renamed(
        self, left: tuple[Finding, ...], found: tuple[Finding, ...], entries: set[tuple[str, str, int]]
    ) -> tuple[Finding, ...]:
        """Format 1 names rules that are gone, so it accepts a skill's built-in findings by any name.

        But a user refuses a finding by deleting its entry. So where every entry still has a finding on its lines,
        one that blocks and is on no entry's lines stays.
        """
        places = {(file, line) for rule, file, line in entries if rule != _UNREAD}
        have_moved = not places <= {place for item in found for place in _places(item)}
        for item in found:  # two ends of one flow are one thing to accept
            places |= _places(item) if not places.isdisjoint(_places(item)) else set()
        return tuple(
            item
            for item in left
            if item.rule in self.own_rules
            or (
                item.severity == "critical"
                and places.isdisjoint(_places(item))
                and (item.file.startswith("../") or not have_moved)
            )
        )

    @staticmethod
    def write(file: Path, results: Iterable[ScanResult]) -> int:
        """Write a baseline that accepts what keeps `results` from passing, and count those that still will not.

        A file that is no part of the digest (a link out, an oversized file) could change unseen, so it cannot
        be accepted.
        """
        entries = []
        folders = []
        left = 0
        for result in results:
            folders += [result.path] * (result.kind == "skill")
            left += any(item.matters and item.why not in OPAQUE for item in result.unread)
            places = [(item.rule, item.file, item.line) for item in result.findings]
            places += [(_UNREAD, item.path, 0) for item in result.unread if item.why in OPAQUE]
            for rule, path, line in places if result.verdict != "pass" else ():
                entries.append(
                    {"skill": result.name, "digest": result.digest, "rule": rule, "file": path, "line": line}
                )
        _keep_outside(file, folders)
        write_output(file, json.dumps({"format": FORMAT, "accepted": entries}, indent=1).encode() + b"\n")
        return left


def _places(found: Finding) -> set[tuple[str, int]]:
    lines = range(found.line, found.line + found.source.count("\n") + 1)
    return {(found.file, line) for line in lines} | ({found.origin[:2]} if found.origin else set())


def _keep_outside(file: Path, skill_folders: Iterable[str]) -> None:
    above = set(map(str, file.resolve().parents))
    for folder in skill_folders:
        if os.path.realpath(folder) in above:
            raise InputError(f"{file} is inside the skill {folder}; keep a baseline where no skill can write it")
