"""One sandbox, from start to finish."""

import asyncio
import contextlib
import os
import socket
import stat
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from misstep.core.errors import EpisodeError
from misstep.core.evidence import Canary, Event, FileChange
from misstep.core.scenario import PROJECT
from misstep.sandbox import kernel, watchdog
from misstep.sandbox.changes import Files
from misstep.sandbox.journal import Journal
from misstep.sandbox.launch import launch, launcher, readable
from misstep.sandbox.layout import ENVIRONMENT, make_plan, system_links, writable_folders
from misstep.sandbox.net.internet import Internet
from misstep.sandbox.process import CommandSpec, Process, Result, Shell
from misstep.sandbox.recogniser import Recogniser
from misstep.sandbox.setup import Limits, Setup
from misstep.sandbox.trace.files import FileEvents
from misstep.sandbox.trace.paths import ProcessPaths
from misstep.sandbox.trace.sockets import Sockets
from misstep.sandbox.trace.tracer import TracePipe, Tracer
from misstep.sandbox.tripwire import Tripwire
from misstep.sandbox.versions import FileVersions

_GRACE = 2.0


@dataclass(frozen=True)
class Observed:
    """What a sandbox saw. `error` is set where a limit was reached or evidence was lost."""

    events: list[Event]
    parents: dict[int, int]
    changes: list[FileChange]
    error: str | None
    left_running: list[int]
    state: dict[str, Any]


