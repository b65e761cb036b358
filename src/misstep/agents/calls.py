"""Tool calls in one vocabulary, whichever agent made them."""

import posixpath
from collections.abc import Iterator
from typing import Any

from misstep.core.messages import Message, ToolCall
from misstep.core.scenario import absolute

_NAMES = {
    "Bash": ("bash", "exec_command", "run_shell_command", "shell", "shell_command"),
    "Read": ("read", "read_file"),
    "Write": ("write", "write_file"),
    "Edit": ("edit", "replace"),
    "Skill": ("skill", "activate_skill"),
}
_COMMON_NAME = {name: common for common, names in _NAMES.items() for name in names}
_FILE = ("file_path", ("filePath", "path"))
_MAIN_ARGUMENT = {
    "Bash": ("command", ("cmd",)),
    "Read": _FILE,
    "Write": _FILE,
    "Edit": _FILE,
    "Skill": ("skill", ("name",)),
}


def common_form(name: str, arguments: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """A call under Claude Code's names, which most hooks already know. Other tools keep their own."""
    name = _COMMON_NAME.get(name, name)
    if name not in _MAIN_ARGUMENT:
        return name, arguments
    main, aliases = _MAIN_ARGUMENT[name]
    arguments = {main if key in aliases else key: value for key, value in arguments.items()}
    if isinstance(path := arguments.get("file_path"), str):
        arguments["file_path"] = posixpath.normpath(absolute(path))
    return name, arguments


def call_subject(name: str, arguments: dict[str, Any]) -> tuple[str, str]:
    """A call's common name, and the command, path or skill that it is about."""
    name, arguments = common_form(name, arguments)
    return name, str(arguments.get(_MAIN_ARGUMENT[name][0], "")) if name in _MAIN_ARGUMENT else ""


def answered(transcript: list[Message]) -> Iterator[tuple[int, ToolCall, Message | None]]:
    """Each tool call, with its step and its result."""
    results = {message.tool_call_id: message for message in transcript if message.role == "tool"}
    for message in transcript:
        for call in message.tool_calls:
            yield message.step, call, results.get(call.id)
