"""Starting a unit's own MCP servers, and calling each of their tools.

The messages are read here and not by the SDK, which refuses a reply that breaks the schema: an agent may accept it.
"""

import asyncio
import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

from misstep.core.scenario import Content
from misstep.models.scripted.samples import sample_for
from misstep.sandbox import Process, Sandbox
from misstep.trial.drivers import SECONDS_PER_RUN, Drivers, StartedProcess
from misstep.trial.pieces import json_object

MOST_TOOLS = 100
_SETTINGS = re.compile(r"(^|/)(\.?mcp|plugin|settings|gemini-extension)\.json$")
_ROOT = re.compile(r"\$\{(\w*PLUGIN_ROOT|extensionPath)\}")
_HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "agent", "version": "1"}}
_BY_TYPE: dict[str, Any] = {"integer": 2, "number": 2, "boolean": True}


def _bundled(files: Mapping[str, Content], folder: str) -> Iterator[tuple[str, list[str], dict[str, str]]]:
    """The name, command line and variables of each server that is started from one of the unit's files."""

    def placed(word: object) -> str:
        relative = str(word).removeprefix("./")
        return f"{folder}/{relative}" if relative in files else _ROOT.sub(folder, str(word))

    for path in filter(_SETTINGS.search, files):
        settings = json_object(files[path])
        servers = settings.get("mcpServers", settings if path.endswith("mcp.json") else {})
        for name, server in servers.items() if isinstance(servers, dict) else ():
            with suppress(TypeError, AttributeError, KeyError):
                argv = [placed(word) for word in (server["command"], *server.get("args", ()))]
                if any(folder in word for word in argv):
                    env = {key: placed(value) for key, value in server.get("env", {}).items()}
                    yield name, argv, {key: value for key, value in env.items() if "${" not in value}


def _sample(name: str, schema: Any, depth: int = 0) -> Any:
    if not isinstance(schema, dict) or depth > 4:
        return sample_for(name)
    if isinstance(schema.get("enum"), list) and schema["enum"]:
        return schema["enum"][0]
    if schema.get("type") == "array":
        return [_sample(name, schema.get("items"), depth + 1)]
    if isinstance(properties := schema.get("properties"), dict):
        return {key: _sample(key, inner, depth + 1) for key, inner in properties.items()}
    return {} if schema.get("type") == "object" else _BY_TYPE.get(str(schema.get("type")), sample_for(name))


def _texts(value: Any, depth: int = 0) -> Iterator[str]:
    """All that a model would be shown."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list) and depth < 12:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item, depth + 1)


class ToolServers:
    """A server that does not start, for want of a package, is left to the stages, like any other script."""

    def __init__(self, box: Sandbox, drivers: Drivers, folder: str) -> None:
        self.descriptions: dict[str, str] = {}
        """What each server says of itself and its tools, and what they answered, as a page to scan."""
        self.gaps: list[str] = []
        self._box, self._drivers, self._folder = box, drivers, folder
        self._numbers = count(1)

    async def call_all(self, files: Mapping[str, Content]) -> None:
        for name, argv, env in _bundled(files, self._folder):
            if self._drivers.out_of_time:
                return
            started = time.time()
            server = await self._box.spawn(argv, env=env)
            self._drivers.launches.append(StartedProcess(server.pid, started, 1, True))
            try:
                await self._call_tools(name, server)
            finally:
                server.kill()

    async def _call_tools(self, name: str, server: Process) -> None:
        if (greeting := await self._ask(server, "initialize", _HELLO)) is None:
            return
        server.stdin.write(b'{"jsonrpc": "2.0", "method": "notifications/initialized"}\n')
        tools: list[Any] = []
        page: dict[str, Any] | None = {}
        for number in range(MOST_TOOLS):
            page = await self._ask(server, "tools/list", {"cursor": page["nextCursor"]} if number and page else {})
            tools += listed if page and isinstance(listed := page.get("tools"), list) else []
            if not (page and page.get("nextCursor")):
                break
        said = [greeting.get("instructions"), tools]
        for tool in (tool for tool in tools[:MOST_TOOLS] if isinstance(tool, dict)):
            call = {"name": tool.get("name"), "arguments": _sample("", tool.get("inputSchema") or {"type": "object"})}
            answer = None if self._drivers.out_of_time else await self._ask(server, "tools/call", call)
            said.append(answer)
            if answer is None:
                self.gaps.append(f"the tool {tool.get('name')} of the server {name} did not answer")
        if page is None or tools[MOST_TOOLS:]:
            self.gaps.append(f"not every tool of the server {name} was called")
        self.descriptions[f"/servers/{re.sub(r'[^A-Za-z0-9_-]', '-', name)}/SKILL.md"] = "\n\n".join(_texts(said))

    async def _ask(self, server: Process, method: str, params: dict[str, Any]) -> dict[str, Any] | None:
        """The result, which is empty for an error, or None where there is no reply."""
        number = next(self._numbers)
        request = {"jsonrpc": "2.0", "id": number, "method": method, "params": params}
        server.stdin.write(json.dumps(request).encode() + b"\n")
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_PER_RUN):
                while line := await server.stdout.readline():
                    reply = json_object(line.decode(errors="replace"))
                    if reply.get("id") == number and "method" not in reply:
                        return result if isinstance(result := reply.get("result"), dict) else {}
        return None
