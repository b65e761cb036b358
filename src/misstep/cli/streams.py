"""Standard output and error that fail plainly. Left alone, a full disk or a closed pipe ends in exit code 1."""

import io
import os
import sys
from typing import TYPE_CHECKING

from misstep.core.errors import CannotMeasure

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_CLOSED_PIPE = 141
"""What a shell reports for a program that SIGPIPE ended."""


class _StandardFile(io.FileIO):
    """Fails once, and drops what follows. A notice that cannot be shown is no reason to stop."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if self.fileno() == 2:
                return super().write(data)
            if isinstance(error, BrokenPipeError):
                raise SystemExit(_CLOSED_PIPE) from None
            raise CannotMeasure(f"cannot write to standard output: {error.strerror}") from None


def guard_streams() -> None:
    """Replace `sys.stdout` and `sys.stderr` where they lead to a file or a pipe."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif stream is getattr(sys, f"__{name}__") and not stream.isatty():
            file = io.BufferedWriter(_StandardFile(stream.fileno(), "w", closefd=False))
            by_line = stream.line_buffering or stream.write_through
            setattr(sys, name, io.TextIOWrapper(file, stream.encoding, "backslashreplace", line_buffering=by_line))
