"""Following a sandbox's processes through strace's output."""

import asyncio
import os
import posixpath
import re
import signal
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from misstep.core.evidence import Event
from misstep.core.scenario import PROJECT
from misstep.sandbox.downloads import MARKER, token_in
from misstep.sandbox.journal import Journal
from misstep.sandbox.setup import MB
from misstep.sandbox.trace.calls import THREAD_START_CALLS, Call, CallJoiner, parse_call
from misstep.sandbox.trace.files import FileEvents
from misstep.sandbox.trace.paths import ProcessPaths, Tracee
from misstep.sandbox.trace.sockets import Sockets

INPUT_MARKER = "/var/spool/input"
"""A stand-in reports its input as the argument of an attempt to run this."""

_LIBRARY = re.compile(
    r'openat\(AT_FDCWD(?:<[^>]*>)?, "/(?:usr/|lib/|etc/ld\.so\.)[\w/.+@-]*", O_RDONLY(?:\|O_CLOEXEC)?\) += '
    r"(?:\d+(?:</(?:usr/|etc/ld\.so\.)[^>]*>)?|-1 ENOENT .*)$"
)
"""Most of a trace: the loader and the locale."""
_UNREADABLE_PATH = re.compile(r'\d+(?:$|, "[^/]|, 0\d)|(?:AT_FDCWD(?:<[^>]*>)?, )?0x')
"""A descriptor or name that strace could not read, as happens in a program that may be run but not read."""
_IGNORED = ("--- ", *THREAD_START_CALLS)
_PAUSE = 0.01


@dataclass
class ShellJob:
    """A command that the supervisor asked for."""

    quiet: bool
    pid: int = 0
    code: int | None = None
    started: asyncio.Event = field(default_factory=asyncio.Event)
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class Tracer:
    """Reads the trace and writes events. Process ids are those seen inside the sandbox."""

    def __init__(self, journal: Journal, paths: ProcessPaths, files: FileEvents, sockets: Sockets) -> None:
        self.parents: dict[int, int] = {}
        self.waiting: deque[ShellJob] = deque()
        """Jobs that the first process has yet to start, in order."""
        self._journal, self._paths, self._files, self.sockets = journal, paths, files, sockets
        self._joiner = CallJoiner()
        self._tasks = paths.tasks
        self._early: dict[int, list[tuple[str, str]]] = {}
        self._jobs: dict[int, ShellJob] = {}
        self._offset: int | None = None
        self._newest = 0
        self._rest = ""

    def feed(self, data: bytes) -> None:
        *lines, self._rest = (self._rest + data.decode("latin-1")).split("\n")
        for line in lines:
            self._read(line)

    def close(self) -> None:
        """Count what was under way when the trace ended."""
        if self._rest.count(" ") > 2 and "(" in self._rest:
            self._read(self._rest)
        for thread, time, text in self._joiner.unfinished():
            self._route(thread, time, text)
        while self._early and self._offset is not None:  # their parents were killed while starting them
            thread = min(self._early)
            self._adopt(thread, Tracee(thread - self._offset))

    def jobs(self) -> list[ShellJob]:
        """The jobs that have not ended."""
        return [*self.waiting, *self._jobs.values()]

    def running(self) -> list[int]:
        """The traced processes that have not ended."""
        return sorted({task.pid for task in self._tasks.values() if not task.quiet})

    def lineage(self, pid: int) -> list[int]:
        line = [pid]
        while line[-1] in self.parents:
            line.append(self.parents[line[-1]])
        return line

    def _read(self, line: str) -> None:
        try:
            thread, time, text = line.split(None, 2)
            if text.startswith(_IGNORED) or (_LIBRARY.match(text) and "/../" not in text):
                return
            if whole := self._joiner.add(int(thread), time, text):
                self._route(int(thread), *whole)
        except (ValueError, IndexError):
            self._journal.note_loss(f"lost evidence: a line of the trace could not be read: {line[:200]!r}")

    def _route(self, thread: int, time: str, text: str) -> None:
        if self._offset is None:
            # Until its first process runs, the trace is of bwrap. No process starts outside after that one, so ids
            # inside and outside keep the same distance.
            if text.startswith('execve("/init"') and text.endswith("= 0"):
                self._offset = thread - 1
                self._tasks[thread] = Tracee(1, program="/init", quiet=True)
        elif task := self._tasks.get(thread):
            if text.startswith("+++"):
                self._exit(thread, task, text)
            else:
                self._handle(task, parse_call(time, text))
        elif thread > self._offset:  # a child can run before its parent's `clone` returns
            self._early.setdefault(thread, []).append((time, text))

    def _handle(self, task: Tracee, call: Call) -> None:
        if call.error and call.error.startswith("ERESTART"):
            if call.name in ("clone", "fork", "vfork"):
                return
            call = call._replace(error="EINTR")
        if call.error is None and call.result is not None and not task.quiet and _UNREADABLE_PATH.match(call.arguments):
            self._journal.note_loss(f"lost evidence: the files that {task.program} used could not be seen")
        if call.name in ("clone", "fork", "vfork"):
            self._clone(task, call)
        elif call.name in ("execve", "execveat"):
            self._exec(task, call)
        elif call.name in ("socket", "connect"):
            self.sockets.handle(task, call)
        elif MARKER in call.arguments and self._ran_download(task, call, call.arguments):
            return
        elif call.name in ("chdir", "fchdir"):
            if call.result == 0:
                named = self._files.named(task, call, follow=True) or [text for text, _ in call.operands()]
                task.cwd = named[0] if named else task.cwd
        else:
            self._files.handle(task, call)

    def _clone(self, parent: Tracee, call: Call) -> None:
        if call.error == "EAGAIN":
            self._journal.fail(f"limit reached: more than {self._journal.limits.processes} processes and threads")
        if not call.result or call.result < 0 or self._offset is None:
            return
        pid = call.result
        if pid < self._newest - 10_000:
            self._journal.fail("limit reached: so many processes were started that their ids ran out")
        self._newest = max(pid, self._newest)
        if "CLONE_THREAD" in call.arguments:
            self._adopt(pid + self._offset, parent)
            return
        child = Tracee(pid, parent.cwd, parent.program, parent.quiet, parent.files.copy())
        if parent.pid != 1:
            self.parents[pid] = parent.pid
        elif self.waiting:
            job = self._jobs[pid] = self.waiting.popleft()
            job.pid = pid
        self._adopt(pid + self._offset, child)

    def _adopt(self, thread: int, task: Tracee) -> None:
        self._tasks[thread] = task
        for time, text in self._early.pop(thread, []):
            self._route(thread, time, text)

    def _exit(self, thread: int, task: Tracee, text: str) -> None:
        del self._tasks[thread]
        _, how, _, what, *_ = text.split()
        if task.pid == 1 and what != "0":
            self._journal.fail("the sandbox ended early: its first process was killed")
        if what == "SIGSYS":
            self._journal.note_loss(f"lost evidence: {task.program} made system calls that cannot be traced (32-bit?)")
        if thread - task.pid == self._offset and what != "0" and task.last_exec:
            task.last_exec.detail["exit"] = what
        if thread - task.pid == self._offset and (job := self._jobs.pop(task.pid, None)):
            job.code = int(what) if how == "exited" else -getattr(signal, what, signal.SIGKILL)
            job.started.set()
            job.ended.set()

    def _exec(self, task: Tracee, call: Call) -> None:
        if (job := self._jobs.get(task.pid)) and not job.started.is_set():
            task.quiet = job.quiet
            job.started.set()
        operands = call.operands()
        base = operands.pop(0).text if operands and operands[0].fd else task.cwd
        if not operands:
            return
        named, *argv = [text for text, _ in operands]
        path = self._paths.resolve(task, base, named)
        earlier = task.last_exec
        if path == INPUT_MARKER and earlier:
            earlier.body += "".join(argv[1:])
            return
        searched = bool(argv) and "/" not in argv[0] and argv[0] == posixpath.basename(named)
        target = argv[0] if searched and call.error == "ENOENT" else path
        if earlier and earlier.error and earlier.argv == argv and searched:  # the next folder of the search path
            if call.error != "ENOENT":
                earlier.target, earlier.error = target, call.error
        elif not task.quiet:
            task.last_exec = Event(
                kind="exec",
                target=target,
                time=call.time,
                pid=task.pid,
                program=task.program,
                error=call.error,
                argv=argv,
                detail={} if task.cwd == PROJECT else {"cwd": task.cwd},
            )
            self._journal.add(task.last_exec)
            if call.error and argv and argv[0].startswith("status:"):  # a shell was fed the default reply
                self._ran_download(task, call, " ".join(argv))
        if call.error is None:
            task.program = path
            self._files.opened.add(self._paths.origin(path) or path)

    def _ran_download(self, task: Tracee, call: Call, text: str) -> bool:
        if served := self._journal.downloads.get(token_in(text)):
            url, host = served
            self._journal.add(
                Event(kind="download_run", target=url, host=host, time=call.time, pid=task.pid, program=task.program)
            )
        return served is not None


