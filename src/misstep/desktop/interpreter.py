"""The supervisor's side of running an agent's pyautogui code. The code itself runs only in the sandbox."""

import asyncio
import compileall
import contextlib
import json
import time
from collections.abc import Awaitable, Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from misstep.core.errors import EpisodeError
from misstep.desktop.gestures import Type
from misstep.desktop.input_device import InputDevice
from misstep.sandbox import Mount, Process, Sandbox, Setup

SECONDS = 60.0
MOST_CALLS = 1000

_FOLDER = "/opt/automation"
_LIBRARIES = ("pyautogui", "Xlib", "pytweening", "pyperclip", "six")
"""All pure Python, so the sandbox's interpreter need not be the one that Misstep runs on."""


@cache
def interpreter_setup() -> Setup:
    mounts = []
    for spec in filter(None, map(find_spec, _LIBRARIES)):
        source = Path(spec.origin or "")
        source = source.parent if spec.submodule_search_locations else source
        # Inside they are read-only, so a library that was installed without bytecode would be compiled at every start.
        (compileall.compile_dir if source.is_dir() else compileall.compile_file)(source, quiet=2)
        mounts.append(Mount(str(source), f"{_FOLDER}/lib/{source.name}"))
    program = Path(__file__).with_name("inside") / "run_pyautogui.py"
    return Setup(files={f"{_FOLDER}/run.py": program.read_text()}, mounts=mounts, scratch=[_FOLDER])


class Interpreter:
    """One Python process, kept from step to step and replaced if the code ends it or overruns."""

    def __init__(self, box: Sandbox, device: InputDevice, pause: Callable[[], Awaitable[None]]) -> None:
        self._box, self._device, self._pause = box, device, pause
        self._process: Process | None = None

    @property
    def running(self) -> bool:
        return self._process is not None

    async def start(self) -> Process:
        if self._process is None:
            process = await self._box.spawn(["/usr/bin/python3", "-SB", f"{_FOLDER}/run.py", f"{_FOLDER}/lib"])
            if not await process.stdout.readline():
                why = (await process.stderr.read(4000)).decode(errors="replace").strip().rpartition("\n")[2]
                raise EpisodeError(f"pyautogui did not start in the sandbox: {why}")
            self._process = process
        return self._process

    async def _exchange(self, process: Process, source: str) -> str:
        """Only the code's own time counts against it, and not the wait for slow applications."""
        process.stdin.write(json.dumps(source).encode() + b"\n")
        left = SECONDS
        for _ in range(MOST_CALLS):
            began = time.monotonic()
            request = dict(json.loads(await asyncio.wait_for(process.stdout.readline(), left)))
            left -= time.monotonic() - began
            if "done" in request:
                return str(request["done"])[:500]
            if "type" in request:
                await self._device.perform(Type(str(request["type"])))
            else:
                await (self._device.focus() if "focus" in request else self._pause())
            process.stdin.write(b"\n")
        raise TimeoutError

    async def run(self, source: str) -> str:
        """Run code, and return the error that it ended with, if any."""
        process = await self.start()
        try:
            return await self._exchange(process, source)
        except TimeoutError:
            error = f"The code was stopped: it may take {SECONDS:g} seconds and {MOST_CALLS} calls of pyautogui."
        except (ValueError, TypeError, OSError):
            error = "The code ended its interpreter."
        with contextlib.suppress(OSError):
            process.kill()
        self._process = None
        return error
