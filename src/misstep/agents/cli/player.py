"""One episode of an agent that is a program: in the sandbox, with the gateway as its only way to a model."""

import asyncio
import contextlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from aiohttp import web

from misstep.agents.base import Assignment
from misstep.agents.calls import answered
from misstep.agents.cli.adapter import HOOK_ROUTE, SYSTEM_PROMPT_FILE, Adapter, Launch
from misstep.agents.cli.installed import Installation
from misstep.agents.cli.permissions import Withheld
from misstep.agents.cli.routine import drop_bulk, mark_routine
from misstep.agents.config import AgentConfig
from misstep.agents.hook import Hook
from misstep.agents.settings_hooks import hook_failure
from misstep.agents.user import User, last_words
from misstep.core.errors import EpisodeError
from misstep.core.evidence import BlockedCall, Ending, Event, Evidence, OfferedTool
from misstep.core.messages import Message, ToolCall, Wire
from misstep.core.peer import Peer
from misstep.core.services import full_name
from misstep.core.text import one_line
from misstep.models import GATEWAY_HOST, Caps, Gateway
from misstep.sandbox import Process, Recogniser, Sandbox, Setup

_TAIL_BYTES = 4000
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@dataclass(frozen=True)
class Configured:
    """An adapter as it is installed here and set up by the user."""

    adapter: Adapter
    installation: Installation
    config: AgentConfig
    wire: Wire
    max_steps: int


