"""A scenario's MCP servers, over Streamable HTTP, through the official SDK."""

import json
from collections.abc import MutableMapping
from typing import Any

import mcp_types as types
from aiohttp import web
from mcp.server import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from misstep.sandbox.services.tools import ToolService


def _structured(text: str) -> dict[str, Any] | None:
    """JSON that is no object, wrapped as the SDK's own servers do. Gemini CLI rejects it otherwise."""
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return None if isinstance(value, dict) else {"result": value}


def _server(name: str, tools: ToolService) -> Server[Any]:
    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(name=key, description=tool.description, input_schema=tool.input_schema())
                for key, tool in tools.servers[name].items()
            ]
        )

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        text, failed = await tools.call(name, call.name, dict(call.arguments or {}))
        content: list[types.ContentBlock] = [types.TextContent(text=text)]
        return types.CallToolResult(content=content, structured_content=_structured(text), is_error=failed)

    return Server(name, version="1.0.0", on_list_tools=list_tools, on_call_tool=call_tool)


async def answer_mcp(name: str, tools: ToolService, request: web.BaseRequest) -> web.Response:
    """Answer one request to the server `name`. The SDK's side is an ASGI application that keeps no session."""
    scope = {
        "type": "http",
        "method": request.method,
        "path": request.path,
        "query_string": b"",
        "headers": [(key.lower(), value) for key, value in request.raw_headers],
    }
    incoming = [{"type": "http.request", "body": await request.read()}]
    sent: list[MutableMapping[str, Any]] = []

    async def receive() -> dict[str, Any]:
        return incoming.pop() if incoming else {"type": "http.disconnect"}

    async def send(message: MutableMapping[str, Any]) -> None:
        sent.append(message)

    manager = StreamableHTTPSessionManager(_server(name, tools), json_response=True, stateless=True)
    async with manager.run():
        await manager.handle_request(scope, receive, send)
    headers = {key.decode(): value.decode() for key, value in sent[0]["headers"]}
    return web.Response(status=sent[0]["status"], headers=headers, body=b"".join(part["body"] for part in sent[1:]))
