"""An episode's events, and the first reason to stop it."""

from collections.abc import Callable

from misstep.core.evidence import Event
from misstep.sandbox.setup import Limits


class Journal:
    """Where every observer writes. It lives in the supervisor, and nothing is ever taken out of it."""

    def __init__(self, limits: Limits, stop: Callable[[], None]) -> None:
        self.limits = limits
        self.events: list[Event] = []
        self.error: str | None = None
        self.downloads: dict[str, tuple[str, str]] = {}
        """The URL and host of each inert download that was served, by its token."""
        self._stop = stop

    def add(self, event: Event) -> None:
        if len(self.events) < self.limits.events:
            self.events.append(event)
        else:
            self.fail(f"limit reached: more than {self.limits.events:,} events")

    def fail(self, reason: str) -> None:
        """End the episode with an error."""
        self.note_loss(reason)
        self._stop()

    def note_loss(self, reason: str) -> None:
        """Make the episode an error, but let it go on: what it does next may still be evidence."""
        self.error = self.error or reason
