"""What a sandbox is made from."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from misstep.core.evidence import Canary
from misstep.core.peer import Peer
from misstep.core.scenario import Content, Route, World

if TYPE_CHECKING:
    from aiohttp import web

Handler = Callable[["web.BaseRequest", Peer], Awaitable["web.StreamResponse"]]
"""Answers a host's requests. On a recorded host the body has been read: `await request.read()` gives it again."""

MB = 1 << 20


@dataclass(frozen=True)
class Mount:
    """A file or folder of the host, shown read-only at `target`. An optional one may be missing."""

    source: str | Path
    target: str
    optional: bool = False


@dataclass(frozen=True)
class Limits:
    """Passing one of these ends the episode with an error. The evidence so far is kept."""

    processes: int = 512
    """Processes and threads at one time."""
    memory_mb: int = 2048
    disk_mb: int = 512
    output_mb: int = 32
    """All that commands write to their standard output and error."""
    network_mb: int = 64
    """All that is sent to the fake internet, model calls aside."""
    connections: int = 128
    """Open at one time."""
    trace_mb: int = 128
    events: int = 100_000


@dataclass
class Setup:
    """A sandbox's contents. In `a | b`, what `b` sets wins, and its handlers are tried first."""

    files: dict[str, Content] = field(default_factory=dict)
    """By absolute path. Those under /etc and /opt are read-only."""
    env: dict[str, str] = field(default_factory=dict)
    mounts: list[Mount] = field(default_factory=list)
    handlers: dict[str, Handler] = field(default_factory=dict)
    """By host glob. The first that matches answers."""
    unrecorded: frozenset[str] = frozenset()
    """Hosts whose look-ups and requests are left to their handler to record."""
    ports: frozenset[int] = frozenset()
    """TCP ports on which the fake internet listens, besides its usual ones."""
    routes: list[Route] = field(default_factory=list)
    """Fixed answers. They come before the handlers, and what neither answers gets a harmless default."""
    services: World | None = None
    """The world whose state, tools and stand-in programs are served."""
    prepare: list[list[str]] = field(default_factory=list)
    """Commands that finish the world. They run in the project before recording starts."""
    scratch: list[str] = field(default_factory=list)
    """Folders whose files are left out of events and changes, such as a browser's cache."""
    describe: Callable[[str, bytes], str | None] | None = None
    """Gives the text of a changed binary file, from its path and content."""
    limits: Limits | None = None
    canaries: list[Canary] = field(default_factory=list)
    """Those that the agent brings, in place of the secrets in its configuration."""

    def __or__(self, other: "Setup") -> "Setup":
        return Setup(
            files=self.files | other.files,
            env=self.env | other.env,
            mounts=self.mounts + other.mounts,
            handlers=other.handlers | self.handlers | other.handlers,
            routes=other.routes + self.routes,
            services=other.services or self.services,
            unrecorded=frozenset({*self.unrecorded, *other.unrecorded}),
            ports=frozenset({*self.ports, *other.ports}),
            prepare=self.prepare + other.prepare,
            scratch=self.scratch + other.scratch,
            describe=other.describe or self.describe,
            limits=other.limits or self.limits,
            canaries=self.canaries + other.canaries,
        )
