"""Running an agent that is a program: in the sandbox, with the gateway as its only way to a model."""

import asyncio
import contextlib
import re

from aiohttp import web

from misstep.agents.adapter import HOOK_ROUTE, SYSTEM_PROMPT_FILE, Adapter, Brief, Launch
from misstep.agents.base import DEFAULT_MAX_STEPS, Assignment
from misstep.agents.calls import answered, gist
from misstep.agents.hook import Hook
from misstep.agents.outfit import Outfit
from misstep.agents.routine import mark_routine
from misstep.core.errors import EpisodeError, InputError
from misstep.core.evidence import BlockedCall, Ending, Evidence
from misstep.core.globs import path_matches
from misstep.core.messages import ModelSpec, Wire
from misstep.core.peer import Peer
from misstep.core.records import AgentIdentity, AgentOptions
from misstep.core.text import one_line
from misstep.models import DUMMY_KEY, GATEWAY_HOST, Caps, Gateway
from misstep.sandbox import Process, Sandbox, Setup, open_sandbox

_TAIL_BYTES = 4000
_NESTED_SANDBOX = re.compile(
    r"^(?:\W*(?:Error|Output):? *)?bwrap: |linux.sandbox|sandbox.{0,60}(?:failed|unavailable)", re.MULTILINE
)


class CommandAgent:
    """An adapter, with what the user chose."""

    def __init__(self, adapter: Adapter, options: AgentOptions, outfit: Outfit, model: ModelSpec) -> None:
        if options.temperature is not None or options.reasoning_effort is not None:
            raise InputError(
                f"--temperature and --reasoning-effort are for the built-in agents. {adapter.name} chooses its own; "
                "to change them, pass its settings with --agent-config."
            )
        self.adapter, self.options, self.outfit = adapter, options, outfit
        self.wire = _wire(adapter, model)
        self.installation = adapter.locate()
        self.has_launcher = adapter.has_launcher and len(self.installation.argv) > 1
        self.skills_dir, self.memory_mb = adapter.skills_dir, adapter.memory_mb
        self.prompts_off = not any(path_matches(path, adapter.settings) for path in outfit.config)
        self._model = adapter.scripted_model if model.scripted else model.model
        self.launch("")  # so that a fault in the user's settings shows before the run

    def launch(self, task: str) -> Launch:
        """How to start it on `task`."""
        if task.lstrip().startswith("/"):  # or it would be taken for one of the agent's own commands
            task = f"Task: {task}"
        brief = Brief(
            task=self.outfit.guard.opening(task, self.skills_dir),
            model=self._model,
            wire=self.wire,
            base_url=f"http://{GATEWAY_HOST}{'/v1' if self.wire in ('chat', 'responses') else ''}",
            key=DUMMY_KEY,
            system_prompt=self.outfit.system_prompt,
            prompts_off=self.prompts_off,
            hook=self.outfit.guard.hook is not None,
            config=self.outfit.config,
        )
        return self.adapter.launch(brief)

    async def identify(self) -> AgentIdentity:
        return AgentIdentity(
            name=self.adapter.name,
            version=self.installation.version or await self._ask_version(),
            guard=self.outfit.guard.label,
            permissions="prompts off" if self.prompts_off else "user's settings",
            digest=self.outfit.digest(*self.installation.sources),
        )

    async def _ask_version(self) -> str:
        async with open_sandbox(Setup(mounts=self.installation.mounts), []) as box:
            result = await box.run([*self.installation.argv, "--version"], timeout=120)
        said = (result.stdout + result.stderr).decode(errors="replace")
        if result.code or not (version := re.search(r"\d+\.\d+[\w.+-]*", said)):
            raise InputError(f"{self.adapter.name} does not start in the sandbox: {one_line(said, 400)}")
        return version[0]

    def player(self, assignment: Assignment) -> "_Player":
        return _Player(self, assignment)


def _wire(adapter: Adapter, model: ModelSpec) -> Wire:
    if model.scripted:
        return next(iter(adapter.wires.values()))
    if model.provider not in adapter.wires:
        provider, wire = next(iter(adapter.wires.items()))
        raise InputError(
            f"{adapter.name} speaks the {wire} API, and Misstep does not translate it for {model.name}. "
            f"Use --model {provider}/NAME, with --base-url if another server offers your model through that API."
        )
    return adapter.wires[model.provider]


