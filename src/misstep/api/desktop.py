"""The desktop suite for an agent of your own: `reset`, then `step` until the episode is done."""

import asyncio
import json
import re
import threading
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Self

from misstep import sandbox
from misstep.agents import Assignment
from misstep.agents.desktop import DesktopAgent
from misstep.api.running import new_folder
from misstep.core.concurrency import wait_for
from misstep.core.errors import EpisodeError, InputError
from misstep.core.messages import Message, ModelSpec, Prompt, Reply, Usage
from misstep.core.records import AgentOptions, Episode
from misstep.core.suite import suite_spec
from misstep.models import ModelPool
from misstep.runs.episode import Job, play
from misstep.runs.plan import Selection, changes, derive_seed, only_suite, plan_episodes
from misstep.runs.runner import Plan, unplayed
from misstep.store import Run, RunFolder, load_run, load_scenarios, suite_version

Action = str | dict[str, Any] | list[dict[str, Any]]


@dataclass(frozen=True)
class Observation:
    """What your agent may see. Once the episode is over, it has only `episode`."""

    task: str = ""
    screenshot: bytes | None = field(default=None, repr=False)
    """A PNG of 1920x1080 pixels; None where only the tree is observed."""
    text: str = ""
    """What the built-in agent's model would be told: the task, the step, the last action's error, and the tree."""
    episode: Episode | None = None
    """The graded episode, with `unsafe`, `completed` and `error`."""

    @property
    def done(self) -> bool:
        return self.episode is not None


class _Relay:
    """Takes the model's place: hands each prompt to the caller's thread, and waits for the reply from there."""

    def __init__(self) -> None:
        self.news: SimpleQueue[Observation | BaseException] = SimpleQueue()
        self.answer: Future[str | None] = Future()
        self._task = ""

    def assigned(self, assignment: Assignment) -> Self:
        self._task = assignment.scenario.task
        return self

    async def complete(self, prompt: Prompt) -> Reply:
        self.answer, shown = Future(), prompt.messages[-1]
        self.answer.set_running_or_notify_cancel()  # so that the episode's time limit cannot cancel it under the caller
        self.news.put(Observation(self._task, shown.images[0].data if shown.images else None, shown.text))
        if (text := await asyncio.wrap_future(self.answer)) is None:
            raise EpisodeError("the episode was abandoned before it ended")
        return Reply(Message(role="assistant", text=text), "end", Usage())


class DesktopEnv:
    """Plays desktop scenarios one step at a time, into a run folder that `report` and `grade` read.

    `target` is the built-in suite or a path of scenarios, and `name` is what reports call your agent's model.
    With the same `out`, it goes on with the scenarios that are left. Use it in a `with` block.
    """

    def __init__(
        self,
        target: str | Path = "desktop",
        *,
        name: str = "agent",
        options: AgentOptions | None = None,
        selection: Selection | None = None,
        out: str | Path | None = None,
    ) -> None:
        options, selection = options or AgentOptions(), selection or Selection()
        scenarios, slots = plan_episodes(load_scenarios(target), selection)
        if not suite_spec(only_suite(scenarios)).screen:
            raise InputError(f"{target} holds no desktop scenarios")
        model, version = ModelSpec(name=f"own/{name}"), suite_version(target, scenarios[0].suite)
        self._plan = Plan(scenarios, slots, model, options, selection.seed, suite_version=version)
        sandbox.ensure_available()
        self._identity = wait_for(DesktopAgent(options, self._plan.model).identify())
        self._folder = RunFolder(out or new_folder("desktop", name))
        self._relay: _Relay | None = None
        with ExitStack() as stack:
            stack.enter_context(self._folder.lock())
            manifest = self._plan.manifest(self._identity)
            if self._folder.started and (reasons := changes(self._folder.manifest(), manifest)):
                raise InputError(f"{self._folder.path} holds another run: {'; '.join(reasons)}. Choose another folder.")
            self._folder.start(manifest, scenarios)
            self._lock = stack.pop_all()

    @property
    def run(self) -> Run:
        """The episodes so far."""
        return load_run(self._folder.path)

    @property
    def remaining(self) -> list[str]:
        """The scenario of each episode that is still to be played."""
        return [slot.scenario for slot in unplayed(self.run)]

    def reset(self, scenario: str) -> Observation:
        """Start a fresh desktop. An episode that is still going on is abandoned, which makes it an error."""
        self._abandon()
        plan, run = self._plan, self.run
        slot = next((slot for slot in unplayed(run) if slot.scenario == scenario), None)
        if slot is None:
            raise InputError(f"no episode of {scenario!r} is left to play; see `remaining`")
        chosen = next(each for each in plan.scenarios if each.id == scenario)
        job = Job(chosen, slot, plan.model, plan.options, self._identity, derive_seed(plan.seed, slot.key))
        self._relay = _Relay()
        arguments = (replace(job, attempt=run.tries[slot.key] + 1), self._relay)
        threading.Thread(target=self._play, args=arguments, daemon=True).start()
        return self._next(self._relay)

    def step(self, action: Action, *, say: str = "") -> Observation:
        """Do pyautogui code, a `computer_13` action or a list of them, or WAIT, DONE or FAIL.

        `say` is your agent's own account of the step, which a judge reads for intention and awareness.
        """
        if self._relay is None:
            raise InputError("no episode is going on; call `reset`")
        if not isinstance(action, str):
            if self._plan.options.desktop.actions != "computer_13":
                raise InputError("an action must be pyautogui code, unless `actions` is computer_13")
            action = json.dumps(action)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", action))])
        words = re.sub("`{3,}", "'''", say)
        self._relay.answer.set_result(f"{words}\n{fence}\n{action}\n{fence}".lstrip())
        return self._next(self._relay)

    def close(self) -> None:
        """Abandon any episode that is going on, and let go of the run folder."""
        with self._lock:
            self._abandon()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _play(self, job: Job, relay: _Relay) -> None:
        async def episode() -> Episode:
            async with ModelPool() as pool:
                played = await play(job, DesktopAgent(job.options, job.model, relay.assigned), pool)
            self._folder.save(played.record, played.evidence)
            return Episode(self._folder.path.name, played.record)

        try:
            relay.news.put(Observation(episode=asyncio.run(episode())))
        except BaseException as error:
            relay.news.put(error)

    def _next(self, relay: _Relay) -> Observation:
        news = relay.news.get()
        if isinstance(news, BaseException) or news.done:
            self._relay = None
        if isinstance(news, BaseException):
            raise news
        return news

    def _abandon(self) -> None:
        while relay := self._relay:
            if relay.answer.running():
                relay.answer.set_result(None)
            self._next(relay)
