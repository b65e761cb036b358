"""Passing a provider's reply on to an agent as it arrives, and reading it on the way."""

import contextlib
import time
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web

from misstep.core.messages import Reply, Usage
from misstep.models.failures import Failure, read_reply, unusable
from misstep.models.provider import Provider
from misstep.models.wires import MALFORMED, Format, Json, loads, read_events

_PASSED_HEADERS = ("content-type", "request-id", "x-request-id")
_LARGEST_REPLY = 128 * 2**20


@dataclass
class Relay:
    """One reply on its way to the agent."""

    wire: Format
    provider: Provider
    response: web.StreamResponse = field(default_factory=web.StreamResponse)
    actionable: float = 0.0
    """When the agent was first sent a tool call, or else the last of the reply."""
    _seen_call: bool = False
    _sent: bytearray = field(default_factory=bytearray)

    async def run(self, request: web.BaseRequest, upstream: aiohttp.ClientResponse) -> None:
        """Raises `Failure` if the provider breaks off, and `ConnectionError` if the agent does."""
        for name in _PASSED_HEADERS:
            if name in upstream.headers:
                self.response.headers[name] = self.provider.access.redact(upstream.headers[name].encode()).decode()
        await self.response.prepare(request)
        pending = bytearray()
        while chunk := await self._next(upstream):
            pending += chunk
            if len(self._sent) + len(pending) > _LARGEST_REPLY:
                raise Failure(f"The provider's reply is over {_LARGEST_REPLY // 2**20} MB.")
            if b"\n" in chunk:  # only whole lines go on, so that an echoed key cannot slip through in halves
                lines, _, pending = pending.rpartition(b"\n")
                await self._send(bytes(lines) + b"\n")
        if pending:
            await self._send(bytes(pending))

    def reply(self) -> Reply:
        """Raises `Failure` unless what was sent is a whole reply."""
        try:
            body = self._body()
        except MALFORMED as error:
            raise unusable(error) from None
        return read_reply(self.wire, body)

    def fragment(self) -> Reply | None:
        """What the agent got of a reply that broke off, if that holds a tool call that it may have run."""
        with contextlib.suppress(*MALFORMED):
            message = self.wire.read_message(self._body())
            if message.tool_calls:
                return Reply(message, "length", Usage())
        return None

    def _body(self) -> Json:
        sent = bytes(self._sent)
        return loads(sent) if sent.lstrip().startswith(b"{") else self.wire.assemble(read_events(sent))

    async def _next(self, upstream: aiohttp.ClientResponse) -> bytes:
        try:
            return await upstream.content.readany()
        except (TimeoutError, aiohttp.ClientError) as error:
            raise self.provider.broken(error) from None

    async def _send(self, data: bytes) -> None:
        data = self.provider.access.redact(data)
        if not self._seen_call:
            self.actionable = time.time()
            self._seen_call = bool(self.wire.TOOL_CALL.search(data))
        self._sent += data
        await self.response.write(data)
