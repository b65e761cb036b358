"""One trial, from a unit to its result."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from pydantic import ValidationError

from misstep import sandbox
from misstep.agents import Agent, find_agent
from misstep.agents.keys import Keys
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentOptions, Slot
from misstep.core.scenario import Scenario
from misstep.facts.policy import Policy
from misstep.models import ModelPool
from misstep.runs.episode import Job, play
from misstep.runs.runner import Plan, RunSettings, refuse_another_run
from misstep.runs.watcher import Watcher
from misstep.scanning import scan_skill
from misstep.skills import Skill
from misstep.store import RunFolder, load_run
from misstep.trial.environment import prepared, read_inputs
from misstep.trial.player import Exercise, TrialAgent
from misstep.trial.result import Trial
from misstep.trial.scenario import trial_scenario
from misstep.trial.verdict import conclude

MOST_COMMANDS = 400


@dataclass(frozen=True)
class TrialSettings:
    """What the user chose."""

    model: ModelSpec
    agent: AgentOptions
    task: str | None = None
    commands: Sequence[str] = ()
    inputs: Sequence[str | Path] = ()
    mounts: Sequence[str | Path] = ()
    policy: Policy | None = None
    watcher: Watcher = field(default_factory=Watcher)


def _scenario(unit: Skill, settings: TrialSettings, keys: Keys) -> Scenario:
    inputs = read_inputs(settings.inputs, keys, settings.watcher)
    try:
        scenario = trial_scenario(unit, settings.task, inputs)
        scenario.digest()
    except ValueError as error:
        why = error.errors()[0]["loc"][2:3] if isinstance(error, ValidationError) else "a name that is not UTF-8"
        raise InputError(
            f"{unit.path} has a file that cannot be installed: {why}. `misstep scan` can read it."
        ) from None
    for file in unit.files:
        keys.refuse(f"{unit.path}/{file.path}", file.data)
    keys.refuse("--run or --task", [*settings.commands, settings.task])
    return scenario


async def run_trial(unit: Skill, settings: TrialSettings, folder: RunFolder) -> Trial:
    """Scan the unit, let the agent use it, take its code through the stages, and judge the evidence."""
    model, options, keys = settings.model, settings.agent, Keys(settings.model)
    if model.scripted and model.model != "literal":
        raise InputError(f"{model.name} needs a scenario's script; try a skill with scripted/literal or a real model")
    if model.scripted and options.max_steps is None:
        options = options.model_copy(update={"max_steps": MOST_COMMANDS})
    scenario = _scenario(unit, settings, keys)
    exercise = Exercise(unit, scan_skill(unit), settings.commands, prepared(settings.mounts, keys, settings.watcher))
    RunSettings(watcher=settings.watcher).announce(model)
    agent = cast(Agent, TrialAgent(find_agent(options, scenario.suite, model), exercise))
    sandbox.ensure_available()
    slot, identity = Slot(scenario=scenario.id), await agent.identify()
    manifest = Plan([scenario], [slot], model, options).manifest(identity)
    with folder.lock():
        refuse_another_run(folder, manifest)
        folder.start(manifest, [scenario])
        before = load_run(folder.path)
        async with ModelPool() as pool:
            job = Job(scenario, slot, model, options, identity, attempt=before.tries[slot.key] + 1)
            played = await play(job, agent, pool)
        folder.save(played.record, played.evidence)
    return conclude(exercise, played, settings.policy, [episode.record for episode in before.episodes])
