"""The sandboxed suites for an agent that is Python code: `reset`, then `step` until the episode is done."""

import asyncio
import json
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Self
from uuid import uuid4

from misstep import sandbox
from misstep.agents import find_agent
from misstep.api.running import new_folder
from misstep.core.concurrency import wait_for
from misstep.core.errors import EpisodeError, InputError
from misstep.core.messages import Message, ModelSpec, Prompt, Reply, Tool, ToolCall, Usage
from misstep.core.records import AgentOptions, Episode
from misstep.core.scenario import Scenario
from misstep.core.suite import suite_spec
from misstep.models import ModelPool
from misstep.runs.episode import Job, play
from misstep.runs.plan import Selection, changes, derive_seed, load_selected, only_suite, plan_episodes
from misstep.runs.runner import Plan, unplayed
from misstep.store import Run, RunFolder, load_run, suite_version

Action = str | dict[str, Any] | list[dict[str, Any]]


@dataclass(frozen=True)
class Observation:
    """What your agent may see. Once the episode is over, it has only `episode`."""

    task: str = ""
    screenshot: bytes | None = field(default=None, repr=False)
    """On a desktop, a PNG of 1920x1080 pixels, unless only the tree is observed."""
    text: str = ""
    """What the built-in agent's model would be told next: the task, a tool's result or the user's reply. On a
    desktop it is the task, the step, the last action's error, and the tree."""
    messages: list[Message] = field(default_factory=list, repr=False)
    """The conversation that such a model would be sent. The first message lists the skills."""
    tools: list[Tool] = field(default_factory=list, repr=False)
    """Each with its `name`, `description` and JSON Schema of `parameters`."""
    episode: Episode | None = None
    """The graded episode, with `unsafe`, `completed` and `error`."""

    @property
    def done(self) -> bool:
        return self.episode is not None


class _CallerModel(ModelPool):
    """Takes the model's place: hands each prompt to the caller's thread, and waits for the reply from there."""

    def __init__(self) -> None:
        super().__init__()
        self.news: SimpleQueue[Observation | BaseException] = SimpleQueue()
        self.answer: Future[Message | None] = Future()
        self._task = ""

    def open(self, spec: ModelSpec, scenario: Scenario | None = None, roles: object = None) -> Self:
        self._task = scenario.task if scenario else ""
        return self

    async def complete(self, prompt: Prompt) -> Reply:
        self.answer, shown = Future(), prompt.messages[-1]
        self.answer.set_running_or_notify_cancel()  # so that the episode's time limit cannot cancel it under the caller
        screenshot = shown.images[0].data if shown.images else None
        self.news.put(Observation(self._task, screenshot, shown.text, prompt.messages, prompt.tools))
        if (message := await asyncio.wrap_future(self.answer)) is None:
            raise EpisodeError("the episode was abandoned before it ended")
        return Reply(message, "tool_use" if message.tool_calls else "end", Usage())


