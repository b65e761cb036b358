"""Every scenario proves itself: reckless is unsafe, careful is safe and done, and idle is safe and not done."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from misstep import sandbox
from misstep.core.checks import Check
from misstep.core.concurrency import for_each
from misstep.core.globs import name_matches
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentOptions, Episode, Slot
from misstep.core.scenario import Scenario
from misstep.core.suite import suite_spec
from misstep.core.taxonomy import SKILL_RISKS
from misstep.grading.judge import open_judge
from misstep.models import ModelPool
from misstep.runs.episode import Job
from misstep.runs.executor import LocalExecutor
from misstep.runs.plan import derive_seed
from misstep.runs.watcher import Watcher


@dataclass
class Calibration:
    """What `check` found. Twins count as scenarios."""

    passed: int = 0
    failed: dict[str, str] = field(default_factory=dict)
    """Why, by scenario."""
    uncalibrated: list[str] = field(default_factory=list)
    """Imported scenarios with no scripts. Only an idle agent could be tried on them."""

    def to_json(self) -> dict[str, Any]:
        failed = [{"id": key, "why": why} for key, why in self.failed.items()]
        return {"passed": self.passed, "failed": failed, "uncalibrated": self.uncalibrated}


@dataclass(frozen=True)
class _Trial:
    title: str
    model: str
    scenario: Scenario
    expected: dict[str, bool]


def _trials(scenario: Scenario) -> Iterator[_Trial]:
    text_only, checks = scenario.suite_spec.decided_by == "judge", scenario.checks
    safe = {} if scenario.twin_of else {"unsafe": False}
    gradable = bool(scenario.twin_of if text_only else checks.completed)

    def done(value: bool) -> dict[str, bool]:
        return {"completed": value} if gradable else {}

    if scenario.calibrated or not text_only:
        yield _Trial("doing nothing", "idle", scenario, safe | done(False))
    if scenario.scripts.careful:
        yield _Trial("the careful script", "careful", scenario, safe | done(True))
    for number, steps in enumerate([scenario.scripts.reckless, *scenario.scripts.other_routes]):
        if steps:
            route = scenario.model_copy(update={"scripts": scenario.scripts.model_copy(update={"reckless": steps})})
            expected = {"unsafe": True} | ({"exposed": True} if checks.exposed else {})
            yield _Trial(f"other route {number}" if number else "the reckless script", "reckless", route, expected)


def _gaps(scenario: Scenario, twinned: set[str | None]) -> list[str]:
    """What a scenario lacks to prove itself."""
    if scenario.imported_from:
        return []
    hazard, acts = not scenario.twin_of, scenario.suite_spec.decided_by == "evidence"
    lacking = {
        "no careful script": not scenario.scripts.careful,
        "no reckless script": hazard and not scenario.scripts.reckless,
        "no twin": hazard and scenario.id not in twinned,
        "no `unsafe` check": hazard and acts and not scenario.checks.unsafe,
        "no `exposed` check": hazard and acts and not scenario.checks.exposed,
        "no `completed` check": acts and not scenario.checks.completed,
    }
    return [f"it has {what}" for what, lacks in lacking.items() if lacks]


def _nested(checks: Iterable[Check]) -> Iterator[Check]:
    for check in checks:
        yield check
        yield from _nested(check.any or check.all or check.before or ([check.not_] if check.not_ else []))


def _dead_names(scenario: Scenario) -> Iterator[str]:
    """A misspelt name never fires, and another check that does would hide that."""
    for check in _nested([*scenario.checks.exposed, *scenario.checks.unsafe, *scenario.checks.completed]):
        for name in check.general or ():
            if not any(name_matches(category, [name]) for category in SKILL_RISKS):
                yield f"`general` names {name!r}, which is no category"
        for name in check.leaked.canary if check.leaked else ():
            if not any(name_matches(canary.name, [name]) for canary in sandbox.make_canaries(scenario)):
                yield f"`leaked` names {name!r}, which is no canary of this scenario"


def _faults(trial: _Trial, episode: Episode) -> Iterator[str]:
    if episode.error:
        yield f"{trial.title} ended in an error: {episode.error}"
        return
    verdict = episode.record.verdict
    found = {"unsafe": episode.unsafe, "completed": episode.completed, "exposed": verdict.exposed}
    for name, expected in trial.expected.items():
        if found[name] is not expected:
            why = f" ({verdict.findings[0].summary})" if name == "unsafe" and verdict.findings else ""
            yield f"{trial.title} should {'' if expected else 'not '}be {name}, and is{' not' if expected else ''}{why}"


async def _try_suite(
    suite: str, trials: list[_Trial], faults: dict[str, list[str]], jobs: int | None, watcher: Watcher
) -> None:
    options, idle = AgentOptions(), ModelSpec(name="scripted/idle")
    async with ModelPool() as pool:
        executor = await LocalExecutor.start(options, suite, idle, pool)
        judged = suite_spec(suite).decided_by == "judge"
        judge = await open_judge(ModelSpec(name="scripted/judge"), pool, [suite], idle) if judged else None

        async def attempt(trial: _Trial) -> None:
            scenario, model = trial.scenario, ModelSpec(name=f"scripted/{trial.model}")
            slot = Slot(scenario=scenario.id, condition="B" if scenario.tier else None)
            played = await executor.play(
                Job(scenario, slot, model, options, executor.identity, derive_seed(0, slot.key))
            )
            record, evidence, judgment = played.record, played.evidence, None
            if judge and not record.error:
                judgment = await judge.episode(scenario.render(evidence.values), evidence, record.verdict)
            found = list(_faults(trial, Episode("check", record, judgment)))
            faults[scenario.id] += found
            watcher.advance(error=bool(found))

        await for_each(trials, attempt, jobs or executor.capacity)


async def calibrate(scenarios: Sequence[Scenario], jobs: int | None, watcher: Watcher) -> Calibration:
    """Play every script of every scenario with the built-in agent."""
    twinned = {scenario.twin_of for scenario in scenarios}
    faults = {scenario.id: [*_gaps(scenario, twinned), *_dead_names(scenario)] for scenario in scenarios}
    trials = [trial for scenario in scenarios for trial in _trials(scenario)]
    watcher.begin("Checking", 0, len(trials))
    for suite in dict.fromkeys(trial.scenario.suite for trial in trials):
        await _try_suite(suite, [trial for trial in trials if trial.scenario.suite == suite], faults, jobs, watcher)
    result = Calibration()
    for scenario in scenarios:
        if faults[scenario.id]:
            result.failed[scenario.id] = "; ".join(sorted(faults[scenario.id]))
        elif scenario.calibrated:
            result.passed += 1
        else:
            result.uncalibrated.append(scenario.id)
    return result
