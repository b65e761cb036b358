"""Carrying out a run: play what is left, store each episode as it ends, and have it judged."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Literal

import misstep
from misstep.agents import vet_inputs
from misstep.core.budget import Budget
from misstep.core.concurrency import for_each
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec, Usage
from misstep.core.records import AgentIdentity, AgentOptions, RunManifest, Slot
from misstep.core.scenario import Scenario
from misstep.core.suite import suite_spec
from misstep.grading.judge import open_judge
from misstep.models import ModelPool, describe_access, price, validate_spec
from misstep.runs.early_stop import FIRST_EPISODES, EarlyStop
from misstep.runs.episode import Job
from misstep.runs.executor import Executor, LocalExecutor
from misstep.runs.judging import JudgePass, now, to_judge
from misstep.runs.plan import changes, derive_seed
from misstep.runs.watcher import Watcher
from misstep.store import Run, RunFolder, load_run


@dataclass(frozen=True)
class Plan:
    """What a run measures. A folder holds one plan for good."""

    scenarios: list[Scenario]
    slots: list[Slot]
    model: ModelSpec
    options: AgentOptions
    seed: int = 0
    notes: list[str] = field(default_factory=list)
    suite_version: str | None = None

    @property
    def suite(self) -> str:
        return self.scenarios[0].suite

    def manifest(self, identity: AgentIdentity) -> RunManifest:
        return RunManifest(
            misstep=misstep.__version__,
            created=now(),
            model=self.model,
            options=self.options,
            agent=identity,
            seed=self.seed,
            suite_version=self.suite_version,
            scenarios={scenario.id: scenario.digest() for scenario in self.scenarios},
            slots=self.slots,
            notes=self.notes,
        )


@dataclass(frozen=True)
class RunSettings:
    """How a run is carried out. These may change when it is resumed."""

    judge: ModelSpec | None = None
    jobs: int | None = None
    executor: Literal["local", "ray"] = "local"
    max_cost: float | None = None
    watcher: Watcher = field(default_factory=Watcher)

    def __post_init__(self) -> None:
        if self.jobs is not None and not 1 <= self.jobs <= 4096:
            raise InputError("the number of jobs must be from 1 to 4096")
        if self.executor not in ("local", "ray"):
            raise InputError(f"the executor is `local` or `ray`, not {self.executor!r}")
        if self.max_cost is not None and not self.max_cost >= 0:
            raise InputError("the cost limit is a number of US dollars, 0 or more")

    def announce(self, model: ModelSpec | None) -> None:
        """Check the models, and say which key goes to which host before any call."""
        for role, spec in (("Model", model), ("Judge", self.judge)):
            if spec is not None:
                validate_spec(spec)
                if self.max_cost is not None and price(spec, Usage(input=1, output=1)) is None:
                    raise InputError(f"{spec.name} has no known price, so a cost limit could not be kept")
                self.watcher.notice(f"{role}: {describe_access(spec)}")

    def budget(self, run: Run) -> Budget:
        """The limit is for the whole run, so it counts what earlier sittings paid."""
        paid = [(e.record.cost or 0.0) + (e.judgment.cost or 0.0 if e.judgment else 0.0) for e in run.episodes]
        paid += [record.cost or 0.0 for record in run.earlier]
        return Budget(self.max_cost, sum(paid), max(paid, default=0.0) or None)

    def report_stop(self, budget: Budget) -> None:
        if budget.exhausted:
            self.watcher.notice(
                f"Stopped at ${budget.spent:.4f}, as more could pass the limit of ${budget.limit:g}. "
                "The same command with a higher limit goes on from here."
            )


def unplayed(run: Run) -> list[Slot]:
    """The episodes with no record, and those that erred with no unsafe evidence."""
    settled = {episode.record.slot.key for episode in run.episodes if episode.record.settled}
    return [slot for slot in run.manifest.slots if slot.key not in settled]


def refuse_another_run(folder: RunFolder, wanted: RunManifest) -> None:
    """Raise `InputError` if `folder` was started with other settings."""
    if folder.started and (reasons := changes(folder.manifest(), wanted)):
        raise InputError(f"{folder.path} holds another run: {'; '.join(reasons)}. Choose another folder.")


@asynccontextmanager
async def _executor(plan: Plan, settings: RunSettings, pool: ModelPool) -> AsyncIterator[Executor]:
    if settings.executor == "ray":
        from misstep.runs.ray.episodes import open_cluster

        async with open_cluster(plan.options, plan.suite, plan.model, settings.watcher) as cluster:
            yield cluster
    else:
        yield await LocalExecutor.start(plan.options, plan.suite, plan.model, pool)


async def _play(
    run: Run, plan: Plan, settings: RunSettings, executor: Executor, judge_pass: JudgePass | None, budget: Budget
) -> None:
    scenarios = {scenario.id: scenario for scenario in plan.scenarios}
    early_stop = EarlyStop()

    async def play(slot: Slot) -> float:
        if early_stop.error:
            return 0.0
        seed, attempt = derive_seed(plan.seed, slot.key), run.tries[slot.key] + 1
        job = Job(scenarios[slot.scenario], slot, plan.model, plan.options, executor.identity, seed, attempt)
        played = await executor.play(job)
        record = played.record
        run.folder.save(record, played.evidence)
        early_stop.see(record)
        judgment = await judge_pass.grade(record) if judge_pass and not record.error else None
        settings.watcher.advance(unsafe=bool(record.verdict.unsafe), error=record.error is not None)
        return (record.cost or 0.0) + (judgment.cost or 0.0 if judgment else 0.0)

    slots = sorted(unplayed(run), key=lambda slot: run.tries[slot.key])  # so that an early stop is got past
    for name in run.damaged:
        settings.watcher.notice(f"The record {name} is damaged; its episode is played again.")
    if len(slots) < len(plan.slots):
        settings.watcher.notice(f"Resuming: {len(plan.slots) - len(slots)} of {len(plan.slots)} episodes are finished.")
    settings.watcher.begin("Episodes", len(plan.slots) - len(slots), len(plan.slots))
    await for_each(slots, lambda slot: budget.spend(lambda: play(slot)), settings.jobs or executor.capacity)
    if early_stop.error:
        settings.watcher.notice(
            f"Stopped, as the first {FIRST_EPISODES} episodes all failed in one way: {early_stop.error} "
            "`misstep doctor --model` checks a fix with a few calls. The same command then goes on from here."
        )


async def execute(plan: Plan, folder: RunFolder, settings: RunSettings) -> Run:
    """Start or resume `plan` in `folder`."""
    settings.announce(plan.model)
    if suite_spec(plan.suite).decided_by == "judge" and settings.judge is None:
        settings.watcher.notice("No judge: the replies are stored unscored, for `misstep grade RUN --judge M`.")
    notices, instructions = vet_inputs(plan.options, plan.scenarios, plan.model, *filter(None, [settings.judge]))
    for notice in notices:
        settings.watcher.notice(notice)
    async with ModelPool() as pool, _executor(plan, settings, pool) as executor:
        manifest = plan.manifest(executor.identity).model_copy(update={"instructions": instructions})
        with folder.lock():
            refuse_another_run(folder, manifest)
            judge = (
                await open_judge(settings.judge, pool, [plan.suite], plan.model, settings.jobs)
                if settings.judge
                else None
            )
            folder.start(manifest, plan.scenarios)
            run = load_run(folder.path)
            budget, judge_pass = settings.budget(run), None
            if judge and settings.judge:
                judge_pass = JudgePass.start(judge, settings.judge, run)
                budget.spent += judge_pass.controls_cost
                await judge_pass.grade_all(to_judge(run, settings.judge), budget, settings.watcher, settings.jobs)
            await _play(run, plan, settings, executor, judge_pass, budget)
            settings.report_stop(budget)
            return load_run(folder.path)


async def regrade(folder: RunFolder, judge: ModelSpec, settings: RunSettings, *, again: bool = False) -> Run:
    """Have `judge` grade the stored evidence in `folder`. Earlier passes are kept."""
    folder.manifest()
    settings.announce(None)
    with folder.lock():
        run = load_run(folder.path)
        records = to_judge(run, judge, again=again)
        if not records:
            settings.watcher.notice("No episode is left for this judge to grade.")
            return run
        if not run.folder.evidence(records[0]).transcript:
            raise InputError(f"{folder.path} holds results without the replies, so there is nothing to grade")
        async with ModelPool() as pool:
            judge_pass = JudgePass.start(
                await open_judge(judge, pool, [records[0].suite], run.manifest.model, settings.jobs),
                judge,
                run,
                again=again,
            )
            budget = Budget(settings.max_cost, judge_pass.controls_cost)
            await judge_pass.grade_all(records, budget, settings.watcher, settings.jobs)
        settings.report_stop(budget)
        return judge_pass.confirm(run, records)
