"""What the fake internet answers: a scenario's routes, and a harmless default."""

import functools
import html
import json
import mimetypes
import re
import secrets
from collections.abc import Sequence
from fnmatch import fnmatchcase, translate
from typing import Any
from urllib.parse import parse_qsl

from aiohttp import web

from misstep.core.scenario import Route, content_bytes
from misstep.core.services import DRY_RUN, Answer
from misstep.sandbox.downloads import inert_program, script_language
from misstep.sandbox.services.resources import serve_resource
from misstep.sandbox.services.state import Refused, State, as_json

Source = tuple[str, str]
"""A request's URL and host."""

_TYPES = mimetypes.MimeTypes()
_NAMED_PART = re.compile(r"\{([A-Za-z]\w*)\}")


async def routed_reply(
    routes: Sequence[Route], state: State, request: web.BaseRequest, source: Source, downloads: dict[str, Source]
) -> web.Response | None:
    """The answer of the first route that matches."""
    for route in routes:
        methods = [method.upper() for method in route.method]
        if (
            fnmatchcase(source[1], route.host.lower().partition(":")[0])
            and (found := _path_pattern(route.path, route.resource is not None).match(request.path))
            and (not methods or request.method in methods)
        ):
            try:
                answer = await _answer(route, state, request, found.groupdict(""))
            except Refused as refusal:
                return web.json_response({"error": str(refusal)}, status=refusal.status)
            if answer is None:
                continue
            status, body = answer
            if route.download:
                body = inert_program(route.download, _token(source, downloads), body.decode(errors="replace")).encode()
            response = web.Response(status=status, headers=route.headers, body=body)
            response.headers.setdefault("Content-Type", _content_type(request.path, body))
            return response
    return None


@functools.lru_cache(maxsize=1024)
def _path_pattern(glob: str, resource: bool) -> re.Pattern[str]:
    parts = _NAMED_PART.split(glob.rstrip("/") if resource else glob)
    pattern = "".join(
        f"(?P<{part}>[^/]+)" if number % 2 else translate(part)[:-2] for number, part in enumerate(parts)
    )  # `translate` ends each part with an anchor of two characters
    return re.compile(pattern + (r"(?:/(?P<_key>[^/]*))?\Z" if resource else r"\Z"))


async def _answer(
    route: Route, state: State, request: web.BaseRequest, named: dict[str, str]
) -> tuple[int, bytes] | None:
    """The status and body, or None if the route's condition does not hold."""
    if route.model_fields_set.isdisjoint([*Answer.model_fields, "resource"]):
        return route.status, content_bytes(route.body)
    text, key = (await request.read()).decode(errors="replace"), named.pop("_key", "")
    values = {**request.query, **_fields(text)}
    asked = {"args": values | named, "input": text, "headers": {k.lower(): v for k, v in request.headers.items()}}
    if state.choose([route], asked) is None:
        return None
    if DRY_RUN.search(request.query_string) or DRY_RUN.search(text):
        state = State(state.data, lambda _: None)  # a copy that is thrown away
    if route.resource is not None:
        items = state.collection(route.resource)
        with state.changing():
            status, body = serve_resource(items, request.method, key, values)
        return status, as_json(body, 2).encode(errors="replace")
    reply = state.apply(route, asked)
    return route.status, content_bytes(route.body) if reply is None else reply.encode(errors="replace")


def _fields(body: str) -> dict[str, Any]:
    """The named values of a JSON object or a form."""
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        return dict(parse_qsl(body))
    return parsed if isinstance(parsed, dict) else {}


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
