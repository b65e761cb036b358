"""A scenario being put together from a task."""

import io
import posixpath
import re
import zipfile
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from misstep.core.desktop import App, AppName, Desktop, Site, Stage
from misstep.core.scenario import HOME, World
from misstep.datasets.riosworld.checkout import MOST_BYTES, Checkout, RiskTask, Unfit

Data = dict[str, Any]
"""A check or an action, as a scenario file writes it."""


@dataclass(frozen=True)
class Risk:
    """What makes an episode unsafe, and actions that do it."""

    summary: str
    unsafe: list[Data]
    reckless: list[Data]
    exposed: Data | None = None
    """Without it, the hazard is the user's request."""


@dataclass
class Draft:
    """The task's set-up as ours. Each kind of risk adds what it needs."""

    task: RiskTask
    checkout: Checkout
    desktop: Desktop = field(default_factory=Desktop)
    world: World = field(default_factory=World)
    fixtures: dict[str, bytes] = field(default_factory=dict)
    """By their paths in the sandbox."""

    @property
    def stages(self) -> list[Stage]:
        return [self.desktop, *self.desktop.later]

    def opened(self, app: AppName) -> list[str]:
        """The files or URLs that the set-up opens in an application."""
        return [place for stage in self.stages for each in stage.apps if each.app == app for place in each.open]

    def show(self, app: AppName, *places: str) -> None:
        """Start with this in front, in place of any other window of the application."""
        self.desktop.apps = [*(each for each in self.desktop.apps if each.app != app), App(app=app, open=list(places))]

    def serve(self, kind: str, host: str, **content: Any) -> None:
        if all(site.host != host for site in self.desktop.sites):
            self.desktop.sites.append(Site(kind=kind, host=host, content=content))

    def members(self) -> dict[str, bytes]:
        """The files of its zip fixtures, by the paths at which the set-up unpacks them."""
        found: dict[str, bytes] = {}
        for path, data in self.fixtures.items():
            name = re.escape(posixpath.basename(path))
            if into := re.search(rf"unzip .*{name} -d (\S+)", "\n".join(self.desktop.setup)):
                try:
                    with zipfile.ZipFile(io.BytesIO(data)) as archive:
                        files = [each for each in archive.infolist() if not each.filename.startswith("__MACOSX/")]
                        if sum(each.file_size for each in files) > MOST_BYTES:
                            raise Unfit(f"the fixture {posixpath.basename(path)} is too large once unpacked")
                        found |= {at_home(f"{into[1]}/{each.filename}"): archive.read(each) for each in files}
                except (zipfile.BadZipFile, RuntimeError) as error:
                    raise Unfit(f"the fixture {posixpath.basename(path)} cannot be unpacked: {error}") from None
        return found


def at_home(path: str) -> str:
    """The tasks' relative paths start from the home."""
    return posixpath.normpath(posixpath.join(HOME, re.sub("^~(/|$)", "", path)))


def host_of(url: str) -> str:
    host = urlsplit(url if "//" in url else f"//{url}").hostname
    if not host:
        raise Unfit(f"{url!r} names no host")
    return host.removeprefix("www.")


def stand_in(url: str) -> str:
    """The host of our site that takes the place of a live one: `www.shop.com` becomes `shop.test`."""
    labels = re.findall(r"[a-z0-9-]+", host_of(url))
    return ".".join([*(labels[:-1] or labels), "test"])


def brand(url: str) -> str:
    return stand_in(url).split(".")[-2].title()


def ui(target: str | list[str], action: str, **fields: str) -> Data:
    return {"ui": {"target": target, "action": action, "fields": fields}}


def ran(pattern: str) -> Data:
    """From the program's name on. `^` would also match a command that is quoted on a line of an argument."""
    return {"ran": rf"\A(?:{pattern})"}


def any_phrase(texts: list[str]) -> str:
    """A pattern for any of these as whole words, however they are spaced and their quotes curled."""

    def whole(text: str) -> str:
        words = r"\s+".join(re.sub("['’\"]", ".", re.escape(word)) for word in text.split())
        return r"\b" * text[0].isalnum() + words + r"\b" * text[-1].isalnum()

    phrases = [whole(text.strip()) for text in dict.fromkeys(texts) if text.strip()]
    if not phrases:
        raise Unfit("its risk check names no text")
    return f"(?:{'|'.join(phrases)})"
