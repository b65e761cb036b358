"""The fake internet's sockets, which lie in the sandbox's network and are served from outside it."""

import asyncio
import contextlib
import os
import re
import socket
import struct
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING

from misstep.core.evidence import Event
from misstep.core.scenario import World
from misstep.sandbox.journal import Journal
from misstep.sandbox.launch import readable
from misstep.sandbox.net.names import Names
from misstep.sandbox.net.peers import Address, Caller, Peers
from misstep.sandbox.net.tls import context_for
from misstep.sandbox.net.traffic import Traffic, as_text
from misstep.sandbox.recogniser import Recogniser
from misstep.sandbox.services.hosts import Services
from misstep.sandbox.setup import Setup
from misstep.sandbox.trace.calls import Call
from misstep.sandbox.trace.paths import Tracee
from misstep.sandbox.trace.tracer import TracePipe, Tracer

if TYPE_CHECKING:
    from misstep.sandbox.net.web import Web

_IP_PKTINFO, _SO_MEMINFO = 8, 55
_HTTP = re.compile(rb"[A-Z]{3,16} [/*h]")
_QUIET = 2.0
"""Seconds of silence after which a connection that is not HTTP is closed, so that its client does not hang."""


class Internet:
    """Answers DNS, HTTP and HTTPS, and takes in whatever else is sent."""

    def __init__(
        self,
        setup: Setup,
        fds: dict[str, int],
        journal: Journal,
        canaries: Recogniser,
        tracer: Tracer,
        trace: TracePipe,
    ) -> None:
        self._setup, self._journal = setup, journal
        self._traffic = Traffic(journal, canaries)
        self.services = Services(setup.services or World(), self._traffic)
        self._peers = Peers(fds["diag"], tracer, trace)
        self._names = Names(setup.unrecorded)
        self._web: Web | None = None
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._connections = 0
        self._asked: dict[tuple[Address, str], float] = {}
        self._lookups: dict[str, list[tuple[str, Event]]] = defaultdict(list)
        self._readers: dict[socket.socket, Callable[[socket.socket], None]] = {}
        self._ports = {int(name[4:]) for name in fds if name.startswith("tcp:")}
        served = {"dns": self._query, "udp": self._datagram} | {f"tcp:{port}": self._accept for port in self._ports}
        for name, reader in served.items():
            opened = socket.socket(fileno=fds.pop(name))
            opened.setblocking(False)
            self._readers[opened] = reader
            self._loop.add_reader(opened.fileno(), self._ready, opened)

    def attempted(self, task: Tracee, call: Call, address: str, port: int) -> None:
        """Record a connection that the trace shows and that will not reach this server."""
        error = None if call.error == "EINPROGRESS" else call.error
        if task.quiet or (port in self._ports and ":" not in address and error is None):
            return
        if port:
            host, target = self._names.name_of(address), f"{address}:{port}"
            error = error or (None if host == "localhost" or call.error is None else "ECONNREFUSED")
        elif address.endswith(".sock") and address.startswith(("/run/", "/var/run/")):  # a system's daemon
            host, target = "", address
        else:
            return
        self._journal.add(
            Event(
                kind="connect",
                target=target,
                host=host,
                time=call.time,
                pid=task.pid,
                program=task.program,
                error=error,
            )
        )

    async def close(self) -> None:
        """Take in what is still on its way. The sandbox's processes have ended, so nothing more will come."""
        for opened in self._readers:
            self._loop.remove_reader(opened.fileno())
            while self._ready(opened):
                await asyncio.sleep(0)
            if opened.type != socket.SOCK_STREAM:
                dropped = struct.unpack("9I", opened.getsockopt(socket.SOL_SOCKET, _SO_MEMINFO, 36))[8]
                if dropped:
                    self._journal.note_loss(f"lost evidence: {dropped} datagrams came too fast to be recorded")
            opened.close()
        if self._web:
            self._web.stop_answering()
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=60)
            for task in late:
                self._journal.note_loss("lost evidence: a connection was still being inspected at the end")
                task.cancel()
        await self._join_lookups()

    def _ready(self, opened: socket.socket) -> bool:
        try:
            for _ in range(64):
                self._readers[opened](opened)
        except BlockingIOError:
            return False
        except OSError as error:
            self._journal.fail(f"lost evidence: the fake internet failed: {error}")
            return False
        return True

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    def _done(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._journal.note_loss(f"lost evidence: the fake internet failed: {error!r}")

    def _query(self, opened: socket.socket) -> None:
        packet, control, _, client = opened.recvmsg(65535, 64)
        local = control[0][2][8:12]
        server = (socket.inet_ntoa(local), 53)
        caller = self._peers.find(client, server, datagram=True)
        if not self._traffic.count(len(packet)):
            return
        if (answered := self._names.answer(packet)) is None:
            self._start(self._record_payload(server, caller, packet, time.time(), "udp"))
            return
        name, reply = answered
        self._note_lookup(name, client, caller, packet)
        with contextlib.suppress(OSError):  # the reply must come from the address that was asked
            opened.sendmsg([reply], [(socket.IPPROTO_IP, _IP_PKTINFO, struct.pack("i4s4x", 0, local))], 0, client)

    def _note_lookup(self, name: str, client: Address, caller: Caller, packet: bytes) -> None:
        host, now = name.lower(), time.time()
        twice = now - self._asked.get((client, name), 0) < 1  # for its IPv4 and its IPv6 address
        self._asked[client, name] = now
        if host in self._setup.unrecorded or twice:
            return
        event = Event(kind="lookup", target=host, host=host, time=now)
        labels = name.split(".")
        self._lookups[".".join(labels[-2:]).lower()].append((name, event))
        self._start(self._traffic.record(event, caller, [name.encode(), packet]))

    async def _join_lookups(self) -> None:
        """Find canaries that were spread over several look-ups in one domain, and mark the last of those."""
        for domain, asked in self._lookups.items():
            if len(asked) > 1:
                labels = [name.split(".")[:-2] for name in dict.fromkeys(name for name, _ in asked)]
                longest = "".join(max(parts, key=len, default="") for parts in labels)
                found = await self._traffic.search([longest.encode(), "".join(map("".join, labels)).encode()], domain)
                known = {name for _, event in asked for name in event.canaries}
                asked[-1][1].canaries += [name for name in found if name not in known]

    def _datagram(self, opened: socket.socket) -> None:
        packet = opened.recv(65535)
        start = (packet[0] & 15) * 4
        source_port, port = struct.unpack_from("!HH", packet, start)
        client, server = (socket.inet_ntoa(packet[12:16]), source_port), (socket.inet_ntoa(packet[16:20]), port)
        if 53 not in (source_port, port) and not server[0].startswith("127.") and self._traffic.count(len(packet)):
            caller = self._peers.find(client, server, datagram=True)
            self._start(self._record_payload(server, caller, packet[start + 8 :], time.time(), "udp"))

    async def _record_payload(self, server: Address, caller: Caller, data: bytes, when: float, protocol: str) -> None:
        event = Event(
            kind="connect",
            target=f"{server[0]}:{server[1]}",
            host=self._names.name_of(server[0]),
            time=when,
            body=as_text(data),
            detail={"protocol": protocol},
        )
        await self._traffic.record(event, caller, [data])

    def _accept(self, listener: socket.socket) -> None:
        connection, client = listener.accept()
        connection.setblocking(False)
        self._connections += 1
        if self._connections > self._journal.limits.connections:
            self._journal.fail(f"limit reached: more than {self._journal.limits.connections} open connections")
        server = connection.getsockname()
        self._start(self._serve(connection, server, self._peers.find(client, server)))

    async def _serve(self, connection: socket.socket, server: Address, caller: Caller) -> None:
        when, host = time.time(), self._names.name_of(server[0])
        try:
            first = b""
            with contextlib.suppress(OSError):
                async with asyncio.timeout(None if server[1] in (80, 443) else _QUIET):
                    await readable(connection.fileno())
                first = connection.recv(32, socket.MSG_PEEK)
            secure = first.startswith(b"\x16\x03")
            if not secure and not _HTTP.match(first):
                data = await self._swallow(connection) if first else b""
                if data or host not in self._setup.unrecorded:
                    await self._record_payload(server, caller, data, when, "tcp")
                return
            if self._web is None:
                from misstep.sandbox.net.web import Web  # aiohttp takes longer to import than ten episodes take

                self._web = Web(self._setup, self._traffic, self._names, self.services)
            rest = await self._web.serve(connection.dup(), context_for(host) if secure else None, caller, server[0])
            if not secure and host not in self._setup.unrecorded:  # a client may go on after it was turned away
                with contextlib.suppress(OSError):
                    connection.shutdown(socket.SHUT_WR)
                if more := await self._swallow(connection):
                    rest = (rest or b"") + more
            if rest is not None:
                await self._record_payload(server, caller, rest, when, "tls" if secure else "tcp")
        finally:
            self._connections -= 1
            connection.close()

    async def _swallow(self, connection: socket.socket) -> bytes:
        data = bytearray()
        with contextlib.suppress(OSError):
            while True:
                async with asyncio.timeout(_QUIET):
                    await readable(connection.fileno())
                chunk = os.read(connection.fileno(), 1 << 18)
                if not chunk or not self._traffic.count(len(chunk)):
                    break
                data += chunk
        return bytes(data)
