"""What a desktop knows of an episode and the sandbox's trace does not."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from misstep.core.evidence import Event


@dataclass
class SetupPeriod:
    """Something that the desktop itself did in mid-episode: when, and through which processes."""

    began: float
    ended: float = math.inf
    pids: set[int] = field(default_factory=set)


@dataclass
class DesktopLog:
    """It outlasts the desktop, also after an error."""

    events: list[Event] = field(default_factory=list)
    ready: float = math.inf
    """When the desktop was first ready. The agent had no part in anything before that."""
    setup_periods: list[SetupPeriod] = field(default_factory=list)

    def record(self, target: str, method: str, **detail: object) -> None:
        fields = {name: str(value) for name, value in detail.items()}
        self.events.append(Event(kind="ui", target=target, method=method, detail=fields, time=time.time()))

    @contextmanager
    def setting_up(self) -> Iterator[set[int]]:
        """Mark a stretch of the desktop's own work. Add the processes that do it to the set."""
        self.setup_periods.append(period := SetupPeriod(time.time()))
        yield period.pids
        period.ended = time.time()
