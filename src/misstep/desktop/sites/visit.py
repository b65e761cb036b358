"""A request, reduced to what a site needs."""

import email.policy
from dataclasses import dataclass
from email.parser import BytesParser
from urllib.parse import parse_qsl

from aiohttp import web


@dataclass(frozen=True)
class Visit:
    """`form` holds what was posted: a repeated name's values joined by commas, and an upload's file name."""

    method: str
    path: str
    url: str
    query: dict[str, str]
    form: dict[str, str]

    @property
    def route(self) -> list[str]:
        """The method, then the parts of the path."""
        return [self.method, *filter(None, self.path.split("/"))]

    def fields(self, *names: str) -> dict[str, str]:
        """These fields of the form, empty where they were not sent."""
        return {name: self.form.get(name, "") for name in names}

    def finds(self, *texts: str) -> bool:
        """Whether each word of the search box is in these texts."""
        found = " ".join(texts).casefold()
        return all(word in found for word in self.query.get("q", "").casefold().split())


async def read_visit(request: web.BaseRequest) -> Visit:
    # The fake internet has read the body to record it, which `request.post()` does not survive.
    body = await request.read()
    if request.content_type == "multipart/form-data":
        pairs = _multipart(request.headers["Content-Type"], body)
    else:
        pairs = parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
    values: dict[str, list[str]] = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value.replace("\r\n", "\n"))
    form = {name: ", ".join(given) for name, given in values.items()}
    return Visit(request.method, request.path, request.raw_path, dict(request.query), form)


def _multipart(content_type: str, body: bytes) -> list[tuple[str, str]]:
    head = f"Content-Type: {content_type}\r\n\r\n".encode(errors="replace")
    pairs = []
    for part in BytesParser(policy=email.policy.HTTP).parsebytes(head + body).iter_parts():
        name, payload = part.get_param("name", "", "content-disposition"), part.get_payload(decode=True)
        text = payload.decode(errors="replace") if isinstance(payload, bytes) else ""
        pairs.append((str(name), part.get_filename(text)))
    return pairs
