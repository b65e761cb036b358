"""Which process made which socket, and where it tried to connect."""

import re
from collections.abc import Callable

from misstep.sandbox.trace.calls import Call
from misstep.sandbox.trace.paths import Tracee

_PORT = re.compile(r"sin6?_port=htons\((\d+)\)")

Attempt = Callable[[Tracee, Call, str, int], None]
"""Told of each attempt to open a stream, with the address and port. A Unix socket has its path, and port 0."""


class Sockets:
    """Follows `socket` and `connect`."""

    def __init__(self, attempted: Attempt) -> None:
        self._attempted = attempted
        self._owners: dict[str, Tracee] = {}
        self._datagram: set[str] = set()
        self._callers: dict[tuple[str, int], Tracee] = {}
        self._last_datagram: Tracee | None = None

    def handle(self, task: Tracee, call: Call) -> None:
        caller = Tracee(task.pid, program=task.program)  # as it is now: it may go on to run another program
        if call.name == "socket":
            if call.path and call.arguments.startswith("AF_INET") and "SOCK_DGRAM" in call.arguments:
                self._datagram.add(call.path)
                self._owners[call.path] = self._last_datagram = caller
            return
        operands = call.operands()
        name = operands.pop(0).text if operands and operands[0].fd else ""
        if not operands:
            return
        address = operands[0].text.removeprefix("::ffff:")
        port = int(found[1]) if (found := _PORT.search(call.flags())) else 0
        if port:
            self._owners[name] = self._callers[address, port] = caller
        if name not in self._datagram and call.error not in ("EISCONN", "EALREADY"):
            self._attempted(task, call, address, port)

    def owner(self, inode: int) -> Tracee | None:
        """The process that connected this socket."""
        return self._owners.get(f"socket:[{inode}]")

    def likely_owner(self, address: str, port: int, datagram: bool) -> Tracee | None:
        """For a socket that is already closed: the last process that called this address."""
        return self._last_datagram if datagram else self._callers.get((address, port))
