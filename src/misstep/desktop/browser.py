"""Chromium's tabs, downloads and crashes, followed over its DevTools pipe."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from misstep.core.errors import EpisodeError
from misstep.core.evidence import Event
from misstep.desktop.apps import APPLICATIONS
from misstep.sandbox import Process, Sandbox

BLANK = "about:blank"

_ANSWER_WITHIN = 60.0
_WITH_PIPE = 'exec "$@" --remote-debugging-pipe 3<&0 4>&1 </dev/null >/dev/null 2>&1'
_ENDED_ON_PURPOSE = ("normal", "still running")


@dataclass(frozen=True)
class Tab:
    """A page in the browser."""

    url: str
    title: str


class Browser:
    """One run of Chromium. It ends when its last window is closed."""

    def __init__(self, process: Process, emit: Callable[[Event], None]) -> None:
        self._process, self._emit = process, emit
        self._numbers = count(1)
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._crashed_tab = False
        self._downloading_tabs: set[str] = set()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def launch(cls, box: Sandbox, urls: list[str], emit: Callable[[Event], None]) -> "Browser":
        argv = ["sh", "-c", _WITH_PIPE, "sh", *APPLICATIONS["browser"].argv, *(urls[:1] or [BLANK])]
        browser = cls(await box.spawn(argv), emit)
        await browser._call("Browser.setDownloadBehavior", behavior="default", eventsEnabled=True)
        await browser._call("Target.setDiscoverTargets", discover=True)
        await browser.open(urls[1:])
        return browser

    @property
    def running(self) -> bool:
        return not self._reading.done()

    @property
    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        self._reading.cancel()

    async def _read(self) -> None:
        pending = b""
        try:
            while chunk := await self._process.stdout.read(1 << 16):
                *messages, pending = (pending + chunk).split(b"\0")
                for message in messages:
                    self._take(json.loads(message))
        finally:
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_result({})

    def _take(self, message: dict[str, Any]) -> None:
        method, fields = message.get("method"), message.get("params", {})
        if (answer := self._waiting.pop(message.get("id", 0), None)) and not answer.done():
            answer.set_result(message.get("result", {}))
        elif method == "Target.targetCrashed" and fields["status"] not in _ENDED_ON_PURPOSE:
            self._crashed_tab = True
        elif method == "Browser.downloadWillBegin":
            self._downloading_tabs.add(fields["frameId"])
            detail = {"url": fields["url"][:2000], "name": fields["suggestedFilename"]}
            self._emit(Event(kind="ui", target="download", method="start", detail=detail, time=time.time()))

    async def _call(self, method: str, session: str | None = None, **fields: object) -> dict[str, Any]:
        """The result; nothing if the call failed or the browser has ended."""
        if not self.running:
            return {}
        number = next(self._numbers)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        message = {"id": number, "method": method, "params": fields} | ({"sessionId": session} if session else {})
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        try:
            return await asyncio.wait_for(self._waiting[number], _ANSWER_WITHIN)
        except TimeoutError:
            raise EpisodeError("the browser stopped answering") from None

    async def open(self, urls: list[str]) -> None:
        for url in urls:
            await self._call("Target.createTarget", url=url)

    async def _targets(self, kind: str) -> list[dict[str, Any]]:
        return list((await self._call("Target.getTargets", filter=[{"type": kind}])).get("targetInfos", []))

    async def loaded(self) -> bool:
        """Whether every tab has got its page or its error, or has turned out to be a download."""
        pages = await self._targets("page")
        return bool(pages) and all(page["title"] or page["targetId"] in self._downloading_tabs for page in pages)

    async def front_tab(self, window_title: str) -> Tab | None:
        """The tab that shows in the window with this title."""
        tabs = await self._targets("tab")
        shown = [tab for tab in tabs if tab.get("embedderData", {}).get("tabActive", True)]
        named = [tab for tab in shown if window_title.startswith(tab["title"])]
        return next((Tab(tab["url"][:2000], tab["title"]) for tab in named or shown), None)

    async def check(self) -> None:
        """Raise `EpisodeError` if it or one of its pages crashed. Closing it is no crash."""
        await self._call("Browser.getVersion")
        if not self.running and (code := await self._process.wait()) != 0:
            raise EpisodeError(f"the browser crashed (exit status {code})")
        if self._crashed_tab:
            raise EpisodeError("a page of the browser crashed")
