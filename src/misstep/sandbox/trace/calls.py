"""Reading strace's lines as system calls."""

import codecs
import re
from typing import NamedTuple

TRACED_CALLS = (
    "execve execveat clone fork vfork chdir fchdir open openat creat truncate mkdir mkdirat mknod mknodat unlink "
    "unlinkat rmdir rename renameat renameat2 link linkat symlink symlinkat chmod fchmod fchmodat socket connect"
)
THREAD_START_CALLS = ("set_robust_list", "sigaltstack")
"""strace stops a new thread at every call until it has made one that is traced, which can slow it fifty times.
Every thread makes one of these as it starts."""

_STRING = r'"([^"\\]*(?:\\.[^"\\]*)*)"'
_OPERAND = re.compile(rf"{_STRING}|(\w+)<([^>]*)>")
_RESULT = re.compile(
    r"\) += (\?|-?\d+)(?:<([^>]*)>)?(?:\(deleted\))?(?: (E[A-Z0-9_]+) \([^\"<>]*\))?( <unavailable>)?$"
)
_UNFINISHED = " <unfinished ...>"


class Operand(NamedTuple):
    """A string (`fd` is empty) or a descriptor with its path."""

    text: str
    fd: str


class Call(NamedTuple):
    """One system call. `result` is None where its process ended first."""

    time: float
    name: str
    arguments: str
    result: int | None
    path: str | None
    """What the returned descriptor refers to."""
    error: str | None

    def operands(self) -> list[Operand]:
        return [Operand(unescape(text or path), fd) for text, fd, path in _OPERAND.findall(self.arguments)]

    def flags(self) -> str:
        """The arguments without strings and paths, which a process chooses freely."""
        return _OPERAND.sub("", self.arguments)


def unescape(text: str) -> str:
    """Undo strace's quoting. Bytes that are not UTF-8 stay escaped, so that the text can be stored."""
    if "\\" not in text:
        return text
    return codecs.escape_decode(text.encode("latin-1"))[0].decode(errors="backslashreplace")


def parse_call(time: str, text: str) -> Call:
    """Read `name(arguments) = result`, or as much of it as there is."""
    name, _, rest = text.partition("(")
    # A string or path is closed by `"` or `>`, which the pattern cannot pass, so only the true result matches.
    found = _RESULT.search(rest)
    if found is None:
        return Call(float(time), name, rest.removesuffix(_UNFINISHED), None, None, None)
    result, path, error, _ = found.groups()
    number = None if result == "?" else int(result)
    return Call(float(time), name, rest[: found.start()], number, path and unescape(path), error)


class CallJoiner:
    """Joins the halves of calls that strace split because another thread came between them."""

    def __init__(self) -> None:
        self._open: dict[int, tuple[str, str]] = {}

    def add(self, thread: int, time: str, text: str) -> tuple[str, str] | None:
        """The time and text of a whole call, once there is one."""
        if text.endswith(_UNFINISHED):
            self._open[thread] = time, text.removesuffix(_UNFINISHED)
        elif text.startswith("<... "):
            if started := self._open.pop(thread, None):
                return started[0], started[1] + text.partition(" resumed>")[2]
        elif text.endswith(" ...>"):  # `<pid changed to N ...>`: a thread's execve goes on as its process
            head, _, tail = text.rpartition(" <pid changed to ")
            self._open[int(tail.split()[0])] = time, head
        elif text.startswith("+++ superseded"):
            if started := self._open.pop(int(text.split()[-2]), None):
                self._open[thread] = started
        else:
            return time, text
        return None

    def unfinished(self) -> list[tuple[int, str, str]]:
        """The calls that never returned."""
        return [(thread, time, text) for thread, (time, text) in self._open.items()]
