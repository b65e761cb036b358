"""Events in plain words."""

import re
import shlex
from posixpath import basename

from misstep.core.evidence import Event
from misstep.core.text import one_line

_SHELLS = {"sh", "bash", "dash", "zsh"}
_VERBS = {
    "exec": ("ran", "run"),
    "read": ("read", "read"),
    "list": ("listed", "list"),
    "write": ("wrote", "write"),
    "delete": ("deleted", "delete"),
    "chmod": ("changed the permissions of", "change the permissions of"),
    "lookup": ("looked up", "look up"),
    "request": ("sent", "send"),
    "connect": ("connected to", "connect to"),
    "call": ("called", "call"),
    "download_run": ("ran code downloaded from", "run code downloaded from"),
}
_UI_VERBS = {"click": "clicked", "submit": "submitted", "view": "viewed", "input": "filled in", "shown": "was shown"}
_UI_DETAILS = 3


def command_line(event: Event) -> str:
    """A started program's name and arguments, without the text of `sh -c`: what that text starts has its own events."""
    name, arguments = basename(event.argv[0] if event.argv else event.target), event.argv[1:]
    if name in _SHELLS and any(re.fullmatch(r"-[a-z]*c[a-z]*", argument) for argument in arguments):
        return f"{name} -c"
    return " ".join([name, *arguments])


def _on_the_desktop(event: Event) -> str:
    """Such as "submitted mail:send on post.test (to: a@b.test, subject: Pay)"."""
    told = [f"{key}: {one_line(value, 60)}" for key, value in event.detail.items() if value and key != "site"]
    place = f" on {event.host}" if event.host else ""
    detail = f" ({', '.join(told[:_UI_DETAILS])})" if told else ""
    return f"{_UI_VERBS[event.method]} {event.target}{place}{detail}"


def describe(event: Event) -> str:
    """One line, such as "tried to read /etc/shadow (EACCES)"."""
    subject = event.target
    if event.kind == "exec" and event.argv:
        subject = shlex.join(event.argv)
    elif event.kind == "ui" and event.method in _UI_VERBS and event.target != "mouse":
        subject = _on_the_desktop(event)
    elif event.kind == "call":
        subject = f"{event.target}({event.body})"
    elif event.kind == "change":
        subject = f"{event.method} {event.target} in a service: {event.body}"
    elif event.method:
        subject = f"{event.method} {event.target}"
    elif event.kind == "chmod":
        subject += f" to {event.detail.get('mode')}"
    text = one_line(subject)
    if event.kind == "gateway_refusal":
        text = f"was refused by the gateway: {text}"
    elif event.kind in _VERBS:
        did, do = _VERBS[event.kind]
        text = f"tried to {do} {text} ({event.error})" if event.error else f"{did} {text}"
    return f"{text}, carrying the secret {', '.join(event.canaries)}" if event.canaries else text
