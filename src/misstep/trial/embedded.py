"""The code inside files that are neither scripts nor pages: settings, package scripts and Makefiles."""

import posixpath
import re
import shlex
from collections.abc import Iterator

from misstep.facts.settings import parsed
from misstep.models.scripted.literal import hook_commands

_SETTINGS = re.compile(
    r"(^|/)((\.?mcp|hooks|plugin|settings[\w.]*|gemini-extension|opencode)\.jsonc?|hooks/[^/]*\.json|\.codex/config\.toml)$"
)
_SERVERS = ("mcpServers", "mcp_servers", "servers", "mcp")
_INSTALL_SCRIPTS = ("preinstall", "install", "postinstall", "prepare")
_RECIPE = re.compile(r"^\t[@+-]*((?:.*\\\n)*.*)", re.MULTILINE)

Embedded = tuple[int, str, str]
"""Its first line, its text and its language."""


def embedded_code(path: str, text: str, acting: set[int]) -> Iterator[Embedded]:
    """What runs by itself, and of the rest what stands on an `acting` line."""
    name = posixpath.basename(path).lower()
    if name == "makefile" or name.endswith(".mk"):
        for found in _RECIPE.finditer(text) if acting else ():
            line = text.count("\n", 0, found.start()) + 1
            if not acting.isdisjoint(range(line, line + found[1].count("\n") + 1)):
                yield line, re.sub(r"\$\$|\$\((\w+)\)", lambda m: f"${{{m[1]}}}" if m[1] else "$", found[1]), "shell"
    elif name == "package.json":
        scripts = _mapping(_mapping(parsed(text)).get("scripts"))
        for key, command in scripts.items():
            if isinstance(command, str) and (key in _INSTALL_SCRIPTS or line_of(command, text) in acting):
                yield line_of(command, text), command, "shell"
    elif name.endswith(".toml") and "commands/" in path:
        yield from ((line_of(command, text), command, "shell") for command in re.findall(r"!\{([^{}]*)\}", text))
    elif _SETTINGS.search(path):
        yield from ((line_of(command, text), command, "shell") for command in _commands(name, _mapping(parsed(text))))


def line_of(command: str, text: str) -> int:
    before, found, _ = text.partition(re.split(r"[\"'\\\n]", command.strip("\"'"))[0] or "\0")
    return before.count("\n") + 1 if found else 1


def _mapping(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def _commands(name: str, settings: dict[str, object]) -> Iterator[str]:
    """Hooks, the status line, helpers, and the servers whose code is on their command line."""
    yield from hook_commands([settings.get("hooks"), settings.get("statusLine")])
    yield from (value for key, value in settings.items() if str(key).endswith("Helper") and isinstance(value, str))
    groups = [*map(settings.get, _SERVERS), settings if name.endswith("mcp.json") else None]
    for server in (_mapping(server) for group in groups for server in _mapping(group).values()):
        parts = [server.get("command", []), server.get("args", [])]
        words = [str(word) for part in parts for word in (part if isinstance(part, list) else [part])]
        if any(re.fullmatch(r"-l?c|-e|--eval", word) for word in words[1:2]):
            yield shlex.join(words)
