"""Who is at the other end of a connection to the fake internet."""

from typing import Protocol


class Peer(Protocol):
    """The process in the sandbox that opened a connection."""

    async def pid(self) -> int | None:
        """Its id, as in events; None if the trace does not show it."""
        ...

    async def lineage(self) -> list[int]:
        """Its id, then its parent's, and so on."""
        ...
