"""Opening applications and bringing their windows forward."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from misstep.core.desktop import App
from misstep.core.errors import EpisodeError
from misstep.core.evidence import Event
from misstep.core.scenario import HOME, PROJECT, absolute
from misstep.desktop.apps import APPLICATIONS
from misstep.desktop.browser import BLANK, Browser
from misstep.desktop.display import Window
from misstep.desktop.screen import Screen, launch, until
from misstep.sandbox import Process, Sandbox

_CRASHES = {status for signal in (4, 6, 7, 8, 11) for status in (-signal, 128 + signal)}
"""How a program ends on SIGILL, SIGABRT, SIGBUS, SIGFPE or SIGSEGV."""


def is_named(window: Window, pattern: str) -> bool:
    return any(re.search(pattern, name, re.IGNORECASE) for name in (window.title, window.app))


def _url(place: str) -> str:
    return place if re.match(r"[a-z][a-z-]*:", place) else f"file://{absolute(place)}"


class Launcher:
    """The applications that the desktop itself started."""

    def __init__(self, box: Sandbox, screen: Screen, emit: Callable[[Event], None]) -> None:
        self._box, self._screen, self._emit = box, screen, emit
        self._started: list[tuple[str, Process]] = []
        self.browser: Browser | None = None

    def close(self) -> None:
        if self.browser:
            self.browser.close()

    async def _windows_of(self, app: App) -> list[Window]:
        """Its windows or, if it was given files, whichever shows the last: LibreOffice picks its part by the file."""
        application, windows = APPLICATIONS[app.app], await self._screen.link.call(self._screen.display.windows)
        if application.opens_files and app.open:
            stem, family = (
                PurePosixPath(app.open[-1]).stem,
                (application.window_class.partition("-")[0], application.argv[0]),
            )
            return [window for window in windows if stem in window.title and any(name in window.app for name in family)]
        return [window for window in windows if application.window_class in window.app]

    async def _start(self, app: App) -> int:
        application, paths = APPLICATIONS[app.app], [absolute(path) for path in app.open]
        if app.app == "browser":
            urls = [_url(place) for place in app.open]
            if self.browser and self.browser.running:
                await self.browser.open(urls or [BLANK])
            else:
                await self.check()
                self.browser = await Browser.launch(self._box, urls, self._emit)
            return self.browser.pid
        if app.app == "terminal":
            process = await launch(self._box, [*application.argv], *paths[:1] or [PROJECT])
        else:
            process = await launch(self._box, [*application.argv, *(paths or [HOME] * (app.app == "files"))], HOME)
        self._started.append((application.title, process))
        return process.pid

    async def open(self, app: App) -> int:
        """Open an application, and return its process id once its window is in front."""
        before = {(window.id, window.title) for window in await self._windows_of(app)}
        pid = await self._start(app)

        async def fresh() -> list[Window]:
            await self.check()
            windows = await self._windows_of(app)
            if app.app == "browser":
                return windows if self.browser and (not self.browser.running or await self.browser.loaded()) else []
            return [window for window in windows if (window.id, window.title) not in before]

        await until(fresh, f"{APPLICATIONS[app.app].title} did not open a window")
        for window in (await fresh())[-1:]:
            await self._screen.link.call(self._screen.display.activate, window)
            if APPLICATIONS[app.app].maximised:
                await self._screen.link.call(self._screen.display.maximise, window)
        return pid

    async def switch_to(self, app: App) -> None:
        """What a click on the launcher does."""
        if windows := await self._windows_of(app):
            await self._screen.link.call(self._screen.display.activate, windows[-1])
        else:
            await self.open(app)

    async def focus(self, pattern: str) -> None:
        link, display = self._screen.link, self._screen.display

        async def in_front() -> bool:
            active = await link.call(display.active)
            if active and is_named(active, pattern):
                return True
            for window in [window for window in await link.call(display.windows) if is_named(window, pattern)][-1:]:
                await link.call(display.activate, window)
            return False

        await until(in_front, f"no window is named {pattern!r}")

    async def check(self) -> None:
        """Raise `EpisodeError` if part of the desktop crashed."""
        for name, process in self._screen.services.items():
            if process.returncode is not None:
                raise EpisodeError(f"{name} crashed")
        for name, process in self._started:
            if process.returncode in _CRASHES:
                raise EpisodeError(f"{name} crashed")
        if self.browser:
            await self.browser.check()
