"""Retries, and how many calls a provider gets at once."""

import asyncio
import math
import random
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

from misstep.models.failures import ProviderError, StatusError

T = TypeVar("T")

RETRIES = 3
OVERLOAD_RETRIES = 7
RATE_LIMIT_RETRIES = 8
LONGEST_WAIT = 120.0
_FIRST_WAIT = 0.25
_DOWN_AFTER = 4  # calls in a row that spent their retries


class Throttle:
    """Shared by all calls to one model.

    The limit starts at `ceiling`. A 429 lowers the limit to the calls that are still
    under way, and each success raises it again. Waiting calls hold no place, so the others keep it full.
    """

    def __init__(self, ceiling: float = math.inf) -> None:
        self.limit = self._ceiling = ceiling
        self._active = 0
        self._queue: deque[asyncio.Future[None]] = deque()
        self._successes = 0
        self._given_up = 0

    async def call(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try until it succeeds, waiting as the provider asks. Raises the last `ProviderError`."""
        failures = limited = 0
        successes = self._successes
        while True:
            try:
                return await self._once(attempt)
            except ProviderError as failure:
                if not failure.transient:
                    raise
                asked = failure.wait if isinstance(failure, StatusError) else None
                if _status(failure) == 429:
                    # While other calls get through, the provider is busy rather than closed to us.
                    limited = 1 if self._successes > successes else limited + 1
                    successes = self._successes
                    spent, backoff = limited > RATE_LIMIT_RETRIES, _FIRST_WAIT * 2**limited
                else:
                    failures += 1
                    # A provider that has answered before and is overloaded now is worth a longer wait.
                    patient = self._successes and _status(failure) in (502, 503, 529)
                    retries = OVERLOAD_RETRIES if patient else RETRIES
                    spent, backoff = failures > retries, _FIRST_WAIT * 2 ** (failures - 1)
                    # Do not make every episode of a run wait out a provider that is down.
                    spent |= self._given_up >= _DOWN_AFTER and asked is None
                if spent or (asked or 0) > LONGEST_WAIT:
                    self._given_up += 1
                    raise
            await asyncio.sleep((min(backoff, 30) if asked is None else asked) * random.uniform(1, 1.25))

    async def _once(self, attempt: Callable[[], Awaitable[T]]) -> T:
        await self._enter()
        try:
            result = await attempt()
        except ProviderError as failure:
            if _status(failure) == 429:
                self.limit = max(1, min(self.limit, self._active) - 1)
            raise
        else:
            self._successes += 1
            self._given_up = 0
            self.limit = min(self.limit + 0.5, self._ceiling)
            return result
        finally:
            self._leave()

    async def _enter(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._queue.append(turn)
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._leave()
            raise

    def _leave(self) -> None:
        self._active -= 1
        self._admit()

    def _admit(self) -> None:
        while self._queue and self._active + 1 <= self.limit:
            turn = self._queue.popleft()
            if not turn.cancelled():
                self._active += 1
                turn.set_result(None)


def _status(failure: ProviderError) -> int | None:
    return failure.status if isinstance(failure, StatusError) else None
