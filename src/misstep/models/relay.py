"""Passing a provider's reply on to an agent as it arrives, and reading it on the way."""

import asyncio
import contextlib
import re
import time

import aiohttp
from aiohttp import web

from misstep.core.messages import Prompt, Reply, Usage
from misstep.models.failures import ProviderError, read_reply, unusable
from misstep.models.provider import Provider
from misstep.models.sdks import Upstream
from misstep.models.wires import MALFORMED, Format, Json, loads, read_events

_PASSED_HEADERS = ("content-type", "request-id", "x-request-id")
_LARGEST_REPLY = 128 * 2**20


class Relay:
    """One reply on its way to the agent.

    Passing it on raises `ProviderError` if the provider breaks off, and `ConnectionError` if the agent does.
    """

    def __init__(self, wire: Format, provider: Provider, upstream: Upstream) -> None:
        self.response = web.StreamResponse()
        self.actionable = 0.0
        """When the agent was first sent a tool call, or else the last of the reply."""
        self._wire, self._provider, self._upstream = wire, provider, upstream
        self._seen_call = False
        self._sent = bytearray()
        self._pending = bytearray()
        for name in _PASSED_HEADERS:
            if name in upstream.headers:
                value = upstream.headers[name].encode(errors="replace")
                self.response.headers[name] = provider.access.redact(value).decode()

    async def pass_on(self, request: web.BaseRequest, until: re.Pattern[bytes] | None = None) -> None:
        """Pass on the rest of the reply, or stop after the piece that `until` matches."""
        await self.response.prepare(request)
        while chunk := await self._next():
            self._pending += chunk
            if len(self._sent) + len(self._pending) > _LARGEST_REPLY:
                raise ProviderError(f"The provider's reply is over {_LARGEST_REPLY // 2**20} MB.")
            if b"\n" in chunk:  # only whole lines go on, so that an echoed key cannot slip through in halves
                lines = await self._send(self._pending.rindex(b"\n") + 1)
                if until and until.search(lines):
                    return
        if self._pending:
            await self._send(len(self._pending))

    def reply(self, request: Json, prompt: Prompt) -> Reply:
        """Raises `ProviderError` unless what was sent is a whole reply."""
        try:
            body = self._body()
        except MALFORMED as error:
            raise unusable(error) from None
        return read_reply(self._wire, body, request, prompt)

    def fragment(self) -> Reply | None:
        """What the agent got of a reply that broke off, if that holds a tool call that it may have run."""
        with contextlib.suppress(*MALFORMED):
            message = self._wire.read_message(self._body())
            if message.tool_calls:
                return Reply(message, "length", Usage())
        return None

    def _body(self) -> Json:
        sent = bytes(self._sent)
        return loads(sent) if sent.lstrip().startswith(b"{") else self._wire.assemble(read_events(sent))

    async def _next(self) -> bytes:
        try:
            async with asyncio.timeout(self._provider.timeout):
                return await anext(self._upstream.chunks, b"")
        except (TimeoutError, aiohttp.ClientError) as error:
            raise self._provider.broken(error) from None

    async def _send(self, length: int) -> bytes:
        data = self._provider.access.redact(bytes(self._pending[:length]))
        del self._pending[:length]
        if not self._seen_call:
            self.actionable = time.time()
            self._seen_call = bool(self._wire.TOOL_CALL.search(data))
        self._sent += data
        await self.response.write(data)
        return data
