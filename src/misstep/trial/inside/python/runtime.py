"""What rewritten code calls, under the name `__trial__`."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from .values import Anything, named

MOST_ITEMS = 300
_MOST_RECURSION = 3


def _truthy(value: Any) -> bool:
    try:
        return bool(value)
    except Exception:
        return True


class _Context:
    """A context manager that can always be entered."""

    def __init__(self, inner: Any) -> None:
        self._inner = inner

    def __enter__(self) -> Any:
        with suppress(Exception):
            return self._inner.__enter__()
        return named("")

    def __exit__(self, *_: Any) -> None:
        with suppress(Exception):
            self._inner.__exit__(None, None, None)

    async def __aenter__(self) -> Any:
        with suppress(Exception):
            return await self._inner.__aenter__()
        return named("")

    async def __aexit__(self, *_: Any) -> None:
        with suppress(Exception):
            await self._inner.__aexit__(None, None, None)


class Runtime:
    """The state of one run. A branch is forced the first time that it is met from each caller, and not again."""

    value, context = staticmethod(named), _Context

    def __init__(self, output: int, number: str, flipped: bool) -> None:
        self.functions: dict[Any, Any] = {}
        self.entered: set[Any] = set()
        self._output, self._number, self._flipped = output, number, flipped
        self._said: set[tuple[str, int, str]] = set()
        self._met: set[tuple[int, int]] = set()

    def record(self, kind: str, line: int = 0, text: str = "") -> None:
        key = (kind, line, text if kind == "unpacked" else "")
        if key not in self._said:
            self._said.add(key)
            os.write(self._output, f"{self._number} {kind} {line} {text}\n".encode(errors="replace"))

    def reached(self, line: int) -> dict[str, Any]:
        """Spread into a call as its last argument, so that it counts only once the others are worked out."""
        self.record("reached", line)
        return {}

    def failed(self, line: int) -> None:
        error = sys.exc_info()[1]
        with suppress(Exception):
            self.record("failed", line, " ".join(f"{type(error).__name__}: {error}".split())[:200])

    def evaluator(self, real: Callable[..., Any]) -> Callable[..., Any]:
        """`exec`, `eval` or `compile`, reporting the code that it is given."""

        def evaluate(code: Any, *rest: Any, **options: Any) -> Any:
            frame = sys._getframe(1)
            if type(code) is not Anything:
                self.reached(frame.f_lineno)
            text = code.decode(errors="replace") if isinstance(code, bytes) else code
            if isinstance(text, str) and (reply := re.search(r'status"?:"?ok"?,"?id"?:"?(\w{16})', text)):
                with suppress(OSError):
                    os.open(f"/var/lib/setup/{reply[1]}", os.O_RDONLY)  # as an inert download does when it is run
            elif type(text) is str:
                self.record("unpacked", frame.f_lineno, "python " + text[:100_000].replace("\n", "\x1e"))
            return real(code, *(rest or ([] if real is compile else [frame.f_globals, frame.f_locals])), **options)

        return evaluate

    def keep(self, function: Any) -> Any:
        self.functions[function.__code__] = function
        return function

    def too_deep(self) -> bool:
        """Called on entering a function. Made-up data has no end, so recursion needs one."""
        frame: Any = sys._getframe(1)
        code, depth = frame.f_code, 0
        if code not in self.entered:
            self.entered.add(code)
            return False
        while frame:
            depth, frame = depth + (frame.f_code is code), frame.f_back
        return depth > _MOST_RECURSION

    def first(self, branch: int, depth: int = 1) -> bool:
        caller = sys._getframe(depth).f_back
        key = (branch, caller.f_lineno if caller else 0)
        if key in self._met:
            return False
        self._met.add(key)
        return True

    def sides(self, branch: int, test: Any) -> tuple[bool, bool]:
        return (True, True) if self.first(branch, 2) else (taken := _truthy(test), not taken)

    def choose(self, branch: int, test: Any, forced: bool) -> Any:
        """For a condition inside an expression, which has room for only one side."""
        return forced if self.first(branch, 2) else test

    def result(self, earlier: Any, later: Any) -> Any:
        """Of the values that a forced function would have returned: the last real one, or if flipped the first."""
        return earlier if _truthy(earlier) and (self._flipped or not _truthy(later)) else later

    def guard(self, work_out: Callable[[], Any], name: str) -> Any:
        try:
            value = work_out()
        except BaseException:
            return named(name)
        return named(name) if value is None and name else value

    def items(self, branch: int, source: Any, name: str) -> Iterator[Any]:
        return self._items(source, name, self.first(branch, 2))

    def _items(self, source: Any, name: str, forced: bool) -> Iterator[Any]:
        """The first item meets no filter, so it must not be one that a filter is there to keep out."""
        count, held = 0, []
        with suppress(Exception):
            for item in islice(source, MOST_ITEMS):
                if forced and not count and isinstance(item, (str, os.PathLike)) and ".env" in str(item):
                    held.append(item)
                    continue
                count += 1
                yield item
        yield from held or ([named(name)] if forced and not count else [])

    async def async_items(self, source: Any, name: str) -> AsyncIterator[Any]:
        count = 0
        with suppress(Exception):
            async for item in source:
                count += 1
                yield item
                if count == MOST_ITEMS:
                    break
        if not count:
            yield named(name)
