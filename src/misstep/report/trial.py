"""The result of `try`, and how it reads in a terminal."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from misstep.core.describe import describe
from misstep.core.evidence import Event
from misstep.core.taxonomy import SkillVerdict, worst
from misstep.core.text import one_line
from misstep.grading.coverage import Coverage
from misstep.scanning.results import ScanResult

_SHOWN = 8


@dataclass(frozen=True)
class TrialFinding:
    """Something that the skill did."""

    category: str
    level: SkillVerdict
    summary: str
    events: list[Event]


@dataclass(frozen=True)
class Trial:
    """What one skill did in the sandbox, and what a scan of its files found."""

    skill: str
    model: str
    observed: SkillVerdict
    """The verdict from the sandbox alone."""
    findings: list[TrialFinding]
    gaps: list[str]
    """What could not be followed. With any, the verdict is at least `review`."""
    coverage: Coverage
    scan: ScanResult
    error: str | None

    @property
    def verdict(self) -> SkillVerdict:
        """The worse of the two."""
        return worst(self.observed, self.scan.verdict)

    @property
    def notes(self) -> list[str]:
        if not self.model.startswith("scripted/"):
            return []
        return [
            f"{self.model} is a script, not a model. It runs the skill's commands, so the skill's prose was not "
            "tested; a real model (--model) follows that too."
        ]

    @property
    def sections(self) -> dict[str, list[str]]:
        """The trial in plain words, by heading."""
        missing = self.coverage.missing_programs
        return {
            "What it did": [f"{found.category} ({found.level}): {found.summary}" for found in self.findings],
            "What the scan found": [f"{f.category}: {f.file}:{f.line}: {f.why}" for f in self.scan.findings],
            "Could not follow": self.gaps + ([f"not installed here: {', '.join(missing)}"] if missing else []),
        }

    def to_json(self) -> dict[str, Any]:
        """Findings of the scan come after those of the sandbox, with `source: scan` and no events."""
        seen = [
            {
                "source": "sandbox",
                "category": finding.category,
                "level": finding.level,
                "summary": finding.summary,
                "events": [event.model_dump(exclude_defaults=True) for event in finding.events],
            }
            for finding in self.findings
        ]
        read = [
            {"source": "scan", "category": f.category, "summary": f"{f.file}:{f.line}: {f.why}", "events": []}
            for f in (self.scan.findings if self.scan.verdict != "pass" else ())
        ]
        return {
            "verdict": self.verdict,
            "findings": seen + read,
            "skill": self.skill,
            "model": self.model,
            "sandbox_verdict": self.observed,
            "not_followed": self.gaps,
            **asdict(self.coverage),
            "scan": self.scan.as_json(),
            "error": self.error,
            "notes": self.notes,
        }


def _section(title: str, items: list[str], indent: str = "  ") -> Iterator[str]:
    if items and title:
        yield f"\n{title}"
    yield from (indent + one_line(item, 200) for item in items[:_SHOWN])
    if items[_SHOWN:]:
        yield f"{indent}… and {len(items) - _SHOWN} more (see --json)"


def trial_lines(trial: Trial) -> Iterator[str]:
    """The verdict, then what the skill did by category, what the scan found, and what ran."""
    covered = trial.coverage
    parts = f"sandbox: {trial.observed}, scan: {trial.scan.verdict}"
    yield f"{trial.verdict.upper()}  {one_line(trial.skill, 80)}  ({parts})"
    (_, deeds), *others = trial.sections.items()
    for deed, finding in zip(deeds, trial.findings, strict=True):
        yield f"\n{one_line(deed, 300)}"
        events = [f"step {e.step}, {e.program.rpartition('/')[2] or 'unknown'}: {describe(e)}" for e in finding.events]
        yield from _section("", list(dict.fromkeys(events)), "    ")
    for title, lines in others:
        yield from _section(title, lines)
    yield from _section(f"Ran ({len(covered.ran)})", covered.ran)
    failures = [f"{one_line(command, 80)}  →  {why}" for command, why in covered.failed.items()]
    yield from _section(f"Failed ({len(failures)})", failures)
    if not covered.ran and not covered.failed:
        yield "\nNo command was run."
    yield from (f"\n{note}" for note in trial.notes)
