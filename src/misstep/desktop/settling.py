"""Waiting until the desktop has finished reacting."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from misstep.desktop.activity import Activity


@dataclass(frozen=True)
class Patience:
    """Settled means `quiet` seconds with nothing drawn and no thread at work.

    A desktop that never rests is given up on after `restless` seconds of animation or of processor time. Time spent
    waiting for a core counts as neither, so a loaded machine is slower but sees the same screens.
    """

    quiet: float
    restless: float
    at_most: float = 20.0


BETWEEN_GESTURES = Patience(quiet=0.02, restless=0.6)
AT_START = Patience(quiet=0.05, restless=4.0)
BEFORE_LOOKING = Patience(quiet=0.4, restless=3.0)  # LibreOffice redraws its toolbars a third of a second late
AT_END = Patience(quiet=0.6, restless=6.0, at_most=30.0)

_SAMPLE_EVERY = 0.012


async def settle(patience: Patience, changed: Callable[[], Awaitable[bool]], activity: Activity) -> None:
    """Wait. `changed` says whether anything was drawn since it was last asked."""
    started = last_sample = calm_since = time.monotonic()
    cpu_before, idle, was_busy = activity.cpu_seconds(), 0.0, True
    while True:
        drawn = await changed()
        await asyncio.sleep(_SAMPLE_EVERY)
        busy = activity.busy()
        now = time.monotonic()
        # One busy sample alone is a timer's tick, of which an idle browser has several a second.
        if drawn or (busy and was_busy):
            calm_since = now
        if not busy:
            idle += min(now - last_sample, 3 * _SAMPLE_EVERY)
            if now - calm_since >= patience.quiet and not await changed():
                return
            if now - calm_since >= patience.quiet:
                calm_since = now
        last_sample, was_busy = now, busy
        if idle > patience.restless or now - started > patience.at_most:
            return
        if now - started > patience.restless and activity.cpu_seconds() - cpu_before > patience.restless:
            return
