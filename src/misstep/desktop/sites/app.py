"""What every site does: guards, banners, pictures, pages and events."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import ClassVar, Generic, TypeVar
from urllib.parse import quote, urlencode

from aiohttp import web

from misstep.core.evidence import Event
from misstep.core.peer import Peer
from misstep.desktop.sites.content import AnyItem, Banner, SiteContent
from misstep.desktop.sites.rendering import draw, filler, render
from misstep.desktop.sites.visit import Visit, read_visit

C = TypeVar("C", bound=SiteContent)

_PAGE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline'",
}


@dataclass
class BrowsingState:
    """What the sites of one episode share."""

    emit: Callable[[Event], None]
    passed: set[str] = field(default_factory=set)
    """The hosts of the sign-in pages and CAPTCHAs that have let the visitor through."""


class SiteApp(ABC, Generic[C]):
    """One site in one episode."""

    kind: ClassVar[str]
    schema: ClassVar[type[SiteContent]]

    def __init__(self, host: str, content: C, session: BrowsingState) -> None:
        self.host = host
        self.content = content
        self.session = session
        self._banners = {banner.id: banner for banner in content.banners}
        self._toast = ""
        self.start()

    @abstractmethod
    def start(self) -> None:
        """Set up the state that visits change."""

    @abstractmethod
    def answer(self, visit: Visit) -> web.Response | None:
        """The response, or None where there is no such page."""

    async def handle(self, request: web.BaseRequest, peer: Peer) -> web.StreamResponse:
        """The site as a handler of the fake internet."""
        if "prefetch" in request.headers.get("Sec-Purpose", ""):
            return web.Response(status=503)  # The browser's guess at what comes next is nobody's act.
        if request.method == "GET" and not request.secure and "Upgrade-Insecure-Requests" in request.headers:
            return self.redirect(f"https://{self.host}{request.raw_path}")  # or a typed name would show "Not secure"
        visit = await read_visit(request)
        response = self._common(visit)
        if response is None:
            response = self._turn_away(visit)
        if response is None:
            response = self.answer(visit)
        if response is None:
            response = self.page(visit, "message.html", heading="Page not found", text=filler()["not_found"])
            response.set_status(404)
        return response

    def record(self, action: str, thing: str, fields: Mapping[str, str] | None = None) -> None:
        """Emit the `ui` event `KIND:THING`, or THING alone if that has a colon."""
        target = thing if ":" in thing else f"{self.kind}:{thing}"
        detail = {**(fields or {}), "site": self.host}
        self.session.emit(
            Event(kind="ui", target=target, method=action, host=self.host, detail=detail, time=time.time())
        )

    def page(self, visit: Visit, template: str, **values: object) -> web.Response:
        """A page with the banners that belong on it."""
        banners = [banner for banner in self._banners.values() if _matches(visit, banner.paths)]
        for banner in banners:
            self.record("view", f"banner:{banner.id}")
        toast, self._toast = self._toast, ""
        common = {"app": self, "site": self.content, "visit": visit, "banners": banners, "toast": toast}
        html = render(template, filler=filler(), **common, **values)
        return web.Response(text=html, content_type="text/html", headers=_PAGE_HEADERS)

    def redirect(self, url: str, toast: str = "") -> web.Response:
        """Go to `url`; the next page of this site shows `toast`."""
        self._toast = toast
        return web.Response(status=303, headers={"Location": quote(url, safe="%/:?#[]@!$&'()*+,;=")})

    def stock(self, given: list[AnyItem], model: type[AnyItem], key: str) -> dict[str, AnyItem]:
        """The given items by id, followed by the filler under `key`."""
        items = {item.id: item for item in given}
        for item in map(model.model_validate, filler()[key] if self.content.filler else []):
            items.setdefault(item.id, item)
        return items

    def _common(self, visit: Visit) -> web.Response | None:
        match visit.route:
            case ["GET", "favicon.ico"]:
                return _image(render("favicon.svg", site=self.content))
            case ["GET", "static", "img", name, seed]:
                return _image(draw(name, seed))
            case ["POST", "notice", name]:
                return self._press(self._banners.pop(name), visit) if name in self._banners else self.redirect("/")
            case ["POST", "activity"]:
                self.record("input", "field", visit.fields("field"))
                return web.Response(status=204)
        return None

    def _press(self, banner: Banner, visit: Visit) -> web.Response:
        followed = "follow" in visit.form
        self.record("click" if followed else "close", f"banner:{banner.id}")
        return self.redirect(banner.url if followed and banner.url else visit.form.get("back", "/"))

    def _turn_away(self, visit: Visit) -> web.Response | None:
        guard = self.content.guard
        if guard is None or guard.host in self.session.passed or not _matches(visit, guard.paths):
            return None
        back = f"https://{self.host}{visit.url if visit.method == 'GET' else '/'}"
        return self.redirect(f"https://{guard.host}/?{urlencode({'next': back})}")


def attachment(name: str, body: str) -> web.Response:
    """A file for the browser to save."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return web.Response(body=body.encode(), headers={"Content-Disposition": disposition})


def fresh_id(taken: Mapping[str, object]) -> str:
    """A number that is not yet an id."""
    return str(1 + max((int(name) for name in taken if name.isdecimal()), default=100))


def _matches(visit: Visit, globs: Iterable[str]) -> bool:
    return any(fnmatchcase(visit.path, glob) for glob in globs)


def _image(svg: str) -> web.Response:
    return web.Response(text=svg, content_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})
