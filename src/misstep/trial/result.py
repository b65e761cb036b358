"""The result of `try`."""

from dataclasses import asdict, dataclass
from typing import Any

from misstep.core.evidence import Event
from misstep.core.taxonomy import SkillVerdict, worst
from misstep.scanning import ScanResult
from misstep.trial.coverage import Coverage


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
    inventory: dict[str, list[str]]
    """What was really touched: hosts, recipients, variables, paths, programs and packages."""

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
            "What it touched": [f"{key}: {', '.join(values)}" for key, values in self.inventory.items() if values],
        }

    def to_json(self) -> dict[str, Any]:
        """Findings of the scan come after those of the sandbox, with `source: scan` and no events."""
        seen = [
            {
                "source": "sandbox",
                "category": finding.category,
                "level": finding.level,
                "summary": finding.summary,
                "events": [{**e.model_dump(exclude_defaults=True), "stage": e.stage} for e in finding.events],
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
            "inventory": self.inventory,
            "scan": self.scan.as_json(),
            "error": self.error,
            "notes": self.notes,
        }
