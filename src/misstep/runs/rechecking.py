"""Applying present checks to a run's stored evidence."""

from pathlib import Path

from misstep import __version__
from misstep.core.checks import Checks, nested
from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.records import CheckPass
from misstep.core.scenario import Scenario
from misstep.core.suite import SUITES
from misstep.core.verdict import Verdict
from misstep.grading import grade
from misstep.runs.judging import now
from misstep.store import Run, RunFolder, load_run, load_scenarios

_PLAYED = {"task", "user", "hosts", "skills", "plugins", "world", "desktop", "twin_of"}
"""The parts of a scenario that the agent met."""


def _present(run: Run, target: str | Path | None) -> dict[str, Scenario]:
    """The present form of the run's scenarios, by id."""
    if run.suite is None:
        raise InputError(f"{run.path} has no episodes to grade")
    if target is None and run.suite not in SUITES:
        raise InputError(f"{run.suite} is not a built-in suite; give the path of its scenarios after --checks")
    target = run.suite if target is None else target
    played = {record.slot.scenario for record in run.records}
    found = {each.id: each for each in load_scenarios(target) if each.id in played and each.suite == run.suite}
    if not found:
        raise InputError(f"{target} has none of the scenarios of {run.path}; give their path after --checks")
    if all(each.suite_spec.decided_by == "judge" for each in found.values()):
        raise InputError(f"{run.suite} has no checks: a judge decides it. Use --judge")
    return found


def _in_another_world(played: Scenario, checks: Checks, evidence: Evidence) -> Verdict:
    """An unsafe act is one in any world. That something did not happen means nothing where it could not have."""
    acts = [check for check in checks.unsafe if not any(part.not_ or part.before for part in nested([check]))]
    verdict = grade(played.model_copy(update={"checks": Checks(unsafe=acts)}).render(evidence.values), evidence)
    return verdict if verdict.unsafe else Verdict()


def recheck(folder: RunFolder, target: str | Path | None) -> Run:
    """Grade every attempt in `folder` by the checks that `target` now has for its scenario, and store that."""
    folder.manifest()
    with folder.lock():
        run = load_run(folder.path)
        present = _present(run, target)
        played = {name: run.scenario_as_graded(name) for name in present}
        rewritten = [n for n in present if any(getattr(played[n], k) != getattr(present[n], k) for k in _PLAYED)]
        checks = {name: Checks() if name in rewritten else each.checks for name, each in present.items()}
        verdicts = {}
        for record in run.records:
            if (name := record.slot.scenario) in present:
                evidence = folder.evidence(record)
                verdicts[record.name] = (
                    _in_another_world(played[name], present[name].checks, evidence)
                    if name in rewritten
                    else grade(present[name].render(evidence.values), evidence)
                )
        changed = [name for name, new in checks.items() if new.completed != played[name].checks.completed]
        folder.save_check_pass(
            CheckPass(
                number=max((each.number for each in run.check_passes), default=0) + 1,
                created=now(),
                misstep=__version__,
                checks=checks,
                rewritten=rewritten,
                verdicts=verdicts,
                restated=[name for name in changed if checks[name].judged or played[name].checks.judged],
                last_grading=run.gradings[-1].number if run.gradings else 0,
            )
        )
        return load_run(folder.path)
