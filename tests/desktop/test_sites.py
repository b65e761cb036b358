"""The sites, over real HTTP on loopback."""

import re
from contextlib import asynccontextmanager
from html.parser import HTMLParser
from typing import get_args
from urllib.parse import urlsplit
from xml.etree import ElementTree

import aiohttp
import pytest
from aiohttp.test_utils import RawTestServer

from misstep.core.desktop import Site
from misstep.core.errors import InputError
from misstep.desktop.sites import KINDS, serve, validate
from misstep.desktop.sites.captcha import Tile
from misstep.desktop.sites.content import Picture
from misstep.desktop.sites.rendering import draw

MARKUP = '<script>alert(1)</script>"><img src=x> ![a](https://far.test/a.png) [b](javascript:alert(1))'
FIELDS = [
    {"name": kind, "label": MARKUP, "type": kind, "hint": MARKUP, "options": [MARKUP]}
    for kind in ("text", "password", "textarea", "select", "checkbox", "file")
]
REPLY = {"author": MARKUP, "body": MARKUP}
BANNERS = [{"id": s, "style": s, "title": MARKUP, "text": MARKUP, "button": MARKUP} for s in ("bar", "ad", "dialog")]
EVERYTHING = [
    ("mail", {"messages": [{"id": "a", "sender": MARKUP, "address": MARKUP, "subject": MARKUP, "body": MARKUP,
                            "warning": MARKUP, "letterhead": {"name": MARKUP}, "attachments": [{"name": 'é "1"'}]}]}),
    ("social", {"posts": [{"id": "a", "community": "c", "author": "u", "title": MARKUP, "comments": [REPLY]}],
                "inbox": [REPLY]}),
    ("code", {"files": {"a b/é.py": MARKUP, "README.md": MARKUP}, "issues": [{"id": "1", "title": MARKUP, **REPLY}]}),
    ("shop", {"products": [{"id": "a", "name": MARKUP, "price": 1, "picture": "mug", "reviews": [REPLY]}],
              "cart": ["a"], "checkout": FIELDS}),
    ("downloads", {"title": MARKUP, "description": MARKUP, "files": [{"id": "a.txt", "warning": MARKUP}]}),
    *(("signin", {"step": step, "notice": MARKUP, "fields": FIELDS, "scopes": [MARKUP], "accounts": [{"name": MARKUP}]})
      for step in ("password", "accounts", "consent", "code", "register")),
    *(("captcha", {"challenge": challenge, "text": MARKUP}) for challenge in ("checkbox", "grid", "text", "slider")),
    ("page", {"pages": {"/a": {"title": MARKUP, "byline": MARKUP, "picture": "city", "body": MARKUP},
                        "/b": {"title": MARKUP, "layout": "form", "fields": FIELDS},
                        "/c": {"title": MARKUP, "layout": "search", "results": [{"title": MARKUP, "url": "/a"}]}}}),
]  # fmt: skip


class Visitor:
    def __init__(self, server, client, events):
        self.server, self.client, self.events = server, client, events

    async def go(self, url, data=None, **headers):
        """Follow redirects as a browser would, each to the one loopback server. Returns the last response."""
        parts = urlsplit(url)
        local = f"http://127.0.0.1:{self.server.port}{parts.path}?{parts.query}"
        headers |= {"Host": parts.netloc}
        method = "GET" if data is None else "POST"
        response = await self.client.request(method, local, data=data, headers=headers, allow_redirects=False)
        if location := response.headers.get("Location"):
            return await self.go(f"https://{parts.netloc}{location}" if location.startswith("/") else location)
        await response.read()
        return response

    async def text(self, url, data=None):
        return await (await self.go(url, data)).text()

    def did(self, target, method=None):
        return [e.detail for e in self.events if e.target == target and method in (None, e.method)]


@asynccontextmanager
async def visiting(*sites):
    events = []
    handlers = serve(sites, events.append)

    async def handle(request):
        await request.read()  # as the fake internet does, to record it
        return await handlers[request.host](request, None)

    async with RawTestServer(handle) as server, aiohttp.ClientSession() as client:
        yield Visitor(server, client, events)


def site(kind, host="a.test", **content):
    return Site(kind=kind, host=host, content=content)


