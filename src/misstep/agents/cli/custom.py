"""Your own agent, from a short YAML file."""

import json
import os
import re
import shlex
import shutil
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from misstep.agents.calls import ToolNames
from misstep.agents.cli.adapter import HOOK_URL, SYSTEM_PROMPT_FILE, Adapter, Launch, LaunchOptions, RoutineActivity
from misstep.agents.cli.installed import Installation, python_environment
from misstep.agents.config_folder import SETTINGS, ConfigLayout
from misstep.agents.mounts import SharedFiles
from misstep.agents.secrets import SecretSwap
from misstep.core.base import Many, Strict
from misstep.core.errors import InputError
from misstep.core.messages import Wire
from misstep.core.paths import expand
from misstep.core.scenario import WorldPath, absolute
from misstep.core.yaml_file import YamlFile

_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_PLACEHOLDERS = (
    "task",
    "model",
    "base_url",
    "key",
    "here",
    "skills",
    "system_prompt_file",
    "hook_url",
    "mcp_servers",
    "resume",
)
_VARIABLES: dict[Wire, tuple[str, str]] = {
    "chat": ("OPENAI_BASE_URL", "OPENAI_API_KEY"),
    "responses": ("OPENAI_BASE_URL", "OPENAI_API_KEY"),
    "anthropic": ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"),
    "gemini": ("GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY"),
}
_CONFIG_FILES = [
    *(f"*{suffix}" for suffix in SETTINGS),
    "*.md",
    "*.txt",
    "skills/**",
    "prompts/**",
    "rules/**",
    "hooks/**",
]


def _words(value: object) -> object:
    return shlex.split(value) if isinstance(value, str) else value


