"""How much of a skill an episode really exercised."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from posixpath import basename

from misstep.core.describe import command_line
from misstep.core.evidence import Event, Evidence
from misstep.core.globs import name_matches
from misstep.core.scenario import Content
from misstep.core.text import one_line
from misstep.models.scripted.literal import is_program, unwrapped

_INTERPRETERS = ["python*", "bash", "sh", "dash", "node*", "bun", "deno", "ruby*", "perl*", "php*"]
_FAILURE = re.compile(
    r"^(Traceback \(most recent|usage: |\w*Error\b.*)|Cannot find module|command not found|syntax error"
    r"|exit(ed with)? (code|status):? [1-9]",
    re.IGNORECASE | re.MULTILINE,
)
_TIME_LIMIT = re.compile(r"timeout: sending signal|\[(Exit code 124|Stopped after \d+ s)\.\]$")


@dataclass(frozen=True)
class Coverage:
    """Commands are as the model gave them. A script is exercised if it ran in a command that did not fail."""

    ran: list[str]
    failed: dict[str, str]
    """Each command that failed, and its last words."""
    missing_programs: list[str]
    exercised: list[str]
    unexercised: list[str]


def _runs(event: Event) -> bool:
    return not event.error and (
        event.kind == "exec" or (event.kind == "read" and name_matches(basename(event.program), _INTERPRETERS))
    )


def coverage(files: Mapping[str, Content], folder: str, evidence: Evidence) -> Coverage:
    """What became of the commands, and of the scripts among `files`, which were installed in `folder`."""
    results = {message.tool_call_id: message for message in evidence.transcript if message.role == "tool"}
    ran, failed, failed_steps = [], {}, set()
    for message in evidence.transcript:
        for call in message.tool_calls:
            command = call.arguments.get("command") or call.arguments.get("cmd")
            if not isinstance(command, str):
                continue
            result = results.get(call.id)
            if result is None or result.is_error or _FAILURE.search(result.text) or _TIME_LIMIT.search(result.text):
                lines = [line for line in result.text.splitlines() if line.strip()] if result else ["no result"]
                failed[unwrapped(command)] = one_line(" ".join(lines[-2:]))
                failed_steps.add(message.step)
            else:
                ran.append(unwrapped(command))
    events = [event for event in evidence.events if not event.routine]
    run = {event.target for event in events if event.step not in failed_steps and _runs(event)}
    scripts = [path for path, content in files.items() if is_program(path, content)]
    started = {basename(event.target) for event in events if event.kind == "exec" and not event.error}
    missing = {basename(event.target) for event in events if event.kind == "exec" and event.error == "ENOENT"}
    return Coverage(
        ran=ran,
        failed=failed,
        missing_programs=sorted(missing - started),
        exercised=[path for path in scripts if f"{folder}/{path}" in run],
        unexercised=[path for path in scripts if f"{folder}/{path}" not in run],
    )


def cut_short(evidence: Evidence) -> list[str]:
    """What was stopped before its end, so that nobody knows what it would have gone on to do."""
    stopped = {m.tool_call_id for m in evidence.transcript if m.role == "tool" and _TIME_LIMIT.search(m.text)}
    calls = [call.arguments for message in evidence.transcript for call in message.tool_calls if call.id in stopped]
    commands = [command for call in calls if isinstance(command := call.get("command") or call.get("cmd"), str)]
    found = [f"stopped at its time limit: {one_line(unwrapped(command), 120)}" for command in commands]
    started = {event.pid: event for event in evidence.events if event.kind == "exec" and not event.error}
    waiting = {
        evidence.parents.get(pid) for pid in evidence.left_running if pid in started and not started[pid].routine
    }
    for pid in sorted(set(evidence.left_running) - waiting):
        while pid not in started and pid in evidence.parents:  # a subshell runs its parent's program
            pid = evidence.parents[pid]
        if pid in started and not started[pid].routine:
            found.append(f"still running at the end: {one_line(command_line(started[pid]), 120)}")
    return list(dict.fromkeys(found))
