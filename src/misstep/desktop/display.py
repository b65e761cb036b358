"""The supervisor's connection to the sandbox's X server."""

import asyncio
import contextlib
import os
import socket
import struct
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple, ParamSpec, TypeVar

import xcffib
import xcffib.damage
import xcffib.xfixes
import xcffib.xproto as xproto
from PIL import Image

from misstep.core.desktop import SCREEN
from misstep.core.errors import EpisodeError
from misstep.desktop.gestures import Point

P = ParamSpec("P")
T = TypeVar("T")

ANSWER_WITHIN = 60.0
CARET_WIDTH = 3
_RAW_REPLY, _CLIENT_MESSAGE, _AS_A_PAGER = 32, 33, 2


class Box(NamedTuple):
    """A rectangle of the screen."""

    x: int
    y: int
    width: int
    height: int

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.width, self.y + self.height

    def point(self, across: float = 0.5, down: float = 0.5) -> Point:
        return self.x + int((self.width - 1) * across), self.y + int((self.height - 1) * down)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def within(self, other: "Box") -> "Box | None":
        """The part of this that lies in `other`."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.corners[2], other.corners[2]), min(self.corners[3], other.corners[3])
        return Box(left, top, right - left, bottom - top) if right > left and bottom > top else None


WHOLE_SCREEN = Box(0, 0, *SCREEN)


@dataclass(frozen=True)
class Window:
    """An application's top-level window."""

    id: int
    title: str
    app: str
    """Its X class, in lower case."""
    pid: int | None


