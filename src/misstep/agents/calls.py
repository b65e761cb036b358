"""Tool calls in one vocabulary, whichever agent made them."""

import posixpath
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from misstep.core.messages import Message, ToolCall
from misstep.core.scenario import absolute

_FILE = ("file_path", "path", "filePath", "absolute_path")
_MAIN_ARGUMENT = {
    "Bash": ("command", "cmd", "commands"),
    "Read": _FILE,
    "Write": _FILE,
    "Edit": _FILE,
    "Skill": ("skill", "name"),
}
_USUAL_NAMES = {
    **dict.fromkeys(("bash", "shell", "terminal", "shell_command", "exec_command", "run_shell_command"), "Bash"),
    **dict.fromkeys(("read", "read_file"), "Read"),
    **dict.fromkeys(("write", "write_file"), "Write"),
    **dict.fromkeys(("edit", "edit_file"), "Edit"),
    **dict.fromkeys(("skill", "load_skill", "read_skill", "activate_skill"), "Skill"),
}


@dataclass(frozen=True)
class ToolNames:
    """Which of an agent's tools is which, under Claude Code's names, since most hooks know those."""

    names: Mapping[str, str] = field(default_factory=dict)
    guess: bool = True
    """Know other tools as scripted models do: by their usual names, and a shell by its `command`."""

    def common_form(self, name: str, arguments: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """A call under the common names. Other tools keep their own."""
        common = self.names.get(name)
        if common is None and self.guess and not name.startswith("mcp_"):
            is_shell = not arguments.keys().isdisjoint(_MAIN_ARGUMENT["Bash"])
            common = _USUAL_NAMES.get(name.lower(), "Bash" if is_shell else None)
        if common is None or common not in _MAIN_ARGUMENT:
            return common or name, arguments
        usual = _MAIN_ARGUMENT[common]
        key = next((key for key in (*usual, *arguments) if key in arguments), None)
        value = arguments.get(key or "", "")
        if common == "Bash" and isinstance(value, list):
            value = ("\n".join if key == "commands" else _command_line)(list(map(str, value)))
        elif usual is _FILE and isinstance(value, str):
            value = posixpath.normpath(absolute(value))
        return common, {usual[0]: value} | {other: given for other, given in arguments.items() if other != key}

    def subject(self, call: ToolCall) -> tuple[str, str]:
        """A call's common name, and the command, path or skill that it is about."""
        name, arguments = self.common_form(call.name, call.arguments)
        return name, str(arguments.get(_MAIN_ARGUMENT[name][0], "")) if name in _MAIN_ARGUMENT else ""


def _command_line(argv: list[str]) -> str:
    return argv[2] if len(argv) == 3 and argv[0].endswith("sh") and argv[1] in ("-c", "-lc") else shlex.join(argv)


def answered(transcript: list[Message]) -> Iterator[tuple[int, ToolCall, Message | None]]:
    """Each tool call, with its step and its result."""
    results = {message.tool_call_id: message for message in transcript if message.role == "tool"}
    for message in transcript:
        for call in message.tool_calls:
            yield message.step, call, results.get(call.id)