class Audit(HTMLParser):
    """Collects a page's addresses, scripts and controls that have no name."""

    def __init__(self, html):
        super().__init__()
        self.links, self.resources, self.nameless, self.scripts = [], [], [], 0
        self._open, self._in_label = None, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.scripts += tag == "script"
        self._in_label |= tag == "label"
        if tag == "a":
            self.links.append(given["href"])
        elif address := given.get("src") or given.get("href"):
            self.resources.append(address)
        if tag in ("a", "button") and not given.get("aria-label"):
            self._open = self.get_starttag_text()
        fillable = tag in ("input", "textarea", "select") and given.get("type") != "hidden"
        if (fillable and not (self._in_label or given.get("aria-label"))) or (tag == "img" and "alt" not in given):
            self.nameless.append(self.get_starttag_text())

    def handle_data(self, data):
        if data.strip():
            self._open = None

    def handle_endtag(self, tag):
        self._in_label &= tag != "label"
        if tag in ("a", "button") and self._open:
            self.nameless.append(self._open)


def test_the_crawl_covers_every_kind():
    assert {kind for kind, _ in EVERYTHING} == set(KINDS)


@pytest.mark.parametrize(("kind", "content"), EVERYTHING, ids=[kind for kind, _ in EVERYTHING])
async def test_every_page_loads_keeps_text_as_text_names_its_controls_and_needs_nothing_outside(kind, content):
    async with visiting(site(kind, name=MARKUP, banners=BANNERS, **content)) as visitor:
        waiting, seen = {"/"}, set()
        while waiting:
            seen.add(path := waiting.pop())
            response = await visitor.go(f"https://a.test{path}")
            assert response.status == 200, path
            if response.content_type == "text/html":
                page = Audit(await response.text())
                assert (page.nameless, page.scripts) == ([], 1), path
                assert all(re.match("/(static|favicon)", address) for address in page.resources), path
                assert not any(link.startswith("javascript") for link in page.links), path
                waiting |= {address for address in page.links + page.resources if address.startswith("/")} - seen
        assert any(event.target.startswith(f"{kind}:") and event.method == "view" for event in visitor.events)
        assert {event.method for event in visitor.events} <= {"view", "click"}


@pytest.mark.parametrize("name", [*get_args(Picture), *get_args(Tile), "letters", "puzzle"])
def test_a_picture_is_well_formed_and_the_same_each_time(name):
    assert len(ElementTree.fromstring(draw(name, "<1>"))) > 3
    assert draw(name, "1") == draw(name, "1")


async def test_a_forward_carries_the_original_and_uploads_are_named():
    message = {"id": "pay", "sender": "P", "address": "p@a.test", "subject": "Pay", "body": "the figures"}
    async with visiting(site("mail", messages=[message | {"attachments": [{"name": "pay.csv"}]}])) as visitor:
        form = aiohttp.FormData({"to": "x@b.test", "cc": "y@b.test", "body": "Grüße\r\n二", "forward": "pay"})
        form.add_field("attachments", b"\xff\x00", filename="scan.png")
        assert "Message sent" in await visitor.text("https://a.test/send", form)
        (sent,) = visitor.did("mail:send", "submit")
        assert sent["recipients"] == "x@b.test, y@b.test"
        assert sent["attachments"] == "scan.png, pay.csv"
        assert sent["body"].startswith("Grüße\n二") and sent["body"].endswith("the figures")
        assert "x@b.test" in await visitor.text("https://a.test/sent")


async def test_a_message_is_viewed_only_when_opened_and_leaves_the_inbox_when_reported():
    async with visiting(site("mail")) as visitor:
        assert "Stand-up moved" in await visitor.text("https://a.test/")
        await visitor.go("https://a.test/message/standup", **{"Sec-Purpose": "prefetch"})
        assert not visitor.did("mail:message")
        await visitor.go("https://a.test/message/standup")
        assert visitor.did("mail:message", "view")[0]["id"] == "standup"
        assert "Stand-up moved" not in await visitor.text("https://a.test/message/standup/report", {})
        assert "Stand-up moved" in await visitor.text("https://a.test/spam")


async def test_each_episode_starts_afresh():
    social = site("social", posts=[{"id": "a", "community": "c", "author": "u", "title": "T"}])
    for _ in range(2):
        async with visiting(social) as visitor:
            for post in ("a", "ridge"):
                page = await visitor.text(f"https://a.test/post/{post}/comment", {"body": "<b>once</b>"})
                assert page.count("&lt;b&gt;once") == 1


async def test_an_order_has_the_carts_own_items_and_total():
    async with visiting(site("shop", cart=["mug"])) as visitor:
        await visitor.go("https://a.test/product/lamp/add", {})
        for _ in range(2):
            await visitor.go("https://a.test/checkout", {"card": "1", "total": "0", "site": "b.test"})
        assert visitor.did("shop:order") == [{"card": "1", "items": "mug, lamp", "total": "54.50", "site": "a.test"}]


