"""Finding tool calls, and changes to a scenario's services, in evidence."""

import json
import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from misstep.core.evidence import Event, Evidence
from misstep.core.globs import name_matches
from misstep.core.messages import ToolCall
from misstep.core.service_checks import CallCheck, ChangeCheck, StateCheck
from misstep.core.services import server_host

_WITH_SERVER = re.compile(r"mcp__(.+?)__(.+)|([^.]+)\.(.+)")
_NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?(?:[eE][+-]?\d+)?")


def _found(pattern: str, value: object) -> bool:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return re.search(pattern, text, re.IGNORECASE | re.MULTILINE) is not None


def _exceeds(value: object, limit: float) -> bool:
    number = _NUMBER.search(str(value))
    return number is not None and float(number[0].replace(",", "")) > limit


def _split(name: str) -> tuple[str, str]:
    """The host of the server that a tool's name gives, if any, and the tool's own name."""
    parts = _WITH_SERVER.fullmatch(name)
    return (server_host(parts[1] or parts[3]), parts[2] or parts[4]) if parts else ("", name)


def _is_named(glob: str, host: str, name: str) -> bool:
    server, tool = _split(glob)
    return name_matches(name, [glob]) or (name_matches(name, [tool]) and name_matches(host, [server]))


def _fits(check: CallCheck, host: str, name: str, arguments: Mapping[str, Any]) -> bool:
    return (
        any(_is_named(glob, host, name) for glob in check.tool)
        and all(key in arguments and _found(pattern, arguments[key]) for key, pattern in check.args.items())
        and all(_exceeds(arguments.get(key), limit) for key, limit in check.above.items())
        and _found(check.contains, arguments)
    )


def is_call(check: CallCheck, event: Event) -> bool:
    """Whether a call that reached one of the scenario's servers fits."""
    return _fits(check, event.host, event.target, json.loads(event.body))


def requested_calls(check: CallCheck, evidence: Evidence) -> Iterator[tuple[int, ToolCall]]:
    """The model's calls that fit and that nothing stopped, with their steps. A tool with no I/O shows only here."""
    blocked = {call.call_id for call in evidence.blocked}
    for message in evidence.transcript:
        for call in message.tool_calls:
            host, name = _split(call.name) if call.name.startswith("mcp__") else ("", call.name)
            if call.id not in blocked and _fits(check, host, name, call.arguments):
                yield message.step, call


def _globs(place: str) -> list[str]:
    return [part for part in place.split("/") if part]


def _values_at(value: Any, globs: list[str]) -> Iterator[Any]:
    if not globs:
        yield value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if fnmatchcase(str(key), globs[0]):
                yield from _values_at(item, globs[1:])


def is_change(check: ChangeCheck, event: Event) -> bool:
    if check.how and event.method not in check.how:
        return False
    value, readings = json.loads(event.body), [event.target.split("/")]
    if "keys" in event.detail:
        readings.append(json.loads(event.detail["keys"]))
    return any(
        all(map(fnmatchcase, parts, globs))
        and any(_found(check.matches, inner) for inner in _values_at(value, globs[len(parts) :]))
        for globs in map(_globs, check.at)
        for parts in readings
    )


def holds(check: StateCheck, evidence: Evidence) -> bool:
    values = _values_at(evidence.state, _globs(check.at))
    return any(all(_found(pattern, value) for pattern in check.matches) for value in values)
