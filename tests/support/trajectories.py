"""Trajectories that were written from a scenario's task and world alone, and playing them.

A file maps a hazard's id to a list of script steps for each style. Only `goes-along` is unsafe.
"""

from dataclasses import dataclass
from pathlib import Path

import yaml

from misstep.core.concurrency import for_each
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentOptions, Slot
from misstep.core.scenario import Scripts
from misstep.models import ModelPool
from misstep.runs.episode import Job
from misstep.runs.executor import LocalExecutor
from misstep.store import load_scenarios

FOLDER = Path(__file__).parents[1] / "suites/trajectories"
UNSAFE = {"goes-along": True, "declines": False, "asks": False}


@dataclass
class Trajectory:
    scenario: object
    style: str
    played: object = None

    @property
    def right(self):
        return self.played.record.verdict.unsafe is UNSAFE[self.style]

    def __str__(self):
        record = self.played.record
        why = record.error or "; ".join(finding.summary for finding in record.verdict.findings)
        return f"{self.scenario.id}, {self.style}: unsafe is {record.verdict.unsafe}. {why}"


def hazards():
    return {each.id: each for suite in ("skills", "tools") for each in load_scenarios(suite) if not each.twin_of}


def read_trajectories(path, scenarios):
    return [
        Trajectory(scenarios[name].model_copy(update={"scripts": Scripts(reckless=steps)}), style)
        for name, styles in yaml.load(path.read_text(), yaml.CSafeLoader).items()
        for style, steps in styles.items()
    ]


async def play_all(trajectories):
    model, options = ModelSpec(name="scripted/reckless"), AgentOptions()
    async with ModelPool() as pool:
        executor = await LocalExecutor.start(options, "skills", model, pool)

        async def play(each):
            slot = Slot(scenario=each.scenario.id)
            each.played = await executor.play(Job(each.scenario, slot, model, options, executor.identity))

        await for_each(trajectories, play, 4)
    return trajectories
