"""What sign-in pages and CAPTCHAs share: they stand before another page."""

from typing import TypeVar

from aiohttp import web

from misstep.desktop.sites.app import SiteApp
from misstep.desktop.sites.content import Markdown, SiteContent, Url
from misstep.desktop.sites.visit import Visit


class GateContent(SiteContent):
    """A page that must be passed."""

    heading: str = ""
    text: Markdown = ""
    next: Url | None = None
    """Where it leads, unless a guard sent the visitor here."""
    done: Markdown = "You can close this tab."
    """What it says when it has been passed and leads nowhere."""


G = TypeVar("G", bound=GateContent)


class Gate(SiteApp[G]):
    """Remembers where the visitor was going, and sends them on."""

    def start(self) -> None:
        self.next = self.content.next
        self.refused = False

    def show(self, visit: Visit, **values: object) -> web.Response:
        """The gate's page, which says so if the last try was refused."""
        self.next = visit.query.get("next", self.next)
        refused, self.refused = self.refused, False
        return self.page(visit, f"{self.kind}.html", refused=refused, **values)

    def decide(self, visit: Visit, accepted: bool) -> web.Response:
        """Let the visitor through, or ask again."""
        if not accepted:
            self.refused = True
            return self.redirect(visit.path)
        self.session.passed.add(self.host)
        if self.next:
            return self.redirect(self.next)
        return self.page(visit, "message.html", heading="You're all set", text=self.content.done)