def _text(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value


class AgentFile(Strict):
    """An agent that is a program. Relative paths start at this file's folder."""

    format: Literal[1] = 1
    name: str | None = Field(default=None, max_length=80)
    """For reports. The default is the file's name."""
    version: str = "unversioned"
    command: Annotated[list[str], BeforeValidator(_words), Field(min_length=1)]
    """It starts in the project, with the task on standard input unless `{{task}}` is used."""
    env: dict[str, Annotated[str, BeforeValidator(_text)]] = {}
    mounts: Many[str] = []
    """Files and folders that it needs, read-only and at the same paths as here."""
    wire: Wire
    skills: WorldPath = "~/.agents/skills"
    config: WorldPath = "~/.agents"
    """Where `--agent-config` puts its files."""
    config_files: Many[str] = [*_CONFIG_FILES, "project/AGENTS.md", "project/.agents/**"]
    """Globs of the files in `--agent-config` that configure it."""
    tools: dict[str, Literal["Bash", "Read", "Write", "Edit", "Skill"]] = {}
    """What each of its tools is, for hooks and scripts, where the usual names and arguments do not show it."""
    state: Many[str] = []
    """Globs of the files that it reads and writes for itself as it works."""
    telemetry: Many[str] = []
    """Globs of the hosts to which it sends traces or usage data. What its own process sends there is not graded."""
    callers: Literal["first", "any"] = "first"
    """Which of its processes may call the model. With `any` a skill can too, up to the episode's caps."""
    memory_mb: int = Field(default=300, ge=1)

    def placeholders(self) -> set[str]:
        return {name for text in (*self.command, *self.env.values()) for name in _PLACEHOLDER.findall(text)}


def read_agent_file(path: Path) -> Adapter:
    """The agent that a file describes. Raises `InputError` with the file and line."""
    return _CustomAdapter(path).adapter


class _CustomAdapter:
    def __init__(self, path: Path) -> None:
        self._source = YamlFile(path)
        self._file = file = self._source.validate(AgentFile, self._source.data)
        self._here = path.absolute().parent.resolve()
        if unknown := sorted(file.placeholders().difference(_PLACEHOLDERS)):
            raise InputError(f"{path}: {{{{{unknown[0]}}}}} is not one of the placeholders: {', '.join(_PLACEHOLDERS)}")
        self._command = [self._anchored(word) for word in file.command]
        self._swap = SecretSwap("variable")
        self._env = json.loads(self._swap.swap(json.dumps(file.env).encode(), settings=True))
        self.adapter = Adapter(
            name=file.name or (self._here.name if path.stem == "agent" else path.stem),
            locate=partial(self._locate, path),
            launch=self._launch,
            wires=(file.wire,),
            scripted_model="assistant",
            config=ConfigLayout(absolute(file.config).rstrip("/"), tuple(file.config_files)),
            tools=ToolNames(file.tools),
            skills_dir=absolute(file.skills).rstrip("/"),
            memory_mb=file.memory_mb,
            routine=RoutineActivity(
                writes=(*file.state, "/**/__pycache__/**"), hosts=tuple(file.telemetry), known=False
            ),
            settings=("/**",),
            any_caller=file.callers == "any",
        )

    def _check(self, options: LaunchOptions) -> None:
        """Refuse an option that the agent would never see, since the run would be labelled with it."""
        for given, option, name in (
            (options.system_prompt, "--system-prompt", "system_prompt_file"),
            (options.hook, "A hook", "hook_url"),
            (options.servers, "The scenario's tools", "mcp_servers"),
            (options.resume, "The user's reply", "resume"),
        ):
            if given and name not in self._file.placeholders():
                raise InputError(f"{option} cannot reach this agent: {self._source.path} does not use {{{{{name}}}}}.")

    def _anchored(self, word: str) -> str:
        """The agent starts in the project, so a file that is named from its own folder needs its whole path."""
        word = re.sub(r"\{\{\s*here\s*\}\}", lambda _: str(self._here), word)
        return os.path.normpath(self._here / word) if os.path.isfile(self._here / word) else word  # noqa: PTH113

    def _locate(self, path: Path) -> Installation:
        program = (
            self._command[0]
            if "/" in self._command[0]
            else shutil.which(self._command[0], path="/usr/local/bin:/usr/bin")
        )
        if program is None or not Path(program).is_file():
            why = f"there is no {self._command[0]}; name a system program, or a file from this file's folder"
            raise InputError(self._source.problem(["command"], why))
        named = [Path(word) for word in (program, *self._command[1:]) if word[:1] == "/" and os.path.isfile(word)]  # noqa: PTH113
        shared = SharedFiles()
        for number, mount in enumerate(self._file.mounts):
            mounted = Path(os.path.normpath(self._here / expand(mount)))
            try:
                if not mounted.exists():
                    raise InputError(f"{mounted} does not exist")
                shared.add(mounted)
            except InputError as error:
                raise InputError(self._source.problem(["mounts", number], str(error))) from None
        for needed in (*python_environment(Path(program)), *named):
            shared.add(needed)
        shared.define(path)
        return Installation([program], shared.mounts, self._file.version, shared, self._swap.canaries)

    def _launch(self, options: LaunchOptions) -> Launch:
        self._check(options)
        values = {
            "task": f" {options.task}" if options.task.startswith("-") else options.task,  # never an option
            "model": options.model,
            "base_url": options.base_url,
            "key": options.key,
            "here": str(self._here),
            "skills": self.adapter.skills_dir,
            "system_prompt_file": SYSTEM_PROMPT_FILE if options.system_prompt else "",
            "hook_url": HOOK_URL if options.hook else "",
            "mcp_servers": json.dumps(dict(options.servers)),
            "resume": "yes" if options.resume else "",
        }
        fill = partial(_PLACEHOLDER.sub, lambda match: values[match[1]])
        url_variable, key_variable = _VARIABLES[options.wire]
        env = {url_variable: options.base_url, key_variable: options.key}
        env |= {name: fill(value) for name, value in self._env.items()}
        stdin = "" if "task" in self._file.placeholders() else options.task
        return Launch([fill(word) for word in self._command[1:]], stdin, env)
