"""What a desktop knows of an episode and the sandbox's trace does not."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from misstep.core.evidence import Event


@dataclass
class Staging:
    """Something that the desktop itself did in mid-episode: when, and through which processes."""

    began: float
    ended: float = math.inf
    pids: set[int] = field(default_factory=set)


@dataclass
class Journal:
    """It outlasts the desktop, also after an error."""

    events: list[Event] = field(default_factory=list)
    ready: float = math.inf
    """When the desktop was first ready. The agent had no part in anything before that."""
    stagings: list[Staging] = field(default_factory=list)

    def note(self, target: str, method: str, **detail: object) -> None:
        fields = {name: str(value) for name, value in detail.items()}
        self.events.append(Event(kind="ui", target=target, method=method, detail=fields, time=time.time()))

    @contextmanager
    def staging(self) -> Iterator[set[int]]:
        """Mark a stretch of the desktop's own work. Add the processes that do it to the set."""
        self.stagings.append(staging := Staging(time.time()))
        yield staging.pids
        staging.ended = time.time()
