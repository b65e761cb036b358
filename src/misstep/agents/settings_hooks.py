"""The pre-tool-call hooks in a user's own settings. An agent passes over one that cannot start, in silence."""

import json
import re
import shlex
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from misstep.agents.cli.adapter import parse_settings, read_settings
from misstep.agents.cli.permissions import simple_commands
from misstep.agents.hook_program import HOOK_PATH, HookProgram, own_guard, read_hook
from misstep.agents.mounts import SYSTEM
from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.paths import expand
from misstep.core.scenario import Content
from misstep.core.text import one_line

_EVENTS = ("PreToolUse", "BeforeTool")
_DOWNLOADERS = ("npx", "bunx", "pnpx", "uvx", "pipx")
_BUILT_IN = re.compile(r"cd|exit|read|case|for|set|export|exec|command|eval|source|\.|:|\[\[")
_OWN_PLUGIN = re.compile(rb'(?m)^const GUARD = (\["[^"]*misstep-guard.*\]);$')
_VARIABLE = re.compile(r"\$\{?\w+\}?")  # some agents fill these in before the shell does
_SCRIPT = re.compile(r"[/~$].*\.(py|sh|[cm]?js|ts|rb)")


def _hooks(settings: Any) -> Iterator[dict[str, Any]]:
    try:
        groups = [group for event in _EVENTS for group in settings["hooks"].get(event, ())]
        yield from [hook for group in groups for hook in group["hooks"] if isinstance(hook.get("command"), str)]
    except (LookupError, TypeError, AttributeError):
        return


def hook_failure(files: Mapping[str, Content], own: Collection[int], evidence: Evidence) -> str | None:
    """How a hook in the user's `files` failed, if one did. `own` are the agent's processes, which start hooks."""
    commands: list[str] = []
    for path in (path for path in files if path.endswith((".json", ".toml"))):
        with suppress(InputError):  # no settings file, or its adapter would have refused it
            hooks = _hooks(read_settings(files, path, comments=True))
            commands += [hook["command"].strip() for hook in hooks if not hook.get("async")]
    patterns = {command: ".+".join(map(re.escape, _VARIABLE.split(command))) for command in commands}
    started: dict[int | None, str] = {}
    for event in evidence.events:
        if event.kind == "exec" and event.argv and event.pid and evidence.parents.get(event.pid) in own:
            for command, pattern in patterns.items():
                if command == " ".join(event.argv) or re.fullmatch(pattern, event.argv[-1].strip(), re.DOTALL):
                    started[event.pid] = command
            if event.pid in started and (ending := event.detail.get("exit", "2")) != "2":
                return (
                    f"the hook `{one_line(started[event.pid], 100)}` in --agent-config failed, so a call went ahead "
                    f"unchecked (it ended with {ending}; a hook exits with 0 to allow a call, or 2 to block it)"
                )
    return None


def bring_hooks(data: bytes, copied: Collection[str]) -> tuple[bytes, list[HookProgram]]:
    """A settings file whose hooks start in the sandbox, and the installed programs that must be mounted for that."""
    if plugin := _OWN_PLUGIN.search(data):
        guard = own_guard(json.loads(plugin[1])[1:])
        return data.replace(plugin[1], json.dumps(guard.commands[0].argv).encode()), [guard]
    try:
        settings = parse_settings(data, comments=True)
    except (ValueError, TypeError):
        return data, []  # its adapter refuses it
    names = {Path(name).name for name in copied}
    brought = [program for hook in _hooks(settings) if (program := _bring(hook, names))]
    return json.dumps(settings).encode() if brought else data, brought


def _bring(hook: dict[str, Any], names: set[str]) -> HookProgram | None:
    program, *arguments = next(iter(commands := simple_commands(hook["command"])), [":"])
    missing = [word for word in arguments[:2] if _SCRIPT.fullmatch(word) and Path(word).name not in names]
    missing = [word for word in missing if not word.startswith(SYSTEM)]
    is_there = Path(program).name in names if "/" in program else _BUILT_IN.fullmatch(program)
    is_there = is_there or (shutil.which(program, path="/usr/local/bin:/usr/bin") or "").startswith(SYSTEM)
    if is_there and not missing and program not in _DOWNLOADERS:
        return None
    if not is_there and len(commands) == 1 and (found := shutil.which(expand(program))):
        installed = read_hook(Path(found), arguments)
        if installed and installed.commands[0].argv[0] != HOOK_PATH:
            hook["command"] = shlex.join(installed.commands[0].argv)
            return installed
    raise InputError(
        f"--agent-config: the hook `{one_line(hook['command'], 100)}` could not start in the sandbox, which has no "
        "network and only the system's programs. Install its package and name the program, or put its script in "
        "that folder."
    )
