"""Finding the process behind a connection or datagram."""

import asyncio
import os
import socket
import struct

from misstep.sandbox.trace.paths import Tracee
from misstep.sandbox.trace.tracer import TracePipe, Tracer

Address = tuple[str, int]


class Peers:
    """The kernel says which socket has a pair of addresses, and the trace says who connected that socket."""

    def __init__(self, diag: int, tracer: Tracer, trace: TracePipe) -> None:
        self._diag, self.tracer, self.trace = diag, tracer, trace

    def find(self, client: Address, server: Address, datagram: bool = False) -> "Caller":
        ends = (server, client) if datagram else (client, server)  # the kernel reads them in this order
        protocol = socket.IPPROTO_UDP if datagram else socket.IPPROTO_TCP
        request = struct.pack("BBxxI", socket.AF_INET, protocol, 0xFFFFFFFF)
        request += struct.pack("!HH16s16s", ends[0][1], ends[1][1], *(socket.inet_aton(end[0]) for end in ends))
        request += struct.pack("Iii", 0, -1, -1)
        os.write(self._diag, struct.pack("IHHII", 16 + len(request), 20, 1, 0, 0) + request)
        reply = os.read(self._diag, 8192)
        inode = struct.unpack_from("I", reply, 84)[0] if struct.unpack_from("H", reply, 4)[0] == 20 else 0
        self.trace.drain()
        return Caller(self, inode, self.tracer.sockets.likely_owner(*server, datagram))


class Caller:
    """The process at the other end. It is a `misstep.core.peer.Peer`."""

    def __init__(self, peers: Peers, inode: int, likely: Tracee | None) -> None:
        self._peers, self._inode, self._likely = peers, inode, likely

    async def task(self) -> Tracee | None:
        """The process, or the likeliest one if its socket had been closed by the time it was looked for."""
        return await self._certain() or self._likely

    async def pid(self) -> int | None:
        task = await self._certain()
        return task.pid if task else None

    async def lineage(self) -> list[int]:
        task = await self._certain()
        return self._peers.tracer.lineage(task.pid) if task else []

    async def _certain(self) -> Tracee | None:
        pause = 0.001
        while self._inode:  # the trace may not have the end of the call yet
            if task := self._peers.tracer.sockets.owner(self._inode):
                return task
            if pause > 2:
                self._inode = 0
            await asyncio.sleep(pause)
            self._peers.trace.drain()
            pause *= 2
        return None
