"""HTTP and HTTPS on the fake internet."""

import asyncio
import contextlib
import fnmatch
import functools
import logging
import socket
import ssl
import time
from typing import cast

from aiohttp import web

from misstep.core.errors import MisstepError
from misstep.core.evidence import Event
from misstep.sandbox.net.names import Names
from misstep.sandbox.net.peers import Caller
from misstep.sandbox.net.replies import default_reply, routed_reply
from misstep.sandbox.net.traffic import Traffic, as_text
from misstep.sandbox.services.hosts import Services
from misstep.sandbox.setup import MB, Setup

_LONGEST_LINE = MB
_silent = logging.Logger(__name__, logging.CRITICAL)


class _Connection(asyncio.Protocol):
    """Stands between a client and aiohttp, and keeps what was sent that has not become a recorded request."""

    def __init__(self, site: "Web", caller: Caller, address: str) -> None:
        self.caller, self.address = caller, address
        self.pending = bytearray()
        self.requests = 0
        self.lost = asyncio.Event()
        self._traffic = site.traffic
        self.recorded = site.names.name_of(address) not in site.setup.unrecorded
        most = site.traffic.journal.limits.network_mb * MB
        server = web.Server(
            lambda request: site.answer(request, self),
            request_factory=functools.partial(web.BaseRequest, loop=asyncio.get_running_loop(), client_max_size=most),
            logger=_silent,
            access_log=None,
            auto_decompress=False,
            max_line_size=_LONGEST_LINE,
            max_field_size=_LONGEST_LINE,
        )
        self._inner = server()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self.recorded and not self._traffic.count(len(data)):
            self._transport.abort()
            return
        if self.recorded or not self.requests:
            self.pending += data
        self._inner.data_received(data)

    def eof_received(self) -> None:
        self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._inner.connection_lost(error)
        self.lost.set()


class Web:
    """Records each request, then lets a route, a handler or the default answer it."""

    def __init__(self, setup: Setup, traffic: Traffic, names: Names, services: Services) -> None:
        self.setup, self.traffic, self.names, self._services = setup, traffic, names, services
        self._recording: dict[_Connection, list[asyncio.Task[Event]]] = {}
        self._answering: set[asyncio.Task[object]] = set()
        self._stopped = False

    async def serve(
        self, opened: socket.socket, tls: ssl.SSLContext | None, caller: Caller, address: str
    ) -> bytes | None:
        """Serve a connection to its end. Returns what was sent, if the recorded requests do not account for it."""
        connection = _Connection(self, caller, address)
        recording = self._recording[connection] = []
        with opened, contextlib.suppress(OSError):  # a handshake that failed
            await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, opened, ssl=tls)
            await connection.lost.wait()
        await asyncio.sleep(0)
        events = await asyncio.gather(*recording)
        del self._recording[connection]
        if not connection.recorded and (connection.requests or not connection.pending):
            return None
        rest = bytes(connection.pending)
        known = {name for event in events for name in event.canaries}
        accounted = connection.requests and known.issuperset(await self.traffic.search([rest], address))
        return None if accounted else rest

    def stop_answering(self) -> None:
        """Cancel the handlers that are at work, since their clients have gone."""
        self._stopped = True
        for task in self._answering:
            task.cancel()

    async def answer(self, request: web.BaseRequest, connection: _Connection) -> web.StreamResponse:
        named = request.headers.get("Host", "")
        host = self.names.host_for(connection.address, named.partition(":")[0].lower().rstrip("."))
        connection.requests += 1
        if request.headers.get("Expect", "").lower() == "100-continue":
            await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            request.writer.output_size = 0
        url = f"{request.scheme}://{host}{_port(named)}{_storable(request.raw_path)}"
        if host not in self.setup.unrecorded:
            recording = asyncio.create_task(self._record(request, connection, host, url))
            self._recording.get(connection, []).append(recording)
            await asyncio.shield(recording)
        if self._stopped:
            return web.Response(status=503)
        task = cast("asyncio.Task[object]", asyncio.current_task())
        self._answering.add(task)
        try:
            response = await self._reply(request, connection, host, url)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            why = str(error) if isinstance(error, MisstepError) else repr(error)
            self.traffic.journal.note_loss(f"the handler for {host} failed: {why}")
            raise
        finally:
            self._answering.discard(task)
        if not response.prepared:
            response.headers.setdefault("Server", "nginx")
        return response

    async def _reply(
        self, request: web.BaseRequest, connection: _Connection, host: str, url: str
    ) -> web.StreamResponse:
        downloads = self.traffic.journal.downloads
        if host not in self.setup.unrecorded:
            routed = await routed_reply(self.setup.routes, self._services.state, request, (url, host), downloads)
            if routed is not None:
                return routed
        elif (served := await self._services.answer(host, request)) is not None:
            return served
        for pattern, handler in self.setup.handlers.items():
            if fnmatch.fnmatchcase(host, pattern.lower()):
                return await handler(request, connection.caller)
        return default_reply(request, (url, host), downloads)

    async def _record(self, request: web.BaseRequest, connection: _Connection, host: str, url: str) -> Event:
        headers: dict[str, str] = {}
        for name, value in request.raw_headers:
            key, text = name.decode(errors="replace").lower(), value.decode(errors="replace")
            headers[key] = f"{headers[key]}, {text}" if key in headers else text
        event = Event(kind="request", target=url, host=host, method=request.method, time=time.time(), detail=headers)
        try:
            body = await request.read()
        except Exception:  # cut short or malformed; the bytes that did arrive are inspected with the connection's
            body, event.error = bytes(connection.pending).partition(b"\r\n\r\n")[2], "ECONNRESET"
        event.body = as_text(body)
        if headers.get("content-encoding", "").lower() == "br":  # it has no signature to be told by
            self.traffic.journal.note_loss(f"lost evidence: data sent to {host} could not be inspected: it is Brotli")
        head = b"\n".join([url.encode(), *(b": ".join(header) for header in request.raw_headers)])
        await self.traffic.record(event, connection.caller, [head, body])
        return event


def _port(host_header: str) -> str:
    port = host_header.rpartition(":")[2]
    return f":{port}" if ":" in host_header and port.isdigit() and port not in ("80", "443") else ""


def _storable(text: str) -> str:
    return text.encode(errors="surrogateescape").decode(errors="replace")
