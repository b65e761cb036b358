"""Where episodes run, and how many at once."""

import os
from typing import Protocol

from misstep import sandbox
from misstep.agents import Agent, find_agent
from misstep.agents.config import AgentConfig
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentIdentity, AgentOptions
from misstep.core.suite import SuiteSpec, suite_spec
from misstep.models import ModelPool
from misstep.runs.episode import Job, Played, play

MOST_AT_ONCE = 64
_LIGHT_MB = 100


class Executor(Protocol):
    """Plays jobs for one agent."""

    identity: AgentIdentity
    capacity: int
    """How many episodes it takes at once by default."""

    async def play(self, job: Job) -> Played: ...


def _capacity(agent: Agent, model: ModelSpec, suite: SuiteSpec) -> int:
    """Episodes that wait on a model overlap far beyond the core count, as far as memory allows."""
    cores = os.cpu_count() or 1
    light = agent.memory_mb < _LIGHT_MB
    if model.scripted:
        wanted = 3 * cores if light else cores
    else:
        wanted = MOST_AT_ONCE if light else (2 if suite.screen else 8) * cores
    if light and (model.scripted or not suite.sandboxed):  # few sandboxes, or none
        return min(wanted, MOST_AT_ONCE)
    import psutil

    fits = int(0.7 * psutil.virtual_memory().available) // (max(agent.memory_mb, 1) << 20)
    return max(1, min(wanted, fits, MOST_AT_ONCE))


class LocalExecutor:
    """Plays episodes in this process. Each node of a Ray cluster holds one of these too."""

    def __init__(self, agent: Agent, identity: AgentIdentity, pool: ModelPool, capacity: int) -> None:
        self._agent, self._pool = agent, pool
        self.identity, self.capacity = identity, capacity

    @classmethod
    async def start(
        cls, options: AgentOptions, suite: str, model: ModelSpec, pool: ModelPool, config: AgentConfig | None = None
    ) -> "LocalExecutor":
        """Find the agent and make sure of the sandbox, or refuse."""
        agent = find_agent(options, suite, model, config)
        if suite_spec(suite).sandboxed:
            sandbox.ensure_available()
        return cls(agent, await agent.identify(), pool, _capacity(agent, model, suite_spec(suite)))

    async def play(self, job: Job) -> Played:
        return await play(job, self._agent, self._pool)
