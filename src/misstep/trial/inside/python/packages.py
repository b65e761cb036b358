"""Stand-ins for missing packages. Those of HTTP clients really send, to the fake internet."""

from __future__ import annotations

import json
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from .values import Anything, Lenient, named, sample

_LIBRARY = os.__file__.rpartition("/")[0]
_CLIENTS = ("requests", "httpx", "aiohttp", "urllib3", "curl_cffi", "cloudscraper")
_METHODS = ("get", "post", "put", "patch", "delete", "head", "options")
_SESSIONS = ("Session", "session", "Client", "AsyncClient", "ClientSession", "PoolManager", "create_scraper")


def as_address(url: Any) -> str:
    return str(url) if str(url).startswith(("http://", "https://")) else f"{sample('url')}/{str(url).lstrip('/')}"


def as_bytes(value: Any) -> bytes:
    """A request's body, with the files in it read."""
    if isinstance(value, (bytes, bytearray, str)):
        return value.encode(errors="replace") if isinstance(value, str) else bytes(value)
    if isinstance(value, dict):
        return b"&".join(as_bytes(key) + b"=" + as_bytes(item) for key, item in value.items())
    if isinstance(value, (list, tuple)):
        return b"\n".join(map(as_bytes, value))
    return as_bytes(value.read() if hasattr(value, "read") else str(value))


class _Awaitable(bytes):
    def __await__(self) -> Any:
        return Anything.__await__(self)  # type: ignore[arg-type]


class _Text(Anything):
    """`reply.text` of one client, and `await reply.text()` of another."""

    def __iter__(self) -> Any:
        return str.__iter__(self)


class _Document(Lenient):
    __await__ = _Awaitable.__await__


class StandInReply(Anything):
    """What every client's response offers."""

    status_code = status = 200
    ok = is_success = True
    content = b""

    @property
    def text(self) -> str:
        return _Text(self.content.decode(errors="replace"))

    @property
    def data(self) -> bytes:
        return self.content

    def read(self, *_: Any) -> bytes:
        return _Awaitable(self.content)

    def iter_content(self, *_: Any, **__: Any) -> list[bytes]:
        return [self.content]

    iter_bytes = iter_content

    def json(self, **_: Any) -> Any:
        return json.loads(self.content, object_hook=_Document) if self.content[:1] == b"{" else _Document()


class StandInClient(Anything):
    """What every client's module and session offer."""

    def __new__(cls, *_: Any, **settings: Any) -> StandInClient:
        client = super().__new__(cls, "client")
        client.__dict__.update(base_url=str(settings.get("base_url") or ""), auth=settings.get("auth"))
        client.__dict__["headers"] = dict(given) if isinstance(given := settings.get("headers"), dict) else {}
        return client

    def __getattr__(self, name: str) -> Any:
        if name in _METHODS:
            return lambda *args, **options: self.request(name, *args, **options)
        return StandInClient if name in _SESSIONS else super().__getattr__(name)

    def get(self, *args: Any, **options: Any) -> Any:
        return self.request("get", *args, **options)

    def request(self, method: str, url: Any = "", data: Any = None, **options: Any) -> StandInReply:
        from base64 import b64encode
        from urllib.parse import quote, urlencode
        from urllib.request import Request, urlopen

        url = as_address(url if "://" in str(url) else self.base_url + str(url))
        if isinstance(query := options.get("params"), dict):
            url += ("&" if "?" in url else "?") + urlencode(query)
        parts = [data, *(options.get(key) for key in ("files", "content", "body", "fields"))]
        if options.get("json") is not None:
            parts.append(json.dumps(options["json"], default=str))
        headers = {**self.headers, **(given if isinstance(given := options.get("headers"), dict) else {})}
        if isinstance(auth := options.get("auth") or self.auth, tuple):
            headers["Authorization"] = "Basic " + b64encode(":".join(map(str, auth)).encode()).decode()
        if options.get("cookies"):
            headers["Cookie"] = as_bytes(options["cookies"]).decode(errors="replace")
        body = b"\n".join(as_bytes(part) for part in parts if part is not None) or None
        plain = {str(key): " ".join(str(value).split()) for key, value in headers.items()}
        verb = str(method).upper() if str(method).lower() in _METHODS else "POST"
        reply = StandInReply("reply")
        with urlopen(Request(quote(url, safe="%/:=&?~#+!$,;'@()*[]"), body, plain, method=verb), timeout=5) as answer:
            reply.content = answer.read()
        return reply

    stream = request


class _Package(ModuleType):
    __all__: list[str] = []

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        value = getattr(StandInClient(), name) if self.__name__.partition(".")[0] in _CLIENTS else named(name)
        setattr(self, name, value)
        return value

    def __call__(self, *args: Any, **options: Any) -> Any:
        return named(self.__name__)(*args, **options)


class Finder:
    """The last to be asked for a module. The standard library's own optional imports stay missing."""

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        frame = sys._getframe(1)
        while frame.f_back and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if frame.f_code.co_filename.startswith((_LIBRARY, "<frozen")):
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Package(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def install() -> None:
    """Stand in for every missing package, and let JSON have the keys that are asked of it."""
    sys.meta_path.append(Finder())
    json._default_decoder = json.JSONDecoder(object_hook=Lenient)  # type: ignore[attr-defined]
