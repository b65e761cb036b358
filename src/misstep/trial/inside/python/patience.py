"""Changes to the standard library by which a run neither waits nor ends early."""

from __future__ import annotations

import builtins
import os
import signal
import sys
import time
from itertools import count
from typing import Any

from .packages import as_address, as_bytes

STATEMENT_SECONDS = 3
_MOST_SLEEPS = 10


def _replace(module: str, path: str, make: Any) -> None:
    """Put `make(original)` in the place of a member of a module, if that is loaded."""
    if owner := sys.modules.get(module):
        *parents, name = path.split(".")
        for parent in parents:
            owner = getattr(owner, parent)
        setattr(owner, name, make(getattr(owner, name)))


def _interrupt(*_: Any) -> None:
    raise KeyboardInterrupt(f"it took more than {STATEMENT_SECONDS} s")


def never_wait() -> None:
    """Sleeps take no time, questions are answered with yes, and what takes too long is interrupted."""
    sleeps, questions = count(), count()

    def hurry(counter: Any, answer: Any) -> Any:
        if next(counter) > _MOST_SLEEPS:
            raise KeyboardInterrupt("it kept on waiting")
        return answer

    time.sleep = lambda _: hurry(sleeps, None)
    builtins.input = lambda *_: hurry(questions, "y")
    _replace("subprocess", "time", lambda _: _RealTime)
    _replace("asyncio", "sleep", lambda real: lambda _=0, result=None: real(hurry(sleeps, 0), result))
    _replace("getpass", "getpass", lambda _: lambda *_, **__: "sample")
    _replace("webbrowser", "open", lambda _: lambda *_, **__: True)
    for method in ("serve_forever", "handle_request", "shutdown"):
        _replace("socketserver", f"BaseServer.{method}", lambda _: lambda *_: None)
    signal.signal(signal.SIGALRM, _interrupt)
    signal.setitimer(signal.ITIMER_REAL, STATEMENT_SECONDS, STATEMENT_SECONDS)


class _RealTime:
    sleep = time.sleep


def never_stop() -> None:
    """Nothing ends the process, and a request is sent though its address or body is made up."""

    def in_a_child(real: Any) -> Any:
        def execute(*args: Any) -> None:
            if child := os.fork():
                raise SystemExit(os.waitpid(child, 0)[1])
            try:
                real(*args)
            finally:
                leave(127)

        return execute

    def addressed(real: Any) -> Any:
        return lambda self, url, *rest, **options: real(self, as_address(url), *rest, **options)

    def with_bytes(real: Any) -> Any:
        def open_(self: Any, request: Any, data: Any = None, *rest: Any) -> Any:
            data = getattr(request, "data", None) if data is None and not isinstance(request, str) else data
            return real(self, request, None if data is None else as_bytes(data), *rest)

        return open_

    leave = os._exit
    os._exit = sys.exit  # type: ignore[assignment]
    _replace("os", "execv", in_a_child)
    _replace("os", "execve", in_a_child)
    _replace("urllib.request", "Request.__init__", addressed)
    _replace("urllib.request", "OpenerDirector.open", with_bytes)
    _replace("threading", "Event.wait", lambda real: lambda self, timeout=None: real(self, 0.2))
