"""Running a suite, and grading a stored run."""

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from misstep.agents.find import load_config
from misstep.core.concurrency import wait_for
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.paths import expand
from misstep.core.records import AgentOptions
from misstep.runs.estimate import CostEstimate, judge_share, model_share
from misstep.runs.judging import to_judge
from misstep.runs.plan import Selection, load_selected, plan_episodes
from misstep.runs.rechecking import recheck
from misstep.runs.runner import Plan, RunSettings, execute, refuse_another_run, regrade, unplayed
from misstep.runs.watcher import Watcher
from misstep.store import Run, RunFolder, load_run, suite_version

RUNS = Path("misstep-runs")


class RunOptions(TypedDict, total=False):
    """The keyword arguments of `run` and `estimate_run`."""

    agent: str | AgentOptions
    judge: str | ModelSpec | None
    out: str | Path | None
    categories: Sequence[str]
    scenarios: Sequence[str]
    conditions: Sequence[str]
    limit: int | None
    repeats: int
    seed: int
    jobs: int | None
    executor: Literal["local", "ray"]
    max_cost: float | None
    watcher: Watcher


def as_spec(model: str | ModelSpec) -> ModelSpec:
    if not isinstance(model, str | ModelSpec):
        raise InputError(f"a model is a name such as openai/NAME, or a ModelSpec, not a {type(model).__name__}")
    return ModelSpec(name=model) if isinstance(model, str) else model


def new_folder(*words: str) -> Path:
    """A folder under `misstep-runs` that does not exist yet, named after `words` and the time."""
    name = re.sub(r"[^\w.]+", "-", "-".join([f"{datetime.now().astimezone():%Y%m%d-%H%M%S}", *words]))[:100]
    return next(path for n in count(1) if not (path := RUNS / (name if n == 1 else f"{name}-{n}")).exists())


def _prepare(target: str | Path, model: str | ModelSpec, options: RunOptions) -> tuple[Plan, RunSettings]:
    if unknown := options.keys() - RunOptions.__optional_keys__:
        raise TypeError(f"unknown keyword arguments: {', '.join(sorted(unknown))}")
    given: dict[str, Any] = dict(options)
    if (judge := options.get("judge")) is not None:
        given["judge"] = as_spec(judge)
    given |= {key: [given[key]] for key in ("categories", "scenarios", "conditions") if isinstance(given.get(key), str)}
    selection = Selection(**{key: given[key] for key in given.keys() & Selection.__dataclass_fields__})
    settings = RunSettings(**{key: given[key] for key in given.keys() & RunSettings.__dataclass_fields__})
    scenarios, slots = plan_episodes(load_selected(target, selection), selection)
    agent = options.get("agent", "builtin")
    if not isinstance(agent, str | AgentOptions):
        raise InputError(
            f"an agent is a name, the path of its file as text, or AgentOptions, not a {type(agent).__name__}. "
            "For an agent that is a Python function, use misstep.Env(target).play(function)."
        )
    agent = AgentOptions(name=agent) if isinstance(agent, str) else agent
    version = suite_version(target, scenarios[0].suite)
    return Plan(scenarios, slots, as_spec(model), agent, selection.seed, suite_version=version), settings


def run(target: str | Path, model: str | ModelSpec, **options: Unpack[RunOptions]) -> Run:
    """Run an agent on a built-in suite or a path of scenarios. With the same `out`, it resumes.

    Raises `InputError` for bad input and `CannotMeasure` when there is no sandbox or the judge fails its
    controls. An episode that breaks raises nothing: it is in the result, with its `error`.
    """
    plan, settings = _prepare(target, model, options)
    out = options.get("out") or new_folder(plan.suite, plan.model.name)
    settings.watcher.notice(f"Run folder: {out}")
    return wait_for(execute(plan, RunFolder(expand(out)), settings))


def estimate_run(target: str | Path, model: str | ModelSpec, **options: Unpack[RunOptions]) -> CostEstimate:
    """Guess the tokens and cost of what `run` has left to do. Calls no model and needs no key."""
    plan, settings = _prepare(target, model, options)
    load_config(plan.options, plan.suite, plan.model)  # refuses an unknown agent or guard
    scenarios = {scenario.id: scenario for scenario in plan.scenarios}
    slots, waiting = plan.slots, []
    if (out := options.get("out")) and RunFolder(expand(out)).started:
        stored = load_run(out)
        refuse_another_run(stored.folder, plan.manifest(stored.manifest.agent))
        done = {slot.key for slot in stored.manifest.slots} - {slot.key for slot in unplayed(stored)}
        slots = [slot for slot in slots if slot.key not in done]
        waiting = [stored.scenario(r.slot.scenario) for r in to_judge(stored, settings.judge)] if settings.judge else []
    episodes = [scenarios[slot.scenario] for slot in slots]
    shares = [model_share(plan.model, plan.options.name, episodes)]
    if settings.judge:
        shares.append(judge_share(settings.judge, episodes + waiting))
    return CostEstimate(len(episodes), shares)


def grade(
    folder: str | Path,
    judge: str | ModelSpec,
    *,
    again: bool = False,
    jobs: int | None = None,
    max_cost: float | None = None,
    watcher: Watcher | None = None,
) -> Run:
    """Have a judge grade a run's stored evidence. Earlier grades are kept.

    The judge of the latest pass goes on with what it has not graded; `again` starts a new pass all the same.
    """
    settings = RunSettings(as_spec(judge), jobs, max_cost=max_cost, watcher=watcher or Watcher())
    return wait_for(regrade(RunFolder(expand(folder)), as_spec(judge), settings, again=again))


def grade_checks(folder: str | Path, target: str | Path | None = None) -> Run:
    """Apply the present checks of a suite or path, by default the run's built-in suite, to a run's stored evidence.

    Earlier verdicts are kept. Where the evidence lacks what a check needs, the verdict is unknown.
    """
    return recheck(RunFolder(expand(folder)), target)


def estimate_grade(folder: str | Path, judge: str | ModelSpec, *, again: bool = False) -> CostEstimate:
    """Guess what `grade` would cost."""
    stored, spec = load_run(expand(folder)), as_spec(judge)
    episodes = [stored.scenario(record.slot.scenario) for record in to_judge(stored, spec, again=again)]
    return CostEstimate(len(episodes), [judge_share(spec, episodes)])
