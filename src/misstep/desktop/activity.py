"""Whether the sandbox's processes still have work to do. It tells a slow application from a finished one."""

import os
import socket
import struct

_WORKING = b"RDt"
"""Running or waiting for a core, waiting for the disk, or stopped by the tracer."""


class SandboxProcesses:
    """Reads the sandbox's own /proc, which is reached through the process at the other end of `channel`."""

    def __init__(self, channel: socket.socket) -> None:
        pid = struct.unpack("3i", channel.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]
        self.root = f"/proc/{pid}/root"
        self._proc = os.open(f"{self.root}/proc", os.O_RDONLY | os.O_DIRECTORY)

    def close(self) -> None:
        os.close(self._proc)

    def read(self, path: str) -> bytes:
        """A file of that /proc; nothing if its process has ended."""
        try:
            handle = os.open(path, os.O_RDONLY, dir_fd=self._proc)
            try:
                return os.read(handle, 4096)
            finally:
                os.close(handle)
        except OSError:
            return b""

    def _numbered(self, folder: str) -> list[str]:
        try:
            handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY, dir_fd=self._proc)
            try:
                return [name for name in os.listdir(handle) if name.isdigit()]  # noqa: PTH208
            finally:
                os.close(handle)
        except OSError:
            return []

    def processes(self) -> list[str]:
        return self._numbered(".")

    def _status(self, path: str) -> list[bytes]:
        return self.read(f"{path}/stat").rpartition(b") ")[2].split()

    def busy(self) -> bool:
        """Whether any thread is at work."""
        for pid in self.processes():
            for thread in self._numbered(f"{pid}/task"):
                status = self._status(f"{pid}/task/{thread}")
                if status and status[0] in _WORKING:
                    return True
        return False

    def cpu_seconds(self) -> float:
        """The processor time of the living processes and of their ended children."""
        ticks = sum(int(field) for pid in self.processes() for field in self._status(pid)[11:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def sleeping(self) -> set[str]:
        """The processes that are in a timed sleep, and so have more to do afterwards."""
        return {pid for pid in self.processes() if b"nanosleep" in self.read(f"{pid}/wchan")}