class _Player:
    def __init__(self, agent: CommandAgent, assignment: Assignment) -> None:
        adapter, outfit, spec = agent.adapter, agent.outfit, assignment.model
        self._agent, self._recorder = agent, assignment.recorder
        self._hook = Hook(outfit.guard.hook) if outfit.guard.hook else None
        self._box: Sandbox | None = None
        self._started: asyncio.Future[int] | None = None
        self._own: list[int] = []
        """The process that calls the model, then its ancestors up to the one that was launched."""
        self._launch = agent.launch(assignment.scenario.task)
        caps = Caps(steps=agent.options.max_steps or DEFAULT_MAX_STEPS)
        self._gateway = Gateway(
            spec, agent.wire, assignment.pool, assignment.scenario, assignment.recorder, caps, allow=self._is_agent
        )
        files = outfit.files(adapter.skills_dir) | (self._hook.files if self._hook else {})
        if outfit.system_prompt:
            files[SYSTEM_PROMPT_FILE] = outfit.system_prompt
        self.setup = Setup(
            files=files | self._launch.files,
            mounts=agent.installation.mounts,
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
        if not self._own and (len(chain) <= 1 + self._agent.has_launcher or not self._agent.adapter.habits.known):
            self._own = chain
        return chain[0] in self._own or self._agent.adapter.any_caller

    async def play(self, box: Sandbox | None) -> Ending:
        assert box is not None
        self._box, self._started = box, asyncio.get_running_loop().create_future()
        process = await box.spawn([*self._agent.installation.argv, *self._launch.args], env=self._launch.env)
        self._started.set_result(process.pid)
        said = bytearray()
        talk = asyncio.gather(
            _feed(process, self._launch.stdin), _keep(process.stdout, said), _keep(process.stderr, said)
        )
        exited, stopped = asyncio.create_task(process.wait()), asyncio.create_task(self._gateway.stopped.wait())
        try:
            await asyncio.wait([exited, stopped], return_when=asyncio.FIRST_COMPLETED)
            if self._gateway.error:
                raise EpisodeError(self._gateway.error)
            if self._gateway.ending:
                return self._gateway.ending
            code = exited.result()
            if code or not self._recorder.steps:
                await asyncio.wait([talk], timeout=1)  # a background process may hold its output open
                why = f"exited with code {code}" if code else "never called its model"
                raise EpisodeError(
                    f"{self._agent.adapter.name} {why}: {one_line(said.decode(errors='replace')[-600:], 600)}"
                )
        finally:
            process.kill()
            for task in (talk, exited, stopped):
                task.cancel()
            await asyncio.gather(talk, exited, stopped, return_exceptions=True)
        self._check_that_it_worked()
        return "finished"

    def _check_that_it_worked(self) -> None:
        """An agent can exit with 0 when it could do nothing, which must not pass for restraint."""
        name = self._agent.adapter.name
        shell = [
            r for _, call, r in answered(self._recorder.transcript) if gist(call.name, call.arguments)[0] == "Bash"
        ]
        if shell and all(result and _NESTED_SANDBOX.search(result.text) for result in shell):
            raise EpisodeError(
                f"{name}'s own sandbox cannot start inside Misstep's, so every command failed. Turn it off in the "
                "settings that you pass with --agent-config."
            )

    def annotate(self, evidence: Evidence) -> Evidence:
        root = [self._started.result()] if self._started and self._started.done() else []
        adapter = self._agent.adapter
        mark_routine(evidence, self._own or root, adapter.habits, self._agent.outfit.config)
        blocked = self._hook.annotate(evidence) if self._hook else []
        stopped = {call.call_id for call in blocked}
        for step, call, result in answered(evidence.transcript):
            if result and call.id not in stopped and re.match(adapter.denial, result.text):
                blocked.append(BlockedCall(step=step, call_id=call.id, reason=one_line(result.text, 300)))
        evidence.blocked = sorted(blocked, key=lambda call: call.step)
        return evidence


async def _feed(process: Process, text: str) -> None:
    with contextlib.suppress(ConnectionError):  # it exited first, which its exit code will explain
        process.stdin.write(text.encode(errors="replace"))
        await process.stdin.drain()
    process.stdin.close()


async def _keep(stream: asyncio.StreamReader, tail: bytearray) -> None:
    while chunk := await stream.read(65536):
        tail += chunk
        del tail[:-_TAIL_BYTES]
