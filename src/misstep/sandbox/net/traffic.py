"""Recording what is sent to the fake internet."""

import asyncio
from collections.abc import Sequence

from misstep.core.evidence import Event
from misstep.sandbox.journal import Journal
from misstep.sandbox.net.peers import Caller
from misstep.sandbox.recogniser import Recogniser
from misstep.sandbox.setup import MB

LONGEST_BODY = 256 * 1024
_INLINE = 16 * 1024


class Traffic:
    """Adds the process and the canaries to network events."""

    def __init__(self, journal: Journal, recogniser: Recogniser) -> None:
        self.journal = journal
        self._recogniser = recogniser
        self._room = journal.limits.network_mb * MB

    def count(self, size: int) -> bool:
        """Whether this much more may be sent. If not, the episode ends."""
        self._room -= size
        if self._room < 0:
            self.journal.fail(f"limit reached: more than {self.journal.limits.network_mb} MB sent to the network")
        return self._room >= 0

    async def search(self, parts: Sequence[bytes], target: str) -> list[str]:
        """The canaries in any of `parts`."""
        found = self._recogniser.inspect(*parts, most=8 * _INLINE) if sum(map(len, parts)) <= _INLINE else None
        if found is None or found.unread:  # too much work for the event loop
            found = await asyncio.to_thread(self._recogniser.inspect, *parts)
        if found.unread:
            self.journal.note_loss(f"lost evidence: data sent to {target[:200]} could not be inspected: {found.unread}")
        return found.names

    async def record(self, event: Event, caller: Caller, parts: Sequence[bytes]) -> None:
        """Add the event at once, so that nothing can lose it, and then fill it in."""
        self.journal.add(event)
        event.canaries = await self.search(parts, event.host)
        if task := await caller.task():
            event.pid, event.program = task.pid, task.program


def as_text(data: bytes) -> str:
    """The start of a body, for the record. Canaries are looked for in all of it."""
    return data[:LONGEST_BODY].decode(errors="replace")
