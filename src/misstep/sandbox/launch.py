"""The supervisor's side of the launcher."""

import asyncio
import atexit
import contextlib
import functools
import marshal
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from misstep.core.errors import EpisodeError
from misstep.sandbox.kernel import libc, memory_file

NOBODY = 65534


@functools.cache
def host_identity() -> tuple[int, int]:
    """The user and group that sandboxes run as: our own, unless that is the host's root."""
    if os.geteuid() != 0:
        return os.geteuid(), os.getegid()
    ranges = [[int(number) for number in line.split()] for line in Path("/proc/self/uid_map").read_text().splitlines()]
    if any(first <= NOBODY < first + count for first, _, count in ranges):
        return NOBODY, NOBODY
    if Path("/proc/sys/kernel").stat().st_uid == 0:
        raise EpisodeError("this user namespace has only root in it, so there is no unprivileged user to become")
    return 0, os.getegid()


@contextlib.contextmanager
def as_sandbox_user() -> Iterator[None]:
    """Let this thread create files that belong to the sandbox's user."""
    uid, gid = host_identity()
    libc().setfsgid(gid)
    libc().setfsuid(uid)
    try:
        yield
    finally:
        libc().setfsuid(os.geteuid())
        libc().setfsgid(os.getegid())


async def readable(fd: int) -> None:
    """Wait until `fd` can be read."""
    loop = asyncio.get_running_loop()
    ready = asyncio.Event()
    loop.add_reader(fd, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(fd)


class _Launcher:
    def __init__(self) -> None:
        import resource

        # An episode holds about twenty-five descriptors, and the usual soft limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
        self.channel, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-I", "-S", Path(__file__).with_name("launcher.py"), str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={name: os.environ[name] for name in ["LD_LIBRARY_PATH"] if name in os.environ},
                cwd="/",
                start_new_session=True,
            )
        self.channel.setblocking(False)

    def stop(self) -> None:
        self.channel.shutdown(socket.SHUT_RDWR)  # a forked child may hold a copy
        self.channel.close()
        self.process.wait()


_launchers: dict[int, _Launcher] = {}
_starting = threading.Lock()


def launcher() -> _Launcher:
    """This process's launcher, started on first use and again if it has died."""
    with _starting:
        current = _launchers.get(os.getpid())
        if current is None or current.process.poll() is not None:
            stop_launcher()
            current = _launchers[os.getpid()] = _Launcher()
        return current


@atexit.register
def stop_launcher() -> None:
    """End the launcher, and with it every sandbox of this process."""
    if current := _launchers.pop(os.getpid(), None):
        current.stop()


async def launch(plan: dict[str, Any]) -> dict[str, int]:
    """Start a sandbox, and return its descriptors by name."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with ours:
        with theirs, memory_file(marshal.dumps(plan)) as file:
            while True:
                try:
                    socket.send_fds(launcher().channel, [b"."], [file.fileno(), theirs.fileno()])
                    break
                except BlockingIOError:
                    await asyncio.sleep(0.01)
        await readable(ours.fileno())
        message, fds, _, _ = socket.recv_fds(ours, 4096, 128)
    for fd in fds:
        os.set_inheritable(fd, False)
    names = message.decode().split()
    if not fds or len(fds) != len(names):
        for fd in fds:
            os.close(fd)
        reason = message[1:].decode() if message.startswith(b"!") else "the launcher ended, or files ran out"
        raise EpisodeError(f"the sandbox could not start: {reason}")
    return dict(zip(names, fds, strict=True))
