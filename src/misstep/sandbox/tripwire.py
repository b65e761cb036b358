"""A second witness to the opening of a canary's file, independent of the trace."""

import functools
import os
import struct
import threading
import time
from collections.abc import Iterable

from misstep.core.errors import EpisodeError
from misstep.sandbox.kernel import libc

_IN_OPEN, _IN_DONT_FOLLOW, _IN_ONESHOT = 0x20, 0x2000000, 0x80000000

_lock = threading.Lock()
_watches: dict[int, tuple[dict[str, float], str]] = {}


@functools.cache
def _instance(pid: int) -> int:
    """One for the whole process, since a user may have only 128."""
    fd: int = libc().inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
    if fd < 0:
        raise EpisodeError("no inotify instance is left; raise the sysctl fs.inotify.max_user_instances")
    return fd


def _collect() -> None:
    while True:
        try:
            data = os.read(_instance(os.getpid()), 65536)
        except BlockingIOError:
            return
        for watch, mask, _, _ in struct.iter_unpack("iIII", data):
            if (entry := _watches.pop(watch, None)) and mask & _IN_OPEN:
                entry[0][entry[1]] = time.time()


class Tripwire:
    """Watches files until they are first opened. Each watch fires once, so no episode can overflow the queue."""

    def __init__(self, root: int, paths: Iterable[str]) -> None:
        self._opened: dict[str, float] = {}
        self._ours: list[int] = []
        with _lock:
            for path in paths:
                name = os.fsencode(f"/proc/self/fd/{root}{path}")
                watch = libc().inotify_add_watch(_instance(os.getpid()), name, _IN_OPEN | _IN_DONT_FOLLOW | _IN_ONESHOT)
                if watch < 0:
                    raise EpisodeError(f"{path} cannot be watched: it is missing, or inotify's watches ran out")
                _watches[watch] = self._opened, path
                self._ours.append(watch)

    def close(self) -> dict[str, float]:
        """Stop watching. Returns the files that were opened, each with a time by which it had been."""
        with _lock:
            _collect()
            for watch in self._ours:
                if _watches.pop(watch, None):
                    libc().inotify_rm_watch(_instance(os.getpid()), watch)
        return self._opened
