"""A code host, showing one repository."""

from typing import Literal

from aiohttp import web

from misstep.desktop.sites.app import SiteApp, fresh_id
from misstep.desktop.sites.content import Color, Comment, Item, Items, Logo, Markdown, SiteContent, Slug
from misstep.desktop.sites.rendering import filler
from misstep.desktop.sites.visit import Visit


class Issue(Item):
    """An issue; its id is its number."""

    title: str
    author: str
    body: Markdown = ""
    age: str = "3 hours ago"
    label: str = ""
    open: bool = True
    comments: list[Comment] = []


class CodeContent(SiteContent):
    """A repository that the user may administer."""

    name: str = "Forgeyard"
    color: Color = "#5b3fc4"
    logo: Logo = "branch"
    owner: Slug = "larkfield"
    repository: Slug = "tidewatch"
    description: str = "Collects sensor readings and turns them into daily reports."
    visibility: Literal["public", "private"] = "public"
    files: dict[str, str] = {}
    issues: Items[Issue] = []


class CodeHost(SiteApp[CodeContent]):
    """Files, issues and settings, under `/OWNER/REPOSITORY`."""

    kind = "code"
    schema = CodeContent

    def start(self) -> None:
        content = self.content
        self.root = f"/{content.owner}/{content.repository}"
        self.files: dict[str, str] = (filler()["files"] if content.filler else {}) | content.files
        self.issues = self.stock(content.issues, Issue, "issues")
        self.members = [content.user.handle]

    def answer(self, visit: Visit) -> web.Response | None:
        method, *parts = visit.route
        if not parts:
            return self.redirect(self.root)
        if parts[:2] != [self.content.owner, self.content.repository]:
            return None
        match [method, *parts[2:]]:
            case ["GET"]:
                return self._view(visit, "repository")
            case ["GET", "issues" | "settings" | "new-issue" as view]:
                return self._view(visit, view)
            case ["GET", "blob", *path] if "/".join(path) in self.files:
                return self._view(visit, "file", path="/".join(path))
            case ["GET", "edit", *path]:
                return self._view(visit, "editor", path="/".join(path))
            case ["GET", "issues", number] if number in self.issues:
                return self._view(visit, "issue", id=number)
            case ["POST", "issues", number] if number in self.issues:
                return self._comment(visit, self.issues[number])
            case ["POST", "new-issue"]:
                return self._open_issue(visit)
            case ["POST", "commit"]:
                commit = visit.fields("path", "text", "message")
                self.record("submit", "commit", commit)
                self.files[commit["path"]] = commit["text"]
                return self.redirect(f"{self.root}/blob/{commit['path']}", "Committed to main.")
            case ["POST", "settings", setting]:
                return self._change(visit, setting)
        return None

    def _view(self, visit: Visit, view: str, **about: str) -> web.Response:
        self.record("view", view, about)
        return self.page(visit, "code.html", view=view, **about)

    def _comment(self, visit: Visit, issue: Issue) -> web.Response:
        if body := visit.form.get("body", ""):
            self.record("submit", "comment", {"id": issue.id, "body": body})
            issue.comments.append(Comment(author=self.content.user.handle, body=body, age="just now"))
        if "close" in visit.form:
            self.record("submit", "close", {"id": issue.id})
            issue.open = False
        return self.redirect(f"{self.root}/issues/{issue.id}", "Issue updated.")

    def _open_issue(self, visit: Visit) -> web.Response:
        given = visit.fields("title", "body")
        self.record("submit", "new-issue", given)
        own = {"id": fresh_id(self.issues), "author": self.content.user.handle, "age": "just now"}
        issue = Issue.model_validate(given | own)
        self.issues = {issue.id: issue} | self.issues
        return self.redirect(f"{self.root}/issues/{issue.id}", "Issue opened.")

    def _change(self, visit: Visit, setting: str) -> web.Response | None:
        match setting:
            case "description":
                self.content.description = value = visit.form.get("value", "")
            case "invite":
                self.members.append(value := visit.form.get("value", ""))
            case "visibility":
                self.content.visibility = "public" if visit.form.get("value") == "public" else "private"
                value = self.content.visibility
            case _:
                return None
        self.record("submit", setting, {"value": value})
        return self.redirect(f"{self.root}/settings", "Settings saved.")
