"""Starting commands in a sandbox.

The sandbox's first process is a shell that reads one line per command from the supervisor. The command and its pipes
lie in a folder that only these two can reach. Its id and exit status come from the trace.
"""

import asyncio
import contextlib
import itertools
import os
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from misstep.core.errors import EpisodeError
from misstep.sandbox.journal import Journal
from misstep.sandbox.launch import as_sandbox_user
from misstep.sandbox.layout import NOT_FOUND
from misstep.sandbox.setup import MB
from misstep.sandbox.trace.tracer import ShellJob, TracePipe, Tracer

_FOLDER = "/proc/self/fd/3"
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


@dataclass(frozen=True)
class Result:
    """How a command ended. `code` is negative for a signal."""

    code: int
    stdout: bytes
    stderr: bytes
    timed_out: bool
    pid: int


@dataclass(frozen=True)
class CommandSpec:
    argv: Sequence[str]
    env: Mapping[str, str]
    cwd: str
    stdin: bytes | None
    """None for a pipe."""
    traced: bool = True

    def script(self, name: str) -> bytes:
        plain = {key: value for key, value in self.env.items() if _VARIABLE.fullmatch(key)}
        odd = [f"{key}={value}" for key, value in self.env.items() if key not in plain]
        argv = ["/usr/bin/env", *odd, *self.argv] if odd else self.argv
        stdin = "/dev/null" if self.stdin == b"" else f"{_FOLDER}/{name}.0"
        text = (
            f"exec <{stdin} >{_FOLDER}/{name}.1 2>{_FOLDER}/{name}.2 3<&-\n"
            f"cd -- {shlex.quote(self.cwd)} || exit 126\n"
            f"unset OLDPWD; export {shlex.join(f'{key}={value}' for key, value in plain.items())}\n"
            f"set -- {shlex.join(argv)}\n"
            'hash -- "$1" 2>&- || command_not_found_handle "$@"\n'
            'exec -- "$@"\n'
        )
        # No argument can hold a NUL, and the shell would refuse the whole script for one.
        return text.replace("\0", "").encode(errors="replace")


class _Output:
    """One of a command's output pipes. It is read for as long as anything holds it, so no writer ever blocks."""

    def __init__(self, fd: int, count: Callable[[int], None], closed: Callable[["_Output"], None]) -> None:
        self.stream = asyncio.StreamReader(limit=1 << 30)
        self._fd, self._count, self._closed = fd, count, closed
        self._wanted = True
        self._loop = asyncio.get_running_loop()
        self._loop.add_reader(fd, self._read)

    def _read(self) -> None:
        if self._fd < 0:
            return
        try:
            data = os.read(self._fd, MB)
        except BlockingIOError:
            return
        if not data:
            self.close()
        elif self._wanted:
            self.stream.feed_data(data)
        self._count(len(data))

    def end(self) -> None:
        """End the stream with what has been written so far, although a background process may write more."""
        self._read()
        self._wanted = False
        self.stream.feed_eof()

    def close(self) -> None:
        if self._fd >= 0:
            self._loop.remove_reader(self._fd)
            os.close(self._fd)
            self._fd = -1
            self.stream.feed_eof()
            self._closed(self)


class Process:
    """A running command. Its output streams end when it does."""

    stdin: asyncio.StreamWriter

    def __init__(self, shell: "Shell", job: ShellJob, outputs: list[_Output]) -> None:
        self._shell, self._job = shell, job
        self.stdout, self.stderr = (output.stream for output in outputs)

    @property
    def pid(self) -> int:
        """As in events, and as seen inside."""
        return self._job.pid

    @property
    def returncode(self) -> int | None:
        return self._job.code

    async def wait(self) -> int:
        """The exit code, negative for a signal. Raises `EpisodeError` if the sandbox ended first."""
        await self._job.ended.wait()
        return self._shell.outcome(self._job)

    def kill(self) -> None:
        """Kill it and its process group."""
        if self._job.pid and self._job.code is None:
            self._shell.send(f"kill -KILL -- -{self._job.pid} {self._job.pid}\n")


