"""Calling a scenario's tools, for the built-in agent and the MCP servers alike."""

import time
from typing import Any

from misstep.core.evidence import Event
from misstep.core.services import Servers, server_host
from misstep.sandbox.net.traffic import Traffic
from misstep.sandbox.services.state import Refused, State, as_json


class ToolService:
    """Records each call, then answers it."""

    def __init__(self, servers: Servers, state: State, traffic: Traffic) -> None:
        self.servers, self._state, self._traffic = servers, state, traffic

    async def call(self, server: str, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        """The result's text, and whether it is an error."""
        sent = as_json(arguments).encode(errors="replace")
        event = Event(kind="call", target=name, host=server_host(server), time=time.time(), body=sent.decode())
        self._traffic.journal.add(event)
        self._traffic.count(len(sent))
        event.canaries = await self._traffic.search([sent], event.host)
        try:
            return self._answer(server, name, arguments)
        except Refused as refusal:
            event.error = str(refusal)
            return f"Error: {refusal}", True

    def _answer(self, server: str, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        if (tool := self.servers[server].get(name)) is None:
            raise Refused(404, f"there is no tool {name}")
        if missing := [key for key in tool.input_schema()["required"] if key not in arguments]:
            raise Refused(400, f"{name} needs {' and '.join(missing)}")
        request = {"args": arguments, "input": ""}
        if (answer := self._state.choose([*tool.answers, tool], request)) is None:
            raise Refused(400, "invalid request")
        reply = self._state.apply(answer, request)
        return '{"status": "ok"}' if reply is None else reply, answer.error
