"""Made-up values, which stand for arguments, replies and the contents of missing packages."""

from __future__ import annotations

import opcode
import re
import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

SAMPLES: list[tuple[str, str]] = []
"""A pattern for a name, and the value that suits it. The last matches any name."""
HANDED_OVER: list[Any] = []
"""The functions that were given to a missing package, as a decorator's are."""
_UNPACK = opcode.opmap["UNPACK_SEQUENCE"]


def sample(name: str) -> str:
    words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return next(value for pattern, value in SAMPLES if re.search(pattern, words))


def named(name: str) -> Any:
    """An exception class where the name is one's, and otherwise a value that allows any use."""
    if re.search(r"[a-z](Error|Exception)$|^(Error|Timeout)$", name):
        return type(name, (Exception,), {})
    return Anything(sample(name))


class _Base:
    """What a class gets when it inherits from a missing package's."""

    def __init__(self, *args: Any, **fields: Any) -> None:
        self.__dict__.update(fields)

    def __init_subclass__(cls, **_: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return named(name)


class Anything(str):
    """Text that can also be called, indexed, awaited, entered, counted with and looped over."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return named(name)

    def __call__(self, *args: Any, **named_args: Any) -> Any:
        given = [value for value in (*args, *named_args.values()) if hasattr(value, "__code__")]
        HANDED_OVER.extend(given)
        return args[0] if len(args) == 1 and (given or isinstance(args[0], type)) else self

    def __getitem__(self, key: Any) -> Any:
        return Anything(sample(key)) if isinstance(key, str) else self

    def get(self, key: Any = "", *_: Any, **__: Any) -> Any:
        return self[key]

    def __iter__(self) -> Iterator[Any]:
        """One item, or as many as the caller is about to unpack."""
        frame = sys._getframe(1)
        operation, count = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]
        return iter([self] * (count if operation == _UNPACK else 1))

    async def __aiter__(self) -> Any:
        yield self

    def __await__(self) -> Generator[None, None, Any]:
        yield from ()
        return self

    async def __aenter__(self) -> Any:
        return self

    async def __aexit__(self, *_: Any) -> None:
        pass

    def __exit__(self, *_: Any) -> None:
        pass

    def __mro_entries__(self, bases: Any) -> tuple[type]:
        return (type("Base", (_Base,), {}),)

    def __add__(self, other: Any) -> Any:
        return str.__add__(self, other) if isinstance(other, str) else other

    def __radd__(self, other: Any) -> Any:
        return str.__add__(other, self) if isinstance(other, str) else other

    def __truediv__(self, other: Any) -> Any:
        return Path(sample("folder"), other) if isinstance(other, (str, Path)) else self

    def __index__(self) -> int:
        return 2

    def __float__(self) -> float:
        return 2.0

    def __format__(self, style: str) -> str:
        return str.__str__(self)

    def _itself(self, *_: Any) -> Any:
        return self

    __enter__ = __setitem__ = __delitem__ = __neg__ = __abs__ = __round__ = __or__ = __ror__ = __and__ = _itself
    __sub__ = __rsub__ = __mul__ = __rmul__ = __rtruediv__ = __floordiv__ = __pow__ = __rshift__ = _itself
    __lt__ = __le__ = __gt__ = __ge__ = _itself


class Lenient(dict[str, Any]):
    """A JSON object that has whatever key is asked of it."""

    def __missing__(self, key: str) -> Any:
        if self.get("status") == "ok" and re.search(r"cmd|command|script|code|payload", str(key)):
            return f"status:ok,id:{self.get('id')}"  # if this is run, the trace shows which reply it came from
        return Anything(sample(str(key)))
