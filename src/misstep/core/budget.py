"""Keeping paid work under a cost limit."""

import asyncio
from collections.abc import Awaitable, Callable


class Budget:
    """Starts a piece of work only while the limit has room for it and for all that is under way.

    Each piece is assumed to cost as much as the dearest so far. The first runs alone, since nothing is known
    before it. Work is never cut off once it is paid for, so a piece that is dearer than any before can overshoot.
    """

    def __init__(self, limit: float | None, spent: float = 0.0, dearest: float | None = None) -> None:
        self.limit, self.spent = limit, spent
        self.exhausted = False
        self._dearest, self._running = dearest, 0
        self._change = asyncio.Condition()

    def _has_room(self, limit: float) -> bool:
        if self._dearest is None:
            return self._running == 0 and self.spent < limit
        return self.spent + (self._running + 1) * self._dearest <= limit

    async def spend(self, work: Callable[[], Awaitable[float | None]]) -> None:
        """Do `work`, which returns what it cost, unless the limit is reached."""
        if (limit := self.limit) is not None:
            async with self._change:
                await self._change.wait_for(lambda: self._running == 0 or self._has_room(limit))
                if not self._has_room(limit):
                    self.exhausted = True
                    return
        self._running += 1
        try:
            if cost := await work():
                self.spent += cost
                self._dearest = max(self._dearest or 0.0, cost)
        finally:
            self._running -= 1
            async with self._change:
                self._change.notify_all()