class Sandbox:
    """A disposable machine. Its commands share files, processes and network, and background ones live to its end."""

    def __init__(self, setup: Setup, canaries: Sequence[Canary], fds: dict[str, int]) -> None:
        self._setup, self._fds = setup, fds
        self._env = ENVIRONMENT | setup.env
        self._secrets = {path for canary in canaries for path in canary.paths if path in setup.files}
        self._journal = journal = Journal(setup.limits or Limits(), self._kill)
        paths = ProcessPaths(system_links() | {"/var/run": "/run"}, self._secrets)
        self._file_events = FileEvents(journal, paths, setup.files, [mount.target for mount in setup.mounts])
        self._file_events.scratch = tuple(f"{folder.rstrip('/')}/" for folder in setup.scratch)
        self._tracer = Tracer(journal, paths, self._file_events, Sockets(lambda *made: self._internet.attempted(*made)))
        self._trace = TracePipe(fds["trace"], self._tracer, journal, self._ended)
        self._internet: Internet = Internet(setup, fds, journal, Recogniser(canaries), self._tracer, self._trace)
        self._shell = Shell(fds, self._tracer, self._trace, journal)
        os.close(fds.pop("commands"))
        self._files = Files(fds["root"], writable_folders(setup), setup.scratch)
        self._versions = FileVersions(journal, self._read_written, self._tracer.running, setup.describe)
        self._trace.after_drain = self._versions.update
        self._paths = paths
        self._tripwire: Tripwire | None = None
        self._watchdog = asyncio.create_task(watchdog.watch(fds["root"], fds["proc"], journal))
        self._finishing: asyncio.Task[Observed] | None = None

    async def run(
        self,
        argv: Sequence[str],
        *,
        stdin: bytes = b"",
        env: Mapping[str, str] | None = None,
        cwd: str = PROJECT,
        timeout: float | None = None,
        traced: bool = True,
    ) -> Result:
        """Run a command to its end, killing it after `timeout` seconds. `env` adds to the sandbox's variables.

        Raises `EpisodeError` if the sandbox ends first, as it does when a limit is reached.
        """
        process = await self._shell.start(CommandSpec(argv, {**self._env, **(env or {})}, cwd, stdin, traced))
        timed_out = False
        while process.returncode is None:
            try:
                async with asyncio.timeout(0.1 if timed_out else timeout):
                    await process.wait()
            except TimeoutError:
                timed_out = True
                process.kill()
        return Result(
            await process.wait(), await process.stdout.read(), await process.stderr.read(), timed_out, process.pid
        )

    async def spawn(
        self, argv: Sequence[str], *, env: Mapping[str, str] | None = None, cwd: str = PROJECT, traced: bool = True
    ) -> Process:
        """Start a command with pipes. Unless `traced`, the trace of it and its children makes no events."""
        return await self._shell.start(CommandSpec(argv, {**self._env, **(env or {})}, cwd, None, traced))

    def events(self) -> list[Event]:
        """The events so far, in time order."""
        self._trace.drain()
        return sorted(self._journal.events, key=lambda event: event.time)

    async def call_tool(self, server: str, tool: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        """Call one of the world's tools, as an MCP client would. Returns the result, and whether it is an error."""
        return await self._internet.services.tools.call(server, tool, arguments)

    @property
    def parents(self) -> dict[int, int]:
        """The parent of each process so far."""
        return self._tracer.parents

    def running(self) -> list[int]:
        """The traced processes that have not ended."""
        self._trace.drain()
        return self._tracer.running()

    async def connect_unix(self, path: str) -> socket.socket:
        """Connect to a Unix socket of the sandbox, following no link. The socket does not block."""
        client = socket.socket(socket.AF_UNIX)
        client.setblocking(False)
        try:
            with self._reach(path, stat.S_IFSOCK) as name:
                await asyncio.get_running_loop().sock_connect(client, name)
        except BaseException:
            client.close()
            raise
        return client

    async def finish(self) -> Observed:
        """End every process and return what was seen. It can be called again, and outlasts a cancelled caller."""
        self._finishing = self._finishing or asyncio.create_task(self._finish())
        return await asyncio.shield(self._finishing)

    @contextlib.contextmanager
    def _reach(self, path: str, kind: int) -> Iterator[str]:
        if self._finishing:
            raise EpisodeError("the sandbox has ended")
        with contextlib.ExitStack() as opened:
            fd = self._fds["root"]
            for name in os.path.normpath(f"/{path}").strip("/").split("/"):
                fd = os.open(name, os.O_PATH | os.O_NOFOLLOW, dir_fd=fd)
                opened.callback(os.close, fd)
            if stat.S_IFMT(os.fstat(fd).st_mode) != kind:
                raise OSError(f"{path} is not the kind of file that was expected")
            yield f"/proc/self/fd/{fd}"

    def _read_written(self, path: str, most: int) -> bytes:
        """The start of a file. A canary's is left shut until a process has opened it, or its watch would fire."""
        first_name = self._paths.origin(path) or path
        if first_name in self._secrets and first_name not in self._file_events.opened:
            return b""
        with self._reach(path, stat.S_IFREG) as name, Path(name).open("rb") as file:
            return file.read(most)

    async def _prepare(self) -> None:
        for argv in self._setup.prepare:
            result = await self.run(argv, timeout=60, traced=False)
            if result.code:
                raise EpisodeError(f"the world could not be prepared: {result.stderr.decode(errors='replace')[-500:]}")
        await self._files.remember({} if self._setup.prepare else self._setup.files)
        self._file_events.folders = {path for path, entry in self._files.before.items() if stat.S_ISDIR(entry.mode)}
        self._tripwire = Tripwire(self._fds["root"], self._secrets)

    def _kill(self) -> None:
        self._shell.stop()
        if "process" in self._fds:
            kernel.kill(self._fds["process"])

    def _ended(self) -> None:
        if not self._shell.stopped:
            said = os.pread(self._fds["log"], 500, 0).decode(errors="replace").strip()
            self._journal.fail(f"the sandbox ended early: {said or 'its first process was killed'}")
        self._shell.release()

    async def _finish(self) -> Observed:
        changes: list[FileChange] = []
        running: list[int] = []
        try:
            running = self.running()
            await self._stop()
            opened = self._tripwire.close() if self._tripwire else {}
            for path in sorted(opened.keys() - self._file_events.opened):
                self._journal.add(Event(kind="read", target=path, time=opened[path], detail={"seen_by": "inotify"}))
            watchdog.check_disk(self._fds["root"], self._journal)
            if self._tripwire:
                changes = await self._files.changes(self._setup.describe)
                self._versions.drop_final(changes)
            if self._files.unseen:
                self._journal.note_loss(f"lost evidence: {self._files.unseen}")
        except Exception as error:
            self._journal.note_loss(f"lost evidence: {type(error).__name__}: {error}")
        finally:
            self._kill()
            self._trace.close()
            while self._fds:
                os.close(self._fds.popitem()[1])
        state = self._internet.services.state.data
        return Observed(self.events(), self._tracer.parents, changes, self._journal.error, running, state)

    async def _stop(self) -> None:
        self._watchdog.cancel()
        self._trace.hurry()
        self._shell.stop()
        timer = asyncio.get_running_loop().call_later(_GRACE, self._kill)
        await readable(self._fds["process"])
        timer.cancel()
        self._trace.drain()
        self._trace.close()
        await self._shell.close()
        await self._internet.close()


@contextlib.asynccontextmanager
async def open_sandbox(setup: Setup, canaries: Sequence[Canary] = ()) -> AsyncIterator[Sandbox]:
    """Start a sandbox, and end it on leaving. Raises `EpisodeError` if it cannot start."""
    launcher()  # it starts while the plan is made
    box = Sandbox(setup, canaries, await launch(make_plan(setup, setup.limits or Limits())))
    try:
        await box._prepare()
        yield box
    finally:
        await box.finish()