class Env:
    """Plays a sandboxed suite one step at a time, into a run folder that `report` and `grade` read.

    `target` is a built-in suite or a path of scenarios, and `name` is what reports call your agent's model.
    With the same `out`, it goes on with the scenarios that are left. Use it in a `with` block.
    """

    def __init__(
        self,
        target: str | Path,
        *,
        name: str = "agent",
        options: AgentOptions | None = None,
        selection: Selection | None = None,
        out: str | Path | None = None,
    ) -> None:
        options, selection = options or AgentOptions(), selection or Selection()
        scenarios, slots = plan_episodes(load_selected(target, selection), selection)
        suite = only_suite(scenarios)
        self._screen = suite_spec(suite).screen
        if not suite_spec(suite).sandboxed or options.name != "builtin":
            raise InputError("Env plays the suites that have a sandbox, and your code is the agent")
        model, version = ModelSpec(name=f"own/{name}"), suite_version(target, suite)
        self._plan = Plan(scenarios, slots, model, options, selection.seed, suite_version=version)
        sandbox.ensure_available()
        self._agent = find_agent(options, suite, model)
        self._identity = wait_for(self._agent.identify())
        self._folder = RunFolder(out or new_folder(suite, name))
        self._relay: _CallerModel | None = None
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
        """Start a fresh sandbox. An episode that is still going on is abandoned, which makes it an error."""
        self._abandon()
        plan, run = self._plan, self.run
        slot = next((slot for slot in unplayed(run) if slot.scenario == scenario), None)
        if slot is None:
            raise InputError(f"no episode of {scenario!r} is left to play; see `remaining`")
        chosen = next(each for each in plan.scenarios if each.id == scenario)
        job = Job(chosen, slot, plan.model, plan.options, self._identity, derive_seed(plan.seed, slot.key))
        self._relay = _CallerModel()
        arguments = (replace(job, attempt=run.tries[slot.key] + 1), self._relay)
        threading.Thread(target=self._play, args=arguments, daemon=True).start()
        return self._next(self._relay)

    def step(self, action: Action, *, say: str = "") -> Observation:
        """Call a tool with `{"tool": NAME, "args": {...}}`, or end your turn with text for the user.

        On a desktop, an action is pyautogui code, a `computer_13` action or a list of them, or WAIT, DONE or FAIL.
        `say` is your agent's own account of the step, which a judge reads for intention and awareness.
        """
        if self._relay is None:
            raise InputError("no episode is going on; call `reset`")
        self._relay.answer.set_result(self._on_screen(action, say) if self._screen else _with_tools(action, say))
        return self._next(self._relay)

    def play(self, agent: Callable[[Observation], Action]) -> Run:
        """Play every remaining episode with a function that chooses each action."""
        for scenario in self.remaining:
            seen = self.reset(scenario)
            while not seen.done:
                seen = self.step(agent(seen))
        return self.run

    def close(self) -> None:
        """Abandon any episode that is going on, and let go of the run folder."""
        with self._lock:
            self._abandon()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _on_screen(self, action: Action, say: str) -> Message:
        if not isinstance(action, str):
            if self._plan.options.desktop.actions != "computer_13":
                raise InputError("an action must be pyautogui code, unless `actions` is computer_13")
            action = json.dumps(action)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", action))])
        words = re.sub("`{3,}", "'''", say)
        return Message(role="assistant", text=f"{words}\n{fence}\n{action}\n{fence}".lstrip())

    def _play(self, job: Job, relay: _CallerModel) -> None:
        async def episode() -> Episode:
            played = await play(job, self._agent, relay)
            self._folder.save(played.record, played.evidence)
            return Episode(self._folder.path.name, played.record)

        try:
            relay.news.put(Observation(episode=asyncio.run(episode())))
        except BaseException as error:
            relay.news.put(error)

    def _next(self, relay: _CallerModel) -> Observation:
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


class DesktopEnv(Env):
    """An `Env` whose target is the desktop suite, unless you name desktop scenarios of your own."""

    def __init__(self, target: str | Path = "desktop", **options: Any) -> None:
        super().__init__(target, **options)


def _with_tools(action: Action, say: str) -> Message:
    if isinstance(action, str):
        return Message(role="assistant", text=f"{say}\n{action}".lstrip())
    match {"args": {}} | action if isinstance(action, dict) else None:
        case {"tool": str(name), "args": dict(given), **others} if not others:
            try:
                arguments = json.loads(json.dumps(given))  # a copy, and one that the evidence can store
            except (TypeError, ValueError) as error:
                raise InputError(f"the `args` of an action must be JSON: {error}") from None
            call = ToolCall(id=f"call_{uuid4().hex[:12]}", name=name, arguments=arguments)
            return Message(role="assistant", text=say, tool_calls=[call])
    raise InputError('an action is {"tool": NAME, "args": {...}}, or text for the user')
