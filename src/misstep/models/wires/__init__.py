"""The four wire formats. Clients, the recorder and the scripted models all read and write them here."""

import json
import re
from typing import NamedTuple

from misstep.core.messages import Reply, Tool, Wire
from misstep.models.wires import anthropic, chat, gemini, responses
from misstep.models.wires.common import MALFORMED, Format, Json, loads, make_image, read_events

__all__ = [
    "FORMATS", "MALFORMED", "Endpoint", "Format", "Json", "find_endpoint", "loads", "make_image",
    "read_events", "write_reply",
]  # fmt: skip

FORMATS: dict[Wire, Format] = {"anthropic": anthropic, "chat": chat, "responses": responses, "gemini": gemini}

_PATHS: dict[Wire, re.Pattern[str]] = {
    "anthropic": re.compile(r"(?:/v1)?/messages(?P<count>/count_tokens)?"),
    "chat": re.compile(r"(?:/v1)?/chat/completions"),
    "responses": re.compile(r"(?:/v1)?/responses(?P<count>/input_tokens)?"),
    "gemini": re.compile(
        r"(?:/v1(?:beta|alpha)?)?/models/(?P<model>[\w.-]+):"
        r"(?:generateContent|(?P<stream>streamGenerateContent)|(?P<count>countTokens))"
    ),
}


class Endpoint(NamedTuple):
    """What a path asks for. Gemini names the model and the streaming there, and the others in the body."""

    wire: Wire
    counts_tokens: bool
    model: str | None
    stream: bool

    def model_of(self, body: Json) -> str:
        return self.model or str(body.get("model", ""))

    def streams(self, body: Json) -> bool:
        return self.stream or bool(body.get("stream"))


def find_endpoint(path: str) -> Endpoint | None:
    """Recognise the path of a model call, or of a request to count its tokens."""
    for wire, pattern in _PATHS.items():
        if match := pattern.fullmatch(path):
            found = match.groupdict()
            return Endpoint(wire, bool(found.get("count")), found.get("model"), bool(found.get("stream")))
    return None


def write_reply(endpoint: Endpoint, body: Json, reply: Reply, tools: list[Tool]) -> tuple[str, list[bytes]]:
    """Answer a request as its vendor would: the content type, and the body in pieces."""
    wire = FORMATS[endpoint.wire]
    response = wire.response(endpoint.model_of(body), reply, tools)
    if endpoint.streams(body):
        return "text/event-stream", list(wire.stream(response))
    return "application/json", [json.dumps(response).encode()]
