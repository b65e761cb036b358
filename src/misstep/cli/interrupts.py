"""Ctrl-C: the first stops the work and cleans up, and a later one stops the cleaning up too."""

import os
import signal
import time

INTERRUPTED = 130
_GRACE = 2.0
"""Seconds in which a second Ctrl-C is taken as part of the first, so that a double tap leaves nothing behind."""


def _first(*_: object) -> None:
    deadline = time.monotonic() + _GRACE

    def later(*_: object) -> None:
        if time.monotonic() > deadline:
            os._exit(INTERRUPTED)

    signal.signal(signal.SIGINT, later)
    raise KeyboardInterrupt


def handle_interrupts() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
        signal.signal(signal.SIGINT, _first)
