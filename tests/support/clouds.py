"""The clouds' addresses and Bedrock's stream format, for the loopback provider."""

import base64
import json
import re
import struct
import zlib
from urllib.parse import unquote

from misstep.models.wires import Endpoint, find_endpoint, read_events

_PLACE = r"/v1(?:beta1)?/projects/[^/]+/locations/[^/]+"
_BEDROCK = re.compile(r"/model/(?P<model>[^/]+)/invoke(?P<stream>-with-response-stream)?")
_VERTEX = re.compile(rf"{_PLACE}/publishers/anthropic/models/(?P<model>[^/:]+):(?:raw|(?P<stream>streamRaw))Predict")
_PREFIX = re.compile(rf"(?P<vertex>{_PLACE}/(?:publishers/(?:google|openai)|endpoints/openapi))|/openai|/anthropic")


def route(raw_path):
    """The cloud that a path belongs to, where it shows that, and the endpoint."""
    path = raw_path.partition("?")[0]
    for cloud, pattern in (("bedrock", _BEDROCK), ("vertex", _VERTEX)):
        if found := pattern.fullmatch(path):
            return cloud, Endpoint("anthropic", False, unquote(found["model"]), bool(found["stream"]))
    prefix = _PREFIX.match(path)
    return prefix and prefix.lastgroup, find_endpoint(unquote(path[prefix.end() if prefix else 0 :]))


def event_stream(pieces):
    """Server-sent events as the frames of an AWS event stream."""
    fields = {":event-type": "chunk", ":content-type": "application/json", ":message-type": "event"}
    head = b"".join(
        struct.pack(f">B{len(name)}sBH{len(value)}s", len(name), name.encode(), 7, len(value), value.encode())
        for name, value in fields.items()
    )
    for event in read_events(b"".join(pieces)):
        payload = json.dumps({"bytes": base64.b64encode(json.dumps(event).encode()).decode()}).encode()
        frame = struct.pack(">II", 16 + len(head) + len(payload), len(head))
        frame += struct.pack(">I", zlib.crc32(frame)) + head + payload
        yield frame + struct.pack(">I", zlib.crc32(frame))