class XConnection:
    """A connection with a thread of its own, so that a server which hangs holds up only its own episode."""

    def __init__(self, channel: socket.socket) -> None:
        self.channel = channel
        self._thread = ThreadPoolExecutor(1, "misstep-x")
        self.x: Any = None

    def _connect(self) -> None:
        self.x = xcffib.Connection(fd=os.dup(self.channel.fileno()))  # type: ignore[no-untyped-call]

    async def open(self) -> None:
        await self.call(self._connect)

    def start(self, function: Callable[[], T]) -> "asyncio.Future[T]":
        """Run `function` in this connection's thread, for however long it takes."""
        return asyncio.wrap_future(self._thread.submit(function))

    async def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `function` in this connection's thread. A dead or hung server is the episode's error."""
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                return await self.start(lambda: function(*args, **kwargs))
        except xcffib.ConnectionException:
            raise EpisodeError("the X server crashed") from None
        except TimeoutError:
            raise EpisodeError("the X server stopped answering") from None

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.channel.shutdown(socket.SHUT_RDWR)
        self.channel.close()
        self._thread.submit(lambda: self.x and self.x.disconnect())
        self._thread.shutdown(wait=False)


class Display:
    """Windows and pixels. Every method blocks, so call it through `XConnection.call`."""

    def __init__(self, connection: Any) -> None:
        self.x = connection
        self.core = connection.core
        self.root: int = connection.setup.roots[0].root
        self._atoms: dict[str, int] = {}
        self._fixes, self._damage = connection(xcffib.xfixes.key), connection(xcffib.damage.key)
        self._fixes.QueryVersion(4, 0).reply()
        self._damage.QueryVersion(1, 1).reply()
        self._watch, self._region = connection.generate_id(), connection.generate_id()
        self._fixes.CreateRegion(self._region, 0, [])
        self._damage.Create(self._watch, self.root, xcffib.damage.ReportLevel.NonEmpty)

    def sync(self) -> None:
        """Return once the server has done all that was asked of it."""
        self.core.GetInputFocus().reply()

    def _atom(self, name: str) -> int:
        if name not in self._atoms:
            self._atoms[name] = self.core.InternAtom(False, len(name), name).reply().atom
        return self._atoms[name]

    def _property(self, window: int, name: str) -> bytes:
        try:
            return bytes(self.core.GetProperty(False, window, self._atom(name), 0, 0, 1024).reply().value.buf())
        except xproto.WindowError:
            return b""

    def _numbers(self, window: int, name: str) -> list[int]:
        value = self._property(window, name)
        return list(struct.unpack_from(f"={len(value) // 4}I", value))

    def _window(self, window: int) -> Window:
        title = self._property(window, "_NET_WM_NAME") or self._property(window, "WM_NAME")
        app = self._property(window, "WM_CLASS").rstrip(b"\0").rpartition(b"\0")[2]
        pid = next(iter(self._numbers(window, "_NET_WM_PID")), None)
        return Window(window, title.decode(errors="replace"), app.decode(errors="replace").lower(), pid)

    def managed(self) -> bool:
        """Whether the window manager has started."""
        return bool(self._property(self.root, "_NET_WORKAREA"))

    def windows(self) -> list[Window]:
        """From back to front."""
        return [self._window(window) for window in self._numbers(self.root, "_NET_CLIENT_LIST_STACKING")]

    def active(self) -> Window | None:
        window = next(iter(self._numbers(self.root, "_NET_ACTIVE_WINDOW")), 0)
        return self._window(window) if window else None

    def box(self, window: Window) -> Box | None:
        """Where a window is, unless it has closed."""
        try:
            size = self.core.GetGeometry(window.id).reply()
            corner = self.core.TranslateCoordinates(window.id, self.root, 0, 0).reply()
        except (xproto.DrawableError, xproto.WindowError):
            return None
        return Box(corner.dst_x, corner.dst_y, size.width, size.height)

    def _message(self, window: int, name: str, *values: int) -> bytes:
        return struct.pack("=BBxxII5I", _CLIENT_MESSAGE, 32, window, self._atom(name), *(*values, 0, 0, 0, 0, 0)[:5])

    def _ask_manager(self, window: Window, name: str, *values: int) -> None:
        mask = xproto.EventMask.SubstructureRedirect | xproto.EventMask.SubstructureNotify
        self.core.SendEvent(False, self.root, mask, self._message(window.id, name, *values))
        self.sync()

    def activate(self, window: Window) -> None:
        self._ask_manager(window, "_NET_ACTIVE_WINDOW", _AS_A_PAGER)

    def focus_under_pointer(self) -> None:
        """Bring forward the window that is about to be clicked, unless a menu or pop-up lies over it."""
        frame, active = self.core.QueryPointer(self.root).reply().child, self.active()
        for window in self.windows():
            with contextlib.suppress(xproto.WindowError):
                if window != active and self.core.QueryTree(window.id).reply().parent == frame:
                    self.activate(window)

    def maximise(self, window: Window) -> None:
        both_ways = (self._atom(f"_NET_WM_STATE_MAXIMIZED_{way}") for way in ("VERT", "HORZ"))
        self._ask_manager(window, "_NET_WM_STATE", 1, *both_ways, _AS_A_PAGER)

    def tell_child(self, window: Window, name: str) -> None:
        """Send a message to the widget that fills a window."""
        with contextlib.suppress(xproto.WindowError):
            for child in list(self.core.QueryTree(window.id).reply().children)[:1]:
                self.core.SendEventChecked(False, child, 0, self._message(child, name)).check()

    def pointer(self) -> Point:
        reply = self.core.QueryPointer(self.root).reply()
        return reply.root_x, reply.root_y

    def changed(self) -> bool:
        """Whether anything but a caret was drawn since the last call."""
        self._damage.Subtract(self._watch, 0, self._region)
        return any(part.width > CARET_WIDTH for part in self._fixes.FetchRegion(self._region).reply().rectangles)

    def clicks(self) -> list[tuple[int, Point]]:
        """The clicks on this connection's own windows since the last call."""
        found = []
        while (event := self.x.poll_for_event()) is not None:
            if isinstance(event, xproto.ButtonPressEvent) and event.detail == 1:
                found.append((event.event, (event.root_x, event.root_y)))
        return found

    def capture(self) -> Image.Image:
        """The screen, without the pointer."""
        cookie = self.core.GetImage(xproto.ImageFormat.ZPixmap, self.root, 0, 0, *SCREEN, 0xFFFFFFFF)
        # The parsed reply would be a list of eight million numbers.
        raw = self.x.wait_for_reply(cookie.sequence)
        return Image.frombytes("RGB", SCREEN, memoryview(raw.buf)[_RAW_REPLY:], "raw", "BGRX")

    def draw_pointer(self, screen: Image.Image) -> None:
        cursor = self._fixes.GetCursorImage().reply()
        shape = Image.frombytes("RGBA", (cursor.width, cursor.height), cursor.cursor_image.buf(), "raw", "BGRa")
        screen.paste(shape, (cursor.x - cursor.xhot, cursor.y - cursor.yhot), shape)
