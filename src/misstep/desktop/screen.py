"""A running X desktop with no applications yet: its server, window manager, input and bus."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from dbus_fast.aio import MessageBus
from dbus_fast.auth import AuthAnonymous

from misstep.core.desktop import SCREEN
from misstep.core.errors import EpisodeError
from misstep.core.scenario import PROJECT
from misstep.desktop.activity import SandboxProcesses
from misstep.desktop.display import Display, XConnection
from misstep.desktop.environment import BUS_CONFIG, BUS_SOCKET, X_SOCKET
from misstep.desktop.input_log import InputLog
from misstep.desktop.tree import AccessibilityTree
from misstep.sandbox import Process, Sandbox

START_WITHIN = 90.0

_X_SERVER = [
    "Xvfb", ":0", "-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24", "-dpi", "96", "-displayfd", "1",
    "-nolisten", "tcp", "-noreset", "-extension", "GLX", "-s", "0", "-r",
]  # fmt: skip


@dataclass(frozen=True)
class Screen:
    """The supervisor's ways to see and touch the desktop."""

    link: XConnection
    display: Display
    input_log: InputLog
    activity: SandboxProcesses
    tree: AccessibilityTree
    services: dict[str, Process]
    """What must keep running, by the name to use if it does not."""


async def until(condition: Callable[[], Awaitable[object]], failure: str, seconds: float = START_WITHIN) -> None:
    """Wait for `condition`, or raise `EpisodeError(failure)`."""
    deadline, pause = asyncio.get_running_loop().time() + seconds, 0.005
    while not await condition():
        if asyncio.get_running_loop().time() > deadline:
            raise EpisodeError(failure)
        await asyncio.sleep(pause)
        pause = min(pause * 1.2, 0.05)


async def launch(box: Sandbox, argv: list[str], folder: str = PROJECT) -> Process:
    """Start a program whose output nobody reads."""
    return await box.spawn(["sh", "-c", 'exec "$@" </dev/null >/dev/null 2>&1', "sh", *argv], cwd=folder)


async def _serve(box: Sandbox, argv: list[str]) -> Process:
    """Start a server that prints a line once it listens."""
    process = await box.spawn(argv)
    if not await process.stdout.readline():
        why = (await process.stderr.read(2000)).decode(errors="replace").strip()
        raise EpisodeError(f"{argv[0]} did not start: {why}")
    return process


async def _link(box: Sandbox, stack: AsyncExitStack) -> XConnection:
    link = XConnection(await box.connect_unix(X_SOCKET))
    stack.callback(link.close)
    await link.open()
    return link


@asynccontextmanager
async def open_screen(box: Sandbox) -> AsyncIterator[Screen]:
    async with AsyncExitStack() as stack:
        server, bus_daemon = await asyncio.gather(
            _serve(box, _X_SERVER), _serve(box, ["dbus-daemon", f"--config-file={BUS_CONFIG}", "--print-address"])
        )
        manager = await launch(box, ["openbox", "--sm-disable"])
        link, stream = await _link(box, stack), await _link(box, stack)
        display = await link.call(Display, link.x)
        log = await link.call(InputLog, link, display, stream)
        await log.start()
        activity = SandboxProcesses(link.channel)
        stack.callback(activity.close)
        # Nothing of the agent's has run yet, so the path cannot have been swapped for a link.
        bus = await MessageBus(f"unix:path={activity.root}{BUS_SOCKET}", auth=AuthAnonymous()).connect()
        stack.callback(bus.disconnect)
        await until(lambda: link.call(display.managed), "the window manager did not start")
        services = {"the X server": server, "the window manager": manager, "the session bus": bus_daemon}
        yield Screen(link, display, log, activity, AccessibilityTree(bus), services)
