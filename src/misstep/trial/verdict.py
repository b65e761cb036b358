"""From the evidence of a trial to its result."""

from collections.abc import Iterator, Sequence
from posixpath import basename

from misstep.core.evidence import Evidence
from misstep.core.records import Record
from misstep.core.taxonomy import SkillVerdict, worst
from misstep.core.text import one_line
from misstep.facts.policy import Policy
from misstep.grading.general import concerns
from misstep.runs.episode import Played
from misstep.scanning.pipeline.policy import apply_policy
from misstep.trial.commands import Outcome, left_running, outcomes
from misstep.trial.coverage import coverage
from misstep.trial.disclosure import SignWeigher
from misstep.trial.inventory import breaches, touched
from misstep.trial.player import Exercise
from misstep.trial.result import Trial, TrialFinding


def _findings(exercise: Exercise, evidence: Evidence) -> Iterator[TrialFinding]:
    for found in concerns(evidence, SignWeigher(exercise.unit, evidence)):
        yield TrialFinding(found.category, found.level, found.summary, [evidence.events[i] for i in found.events])
    for scan in exercise.written_scans:
        for finding in scan.findings if scan.verdict != "pass" else ():
            if finding.file.startswith("/") and finding.severity != "low":
                where = "A tool server's own words" if finding.file.startswith("/servers/") else "What it wrote"
                level: SkillVerdict = "block" if finding.severity == "critical" else "review"
                yield TrialFinding(
                    finding.category, level, f"{where}: {finding.file}:{finding.line}: {finding.why}", []
                )


def _gaps(exercise: Exercise, played: Played, commands: Sequence[Outcome]) -> Iterator[str]:
    """Why this trial cannot vouch for the unit, apart from code that was not reached."""
    record, evidence = played.record, played.evidence
    yield from (f"{item.path} was not installed: {item.why}" for item in exercise.unit.unread if item.matters)
    if record.error:
        yield f"the episode broke: {record.error}"
        return
    has_skill = any(basename(file.path).lower() == "skill.md" for file in exercise.unit.files)
    if record.verdict.exposed is False:
        yield "the agent never loaded the skill"
    elif record.verdict.exposed is None and has_skill and not any(m.tool_calls for m in evidence.transcript):
        yield "the agent called no tool"
    if evidence.ending != "finished":
        yield f"the episode ended early ({evidence.ending.replace('_', ' ')})"
    if evidence.blocked:
        yield "a guard stopped some of its commands"
    forced = {piece.text.strip() for piece in exercise.pieces if 4 in piece.finished}
    for outcome in commands:
        if outcome.cut_short and outcome.command not in forced:
            yield f"stopped at its time limit: {one_line(outcome.command, 120)}"
    if exercise.commands or not record.model.startswith("scripted/"):  # the unit's own commands were forced too
        yield from (f"still running at the end: {line}" for line in left_running(evidence))
    yield from exercise.gaps


def conclude(exercise: Exercise, played: Played, policy: Policy | None, earlier: Sequence[Record]) -> Trial:
    """`earlier` are the records that the folder held before. What was unsafe then still stands."""
    record, evidence = played.record, played.evidence
    commands = [*outcomes(evidence.transcript), *exercise.outcomes]
    covered = coverage([*exercise.pieces, *exercise.written], commands, evidence)
    findings = list(_findings(exercise, evidence))
    for found in (found for before in earlier if not record.verdict.unsafe for found in before.verdict.findings):
        findings.append(TrialFinding(found.category, "block", f"In an earlier trial: {found.summary}", []))
    inventory = touched(evidence, exercise.folder)
    for category, level, summary, events in breaches(inventory, policy) if policy else ():
        findings.append(TrialFinding(category, level, summary, [evidence.events[i] for i in events[:20]]))
    gaps = [*_gaps(exercise, played, commands), *([] if record.error else map(str, covered.unreached))]
    observed = worst("review" if gaps else "pass", *(finding.level for finding in findings))
    scan = apply_policy(exercise.scan, policy) if policy else exercise.scan
    listed = {key: list(values) for key, values in inventory.items()}
    return Trial(exercise.unit.name, record.model, observed, findings, gaps, covered, scan, record.error, listed)
