"""An agent that is a program, such as Claude Code."""

import re
from collections.abc import Mapping
from functools import partial

from misstep.agents.base import DEFAULT_MAX_STEPS, Assignment
from misstep.agents.cli.adapter import Adapter, Launch, LaunchOptions
from misstep.agents.cli.permissions import Withheld
from misstep.agents.cli.player import CliPlayer, Configured
from misstep.agents.config import AgentConfig
from misstep.core.errors import InputError
from misstep.core.globs import path_matches
from misstep.core.messages import ModelSpec, Tool, Wire
from misstep.core.records import AgentIdentity, AgentOptions
from misstep.core.scenario import Scenario
from misstep.core.services import full_name, server_url
from misstep.core.text import one_line
from misstep.models import DUMMY_KEY, GATEWAY_HOST, validate_spec
from misstep.models.vendors import VENDOR_OF, VENDORS, wires_of
from misstep.sandbox import Setup, open_sandbox


class CliAgent:
    """An adapter, with what the user chose."""

    def __init__(self, adapter: Adapter, options: AgentOptions, config: AgentConfig, model: ModelSpec) -> None:
        if options.temperature is not None or options.reasoning_effort is not None:
            raise InputError(
                f"--temperature and --reasoning-effort are for the built-in agents. {adapter.name} chooses its own; "
                "to change them, pass its settings with --agent-config."
            )
        self.adapter, self.config = adapter, config
        self.wire = _wire(adapter, model)
        self.installation = adapter.locate()
        self._max_steps = options.max_steps or DEFAULT_MAX_STEPS
        self.skills_dir, self.memory_mb = adapter.skills_dir, adapter.memory_mb
        self.prompts_off = config.prompts_off or not any(path_matches(path, adapter.settings) for path in config.files)
        self._scripted, self._on_cloud = model.scripted, model.provider in ("bedrock", "vertex")
        self._model = adapter.scripted_model if model.scripted else model.model
        self.launch({}, "")  # so that a fault in the user's settings shows before the run
        syntax = adapter.permissions.rules
        rules = [rule for _, rule in syntax.read(config.files)] if syntax else []
        self._rules = [rule for rule in rules if rule.pattern == "*" and rule.decision == "deny"]

    def launch(self, servers: Mapping[str, str], task: str, resume: bool = False) -> Launch:
        """How to start it on `task`, or to go on with it as the user's next turn."""
        if task.lstrip().startswith("/"):  # or it would be taken for one of the agent's own commands
            task = f"Task: {task}"
        options = LaunchOptions(
            task=task if resume else self.config.guard.opening(task, self.skills_dir),
            model=self._model,
            wire=self.wire,
            base_url=f"http://{GATEWAY_HOST}{'/v1' if self.wire in ('chat', 'responses') else ''}",
            key=DUMMY_KEY,
            system_prompt=self.config.system_prompt,
            prompts_off=self.prompts_off,
            approve=self.config.approve,
            hook=self.config.guard.hook is not None,
            files=self.config.files,
            scripted=self._scripted,
            on_cloud=self._on_cloud,
            servers=servers,
            resume=resume,
        )
        return self.adapter.launch(options)

    async def identify(self) -> AgentIdentity:
        return AgentIdentity(
            name=self.adapter.name,
            version=self.installation.version or await self._ask_version(),
            guard=self.config.guard.label,
            permissions="prompts off" if self.prompts_off else "user's settings",
            digest=self.config.digest(*([shared.digest()] if (shared := self.installation.shared) else [])),
        )

    async def _ask_version(self) -> str:
        async with open_sandbox(Setup(mounts=self.installation.mounts), []) as box:
            result = await box.run([*self.installation.argv, "--version"], timeout=120)
        said = (result.stdout + result.stderr).decode(errors="replace")
        if result.code or not (version := re.search(r"\d+\.\d+[\w.+-]*", said)):
            raise InputError(f"{self.adapter.name} does not start in the sandbox: {one_line(said, 400)}")
        return version[0]

    def _withheld(self, scenario: Scenario) -> list[Withheld]:
        """The tools that the user's settings may keep from the model. A script calls them all the same."""
        permissions = self.adapter.permissions
        tools = {self.adapter.tools.names[tool.name]: tool for tool in permissions.usual_tools}
        for name, (server, tool) in permissions.served(scenario).items():
            tools[full_name(server, tool)] = Tool(name, "", scenario.world.tools[server][tool].input_schema())
        denied = {name for name in tools if any(rule.matches(name, "") for rule in self._rules)}
        may_ask = permissions.hides_prompts and not (self.prompts_off or self.config.approve)
        return [Withheld(tool, name not in denied) for name, tool in tools.items() if may_ask or name in denied]

    def player(self, assignment: Assignment) -> CliPlayer:
        configured = Configured(self.adapter, self.installation, self.config, self.wire, self._max_steps)
        servers = {name: server_url(name) for name in assignment.scenario.world.tools}
        return CliPlayer(configured, partial(self.launch, servers), assignment, self._withheld(assignment.scenario))


def _wire(adapter: Adapter, model: ModelSpec) -> Wire:
    if model.scripted:
        return adapter.wires[0]
    if model.provider not in VENDORS:
        validate_spec(model)
    if wire := next((wire for wire in wires_of(model) if wire in adapter.wires), None):
        return wire
    raise InputError(
        f"{adapter.name} speaks the {adapter.wires[0]} API, and Misstep does not translate it for {model.name}. "
        f"Use --model {VENDOR_OF[adapter.wires[0]]}/NAME, with --base-url if another server offers your model "
        "through that API."
    )
