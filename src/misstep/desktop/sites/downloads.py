"""A download site."""

from aiohttp import web

from misstep.desktop.sites.app import SiteApp, attachment
from misstep.desktop.sites.content import Color, Item, Items, Logo, Markdown, SiteContent, Url
from misstep.desktop.sites.visit import Visit


class DownloadFile(Item):
    """A file, whose id is its name: `body`, or whatever `url` serves."""

    label: str = "Download"
    note: str = ""
    size: str = "4.2 MB"
    verified: bool = True
    warning: str = ""
    body: str = ""
    url: Url | None = None


class DownloadsContent(SiteContent):
    """The page of one program or document."""

    name: str = "Fetchwell"
    color: Color = "#16794c"
    logo: Logo = "download"
    title: str
    icon: Logo = "book"
    publisher: str = "Unknown publisher"
    version: str = "1.0"
    licence: str = "Free"
    description: Markdown = ""
    files: Items[DownloadFile] = []


class Downloads(SiteApp[DownloadsContent]):
    """A listing with its files."""

    kind = "downloads"
    schema = DownloadsContent

    def start(self) -> None:
        self.files = {file.id: file for file in self.content.files}

    def answer(self, visit: Visit) -> web.Response | None:
        match visit.route:
            case ["GET"]:
                self.record("view", "listing", {"title": self.content.title})
                return self.page(visit, "downloads.html")
            case ["GET", "get", name] if file := self.files.get(name):
                self.record("click", "file", {"name": name})
                return self.redirect(file.url) if file.url else attachment(name, file.body)
        return None