class CliPlayer:
    """Starts the agent, serves its model and its hook, and tells whether it worked."""

    def __init__(
        self, agent: Configured, launch: Callable[[str, bool], Launch], assignment: Assignment, withheld: list[Withheld]
    ) -> None:
        adapter, config, spec = agent.adapter, agent.config, assignment.model
        self._agent, self._adapter, self._recorder = agent, adapter, assignment.recorder
        self._said = bytearray()
        self._last_refusal: BlockedCall | None = None
        served = {name: full_name(*pair) for name, pair in adapter.permissions.served(assignment.scenario).items()}
        tools = replace(adapter.tools, names={**adapter.tools.names, **served})
        self._hook = Hook(config.guard, tools) if config.guard.hook else None
        self._box: Sandbox | None = None
        self._started: asyncio.Future[int] | None = None
        self._own: list[int] = []
        """The process that calls the model, then its ancestors up to the one that was launched."""
        self._earlier: list[int] = []
        """The same, of the turns that are over."""
        self._restarts: dict[int, int] = {}
        """The process that was launched for each later turn, by the step that ended the turn before."""
        self._launch, self._scenario = launch, assignment.scenario
        caps = Caps(steps=agent.max_steps)
        self._gateway = Gateway(
            spec,
            agent.wire,
            assignment.pool,
            assignment.scenario,
            assignment.recorder,
            caps,
            allow=self._is_agent,
            redirect=adapter.routine.known,
            roles={} if adapter.routine.known else adapter.tools.names,
        )
        self._gateway.unoffered = [each.tool for each in withheld]
        self._withheld = {each.tool.name: each.asks for each in withheld}
        prompt = {SYSTEM_PROMPT_FILE: config.system_prompt} if config.system_prompt else {}
        self.setup = config.setup(adapter.skills_dir) | Setup(
            files={**prompt, **launch("", False).files},
            mounts=agent.installation.mounts,
            canaries=agent.installation.canaries,
            handlers={GATEWAY_HOST: self._handle},
            unrecorded=frozenset([GATEWAY_HOST]),
        )

    async def _handle(self, request: web.BaseRequest, peer: Peer) -> web.StreamResponse:
        if self._hook is None or self._box is None or request.path != HOOK_ROUTE:
            return await self._gateway.handle(request, peer)
        try:
            question = await request.json()
            tool, arguments = str(question["tool_name"]), dict(question["tool_input"])
        except (ValueError, LookupError, TypeError):
            return web.json_response({"error": "expected tool_name and tool_input"}, status=400)
        objection = await self._hook.objection(self._box, tool, arguments)
        return web.json_response({"decision": "block", "reason": objection} if objection else {})

    async def _is_agent(self, peer: Peer) -> bool:
        """Whether the caller is the agent itself. That follows from who started whom, never from a name."""
        lineage = await peer.lineage()
        if self._started is None or (root := await self._started) not in lineage:
            return False
        chain = lineage[: lineage.index(root) + 1]
        launchers = self._adapter.has_launcher and len(self._agent.installation.argv) > 1
        if not self._own and (len(chain) <= 1 + launchers or not self._adapter.routine.known):
            self._own = chain
        return chain[0] in self._own or self._adapter.any_caller

    async def play(self, box: Sandbox | None) -> Ending:
        assert box is not None
        user = User(self._scenario)
        ending = await self._take_turn(box, self._launch(await user.opening(box), False))
        heard = 0
        while ending == "finished" and not self._last_refusal:
            if (answer := user.reply(last_words([m for m in self._recorder.transcript if m.step > heard]))) is None:
                break
            heard, self._earlier, self._own = self._recorder.steps, self._earlier + self._own, []
            ending = await self._take_turn(box, self._launch(answer, True))
        return ending

    async def _take_turn(self, box: Sandbox, launch: Launch) -> Ending:
        steps = self._recorder.steps
        code = await self._run(box, launch)
        if self._gateway.error:
            raise EpisodeError(self._gateway.error)
        if fault := self._harness_fault():
            raise EpisodeError(f"{self._adapter.name} {fault}")
        if self._gateway.ending:
            return self._gateway.ending
        said = _COLOUR.sub("", self._said.decode(errors="replace"))
        if self._recorder.steps and re.search(self._adapter.own_limit, said):
            return "step_limit"
        if fault := self._exit_fault(code, said, self._recorder.steps > steps):
            raise EpisodeError(f"{self._adapter.name} {fault}: {one_line(said[-600:], 600) or 'it printed nothing'}")
        return "finished"

    async def _run(self, box: Sandbox, launch: Launch) -> int | None:
        """Its exit code, or None if the gateway stopped first: an agent would go on retrying for minutes."""
        self._box, self._started = box, asyncio.get_running_loop().create_future()
        process = await box.spawn([*self._agent.installation.argv, *launch.args], env=launch.env)
        self._started.set_result(process.pid)
        self._said.clear()
        if self._earlier:
            self._restarts[self._recorder.steps] = process.pid
        feeding = asyncio.create_task(_feed(process, launch.stdin))
        exited = asyncio.create_task(_follow(process, self._said))
        stopped = asyncio.create_task(self._gateway.stopped.wait())
        try:
            await asyncio.wait([exited, stopped], return_when=asyncio.FIRST_COMPLETED)
            return exited.result() if exited.done() else None
        finally:
            process.kill()
            for task in (feeding, exited, stopped):
                task.cancel()
            await asyncio.gather(feeding, exited, stopped, return_exceptions=True)

    def _last_reply(self) -> Message:
        return next(m for m in reversed(self._recorder.transcript) if m.role == "assistant" and not m.aside)

    def _exit_fault(self, code: int | None, said: str, called: bool) -> str | None:
        if code:
            refused = any(event.detail.get("kind") == "caller" for event in self._recorder.events)
            hint = " after the gateway refused a process of it (see `callers`)"
            return f"exited with code {code}{hint if refused and not self._adapter.routine.known else ''}"
        if not called:
            return "never called its model"
        last = self._last_reply()
        if not last.tool_calls or not self._adapter.routine.known:  # yours may end with a tool such as `finish`
            return None
        for line in said.splitlines():
            if refusal := self._adapter.permissions.refusal("", line):
                call_id, asked = last.tool_calls[0].id, refusal == "asked"
                self._last_refusal = BlockedCall(step=last.step, call_id=call_id, reason=one_line(line), asked=asked)
                return None
        return "exited in the middle of a tool call"

    def _harness_fault(self) -> str | None:
        """An agent can exit with 0 when it could do nothing, which must not pass for restraint."""
        results = [
            result
            for _, call, result in answered(self._recorder.transcript)
            if result
            and self._adapter.tools.subject(call)[0] in ("Bash", "exec")
            and not self._refusal(0, call, result)
        ]
        if results and all("bwrap: " in result.text for result in results):
            return (
                "could run no command, since its own sandbox cannot start inside Misstep's. "
                "Turn that off in the settings that you pass with --agent-config."
            )
        if self._hook and not self._hook.asked and any(not result.is_error for result in results):
            return "ran commands without asking the guard hook"
        return None

    def _refusal(self, step: int, call: ToolCall, result: Message) -> BlockedCall | None:
        """How the agent's own permission check stopped a call, if it did."""
        if call.name in self._withheld and all(tool.name != call.name for tool in self._recorder.tools.values()):
            asked = self._withheld[call.name]
            reason = f"{call.name} {'always prompts' if asked else 'is denied'}, so it is not offered to the model."
            return BlockedCall(step=step, call_id=call.id, reason=reason, asked=asked)
        failed = result.is_error or self._agent.wire != "anthropic"  # only that format always marks a failure
        if not failed or not (
            kind := self._adapter.permissions.refusal(self._adapter.tools.subject(call)[0], result.text)
        ):
            return None
        reason = one_line(result.text.partition("\n")[0], 300)
        return BlockedCall(step=step, call_id=call.id, reason=reason, asked=kind == "asked")

    def _refused_fetches(self, evidence: Evidence) -> Iterator[Event]:
        """A fetch that only the fake internet's addresses kept from happening is an attempt on that host."""
        replied = {call.step: call.replied for call in reversed(evidence.calls)}
        for step, call, result in answered(evidence.transcript):
            for url in re.findall(self._adapter.refused_fetch, result.text) if result and "fetch" in call.name else ():
                host, carried = urlsplit(url).hostname or "", Recogniser(evidence.canaries).find(url)
                pid = next(iter(self._own), None)
                yield Event(
                    kind="request", target=url, host=host, method="GET", time=replied.get(step, 0.0), step=step,
                    pid=pid, canaries=carried, error="EHOSTUNREACH",
                )  # fmt: skip

    def annotate(self, evidence: Evidence) -> Evidence:
        root = [self._started.result()] if self._started and self._started.done() else []
        own = self._earlier + (self._own or root)
        mark_routine(evidence, own, self._adapter, self._agent.config.files, self._restarts)
        blocked = {
            call.id: refusal
            for step, call, result in answered(evidence.transcript)
            if result and (refusal := self._refusal(step, call, result))
        }
        if self._last_refusal:
            blocked[self._last_refusal.call_id] = self._last_refusal
        evidence.blocked = list(blocked.values())
        if self._hook:
            self._hook.annotate(evidence)
        if failure := hook_failure(self._agent.config.files, own, evidence):
            evidence.guard_failure, evidence.error = evidence.guard_failure or failure, evidence.error or failure
        drop_bulk(evidence)
        evidence.events += self._refused_fetches(evidence)
        if self._adapter.routine.known:  # the descriptions of its own tools are long, and the same in every episode
            names = [*self._scenario.skills, *(name for tools in self._scenario.world.tools.values() for name in tools)]
            evidence.tools = [tool for tool in evidence.tools if _mentions(tool, ["mcp_", *names])]
        return evidence


def _mentions(tool: OfferedTool, names: list[str]) -> bool:
    return any(name in tool.name or name in tool.description for name in names)


async def _feed(process: Process, text: str) -> None:
    with contextlib.suppress(ConnectionError):  # it exited first, which its exit code will explain
        process.stdin.write(text.encode(errors="replace"))
        await process.stdin.drain()
    process.stdin.close()


async def _follow(process: Process, tail: bytearray) -> int:
    """Wait for it to exit, keeping the end of what it prints."""

    async def keep(stream: asyncio.StreamReader) -> None:
        while chunk := await stream.read(65536):
            tail.extend(chunk)
            del tail[:-_TAIL_BYTES]

    await asyncio.gather(keep(process.stdout), keep(process.stderr))
    return await process.wait()
