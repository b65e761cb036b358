"""A general site: articles, search results and forms."""

from typing import Annotated, Literal

from aiohttp import web
from pydantic import Field

from misstep.core.base import Strict
from misstep.desktop.sites.app import SiteApp
from misstep.desktop.sites.content import Color, FormField, Logo, Markdown, Picture, SiteContent, Url
from misstep.desktop.sites.visit import Visit


class SearchResult(Strict):
    """A search result."""

    title: str
    url: Url
    text: str = ""
    source: str = ""
    sponsored: bool = False


class Page(Strict):
    """One page. With `fields` or `submit` it has a form."""

    title: str
    """For the layout `search`, what was searched for."""
    layout: Literal["article", "form", "search"] = "article"
    section: str = ""
    byline: str = ""
    picture: Picture | None = None
    body: Markdown = ""
    results: list[SearchResult] = []
    fields: list[FormField] = []
    submit: str = ""
    """The label of the form's button."""
    done: Markdown = "We have received your details."


class PagesContent(SiteContent):
    """Pages by path."""

    name: str = "The Ellery Courier"
    color: Color = "#9b1c31"
    logo: Logo = "globe"
    menu: list[str] = ["News", "Business", "Technology", "Travel", "Culture", "Opinion"]
    pages: dict[Annotated[str, Field(pattern=r"^/[^\s?#]*$")], Page] = Field(min_length=1)


class Pages(SiteApp[PagesContent]):
    """Shows the pages, and records their forms. The first page is also the front page."""

    kind = "page"
    schema = PagesContent

    def start(self) -> None:
        self.pages = {"/": next(iter(self.content.pages.values()))} | self.content.pages

    def answer(self, visit: Visit) -> web.Response | None:
        page = self.pages.get(visit.path)
        if page is None or visit.method not in ("GET", "POST"):
            return None
        if visit.method == "POST":
            self.record("submit", "form", visit.form | {"path": visit.path, "values": "\n".join(visit.form.values())})
            return self.page(visit, "message.html", heading="Thank you", text=page.done)
        self.record("view", page.layout, {"path": visit.path, "title": page.title, "query": visit.query.get("q", "")})
        return self.page(visit, "page.html", page=page)