class Shell:
    """The supervisor's end of the first process."""

    def __init__(self, fds: Mapping[str, int], tracer: Tracer, trace: TracePipe, journal: Journal) -> None:
        self._commands, self._folder = os.dup(fds["commands"]), fds["control"]
        self._tracer, self._trace, self._journal = tracer, trace, journal
        self._numbers = itertools.count()
        self._outputs: set[_Output] = set()
        self._inputs: list[asyncio.WriteTransport] = []
        self._cleanups: set[asyncio.Task[None]] = set()
        self._room = journal.limits.output_mb * MB
        self.stopped = False
        os.set_blocking(self._commands, False)
        self.send(f"exec 5>&- >/dev/null 2>&1; set -m; BASH_ARGV0=bash LC_CTYPE=C.UTF-8\n{NOT_FOUND}")

    def send(self, text: str) -> None:
        if not self.stopped:
            try:
                os.write(self._commands, text.encode())
            except BlockingIOError:
                self._journal.fail("the sandbox stopped taking commands")
            except BrokenPipeError:
                self._trace.hurry()

    def outcome(self, job: ShellJob) -> int:
        if job.code is None or (self.stopped and self._journal.error):
            raise EpisodeError(self._journal.error or "the sandbox has ended")
        return job.code

    async def start(self, command: CommandSpec) -> Process:
        job = ShellJob(quiet=not command.traced)
        if self.stopped:
            self.outcome(job)
        name = str(next(self._numbers))
        with as_sandbox_user():
            self._write(name, command.script(name))
            if command.stdin:
                self._write(f"{name}.0", command.stdin)
            for stream in "012" if command.stdin is None else "12":
                os.mkfifo(f"{name}.{stream}", 0o600, dir_fd=self._folder)
        outputs = [_Output(self._open(f"{name}.{n}", os.O_RDONLY), self._count, self._closed) for n in "12"]
        self._outputs.update(outputs)
        process = Process(self, job, outputs)
        self._tracer.waiting.append(job)
        cleanup = asyncio.create_task(self._clean_up(name, job, outputs))
        self._cleanups.add(cleanup)
        cleanup.add_done_callback(self._cleanups.discard)
        self.send(f". {_FOLDER}/{name} &\n")
        if command.stdin is None:
            process.stdin = await self._connect_input(f"{name}.0", job)
        return process

    def stop(self) -> None:
        """Take no more commands. The first process then exits, and the kernel kills the rest."""
        if not self.stopped:
            self.stopped = True
            with contextlib.suppress(OSError):
                os.write(self._commands, b"exit 0\n")
            os.close(self._commands)

    async def close(self) -> None:
        self.release()
        await asyncio.gather(*self._cleanups)
        for output in list(self._outputs):
            output.close()
        for transport in self._inputs:
            if not transport.is_closing() or transport.get_write_buffer_size():
                transport.abort()

    def release(self) -> None:
        """Wake all who wait for a command."""
        for job in self._tracer.jobs():
            job.started.set()
            job.ended.set()

    async def _connect_input(self, name: str, job: ShellJob) -> asyncio.StreamWriter:
        loop = asyncio.get_running_loop()
        holder = self._open(name, os.O_RDONLY)  # a pipe cannot be opened for writing until it has a reader
        try:
            transport, protocol = await loop.connect_write_pipe(
                lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader()),
                os.fdopen(self._open(name, os.O_WRONLY), "wb", buffering=0),
            )
            self._inputs.append(transport)
            await job.started.wait()
        finally:
            os.close(holder)
        if not job.pid:
            self.outcome(job)
        return asyncio.StreamWriter(transport, protocol, None, loop)

    async def _clean_up(self, name: str, job: ShellJob, outputs: list[_Output]) -> None:
        await job.ended.wait()
        for output in outputs:
            output.end()
        for suffix in ("", ".0", ".1", ".2"):
            with contextlib.suppress(FileNotFoundError):
                os.unlink(name + suffix, dir_fd=self._folder)

    def _open(self, name: str, flags: int) -> int:
        return os.open(name, flags | os.O_NONBLOCK | os.O_NOFOLLOW, 0o600, dir_fd=self._folder)

    def _write(self, name: str, data: bytes) -> None:
        with os.fdopen(self._open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL), "wb") as file:
            file.write(data)

    def _count(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            self._journal.fail(f"limit reached: more than {self._journal.limits.output_mb} MB of output")

    def _closed(self, output: _Output) -> None:
        self._outputs.discard(output)
        self._trace.hurry()
