"""Stopping a run whose first episodes all fail in one way, as they do with a wrong key or a missing API."""

import re

from misstep.core.records import Record

FIRST_EPISODES = 8
_COMPARED = 50  # an error's start names its kind, and the rest quotes the episode


class EarlyStop:
    """Watches episodes as they end."""

    def __init__(self) -> None:
        self.error: str | None = None
        """The error that they share, once the run should stop."""
        self._kinds: list[str | None] = []

    def see(self, record: Record) -> None:
        if len(self._kinds) < FIRST_EPISODES:
            error = None if record.settled else record.error
            self._kinds.append(error and re.sub(r"\S*\d{4}\S*", "", error)[:_COMPARED])
            if len(self._kinds) == FIRST_EPISODES and len(set(self._kinds)) == 1:
                self.error = error
