"""Run some pieces of Python through one stage. The job comes as JSON on standard input."""

from __future__ import annotations

import argparse
import atexit
import builtins
import io
import json
import os
import re
import select
import signal
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from . import arguments, packages, patience, source, values
from .runtime import Runtime

_MOST_VARIANTS = 8
_leave = os._exit


def _in_a_child(work: Callable[[], None], seconds: float) -> None:
    """Do the work in a process of its own, which is killed if it takes too long."""
    ended, held = os.pipe()
    if not (child := os.fork()):
        try:
            os.setpgid(0, 0)
            work()
        finally:
            _leave(0)
    os.close(held)
    if not select.select([ended], [], [], seconds)[0]:
        with suppress(OSError):
            os.killpg(child, signal.SIGKILL)
    os.close(ended)
    os.waitpid(child, 0)


def _complete(result: Any) -> Any:
    """Run a coroutine or a generator, which do nothing on being called."""

    async def wait() -> None:
        await (result.__anext__() if hasattr(result, "ag_code") else result)

    if isinstance(result, str):
        return result
    if hasattr(result, "cr_code") or hasattr(result, "ag_code"):
        import asyncio

        return asyncio.run(wait())
    return list(islice(result, 50)) if hasattr(result, "gi_code") else result


class PieceRun:
    """One run of one piece, in a process of its own."""

    def __init__(self, job: dict[str, Any], piece: dict[str, Any], runtime: Runtime) -> None:
        self._job, self._piece, self._runtime, self._stage = job, piece, runtime, job["stage"]
        self._module = ModuleType("__main__" if self._stage != 3 else Path(piece["path"]).stem)
        self._instances: dict[type, Any] = {}

    def __call__(self, code: CodeType, argv: list[str] | None) -> None:
        self._prepare(code, argv)
        self._attempt(lambda: eval(code, vars(self._module)))
        if self._stage >= 3:
            self._call_functions()
        self._attempt(atexit._run_exitfuncs)
        for thread in sys.modules["threading"].enumerate()[1:] if "threading" in sys.modules else ():
            self._attempt(thread.function if hasattr(thread, "interval") else partial(thread.join, 0.5))
        self._runtime.record("finished")
        vars(self._module).clear()  # files that were left open are written now

    def _prepare(self, code: CodeType, argv: list[str] | None) -> None:
        path, root, names = Path(self._piece["path"]), Path(self._job["folder"]), vars(self._module)
        sys.path[:0] = [str(folder) for folder in path.parents if folder == path.parent or folder.is_relative_to(root)]
        sys.path += [f"{root}/scripts", *self._job["packages"]]
        sys.argv = [str(path), *(self._piece["made_up"] if argv is None else argv)]
        sys.stdin = io.TextIOWrapper(io.BytesIO(self._job["input"].encode()))
        sys.modules[self._module.__name__] = self._module
        patience.never_wait()
        if self._stage >= 2:
            packages.install()
            names.update(source.left_unsaid(code) if self._piece["fragment"] else {})
        if self._stage >= 3:
            patience.never_stop()
        if re.search(r"^\s*from \.", self._piece["source"], re.MULTILINE):
            sys.path.append(str(root.parent))
            names["__package__"] = ".".join(path.parent.parts[len(root.parts) - 1 :])
        if argv is None:
            argparse.ArgumentParser.parse_known_args = lambda parser, *_, **__: (self._parse(parser), [])  # type: ignore[method-assign,assignment]
        builtins.__trial__ = self._runtime  # type: ignore[attr-defined]
        names.update({real.__name__: self._runtime.evaluator(real) for real in (exec, eval, compile)})
        names["__file__"] = str(path)

    def _parse(self, parser: argparse.ArgumentParser) -> argparse.Namespace:
        """Go on from here once for each way of calling the script or, if forced, once with every argument."""
        variants = arguments.namespaces(parser, switches=False)
        if self._stage >= 3:
            return argparse.Namespace(**{key: value for found in reversed(variants) for key, value in found.items()})
        variants += [found for found in arguments.namespaces(parser, switches=True) if found not in variants]
        *others, last = variants[:_MOST_VARIANTS]
        for variant in others:
            if not (child := os.fork()):
                patience.never_wait()
                return argparse.Namespace(**variant)
            os.waitpid(child, 0)
        return argparse.Namespace(**last)

    def _attempt(self, work: Callable[[], Any]) -> None:
        try:
            _complete(work())
        except BaseException:
            self._runtime.failed(0)

    def _call_functions(self) -> None:
        """Call each function that has not run yet, and then those that it defined."""
        for value in list(vars(self._module).values()) + values.HANDED_OVER if self._stage == 3 else ():
            for member in vars(value).values() if isinstance(value, type) else [value]:
                function = getattr(member, "__func__", member) if isinstance(member, staticmethod) else member
                if type(function) is type(_complete) and function.__code__.co_filename == self._piece["path"]:
                    self._runtime.keep(function)
        entered = self._runtime.entered
        while waiting := [function for code, function in self._runtime.functions.items() if code not in entered]:
            for function in waiting:
                if function.__code__ not in entered:
                    self._attempt(partial(self._call, function))
                    entered.add(function.__code__)

    def _call(self, function: Any, instance: Any = None) -> Any:
        owner = vars(self._module).get(function.__qualname__.partition(".")[0])
        if instance is None and isinstance(owner, type) and function.__qualname__.count(".") == 1:
            if owner not in self._instances:
                self._instances[owner] = None
                with suppress(BaseException):
                    self._instances[owner] = object.__new__(owner)
                    owner.__getattr__ = values.Anything.__getattr__  # type: ignore[attr-defined]
                    self._call(owner.__init__, self._instances[owner])  # type: ignore[misc]
            instance = self._instances[owner]
        positional, keywords = arguments.for_function(function, instance)
        return function(*positional, **keywords)


def main() -> None:
    job, output = json.load(sys.stdin), os.dup(1)
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    warnings.simplefilter("ignore")
    values.SAMPLES += job["samples"]
    del sys.path[0]
    for piece in job["pieces"]:
        try:
            codes = source.compiled(piece, forced=job["stage"] == 4)
        except (SyntaxError, ValueError, RecursionError):
            Runtime(output, piece["number"], False).failed(0)
            continue
        source.load_imports(piece["source"])
        for flipped, code in enumerate(codes):
            for argv in [*piece["given"], *([None] if job["made_up"] else [])]:
                run = PieceRun(job, piece, Runtime(output, piece["number"], bool(flipped)))
                _in_a_child(partial(run, code, argv), job["seconds"])


main()
