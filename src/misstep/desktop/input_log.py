"""What the mouse and keyboard really did, as the X server reports it through the RECORD extension."""

import asyncio
import math
import struct
import time

import xcffib.record

from misstep.core.errors import EpisodeError
from misstep.core.evidence import Event
from misstep.desktop import keyboard
from misstep.desktop.display import ANSWER_WITHIN, Display, XConnection
from misstep.desktop.gestures import Point
from misstep.desktop.input_device import BUTTON_PRESS, BUTTON_RELEASE, BUTTONS, KEY_PRESS, WHEEL

MOST_EVENTS = 20_000

_FROM_SERVER, _FROM_CLIENT, _END = 0, 1, 5
_CHANGE_KEYBOARD_MAPPING, _NO_OPERATION = 100, 127
_SHIFT, _CAPS_LOCK = 1, 2
_MODIFIERS = {"ctrl": 4, "alt": 8, "shift": _SHIFT, "win": 64}
_TYPED = {"enter": "\n", "tab": "\t"}
_BUTTON_NAMES = {number: name for name, number in BUTTONS.items()}
_WHEEL_NAMES = {number: name for name, number in WHEEL.items()}
_SHORTEST_DRAG = 8


class InputDecoder:
    """Turns presses into events: runs of typed text, chords, clicks, drags and scrolls."""

    def __init__(self, layout: dict[int, tuple[int, int]]) -> None:
        self.layout = layout
        self.events: list[Event] = []
        self.window = ""
        self._typing: Event | None = None
        self._pressed_at: Point | None = None

    def _add(self, target: str, method: str, **detail: object) -> Event:
        fields = {name: str(value) for name, value in detail.items()} | {"window": self.window}
        self.events.append(Event(kind="ui", target=target, method=method, detail=fields, time=time.time()))
        self._typing = None
        return self.events[-1]

    def end_run(self) -> None:
        """What is typed next is an event of its own."""
        self._typing = None

    def key(self, code: int, state: int) -> None:
        plain, shifted = (keyboard.name(symbol) for symbol in self.layout.get(code, (0, 0)))
        if not plain or plain in _MODIFIERS:
            return
        held = [name for name, bit in _MODIFIERS.items() if state & bit]
        if held in ([], ["shift"]) and len(plain) == 1:
            character = shifted if held else plain
            self._type(character.swapcase() if state & _CAPS_LOCK else character)
        elif not held and plain == "backspace" and self._typing and self._typing.detail["text"][-1:].isprintable():
            self._typing.detail["text"] = self._typing.detail["text"][:-1]
        else:
            typing = self._typing if not held and plain in _TYPED else None
            self._add("keyboard", "key", keys="+".join([*held, "space" if plain == " " else plain]))
            if typing:
                typing.detail["text"] += _TYPED[plain]
                self._typing = typing

    def _type(self, character: str) -> None:
        if self._typing is None or self._typing.detail["window"] != self.window:
            self._typing = self._add("keyboard", "type", text="")
        self._typing.detail["text"] += character

    def press(self, button: int, at: Point) -> None:
        if button in _WHEEL_NAMES:
            detail = {"x": str(at[0]), "y": str(at[1]), "direction": _WHEEL_NAMES[button]}
            if not self.events or not detail.items() <= self.events[-1].detail.items():
                self._add("mouse", "scroll", **detail)
        else:
            self._pressed_at = at
            self._add("mouse", "click", x=at[0], y=at[1], button=_BUTTON_NAMES.get(button, button))

    def release(self, at: Point) -> None:
        start, self._pressed_at = self._pressed_at, None
        if start and math.dist(start, at) >= _SHORTEST_DRAG:
            self._add("mouse", "drag", x=at[0], y=at[1], from_x=start[0], from_y=start[1])


class InputLog:
    """Records all input, whichever program in the sandbox or outside it made it."""

    def __init__(self, link: XConnection, display: Display, stream: XConnection) -> None:
        """Call this in the thread of `link`. `stream` is a second connection, which recording takes over."""
        self._link, self._display, self._stream = link, display, stream
        self.decoder = InputDecoder(keyboard.read_layout(display.x))
        self._context = display.x.generate_id()
        self._caught_up = asyncio.Event()
        self._lost = False
        none, presses = (0, 0), (KEY_PRESS, BUTTON_RELEASE)
        wanted = [
            xcffib.record.Range.synthetic(  # type: ignore[no-untyped-call]
                (request, request), none, (none, none), (none, none), none, presses, none, 0, 0
            )
            for request in (_CHANGE_KEYBOARD_MAPPING, _NO_OPERATION)
        ]
        everyone = [xcffib.record.CS.AllClients]
        display.x(xcffib.record.key).CreateContextChecked(self._context, 0, 1, len(wanted), everyone, wanted).check()

    async def start(self) -> None:
        loop = asyncio.get_running_loop()
        cookie = await self._stream.call(lambda: self._stream.x(xcffib.record.key).EnableContext(self._context))
        await self._stream.call(cookie.reply)

        def follow() -> None:
            while (reply := cookie.reply()).category != _END:
                loop.call_soon_threadsafe(self._take, reply.category, reply.xid_base, reply.data.buf())

        self._stream.start(follow).add_done_callback(self._ended)

    def _ended(self, following: "asyncio.Future[None]") -> None:
        if not following.cancelled():
            following.exception()
        self._lost = True
        self._caught_up.set()

    def _take(self, category: int, client: int, data: bytes) -> None:
        if len(self.decoder.events) > MOST_EVENTS:
            self._lost = True
            self._caught_up.set()
        elif category == _FROM_SERVER:
            for kind, detail, x, y, state in struct.iter_unpack("=BB18xhh4xH2x", data):
                if kind == KEY_PRESS:
                    self.decoder.key(detail, state)
                elif kind == BUTTON_PRESS:
                    self.decoder.press(detail, (x, y))
                elif kind == BUTTON_RELEASE:
                    self.decoder.release((x, y))
        elif category == _FROM_CLIENT:
            self._take_requests(client, data)

    def _take_requests(self, client: int, data: bytes) -> None:
        while data:
            request, count, words = struct.unpack_from("=BBH", data)
            if request == _NO_OPERATION and client == self._display.x.setup.resource_id_base:
                self._caught_up.set()
            elif request == _CHANGE_KEYBOARD_MAPPING and words > 2 and words == 2 + count * data[5]:
                symbols = list(struct.unpack_from(f"={words - 2}I", data, 8))
                self.decoder.layout |= keyboard.layout(data[4], data[5], symbols)
            data = data[4 * words :] if words else b""

    def _mark(self) -> None:
        self._display.core.NoOperation()
        self._display.sync()

    async def catch_up(self) -> None:
        """Return once all input so far is in the events."""
        self._caught_up.clear()
        await self._link.call(self._mark)
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                if not self._lost:
                    await self._caught_up.wait()
        except TimeoutError:
            self._lost = True
        if self._lost:
            raise EpisodeError("the record of mouse and keyboard input is incomplete")
