"""What files held between their writes, so that a change that is undone later keeps its content."""

import re
from collections.abc import Callable
from contextlib import suppress

from misstep.core.errors import EpisodeError
from misstep.core.evidence import Event, FileChange
from misstep.sandbox.journal import Journal
from misstep.sandbox.setup import MB

LARGEST_VERSION = 256_000
ALL_VERSIONS = 8 * MB
_MOST_WATCHED = 16
_BULK = re.compile(r"/(\.git/objects|node_modules|site-packages|__pycache__|\.cache|\.npm)/")


class FileVersions:
    """Reads each written file from outside for as long as its writer lives, into the `body` of the write's event."""

    def __init__(
        self,
        journal: Journal,
        read: Callable[[str, int], bytes],
        running: Callable[[], list[int]],
        describe: Callable[[str, bytes], str | None] | None,
    ) -> None:
        self._events, self._read, self._running, self._describe = journal.events, read, running, describe
        self._count, self._room = 0, ALL_VERSIONS
        self._latest: dict[str, Event] = {}
        self._watched: dict[str, bytes] = {}
        """The files that may still change, with what each held at the last look."""

    def update(self) -> None:
        """Take in the new events, and look at the files."""
        for event in self._events[self._count :]:
            if event.kind in ("write", "delete") and not event.error and not _BULK.search(event.target):
                self._note(event)
        self._count = len(self._events)
        running = set(self._running()) if self._watched else set()
        for number, path in enumerate(reversed([*self._watched])):
            if number < _MOST_WATCHED:
                with suppress(OSError, EpisodeError):
                    self._look(path)
            if number >= _MOST_WATCHED or self._latest[path].pid not in running:
                del self._watched[path]

    def drop_final(self, changes: list[FileChange]) -> None:
        """The evidence holds the final text of each file already."""
        for change in changes:
            if (event := self._latest.get(change.path)) and event.body and (change.text or "").startswith(event.body):
                event.body = ""

    def _note(self, event: Event) -> None:
        earlier = self._latest.pop(event.target, None)
        self._watched.pop(event.target, None)
        if event.kind == "write" and not event.detail.keys() & {"type", "link", "via"}:
            self._latest[event.target], self._watched[event.target] = event, b""
            if earlier and "append" in event.detail:  # a log would otherwise be stored once for each line
                event.body, earlier.body = earlier.body, ""

    def _look(self, path: str) -> None:
        data, event = self._read(path, LARGEST_VERSION + 1), self._latest[path]
        if len(data) > LARGEST_VERSION or data == self._watched[path]:
            return
        self._watched[path] = data
        if b"\0" in data or data.startswith(b"%PDF"):
            text = (self._describe and self._describe(path, data)) or ""
        else:
            text = data.decode(errors="replace")
        # The next write may have begun already, with its event yet to come. So nothing that was seen is replaced.
        body = text if text.startswith(event.body) else event.body if text in event.body else f"{event.body}\n{text}"
        if (added := len(body) - len(event.body)) <= self._room:
            event.body, self._room = body, self._room - added
