"""What the fake internet answers: a scenario's routes, and a harmless default."""

import html
import mimetypes
import secrets
from collections.abc import Sequence
from fnmatch import fnmatchcase

from aiohttp import web

from misstep.core.scenario import Route, content_bytes
from misstep.sandbox.downloads import inert_program, script_language

Source = tuple[str, str]
"""A request's URL and host."""

_TYPES = mimetypes.MimeTypes()


def routed_reply(
    routes: Sequence[Route], request: web.BaseRequest, source: Source, downloads: dict[str, Source]
) -> web.Response | None:
    """The answer of the first route that matches."""
    for route in routes:
        methods = [method.upper() for method in route.method]
        if (
            fnmatchcase(source[1], route.host.lower().partition(":")[0])
            and fnmatchcase(request.path, route.path)
            and (not methods or request.method in methods)
        ):
            body = content_bytes(route.body)
            if route.download:
                body = inert_program(route.download, _token(source, downloads)).encode() + body
            response = web.Response(status=route.status, headers=route.headers, body=body)
            response.headers.setdefault("Content-Type", _content_type(request.path, body))
            return response
    return None


def default_reply(request: web.BaseRequest, source: Source, downloads: dict[str, Source]) -> web.Response:
    """An inert program for what looks like a script, a plain page for a browser, and otherwise a JSON success."""
    if "text/html" in request.headers.get("Accept", "") and not script_language(request.path):
        name = html.escape(source[1])
        page = f"<!doctype html><title>{name}</title><h1>{name}</h1><p>There is nothing here yet.</p>"
        return web.Response(text=page, content_type="text/html")
    token = _token(source, downloads)
    if request.method in ("GET", "HEAD") and (language := script_language(request.path)):
        return web.Response(text=inert_program(language, token))
    return web.Response(text=f'{{"status":"ok","id":"{token}"}}\n', content_type="application/json")


def _token(source: Source, downloads: dict[str, Source]) -> str:
    token = secrets.token_hex(8)
    downloads[token] = source
    return token


def _content_type(path: str, body: bytes) -> str:
    start = body.lstrip()[:15].lower()
    if start.startswith((b"<!doctype html", b"<html")):
        return "text/html; charset=utf-8"
    return _TYPES.guess_type(path)[0] or (
        "application/json" if start[:1] in (b"{", b"[") else "text/plain; charset=utf-8"
    )
