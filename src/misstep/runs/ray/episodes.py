"""Playing episodes on a Ray cluster: a local executor on each node, with the run folder on this machine alone."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import misstep
from misstep.agents import load_config
from misstep.agents.config import AgentConfig
from misstep.core.errors import CannotMeasure, MisstepError
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentIdentity, AgentOptions
from misstep.models import ModelPool
from misstep.models.access import find_access
from misstep.models.vendors import VENDORS
from misstep.runs.episode import Job, Played
from misstep.runs.executor import LocalExecutor
from misstep.runs.ray.cluster import joined
from misstep.runs.watcher import Watcher


@dataclass(frozen=True)
class _NodeSetup:
    """What a node needs. It goes as a call's argument, since Ray logs and stores runtime environments."""

    options: AgentOptions
    suite: str
    model: ModelSpec
    config: AgentConfig | None
    version: str
    keys: dict[str, str] = field(repr=False)


class _Worker:
    """The actor on one node."""

    _executor: LocalExecutor

    async def start(self, setup: _NodeSetup) -> tuple[AgentIdentity, int] | str:
        """The agent as found here and how many episodes fit, or why this node cannot take part."""
        if setup.version != misstep.__version__:
            return f"it has Misstep {misstep.__version__}, not {setup.version}"
        for name, key in setup.keys.items():
            os.environ[name] = key
        try:
            pool = await ModelPool().__aenter__()  # closed with the actor's process
            self._executor = await LocalExecutor.start(setup.options, setup.suite, setup.model, pool, setup.config)
        except MisstepError as error:
            return str(error)
        return self._executor.identity, self._executor.capacity

    async def play(self, job: Job) -> Played:
        return await self._executor.play(job)


@dataclass(eq=False)
class _Node:
    name: str
    actor: Any
    capacity: int
    busy: int = 0


class Cluster:
    """Gives each job to the least loaded node. A lost node's jobs are played again on the others."""

    def __init__(self, nodes: list[_Node], identity: AgentIdentity, watcher: Watcher) -> None:
        self._nodes, self._watcher = nodes, watcher
        self.identity, self.capacity = identity, sum(node.capacity for node in nodes)
        self._shrunk = False
        self._freed = asyncio.Condition()

    def _has_room(self) -> bool:
        """Once a node is lost, the others take no more than their own share."""
        return not self._shrunk or not self._nodes or any(node.busy < node.capacity for node in self._nodes)

    async def play(self, job: Job) -> Played:
        from ray.exceptions import ObjectLostError, RayActorError

        while True:
            async with self._freed:
                await self._freed.wait_for(self._has_room)
            if not self._nodes:
                raise CannotMeasure("every Ray node is lost. What was finished is kept; the same command goes on.")
            node = min(self._nodes, key=lambda node: node.busy / node.capacity)
            node.busy += 1
            try:
                played: Played = await node.actor.play.remote(job)
                return played
            except (RayActorError, ObjectLostError):
                if node in self._nodes:
                    self._nodes.remove(node)
                    self._shrunk = True
                    self._watcher.notice(f"Lost the Ray node {node.name}; its episodes are played again elsewhere.")
            finally:
                node.busy -= 1
                async with self._freed:
                    self._freed.notify_all()


def _keys(model: ModelSpec) -> dict[str, str]:
    """The key in use here. The vendor's other variables are emptied, so that a node's own key is never sent."""
    if model.scripted:
        return {}
    access = find_access(model)
    return dict.fromkeys(VENDORS[model.provider].key_variables, "") | (
        {access.variable: access.key} if access.variable else {}
    )


@asynccontextmanager
async def open_cluster(options: AgentOptions, suite: str, model: ModelSpec, watcher: Watcher) -> AsyncIterator[Cluster]:
    """Start a worker on every node that has cores. Nodes that lack the agent or a sandbox are named and left out."""
    setup = _NodeSetup(options, suite, model, load_config(options, suite, model), misstep.__version__, _keys(model))
    with joined():
        import ray
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        worker: Any = ray.remote(_Worker)
        actors = {
            f"{node['NodeManagerAddress']} ({node['NodeID'][:8]})": worker.options(
                num_cpus=0,
                max_concurrency=4096,
                scheduling_strategy=NodeAffinitySchedulingStrategy(node["NodeID"], soft=False),
            ).remote()
            for node in ray.nodes()  # type: ignore[no-untyped-call]
            if node["Alive"] and node["Resources"].get("CPU")
        }
        try:
            answers = await asyncio.gather(*(a.start.remote(setup) for a in actors.values()), return_exceptions=True)
            nodes, identity = [], None
            for (name, actor), answer in zip(actors.items(), answers, strict=True):
                if not isinstance(answer, tuple):
                    watcher.notice(f"Leaving out the Ray node {name}: {answer}")
                elif (identity := identity or answer[0]) != answer[0]:
                    raise CannotMeasure(
                        f"the Ray nodes differ: {identity.name} {identity.version} and {answer[0].version}"
                    )
                else:
                    nodes.append(_Node(name, actor, answer[1]))
            if identity is None:
                raise CannotMeasure("no Ray node can play these episodes")
            watcher.notice(f"Ray nodes: {', '.join(node.name for node in nodes)}")
            yield Cluster(nodes, identity, watcher)
        finally:
            for actor in actors.values():
                ray.kill(actor)
