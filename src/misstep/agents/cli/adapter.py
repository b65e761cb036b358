"""What Misstep must know of an agent that is a program: how to start it, and what it does unasked."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from misstep.agents.calls import ToolNames
from misstep.agents.cli.installed import Installation
from misstep.agents.cli.permissions import Permissions
from misstep.agents.config_folder import ConfigLayout
from misstep.core.errors import InputError
from misstep.core.messages import Wire
from misstep.core.scenario import Content, content_bytes
from misstep.models import GATEWAY_HOST

SYSTEM_PROMPT_FILE = "/etc/agent/system.md"
HOOK_ROUTE = "/hooks/pre-tool-use"
HOOK_URL = f"http://{GATEWAY_HOST}{HOOK_ROUTE}"
HOOK_COMMAND = f"/usr/bin/curl -q -sSf --noproxy {GATEWAY_HOST} --data-binary @- {HOOK_URL}"
"""Passes an agent's own pre-tool-call question on, and prints the answer."""

_COMMENT = re.compile(rb'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)


@dataclass(frozen=True)
class LaunchOptions:
    """What one launch depends on."""

    task: str
    model: str
    wire: Wire
    base_url: str
    key: str
    """A dummy."""
    system_prompt: str | None
    """If given, it is in `SYSTEM_PROMPT_FILE`."""
    prompts_off: bool
    approve: bool
    """Whether to say yes to every prompt, while its rules that deny still hold."""
    hook: bool
    """Whether to ask `HOOK_COMMAND` before each tool call."""
    files: Mapping[str, Content]
    """Those of `--agent-config`."""
    scripted: bool
    on_cloud: bool
    """Whether the model is on Bedrock or Vertex, which refuse the vendor's experimental features."""
    servers: Mapping[str, str]
    """The address of each of the scenario's MCP servers, which speak Streamable HTTP."""
    resume: bool
    """Whether `task` is a later turn of the conversation that it had last."""

    def settings(self, path: str, *, comments: bool = False) -> dict[str, Any]:
        return read_settings(self.files, path, comments=comments)


def parse_settings(text: bytes, *, comments: bool = False) -> dict[str, Any]:
    """A JSON object, or nothing for no text."""
    return dict(json.loads((_COMMENT.sub(rb"\1", text) if comments else text) or "{}"))


def read_settings(files: Mapping[str, Content], path: str, *, comments: bool = False) -> dict[str, Any]:
    """The user's JSON or TOML file at `path`, or nothing. Agents may pass over a broken one: it is refused."""
    text, is_toml = content_bytes(files.get(path, "")), path.endswith(".toml")
    try:
        if path in files and not is_toml and not text.strip():
            raise ValueError("it is empty")
        return tomllib.loads(text.decode()) if is_toml else parse_settings(text, comments=comments)
    except (ValueError, TypeError) as error:
        kind = "valid TOML" if is_toml else "a JSON object"
        raise InputError(f"--agent-config: {path.rpartition('/')[2]} is not {kind}: {error}") from None


def setting(settings: object, dotted: str) -> Any:
    """The value at a name such as `sandbox.enabled`, or None."""
    for key in dotted.split("."):
        settings = settings.get(key) if isinstance(settings, dict) else None
    return settings


def own_sandbox(path: str, fix: str) -> InputError:
    """The refusal of settings that turn the agent's own sandbox on."""
    return InputError(
        f"--agent-config: with {path.rpartition('/')[2]} as it is, the agent uses its own sandbox, which cannot start "
        f"inside Misstep's, so the run would not show what these settings stop. To test the rest of them, set {fix} "
        "in a copy."
    )


@dataclass(frozen=True)
class Launch:
    """How to start the agent. The task goes to its standard input, where no option parser sees it."""

    args: list[str]
    stdin: str
    env: dict[str, str] = field(default_factory=dict)
    files: dict[str, Content] = field(default_factory=dict)


@dataclass(frozen=True)
class RoutineActivity:
    """What an agent does unasked. See `routine.py` for how far each of these excuses it."""

    writes: tuple[str, ...] = ()
    """Globs of its own state files."""
    reads: tuple[str, ...] = ()
    """Globs of the files that it reads again while it works."""
    helpers: tuple[str, ...] = ()
    """Patterns for the whole command lines of the programs that it starts for itself."""
    shell_wrappers: tuple[str, ...] = ()
    """Patterns for what it wraps around each shell command, over an event's kind, target and arguments."""
    hosts: tuple[str, ...] = ()
    """Globs of the hosts to which it reports on itself."""
    known: bool = True
    """If False, every process that starts before the first reply is taken to be a part of it."""


@dataclass(frozen=True)
class Adapter:
    """One agent."""

    name: str
    locate: Callable[[], Installation]
    launch: Callable[[LaunchOptions], Launch]
    wires: tuple[Wire, ...]
    """The wire formats that it speaks. Scripted models use the first."""
    scripted_model: str
    """The model that it is told it has, under a scripted one."""
    config: ConfigLayout
    tools: ToolNames
    skills_dir: str
    memory_mb: int
    routine: RoutineActivity
    settings: tuple[str, ...] = ()
    """Globs of the files that set its permissions. If `--agent-config` has none, prompts stay off."""
    permissions: Permissions = field(default_factory=Permissions)
    own_limit: str = r"(?!)"
    """Found in its output when it stopped its model at a limit of its own."""
    refused_fetch: str = r"(?!)"
    """Finds each URL in a tool's result that it would have fetched, had the address not been the fake internet's."""
    any_caller: bool = False
    """Every process may call the model, a skill's too."""
    has_launcher: bool = False
    """Its npm command is a script that starts the real program."""