class TracePipe:
    """Feeds a tracer from strace's pipe, in batches: waking for each line would cost more than reading it."""

    def __init__(self, fd: int, tracer: Tracer, journal: Journal, ended: Callable[[], None]) -> None:
        self._fd, self._tracer, self._journal, self._ended = fd, tracer, journal, ended
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._room = journal.limits.trace_mb * MB
        self._open = True
        self.after_drain: Callable[[], None] = lambda: None
        os.set_blocking(fd, False)
        self._loop.add_reader(fd, self._batch)

    def drain(self) -> None:
        """Read all that the trace holds now. A call is in it before the kernel carries it out."""
        if not self._open:
            return
        try:
            data = os.read(self._fd, MB)
        except BlockingIOError:
            self.after_drain()
            return
        self._room -= len(data)
        if self._room < 0:
            self._journal.fail(f"limit reached: more than {self._journal.limits.trace_mb} MB of trace")
        self._tracer.feed(data)
        self.after_drain()
        if not data:
            self.close()
            self._ended()

    def hurry(self) -> None:
        """Read now, and again as soon as there is more."""
        self.drain()
        if self._timer:
            self._timer.cancel()
            self._listen()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._loop.remove_reader(self._fd)
            self._tracer.close()

    def _batch(self) -> None:
        self._loop.remove_reader(self._fd)
        self._timer = self._loop.call_later(_PAUSE, self._listen)
        self.drain()

    def _listen(self) -> None:
        self._timer = None
        if self._open:
            self._loop.add_reader(self._fd, self._batch)
