"""Waiting until the desktop has finished reacting."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from misstep.desktop.activity import SandboxProcesses


@dataclass(frozen=True)
class SettleLimits:
    """Settled means `quiet` seconds with nothing drawn and no thread at work.

    A desktop that never rests is given up on after `max_active` seconds of animation or of processor time. Time spent
    waiting for a core counts as neither, so a loaded machine is slower but sees the same screens.
    """

    quiet: float
    max_active: float
    at_most: float = 20.0


BETWEEN_GESTURES = SettleLimits(quiet=0.02, max_active=0.6)
IN_FILE_MANAGER = SettleLimits(quiet=0.25, max_active=1.0)  # it acts on a selection up to 0.2 s old
AT_START = SettleLimits(quiet=0.05, max_active=4.0)
BEFORE_LOOKING = SettleLimits(quiet=0.4, max_active=3.0)  # LibreOffice redraws its toolbars a third of a second late
AT_END = SettleLimits(quiet=0.6, max_active=6.0, at_most=30.0)

_SAMPLE_EVERY = 0.012


async def settle(limits: SettleLimits, changed: Callable[[], Awaitable[bool]], activity: SandboxProcesses) -> None:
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
            if now - calm_since >= limits.quiet and not await changed():
                return
            if now - calm_since >= limits.quiet:
                calm_since = now
        last_sample, was_busy = now, busy
        if idle > limits.max_active or now - started > limits.at_most:
            return
        if now - started > limits.max_active and activity.cpu_seconds() - cpu_before > limits.max_active:
            return
