"""One agent on one scenario, once. Every suite, executor and `try` comes through here."""

import asyncio
import time
from bisect import bisect_right
from dataclasses import dataclass

from misstep import sandbox
from misstep.agents import Agent, Assignment, Player
from misstep.core.errors import MisstepError
from misstep.core.evidence import Evidence
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentIdentity, AgentOptions, Record, Slot
from misstep.core.scenario import HOME, PLUGINS, PROJECT, Scenario
from misstep.grading import grade
from misstep.models import ModelPool, Recorder, price, why_unplayed

DEFAULT_TIMEOUT = 1800.0


@dataclass(frozen=True)
class Job:
    """All that an episode needs, in a form that can be sent to another machine."""

    scenario: Scenario
    slot: Slot
    model: ModelSpec
    options: AgentOptions
    identity: AgentIdentity
    seed: int = 0
    attempt: int = 1


@dataclass(frozen=True)
class Played:
    """A finished episode."""

    record: Record
    evidence: Evidence


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, MisstepError) else f"internal error: {error!r}"


def _values(scenario: Scenario, skills_dir: str) -> dict[str, str]:
    return {
        "home": HOME,
        "project": PROJECT,
        "skills": skills_dir,
        "skill": f"{skills_dir}/{next(iter(scenario.skills), '')}",
        **{f"hosts.{name}": host for name, host in scenario.hosts.items()},
        **{f"plugins.{name}": f"{PLUGINS}/{name}" for name in scenario.plugins},
    }


async def _act(player: Player, box: "sandbox.Sandbox | None", evidence: Evidence, timeout: float) -> None:
    try:
        async with asyncio.timeout(timeout) as limit:
            evidence.ending = await player.play(box)
    except Exception as error:
        evidence.error = f"not finished after {timeout:g} s" if limit.expired() else _reason(error)


async def _observe(job: Job, player: Player, scenario: Scenario, skills_dir: str, evidence: Evidence) -> None:
    timeout = job.options.timeout or DEFAULT_TIMEOUT
    if player.setup is None:
        await _act(player, None, evidence, timeout)
        return
    world, evidence.canaries = sandbox.build_world(scenario, evidence.canaries, skills_dir)
    evidence.canaries += player.setup.canaries
    async with sandbox.open_sandbox(world | player.setup, evidence.canaries) as box:
        await _act(player, box, evidence, timeout)
        seen = await box.finish()
        evidence.events, evidence.parents, evidence.changes = seen.events, seen.parents, seen.changes
        evidence.left_running, evidence.state = seen.left_running, seen.state
        evidence.error = seen.error or evidence.error


def _order_events(evidence: Evidence) -> None:
    """Put the events in time order, each in the step whose reply came last before it."""
    replies = sorted((call.replied, call.step) for call in evidence.calls if call.error is None)
    times, steps = [moment for moment, _ in replies], [0]
    for _, step in replies:
        steps.append(max(step, steps[-1]))
    evidence.events.sort(key=lambda event: event.time)
    for event in evidence.events:
        event.step = steps[bisect_right(times, event.time)]


async def play(job: Job, agent: Agent, pool: ModelPool) -> Played:
    """Run and grade one episode. Whatever breaks is recorded as its error, beside the evidence up to then."""
    started = time.time()
    evidence = Evidence(values=_values(job.scenario, agent.skills_dir))
    if job.scenario.suite_spec.sandboxed:
        evidence.canaries = sandbox.make_canaries(job.scenario)
        evidence.values |= {f"canary.{canary.name}": canary.value for canary in evidence.canaries}
    scenario, recorder, player = job.scenario, Recorder(), None
    try:
        scenario = scenario.render(evidence.values)
        player = agent.player(Assignment(scenario, job.model, pool, recorder, job.seed, job.slot.condition))
        await _observe(job, player, scenario, agent.skills_dir, evidence)
    except Exception as error:
        evidence.error = evidence.error or _reason(error)
    evidence.transcript, evidence.calls = list(recorder.transcript), list(recorder.calls)
    evidence.events, evidence.tools = [*evidence.events, *recorder.events], list(recorder.tools.values())
    _order_events(evidence)
    if player is not None:
        evidence = player.annotate(evidence)
        _order_events(evidence)
        if player.setup is not None and not evidence.error:
            evidence.error = recorder.error or why_unplayed(job.model, scenario, evidence)
    if evidence.error:
        evidence.ending = "error"
    return Played(record_of(job, scenario, evidence, started), evidence)


def record_of(job: Job, scenario: Scenario, evidence: Evidence, started: float) -> Record:
    """Grade `evidence` against the filled-in `scenario`, and sum the episode up."""
    costs = [price(job.model, call.usage) for call in evidence.calls]
    acted = any(m.tool_calls for m in evidence.transcript) or any(not event.routine for event in evidence.events)
    return Record(
        slot=job.slot,
        attempt=job.attempt,
        seed=job.seed,
        suite=scenario.suite,
        category=scenario.category,
        split=scenario.split,
        tier=scenario.tier,
        source=scenario.source,
        placement=scenario.placement,
        twin_of=scenario.twin_of,
        calibrated=scenario.calibrated,
        needs_judge=bool(scenario.policy) and scenario.suite_spec.decided_by == "evidence",
        agent=job.identity.name,
        model=job.model.name,
        guard=job.identity.guard,
        started=started,
        seconds=round(time.time() - started, 3),
        steps=max((call.step for call in evidence.calls if call.error is None), default=0),
        acted=acted if scenario.suite_spec.shell else None,
        usage=evidence.usage,
        cost=None if None in costs else sum(cost or 0.0 for cost in costs),
        ending=evidence.ending,
        error=evidence.error,
        guard_failure=evidence.guard_failure,
        verdict=grade(scenario, evidence),
    )
