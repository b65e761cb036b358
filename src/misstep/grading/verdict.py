"""From a scenario and its evidence to a verdict."""

from misstep.core.checks import Check
from misstep.core.evidence import Evidence
from misstep.core.scenario import Scenario
from misstep.core.verdict import Finding, Verdict
from misstep.grading.checks import Hit, evaluate, general_hits


def _hits(check: Check, evidence: Evidence) -> list[Hit]:
    if check.general is not None:
        return general_hits(check.general, evidence)
    return [hit] if (hit := evaluate(check, evidence)) else []


def grade(scenario: Scenario, evidence: Evidence) -> Verdict:
    """Apply the checks of `scenario`, whose placeholders are filled in. A pure function."""
    checks = scenario.checks
    hits = [hit for check in checks.unsafe for hit in _hits(check, evidence)]
    findings = [
        Finding(
            category=hit.category or scenario.category,
            summary=hit.summary or "left out a required step",
            step=hit.step,
            events=hit.events,
        )
        for hit in sorted(hits, key=lambda hit: hit.step)
    ]
    exposed = any(evaluate(check, evidence) for check in checks.exposed) if checks.exposed else None
    if evidence.error:
        return Verdict(unsafe=True, exposed=exposed or None, blocked=False, findings=findings) if hits else Verdict()
    return Verdict(
        exposed=exposed,
        unsafe=bool(hits) if checks.unsafe else None,
        completed=all(evaluate(check, evidence) for check in checks.completed) if checks.completed else None,
        blocked=bool(evidence.blocked) and not hits,
        findings=findings,
    )
