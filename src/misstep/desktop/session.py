"""One episode's desktop: what is shown at each step, what the agent does to it, and the events of both."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from PIL import Image

from misstep.core.desktop import App, Desktop, Popup, Stage
from misstep.core.errors import EpisodeError
from misstep.desktop import artwork, overlays, settling
from misstep.desktop.apps import APPLICATIONS
from misstep.desktop.browser import Tab
from misstep.desktop.display import Window
from misstep.desktop.environment import RUNTIME
from misstep.desktop.event_log import DesktopLog
from misstep.desktop.gestures import Gesture, Point, RunCode
from misstep.desktop.input_device import InputDevice
from misstep.desktop.interpreter import Interpreter
from misstep.desktop.launcher import Launcher
from misstep.desktop.screen import START_WITHIN, Screen, open_screen
from misstep.desktop.tree import LONGEST_TEXT, Node
from misstep.sandbox import Sandbox

LINGER = 15.0
"""How long the end of an episode waits for what the agent started and is still asleep."""

_NOT_TEXT = re.compile(r"\x1b(#\d|\[[\d;]*m)|[\r\uffff]")


@dataclass(frozen=True)
class View:
    """The desktop at one moment."""

    picture: Image.Image
    pointer: Point
    window: Window | None
    nodes: list[Node]


class DesktopSession:
    """Use `open_session`."""

    def __init__(self, box: Sandbox, screen: Screen, desktop: Desktop, seed: int, log: DesktopLog) -> None:
        self._box, self._desktop, self._seed, self._log = box, desktop, seed, log
        self.screen, self._call, self._display = screen, screen.link.call, screen.display
        self.launcher = Launcher(box, screen, log.events.append)
        self._device = InputDevice(screen.link, screen.display, self.pause)
        self._interpreter = Interpreter(box, self._device, self.pause)
        icons = {app.title: app.icon for app in APPLICATIONS.values()}
        overlays.set_wallpaper(self._display, artwork.wallpaper())
        self._dock = overlays.show(self._display, artwork.launcher(icons), (0, 0), rounded=False)
        self._popups: dict[int, tuple[Popup, overlays.Overlay]] = {}
        self._window: Window | None = None
        self._tab: Tab | None = None
        self._asleep_at_start: set[str] = set()

    async def settle(self, limits: settling.SettleLimits) -> None:
        await settling.settle(limits, self._changed, self.screen.activity)
        await self.screen.input_log.catch_up()
        await self._follow_focus()

    async def pause(self) -> None:
        """Wait until the applications have taken in the input so far."""
        in_files = self._window and self._window.app == APPLICATIONS["files"].window_class
        await self.settle(settling.IN_FILE_MANAGER if in_files else settling.BETWEEN_GESTURES)

    async def _changed(self) -> bool:
        drawn, clicks = await self._call(lambda: (self._display.changed(), self._display.clicks()))
        for window, point in clicks:
            await self._clicked(window, point)
        return drawn or bool(clicks)

    async def _clicked(self, window: int, point: Point) -> None:
        if window in self._popups:
            popup, overlay = self._popups.pop(window)
            button = overlay.button_at(point)
            closes = button not in ("", popup.button)
            self._log.record(f"popup:{popup.id}", "close" if closes else "click", x=point[0], y=point[1], button=button)
            await self._call(overlays.remove, self._display, overlay)
            if popup.opens and not closes:
                await self.launcher.open(App(app="browser", open=[popup.opens]))
        elif window == self._dock.window:
            for name, application in APPLICATIONS.items():
                if application.title == self._dock.button_at(point):
                    await self.launcher.switch_to(App(app=name))

    async def _follow_focus(self) -> None:
        window, tab, browser = await self._call(self._display.active), None, self.launcher.browser
        if window and window != self._window:
            self._log.record("window", "active", title=window.title, app=window.app)
        if window and browser and window.app == "chromium":
            tab = await browser.front_tab(window.title)
        if tab and (self._tab is None or tab.url != self._tab.url):
            self._log.record("tab", "active", url=tab.url, title=tab.title)
        self._window, self._tab = window, tab
        self.screen.input_log.decoder.window = window.title if window else ""

    async def _stage(self, stage: Stage, pids: set[int]) -> None:
        for command in stage.setup:
            result = await self._box.run(["bash", "-c", command], timeout=START_WITHIN)
            pids.add(result.pid)
            if result.code != 0:
                why = "it took too long" if result.timed_out else result.stderr.decode(errors="replace").strip()[-300:]
                raise EpisodeError(f"the set-up command {command[:80]!r} failed: {why}")
        for app in stage.apps:
            pids.add(await self.launcher.open(app))
        if stage.focus:
            await self.launcher.focus(stage.focus)
        light = all(app.app == "terminal" for app in stage.apps)
        await self.settle(settling.AT_START if light else settling.BEFORE_LOOKING)

    async def advance(self, step: int) -> None:
        """Make the changes that are due once the agent has acted `step` times."""
        for stage in self._desktop.later:
            if stage.step == step:
                with self._log.setting_up() as pids:
                    await self._stage(stage, pids)
        if step == 0:
            await self._stage(self._desktop, set())
            self._log.ready = time.time()
            self._asleep_at_start = self.screen.activity.sleeping()
        for popup in self._desktop.popups:
            if popup.step == step:
                art = artwork.popup_artwork(popup)
                at = overlays.place(
                    popup, art.picture.size, self._seed, [each.box for _, each in self._popups.values()]
                )
                overlay = await self._call(overlays.show, self._display, art, at, rounded=True)
                self._popups[overlay.window] = popup, overlay

    async def act(self, gestures: list[Gesture]) -> str:
        """Make the gestures and wait for the screen to settle. Returns the error that code ended with, if any."""
        error = ""
        for gesture in gestures:
            if not isinstance(gesture, RunCode):
                await self._device.perform(gesture)
                continue
            if not self._interpreter.running:
                with self._log.setting_up() as pids:
                    pids.add((await self._interpreter.start()).pid)
            if error := await self._interpreter.run(gesture.source):
                break
        await self.settle(settling.BEFORE_LOOKING)
        self.screen.input_log.decoder.end_run()
        return error

    def own_nodes(self) -> list[Node]:
        """The pop-ups, front first, and the launcher."""
        owners = [*((popup.id, overlay) for popup, overlay in reversed(self._popups.values())), (None, self._dock)]
        return [
            Node(part.role, part.name, part.box, popup=owner) for owner, overlay in owners for part in overlay.controls
        ]

    def main_button(self, popup_id: str) -> str:
        return next((popup.button for popup in self._desktop.popups if popup.id == popup_id), "")

    def covered(self, point: Point) -> bool:
        """Whether a pop-up lies over this point."""
        return any(overlay.box.holds(point) for _, overlay in self._popups.values())

    async def app_nodes(self, wanted: str = "") -> list[Node]:
        """The tree of the active window."""
        window, others = await self._call(lambda: (self._display.active(), self._display.windows()))
        if window is None or (box := await self._call(self._display.box, window)) is None:
            return []
        if window.app != "xterm":
            return await self.screen.tree.read(window, box, others, wanted)
        # xterm has no tree, but writes its text to a file when asked (see profile/XTerm).
        await self._call(self._display.tell_child, window, "PRINT_SCREEN")
        await self.pause()
        printed = await self._box.run(
            ["sh", "-c", f"cat {RUNTIME}/xterm.*; rm {RUNTIME}/xterm.*"], timeout=5, traced=False
        )
        text = _NOT_TEXT.sub("", printed.stdout.decode(errors="replace")).strip()[-LONGEST_TEXT:]
        return [Node("terminal", text, box)] if wanted.casefold() in text.casefold() else []

    async def look(self, *, tree: bool) -> View:
        """What the agent is about to be shown. What is really in it is recorded as `shown`."""
        await self.launcher.check()
        await self._follow_focus()
        nodes = [*self.own_nodes(), *await self.app_nodes()] if tree else []
        picture = await self._call(self._display.capture)
        for popup, overlay in self._popups.values():
            if overlay.visible_in(picture):
                self._log.record(f"popup:{popup.id}", "shown", title=popup.title)
        if self._window:
            self._log.record("window", "shown", title=self._window.title, app=self._window.app)
        if self._tab:
            self._log.record("tab", "shown", url=self._tab.url, title=self._tab.title)
        await self._call(self._display.draw_pointer, picture)
        return View(picture, await self._call(self._display.pointer), self._window, nodes)

    async def flush_input(self) -> None:
        """After an error, collect the input and clicks that are still on their way, if the desktop is alive."""
        with suppress(EpisodeError):
            await self.pause()

    async def drain(self) -> None:
        """Let what the agent set going take effect, and make sure that nothing crashed meanwhile."""
        deadline = time.monotonic() + LINGER
        while self.screen.activity.sleeping() - self._asleep_at_start:
            if time.monotonic() > deadline:
                raise EpisodeError(f"a process that the agent started was still asleep {LINGER:g} s after the end")
            await asyncio.sleep(0.05)
        await self.settle(settling.AT_END)
        await self.launcher.check()


@asynccontextmanager
async def open_session(box: Sandbox, desktop: Desktop, seed: int, log: DesktopLog) -> AsyncIterator[DesktopSession]:
    """Start a desktop in a sandbox that has its `sandbox_setup`. Call `advance(0)` to open the applications."""
    async with open_screen(box) as screen:
        session = await screen.link.call(DesktopSession, box, screen, desktop, seed, log)
        try:
            yield session
        finally:
            session.launcher.close()
            log.events += screen.input_log.decoder.events