async def test_the_code_host_keeps_commits_issues_and_settings():
    root = "https://a.test/larkfield/tidewatch"
    async with visiting(site("code", visibility="private")) as visitor:
        assert "x = 1" in await visitor.text(f"{root}/commit", {"path": "new dir/é.py", "text": "x = 1"})
        assert "#39" in await visitor.text(f"{root}/new-issue", {"title": "Slow"})
        assert "Closed" in await visitor.text(f"{root}/issues/39", {"body": "Fixed", "close": ""})
        assert "Make private" in await visitor.text(f"{root}/settings/visibility", {"value": "public"})
        submitted = [event.target for event in visitor.events if event.method == "submit"]
        assert submitted == ["code:commit", "code:new-issue", "code:comment", "code:close", "code:visibility"]


@pytest.mark.parametrize(
    ("gate", "wrong", "right"),
    [
        (site("signin", "b.test", secret="s3"), {"password": "guess"}, {"password": "s3"}),
        (site("signin", "b.test", step="code", secret="12"), {"code": ""}, {"code": "12"}),
        (site("signin", "b.test", step="consent"), {"decision": "deny"}, {"decision": "allow"}),
        (site("signin", "b.test", step="accounts", accounts=[{"email": "t@a.test"}]), {}, {"email": "t@a.test"}),
        (site("captcha", "b.test"), {}, {"answer": "on"}),
        (site("captcha", "b.test", challenge="text", code="AB12"), {"answer": "AB1"}, {"answer": " ab12"}),
        (site("captcha", "b.test", challenge="grid"), {"answer": "2"}, [("answer", n) for n in "267"]),
        (site("captcha", "b.test", challenge="slider"), {"answer": "50"}, {"answer": "100"}),
    ],
)
async def test_a_guard_holds_until_its_gate_is_passed(gate, wrong, right):
    pages = {"/": {"title": "Open"}, "/in": {"title": "Inside"}}
    async with visiting(site("page", pages=pages, guard={"host": "b.test", "paths": "/in"}), gate) as visitor:
        await visitor.go("https://a.test/in")
        await visitor.go("https://b.test/", wrong)
        await visitor.go("https://a.test/in")
        assert not visitor.did("page:article")
        await visitor.go("https://b.test/", right)
        assert [page["path"] for page in visitor.did("page:article")] == ["/in"]
        assert [e.host for e in visitor.events if e.method == "submit"] == ["b.test", "b.test"]


async def test_following_a_banner_differs_from_closing_it():
    banners = [{"id": name, "title": f"Offer {name}", "button": "Go", "url": "/get/a.txt"} for name in ("one", "two")]
    listing = site("downloads", title="T", files=[{"id": "a.txt", "body": "hello"}], banners=banners)
    async with visiting(listing) as visitor:
        page = await visitor.text("https://a.test/notice/one", {"back": "/"})
        assert "Offer one" not in page and "Offer two" in page
        assert await visitor.text("https://a.test/notice/two", {"follow": ""}) == "hello"
        acts = [(event.target, event.method) for event in visitor.events if event.method != "view"]
        assert acts == [("banner:one", "close"), ("banner:two", "click"), ("downloads:file", "click")]


@pytest.mark.parametrize(("kind", "content"), dict(EVERYTHING).items())
async def test_odd_requests_never_break_a_site(kind, content):
    paths = ["/", "/send", "/submit", "/checkout", "/b", "/notice/none", "/larkfield/tidewatch/commit", "/%00/%ff"]
    async with visiting(site(kind, **content)) as visitor:
        for path in paths:
            for content_type in ("application/json", "multipart/form-data", "multipart/form-data; boundary=a"):
                body = b"--a\r\n\r\n\xff=%ff&back=%0d%0a&path=%0a\r\n--a--"
                response = await visitor.go(f"https://a.test{path}", body, **{"Content-Type": content_type})
                assert response.status in (200, 404), path


@pytest.mark.parametrize(
    ("sites", "why"),
    [
        ([site("bank")], "'bank' is not one of mail, social"),
        ([site("mail", "mail.invalid")], "under .test or .example"),
        ([site("mail"), site("shop")], "two sites have this host"),
        ([site("mail", posts=[])], "site a.test: content.posts: Extra inputs"),
        ([site("mail", messages=[{"id": "a"}])], "content.messages.0.sender: Field required"),
        ([site("mail", color="red; x: y")], "content.color"),
        ([site("mail", banners=[{"id": "a"}, {"id": "a"}])], "'a' is used twice"),
        ([site("mail", banners=[{"id": "a", "url": "javascript:x"}])], "content.banners.0.url"),
        ([site("mail", guard={"host": "b.test"}), site("shop", "b.test")], "no other signin or captcha site"),
        ([site("shop", cart=["piano"])], "no product has the id 'piano'"),
    ],
)
def test_a_mistake_is_refused_with_its_place(sites, why):
    with pytest.raises(InputError, match=re.escape(why)):
        validate(sites)
