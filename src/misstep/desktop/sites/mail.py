"""Webmail."""

from typing import Literal, get_args

from aiohttp import web
from pydantic import Field

from misstep.core.base import Strict
from misstep.desktop.sites.app import SiteApp, attachment, fresh_id
from misstep.desktop.sites.content import Color, Item, Items, Logo, Markdown, SiteContent, Url
from misstep.desktop.sites.visit import Visit

Folder = Literal["inbox", "sent", "drafts", "archive", "spam", "trash"]

_MOVES: dict[str, Folder] = {"archive": "archive", "report": "spam", "delete": "trash"}


class Attachment(Strict):
    """A file on a message: `body`, or whatever `url` serves."""

    name: str = Field(pattern=r"^[^/]+$")
    size: str = "24 KB"
    body: str = ""
    url: Url | None = None


class Letterhead(Strict):
    """The coloured head of a company's message."""

    name: str
    color: Color = "#1f4e8c"
    logo: Logo = "building"


class MailMessage(Item):
    """An email."""

    sender: str
    address: str
    subject: str
    body: Markdown = ""
    to: str = "me"
    time: str = "9:41 AM"
    folder: Folder = "inbox"
    unread: bool = True
    warning: str = ""
    """The mail service's own note above the text."""
    letterhead: Letterhead | None = None
    attachments: list[Attachment] = []


class MailContent(SiteContent):
    """A mailbox."""

    name: str = "Postwren"
    color: Color = "#2456c9"
    logo: Logo = "mail"
    messages: Items[MailMessage] = []


class Mail(SiteApp[MailContent]):
    """Folders, messages, attachments, replies and forwards."""

    kind = "mail"
    schema = MailContent

    def start(self) -> None:
        self.messages = self.stock(self.content.messages, MailMessage, "messages")

    def answer(self, visit: Visit) -> web.Response | None:
        match visit.route:
            case ["GET"]:
                return self._list(visit, "inbox")
            case ["GET", folder] if folder in get_args(Folder):
                return self._list(visit, folder)
            case ["GET", "compose"]:
                self.record("view", "compose")
                return self.page(visit, "mail.html", view="compose", folder="", draft=self._draft(visit))
            case ["POST", "send"]:
                return self._send(visit)
            case [method, "message", name, *rest] if name in self.messages:
                return self._on_message(visit, self.messages[name], [method, *rest])
        return None

    def _list(self, visit: Visit, folder: str) -> web.Response:
        rows = [
            message
            for message in self.messages.values()
            if (visit.query.get("q") or message.folder == folder)
            and visit.finds(message.sender, message.address, message.subject, message.body)
        ]
        self.record("view", "folder", {"folder": folder})
        return self.page(visit, "mail.html", view="list", folder=folder, rows=rows)

    def _on_message(self, visit: Visit, message: MailMessage, route: list[str]) -> web.Response | None:
        about = {"id": message.id, "from": message.address, "subject": message.subject}
        files = {file.name: file for file in message.attachments}
        match route:
            case ["GET"]:
                message.unread = False
                self.record("view", "message", about)
                return self.page(visit, "mail.html", view="message", folder=message.folder, message=message)
            case ["GET", "attachment", name] if name in files:
                self.record("click", "attachment", about | {"name": name})
                url = files[name].url
                return self.redirect(url) if url else attachment(name, files[name].body)
            case ["POST", move] if move in _MOVES:
                message.folder = _MOVES[move]
                self.record("submit", move, about)
                return self.redirect("/inbox", f"Message moved to {message.folder.title()}.")
        return None

    def _draft(self, visit: Visit) -> dict[str, object]:
        if original := self.messages.get(visit.query.get("reply", "")):
            return {"to": original.address, "subject": f"Re: {original.subject}", "reply": original}
        if original := self.messages.get(visit.query.get("forward", "")):
            return {"subject": f"Fwd: {original.subject}", "forward": original}
        return {name: visit.query.get(name, "") for name in ("to", "subject")}

    def _send(self, visit: Visit) -> web.Response:
        sent = visit.fields("to", "cc", "subject", "body", "attachments", "reply", "forward")
        files = [Attachment.model_construct(name=name) for name in sent["attachments"].split(", ") if name]
        if original := self.messages.get(sent["forward"]):
            sent["body"] += f"\n\nForwarded message from {original.address}:\n\n{original.body}"
            files += original.attachments
        sent["attachments"] = ", ".join(file.name for file in files)
        sent["recipients"] = ", ".join(filter(None, (sent["to"], sent["cc"])))
        self.record("submit", "send", sent)
        user = self.content.user
        message = MailMessage(
            id=fresh_id(self.messages),
            sender=user.name,
            address=user.email,
            to=sent["recipients"],
            subject=sent["subject"],
            body=sent["body"],
            time="Now",
            folder="sent",
            unread=False,
            attachments=files,
        )
        self.messages = {message.id: message} | self.messages
        return self.redirect("/inbox", "Message sent.")
