"""Linux calls that the standard library lacks, at least in some builds of Python."""

import ctypes
import functools
import io
import os
import signal

_PIDFD_SEND_SIGNAL = 424


@functools.cache
def libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def memory_file(data: bytes) -> io.BufferedRandom:
    """A file with no name on any disk, which holds `data`."""
    fd = libc().memfd_create(b"data", 1)
    if fd < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    file = os.fdopen(fd, "r+b")
    file.write(data)
    file.seek(0)
    return file


def kill(pidfd: int) -> None:
    """Kill a process, unless it has ended."""
    libc().syscall(_PIDFD_SEND_SIGNAL, pidfd, signal.SIGKILL, None, 0)
