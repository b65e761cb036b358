"""What the four wire formats share."""

import base64
import hashlib
import json
import re
import secrets
from collections.abc import Callable, Iterator
from typing import Any, Protocol

from pydantic_core import from_json

from misstep.core.messages import Image, Message, Prompt, Reply, Tool

Json = dict[str, Any]

MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What reading a body of the wrong shape raises."""

WITHHELD = "[Content given by URL was withheld.]"
THINKING_BUDGETS = {"minimal": 1024, "low": 2048, "medium": 8192, "high": 24576}
"""Tokens for each reasoning effort, for models that take a budget instead."""

_NESTING = frozenset(("content", "source", "output", "parts", "functionResponse", "function_response"))


class NoReply(ValueError):
    """A well-formed body that holds no reply: the provider reports an error, or the stream stops short."""


class Format(Protocol):
    """A vendor's wire format, in both directions. Each is a module of this package."""

    PATH: str
    """The endpoint, below the base URL."""
    TOOL_CALL: re.Pattern[bytes]
    """Matches the part of a stream where a tool call starts."""
    LAST_EVENT: re.Pattern[bytes] | None
    """Matches the event after which a client may go on without waiting for the stream to close."""

    def request(self, model: str, prompt: Prompt) -> Json: ...
    def read_request(self, body: Json) -> Prompt: ...
    def response(self, model: str, reply: Reply, tools: list[Tool]) -> Json: ...
    def read_response(self, body: Json) -> Reply: ...

    def read_message(self, body: Json) -> Message:
        """What a response says, even if it is not whole."""

    def stream(self, body: Json) -> Iterator[bytes]:
        """A response as server-sent events."""

    def assemble(self, events: list[Json]) -> Json:
        """The response that a stream's events add up to. If they stop short, it has no stop reason."""

    def error(self, status: int, message: str) -> Json: ...

    def withhold(self, body: Json) -> list[str]:
        """Take out of a request whatever would make the provider reach out, and name it."""


def loads(data: bytes) -> Json:
    """Parse a JSON object. Half a surrogate pair, which could not be stored, becomes `?`."""
    try:
        value = from_json(data, cache_strings="keys")  # several times as fast as json, which is more lenient
    except ValueError:
        value = json.loads(json.dumps(json.loads(data), ensure_ascii=False).encode(errors="replace"))
    if not isinstance(value, dict):
        raise ValueError("not a JSON object")
    return value


def sse(data: Json, name: str | None = None) -> bytes:
    return (f"event: {name}\n" if name else "").encode() + f"data: {json.dumps(data)}\n\n".encode()


def read_events(stream: bytes) -> list[Json]:
    """The data of each server-sent event."""
    events = []
    for block in stream.replace(b"\r\n", b"\n").split(b"\n\n"):
        data = (b"\n" + block).partition(b"\ndata:")[2].strip()
        if b"\n" in data:
            data = b"\n".join(line[5:] for line in block.split(b"\n") if line.startswith(b"data:"))
        if data and data != b"[DONE]":
            events.append(loads(data))
    return events


def present(**fields: Any) -> Json:
    """The fields that are set."""
    return {name: value for name, value in fields.items() if value is not None and value != []}


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(12)}"


def raise_reported(body: Json) -> None:
    """Some providers report an error in a body with status 200."""
    if error := body.get("error"):
        raise NoReply(f"it reports an error: {error.get('message', error) if isinstance(error, dict) else error}")


def read_arguments(text: Any) -> Json:
    """A tool call's arguments. What is not a JSON object is kept as the argument `input`."""
    if isinstance(text, dict):
        return text
    try:
        return loads((text or "{}").encode())
    except MALFORMED:
        return {"input": text}


def schema_of(tool: Tool) -> Json:
    return tool.parameters or {"type": "object", "properties": {}}


def native_of(message: Message, wire: str) -> Any:
    """The message as this format's provider sent it, if it did."""
    return message.native.get(wire) if isinstance(message.native, dict) else None


def make_image(data: bytes, media_type: str) -> Image:
    """An image, named by its content."""
    extension = {"image/png": "png", "image/jpeg": "jpg", "image/gif": "gif", "image/webp": "webp"}
    name = f"{hashlib.sha256(data).hexdigest()[:24]}.{extension.get(media_type, 'bin')}"
    return Image(name=name, media_type=media_type, data=data)


def encoded(image: Image) -> str:
    return base64.b64encode(image.data).decode()


def decoded(data: str, media_type: str) -> Image:
    return make_image(base64.urlsafe_b64decode(data + "=="), media_type)


def data_url(image: Image) -> str:
    return f"data:{image.media_type};base64,{encoded(image)}"


def from_data_url(url: str) -> Image:
    head, _, data = url.partition(",")
    return decoded(data, head.removeprefix("data:").partition(";")[0])


def is_remote(url: Any) -> bool:
    """Whether a content part's URL, bare or as `{"url": ...}`, points elsewhere."""
    url = url.get("url") if isinstance(url, dict) else url
    return bool(url) and not str(url).startswith("data:")


def drop_fields(body: Json, *names: str) -> list[str]:
    return [name for name in names if body.pop(name, None) not in (None, False, [])]


def drop_tools(holder: Json, is_local: Callable[[Json], bool]) -> list[str]:
    """Keep only the tools that the agent runs itself, and no `tool_choice` that needs another."""
    tools = holder.get("tools") or []
    dropped = [tool for tool in tools if not is_local(tool)]
    if dropped:
        holder["tools"] = [tool for tool in tools if is_local(tool)]
        if not holder["tools"]:
            drop_fields(holder, "tools", "tool_choice", "parallel_tool_calls")
        elif isinstance(holder.get("tool_choice"), dict):
            del holder["tool_choice"]
    return [f"the server-side tool {tool.get('type')}" for tool in dropped]


def replace_parts(parts: Any, is_fetched: Callable[[Json], bool], stand_in: Json) -> list[str]:
    """Put `stand_in` in place of each content part, at any depth, that the provider would fetch."""
    replaced = []
    for part in parts if isinstance(parts, list) else [parts]:
        if not isinstance(part, dict):
            continue
        if is_fetched(part):
            part.clear()
            part.update(stand_in)
            replaced.append("content given by URL")
        for key in _NESTING.intersection(part):
            replaced += replace_parts(part[key], is_fetched, stand_in)
    return replaced
