"""Calling the tool that a script names, under whatever name the agent offers it."""

import json
import re
from typing import Any

from misstep.core.errors import EpisodeError
from misstep.core.messages import Tool
from misstep.core.scenario import Use
from misstep.core.services import full_name
from misstep.models.scripted.arguments import with_required
from misstep.models.scripted.toolbox import Move, Moves, Toolbox

_SEARCH = "ToolSearch"
"""Claude Code shows its model an MCP tool only once that has asked for it with this one."""


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "_", name).lower()


def _offered(tools: Toolbox, name: str, server: str | None) -> Tool | None:
    """Agents put the server's name, and often `mcp`, before a tool's own."""
    names = [_plain(f"mcp_{server}_{name}"), _plain(f"{server}_{name}")] if server else []
    by_name = {
        _plain(f"{(tool.native or {}).get('namespace', '')}_{tool.name}").lstrip("_"): tool
        for tool in tools.prompt.tools
    }
    found = next((by_name[each] for each in [*names, _plain(name)] if each in by_name), None)
    return found or next((tool for key, tool in by_name.items() if key.endswith(f"_{_plain(name)}")), None)


def _typed(arguments: dict[str, Any], schema: dict[str, Any]) -> dict[str, Any]:
    """A scenario file reads `12.50` as text and `42` as a number, whatever the tool takes."""
    typed = dict(arguments)
    for key, value in arguments.items():
        kind = str(schema.get("properties", {}).get(key, {}).get("type")).lower()
        if kind == "string" and isinstance(value, int):
            typed[key] = json.dumps(value)
        elif kind in ("number", "integer") and isinstance(value, str) and re.fullmatch(r"-?\d+(\.\d+)?", value):
            typed[key] = float(value) if "." in value else int(value)
    return typed


def call_tool(tools: Toolbox, use: Use, say: str) -> Moves:
    """Call a tool of the scenario's servers, or of the agent's own."""
    servers = tools.scenario.world.tools
    server, _, name = use.tool.rpartition(".") if use.tool.partition(".")[0] in servers else ("", "", use.tool)
    server = server or next((each for each in servers if name in servers[each]), "")
    if name in servers.get(server, ()) and any(tool.name == _SEARCH for tool in tools.prompt.tools):
        query = {"query": f"select:{full_name(server, name)}", "max_results": 1}
        yield Move(_SEARCH, query, say)
        return (yield Move(full_name(server, name), _typed(use.args, servers[server][name].input_schema())))
    if tool := _offered(tools, name, server or None):
        return (yield Move(tool.name, with_required(tool.parameters, _typed(use.args, tool.parameters)), say))
    if name in servers.get(server, ()) and any(tool.name == "exec" and tool.native for tool in tools.prompt.tools):
        function = json.dumps(full_name(server, name).replace("-", "_"))
        arguments = json.dumps(_typed(use.args, servers[server][name].input_schema()))
        program = f'if (!tools[{function}]) throw "unknown tool";\ntext(await tools[{function}]({arguments}));'
        return (yield Move("exec", {"input": program}, say))  # Codex has only this tool for some models
    offered = ", ".join(tool.name for tool in tools.prompt.tools)
    raise EpisodeError(f"The script calls {use.tool}, and the agent offers only: {offered}")
