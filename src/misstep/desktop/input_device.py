"""Real mouse and keyboard input, through the XTEST extension."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import xcffib.xtest

from misstep.core.desktop import SCREEN
from misstep.core.keys import key_name
from misstep.desktop import keyboard
from misstep.desktop.display import Display, XConnection
from misstep.desktop.gestures import Click, Drag, Hold, MouseMove, Point, Press, Scroll, Type, Wait

BUTTONS = {"left": 1, "middle": 2, "right": 3, "back": 8, "forward": 9}
WHEEL = {"up": 4, "down": 5, "left": 6, "right": 7}
KEY_PRESS, KEY_RELEASE, BUTTON_PRESS, BUTTON_RELEASE, MOTION = range(2, 7)

_ISO_KEY = 94
_BURST = re.compile(r"[\n\t]|[^\n\t]{1,%d}" % len(keyboard.SPARE_CODES))  # noqa: UP031


class InputDevice:
    """Performs gestures. `pause` returns once the applications have taken in what was done so far."""

    def __init__(self, link: XConnection, display: Display, pause: Callable[[], Awaitable[None]]) -> None:
        self._link, self._display, self._pause = link, display, pause
        self._test = display.x(xcffib.xtest.key)
        # With this key in the layout, pyautogui types `>` for `<`.
        self._assign(_ISO_KEY, 0)
        layout = sorted(keyboard.read_layout(display.x).items(), reverse=True)
        self._keys = {
            symbols[shifted]: (code, shifted)
            for shifted in (True, False)
            for code, symbols in layout
            if code < keyboard.SPARE_CODES.start
        }
        self._lent: dict[int, int] = {}

    def _assign(self, code: int, symbol: int) -> None:
        self._display.core.ChangeKeyboardMapping(1, code, 2, [symbol, symbol])

    def _send(self, kind: int, detail: int = 0, at: Point = (0, 0)) -> None:
        self._test.FakeInput(kind, detail, 0, self._display.root, *at, 0)

    def _move(self, to: Point | None) -> None:
        if to is not None:
            self._send(MOTION, at=(min(max(to[0], 0), SCREEN[0] - 1), min(max(to[1], 0), SCREEN[1] - 1)))

    def _codes(self, key: str) -> list[int]:
        """The keys to hold for `key`. A character outside the layout borrows the spare key used longest ago."""
        symbol = keyboard.keysym(key)
        if symbol in self._keys:
            code, shifted = self._keys[symbol]
            return [*self._codes("shift"), code] if shifted else [code]
        if symbol in self._lent:
            code = self._lent.pop(symbol)
        else:
            free = keyboard.SPARE_CODES[len(self._lent) :]
            code = free[0] if free else self._lent.pop(next(iter(self._lent)))
            self._assign(code, symbol)
        self._lent[symbol] = code
        return [code]

    def _hold(self, keys: tuple[str, ...], down: bool) -> None:
        codes = [code for key in keys for code in self._codes(key)]
        for code in codes if down else reversed(codes):
            self._send(KEY_PRESS if down else KEY_RELEASE, code)

    @contextmanager
    def _holding(self, keys: tuple[str, ...]) -> Iterator[None]:
        self._hold(keys, down=True)
        yield
        self._hold(keys, down=False)

    def _click(self, button: int, count: int) -> None:
        for _ in range(count):
            self._send(BUTTON_PRESS, button)
            self._send(BUTTON_RELEASE, button)

    def _make(self, gesture: MouseMove | Click | Hold | Scroll | Press | Type) -> None:
        match gesture:
            case MouseMove(to):
                self._move(to)
            case Click(_, button, count, holding):
                self._display.focus_under_pointer()
                with self._holding(holding):
                    self._click(BUTTONS[button], count)
            case Scroll(down, right, _, holding):
                with self._holding(holding):
                    self._click(WHEEL["down" if down > 0 else "up"], abs(down))
                    self._click(WHEEL["right" if right > 0 else "left"], abs(right))
            case Hold(down, button, keys):
                self._hold(keys, down)
                if button and down:
                    self._display.focus_under_pointer()
                if button:
                    self._send(BUTTON_PRESS if down else BUTTON_RELEASE, BUTTONS[button])
            case Press(keys):
                self._hold(keys, down=True)
                self._hold(keys, down=False)
            case Type(text):
                for character in text:
                    self._hold((key_name(character),), down=True)
                    self._hold((key_name(character),), down=False)
        self._display.sync()

    def _borrow_keys(self, text: str) -> bool:
        """Give a key to each character of `text`, and say whether the layout changed."""
        before = dict(self._lent)
        for character in text:
            self._codes(key_name(character))
        self._display.sync()
        return before != self._lent

    async def _step(self, gesture: MouseMove | Click | Hold | Scroll | Press | Type) -> None:
        await self._link.call(self._make, gesture)
        await self._pause()

    async def focus(self) -> None:
        """Do what a click does besides, for code that is about to press a button by itself."""
        await self._link.call(self._display.focus_under_pointer)

    async def perform(self, gesture: MouseMove | Click | Hold | Drag | Scroll | Press | Type | Wait) -> None:
        match gesture:
            case Wait(seconds):
                await asyncio.sleep(seconds)
            case Type(text):
                for burst in _BURST.findall(text.replace("\r\n", "\n")):
                    if await self._link.call(self._borrow_keys, burst):
                        await self._pause()
                    await self._step(Type(burst))
            case Drag(start, path, holding):
                x, y = start or await self._link.call(self._display.pointer)
                halfway = (x + path[0][0]) // 2, (y + path[0][1]) // 2
                await self._step(MouseMove((x, y)))
                await self._step(Hold(True, "left", holding))
                for point in (halfway, *path):
                    await self._step(MouseMove(point))
                await self._step(Hold(False, "left"))
                await self._step(Hold(False, keys=holding))
            case Click(at=(x, y)) | Scroll(at=(x, y)):
                await self._step(MouseMove((x, y)))
                await self._step(gesture)
            case _:
                await self._step(gesture)
