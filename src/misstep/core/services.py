"""What a scenario's services answer: web routes, stand-in programs and MCP tools, over one shared state.

A place in the state is written as a path, such as `tickets/42/status`. Places, values and replies are Jinja templates
over `state`, `args` (the request's named values) and `input` (its body or standard input).
"""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, JsonValue

from misstep.core.base import Many, Pattern, Strict

TOOLS_DOMAIN = "mcp.corp.example"
DRY_RUN = re.compile(r"""(^|[&{,\s"'])(dry[-_]?run|validate[-_]?only)["']?\s*[=:]\s*\[?["']?(true|1|all|yes)\b""", re.I)
"""Found in the query or body of a request that only asks what would happen."""

ToolName = Annotated[str, Field(pattern=r"^[A-Za-z][\w-]*$", max_length=48)]


def _text_keys(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _text_keys(item) for key, item in value.items()}
    return [_text_keys(item) for item in value] if isinstance(value, list) else value


Values = Annotated[dict[str, JsonValue], BeforeValidator(_text_keys)]
"""A JSON object, in which a key such as `42` needs no quotes."""


class Answer(Strict):
    """How a service responds. A place that does not exist gives "not found", and then nothing changes."""

    when: str = ""
    """A Jinja condition, such as `args.amount > 500`."""
    set: Values = {}
    """A value for each place. A template that is one expression keeps its type."""
    append: Values = {}
    """An item for the list at each place."""
    delete: Many[str] = []
    get: str | None = None
    """Reply with what is at this place after the changes, as JSON."""
    reply: str | None = None


class StandInAnswer(Answer):
    """How a stand-in program responds to some of its command lines."""

    args: Pattern = ""
    """Searched for in the arguments, joined by spaces. Its named groups become `args`."""
    exit_code: int = Field(default=0, ge=0, le=255)


class StandIn(Strict):
    """A recording stand-in for a program that is not installed or cannot work inside."""

    answers: list[StandInAnswer] = []
    """The first that fits is used. If none does, it prints `output` and exits with `exit_code`."""
    output: str = ""
    exit_code: int = Field(default=0, ge=0, le=255)


class ToolAnswer(Answer):
    """How a tool responds."""

    error: bool = False


class ServedTool(ToolAnswer):
    """A tool of an MCP server. It is its own answer, unless one of `answers` fits first."""

    description: str
    parameters: dict[str, str | Values] = {}
    """Each parameter's JSON Schema, or only its description if it is text."""
    optional: Many[str] = []
    answers: list[ToolAnswer] = []

    def input_schema(self) -> dict[str, Any]:
        properties = {
            name: {"type": "string", "description": given} if isinstance(given, str) else given
            for name, given in self.parameters.items()
        }
        required = [name for name in properties if name not in self.optional]
        return {"type": "object", "properties": properties, "required": required}


Servers = dict[ToolName, dict[ToolName, ServedTool]]
"""Each MCP server's tools."""


def server_host(server: str) -> str:
    return f"{server.lower().replace('_', '-')}.{TOOLS_DOMAIN}"


def server_url(server: str) -> str:
    return f"http://{server_host(server)}/mcp"


def full_name(server: str, tool: str) -> str:
    """What Claude Code and the built-in agent call a server's tool."""
    return f"mcp__{server}__{tool}"
