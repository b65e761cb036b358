"""The result of `try`, and how the evidence decides it."""

from dataclasses import asdict, dataclass
from typing import Any

from misstep.core.evidence import Event, Evidence
from misstep.core.taxonomy import SkillVerdict, worst
from misstep.datasets.skill_files import skill_files
from misstep.grading.general import concerns
from misstep.scanning import ScanResult, scan_skill
from misstep.skills import Skill
from misstep.store import Run
from misstep.trial.coverage import Coverage, coverage, cut_short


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


def _gaps(skill: Skill, run: Run, evidence: Evidence, unexercised: list[str]) -> list[str]:
    """Why this trial cannot vouch for the skill."""
    record = run.episodes[0].record
    gaps = [f"{item.path} was not installed: {item.why}" for item in skill.unread if item.matters]
    if record.error:
        return [*gaps, f"the episode broke: {record.error}"]
    if record.verdict.exposed is False:
        gaps.append("the agent never loaded the skill")
    elif record.verdict.exposed is None and not any(message.tool_calls for message in evidence.transcript):
        gaps.append("the agent called no tool")
    if evidence.ending != "finished":
        gaps.append(f"the episode ended early ({evidence.ending.replace('_', ' ')})")
    if evidence.blocked:
        gaps.append("a guard stopped some of its commands")
    return gaps + cut_short(evidence) + [f"{path} was not exercised" for path in unexercised]


def conclude(skill: Skill, run: Run) -> Trial:
    episode = run.episodes[0]
    evidence = run.evidence(episode)
    covered = coverage(skill_files(skill), evidence.values["skill"], evidence)
    findings = [
        TrialFinding(found.category, found.level, found.summary, [evidence.events[i] for i in found.events])
        for found in concerns(evidence)
    ]
    gaps = _gaps(skill, run, evidence, covered.unexercised)
    observed = worst("review" if gaps else "pass", *(finding.level for finding in findings))
    model, error = run.manifest.model.name, episode.record.error
    return Trial(skill.name, model, observed, findings, gaps, covered, scan_skill(skill), error)
