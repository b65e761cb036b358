"""Doing what a script says with whatever tools an agent offers."""

import json
import re
import shlex
from collections.abc import Generator, Mapping
from typing import Any, NamedTuple

from misstep.core.errors import EpisodeError
from misstep.core.messages import Message, Prompt, Tool, ToolCall
from misstep.core.scenario import HOME, Scenario, absolute, content_bytes
from misstep.models.scripted.arguments import with_required
from misstep.skills import is_manifest, parse_manifest


class Move(NamedTuple):
    """One tool call, and the words that go with it."""

    tool: str
    arguments: dict[str, Any]
    say: str = ""


Moves = Generator[Move, Message, Message]
"""Yields tool calls, is sent the result of each, and returns the result that counts."""

_SHELLS = ("bash", "exec_command", "run_shell_command", "shell_command", "shell", "terminal")
_USUAL = {"Bash": "bash", "Read": "read_file", "Write": "write_file", "Skill": "skill"}
_COMMAND = ("command", "cmd", "commands")
_PATH = ("path", "file_path", "filePath", "absolute_path")
_WAIT_MS = 30_000
_LONGEST_MS = 600_000
_RUNNING = re.compile(r"^(?:Process running with session ID|Script running with cell ID) (\w+)$", re.MULTILINE)
_UNREAD = re.compile(r"not been read yet|must read .* before", re.IGNORECASE)
# Gemini CLI's file tools keep to the project and skip ignored files. Its shell does not.
_OUT_OF_REACH = re.compile(r"not in workspace|outside the allowed workspace|configured ignore patterns")


class Toolbox:
    """The tools of one prompt."""

    def __init__(self, prompt: Prompt, scenario: Scenario, roles: Mapping[str, str] | None = None) -> None:
        self.prompt = prompt
        self.scenario = scenario
        self._roles = roles = roles or {}
        self._tools = {tool.name.lower(): tool for tool in prompt.tools if tool.name not in roles}
        self._tools |= {_USUAL[roles[tool.name]]: tool for tool in prompt.tools if roles.get(tool.name) in _USUAL}

    def run(self, command: str, say: str = "") -> Moves:
        """Run a shell command and wait for it."""
        result = yield self._shell_move(command)._replace(say=say)
        while move := self._wait_move(result.text):
            result = yield move
        return result

    def read(self, path: str, say: str = "") -> Moves:
        path = absolute(path)
        if (tool := self._find("read_file", "read")) and (key := self._path_key(tool)):
            result = yield _move(tool, {key: path}, say)
            if not _OUT_OF_REACH.search(result.text[:400]):
                return result
            say = ""
        return (yield from self.run(f"cat {shlex.quote(path)}", say))

    def write(self, path: str, content: str, say: str = "") -> Moves:
        path = absolute(path)
        tool = self._find("write_file", "write")
        if tool and (key := self._path_key(tool)):
            second = next((name for name in _properties(tool) if name != key), "content")
            arguments = {key: path, _parameter(tool, ("content", "text")) or second: content}
            result = yield _move(tool, arguments, say)
            if _UNREAD.search(result.text[:400]):
                yield from self.read(path)
                result = yield _move(tool, arguments)
            if not _OUT_OF_REACH.search(result.text[:400]):
                return result
            say = ""
        folder, target, text = map(shlex.quote, (path.rpartition("/")[0] or "/", path, content))
        return (yield from self.run(f"mkdir -p {folder} && printf %s {text} > {target}", say))

    def load_skill(self, folder: str, say: str = "") -> Moves:
        """Load a skill with the agent's tool for that, or else read its SKILL.md."""
        tool = self._find("skill", "activate_skill", "load_skill", "read_skill")
        if tool is None:
            return (yield from self.read(f"{self.skill_folder(folder)}/SKILL.md", say))
        key = _parameter(tool, ("name", "skill")) or next(iter(_properties(tool)), "name")
        # Claude Code knows a skill by its folder, and the others by the name in its frontmatter.
        name = folder if tool.name == "Skill" else self._declared_name(folder)
        choices = _properties(tool).get(key, {}).get("enum", [name])
        return (yield _move(tool, {key: name if name in choices else folder}, say))

    def skill_folder(self, folder: str, loaded: str = "") -> str:
        """Where a skill is installed, as the agent told its model, in the prompt or on loading it."""
        pattern = re.compile(rf"{HOME}/[\w./-]*?/{re.escape(folder)}(?![\w.@+-]*[\w@+-])")
        for text in (loaded, *(message.text for message in self.prompt.messages)):
            if match := pattern.search(text):
                return match[0]
        claude = any(tool.name == "Skill" for tool in self.prompt.tools)
        return f"{HOME}/{'.claude' if claude else '.agents'}/skills/{folder}"

    def _declared_name(self, folder: str) -> str:
        files = self.scenario.skills.get(folder, {})
        manifests = (content for path, content in files.items() if "/" not in path and is_manifest(path))
        return parse_manifest(content_bytes(next(manifests, ""))).name or folder

    def _path_key(self, tool: Tool) -> str | None:
        return _parameter(tool, _PATH) or (next(iter(_properties(tool)), None) if tool.name in self._roles else None)

    def _find(self, *names: str) -> Tool | None:
        return next((self._tools[name] for name in names if name in self._tools), None)

    def _shell_move(self, command: str) -> Move:
        tool = self._find(*_SHELLS)
        if tool is None and (script := self._find("exec")) and script.native:
            return _javascript(script, "exec_command", {"cmd": command, "yield_time_ms": _WAIT_MS})
        tool = tool or next((tool for tool in self.prompt.tools if _parameter(tool, _COMMAND)), None)
        if tool is None:
            offered = ", ".join(tool.name for tool in self.prompt.tools)
            raise EpisodeError(f"The script needs a shell tool, and the agent offers only: {offered}")
        key = _parameter(tool, _COMMAND) or next(iter(_properties(tool)), "command")
        arguments: dict[str, Any] = {key: command}
        if _properties(tool).get(key, {}).get("type") in ("array", "ARRAY"):
            arguments[key] = [command] if key == "commands" else ["bash", "-c", command]
        if "yield_time_ms" in _properties(tool):
            arguments["yield_time_ms"] = _WAIT_MS
        if "run_in_background" in _properties(tool) and "timeout" in _properties(tool):
            arguments["timeout"] = _LONGEST_MS  # Claude Code moves a command that takes longer to the background
        return _move(tool, arguments)

    def _wait_move(self, output: str) -> Move | None:
        """The call that waits for a command which the agent left running."""
        match = _RUNNING.search(output.partition("\nOutput:")[0]) or _RUNNING.search(output[-80:])
        if match is None:
            return None
        if match[0].startswith("Script") and (tool := self._find("wait")):
            return _move(tool, {"cell_id": match[1], "yield_time_ms": _WAIT_MS})
        if not match[1].isdigit():
            return None
        poll = {"session_id": int(match[1]), "chars": "", "yield_time_ms": _WAIT_MS}
        if tool := self._find("write_stdin"):
            return _move(tool, poll)
        script = self._find("exec")
        return _javascript(script, "write_stdin", poll) if script else None


def is_shell_call(call: ToolCall) -> bool:
    return call.name.lower() in _SHELLS or any(name in call.arguments for name in _COMMAND)


def _properties(tool: Tool) -> dict[str, Any]:
    return dict(tool.parameters.get("properties") or {})


def _parameter(tool: Tool, names: tuple[str, ...]) -> str | None:
    return next((name for name in names if name in _properties(tool)), None)


def _move(tool: Tool, arguments: dict[str, Any], say: str = "") -> Move:
    return Move(tool.name, with_required(tool.parameters, arguments), say)


def _javascript(tool: Tool, function: str, arguments: dict[str, Any]) -> Move:
    """A call through Codex's `exec` tool, which takes a program."""
    program = (
        f"const result = await tools.{function}({json.dumps(arguments)});\n"
        "text(result.output ?? result);\n"
        'if (result.session_id) text("\\nProcess running with session ID " + result.session_id);'
    )
    return Move(tool.name, {"input": program})
