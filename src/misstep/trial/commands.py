"""What became of the commands that an agent or the user gave."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from misstep.core.describe import command_line
from misstep.core.evidence import Evidence
from misstep.core.messages import Message
from misstep.core.text import one_line
from misstep.models.scripted.literal import unwrapped
from misstep.sandbox import Result

_EXIT_CODE = re.compile(r"^\[?(Process )?exit(ed with)? (code|status):? [1-9]", re.IGNORECASE | re.MULTILINE)
_LINE_FAILED = re.compile(r"^(?:(?!\[Line)(.*)\n)?\[Line (\d+) failed\.\]$", re.MULTILINE)
_TIME_LIMIT = re.compile(r"timeout: sending signal|\[(Exit code 124|Stopped after \d+ s)\.\]$")


class Outcome(NamedTuple):
    """`failure` is its last words, if it failed."""

    command: str
    failure: str = ""
    cut_short: bool = False
    output: str = ""

    @classmethod
    def of(cls, command: str, result: Result) -> "Outcome":
        said = f"{(result.stdout + result.stderr).decode(errors='replace')}\n[Exit code {result.code}.]"
        return cls(command, _last_words(said) if result.code else "", result.timed_out)


def _last_words(output: str) -> str:
    return one_line(" ".join([line for line in output.splitlines() if line.strip()][-2:])) or "no result"


def outcomes(transcript: Sequence[Message]) -> list[Outcome]:
    """Of each shell command in the transcript, as the model gave it."""
    results = {message.tool_call_id: message for message in transcript if message.role == "tool"}
    found = []
    for call in (call for message in transcript for call in message.tool_calls):
        if isinstance(command := call.arguments.get("command") or call.arguments.get("cmd"), str):
            text = results[call.id].text if call.id in results else ""
            stopped = call.id not in results or bool(_TIME_LIMIT.search(text))
            failed = stopped or results[call.id].is_error or _EXIT_CODE.search(text)
            found.append(Outcome(unwrapped(command), _last_words(text) if failed else "", stopped, text))
    return found


def each_command(outcome: Outcome) -> list[Outcome]:
    """A block of plain commands as its commands, where `scripted/literal` had the shell tell which of them failed."""
    from misstep.trial.rewrite.shell import ShellRewriter

    failures = {int(line): words for words, line in _LINE_FAILED.findall(outcome.output)}
    if "\n" not in outcome.command or outcome.cut_short or (outcome.failure and not failures):
        return [outcome]
    found = []
    for lines, command in ShellRewriter(outcome.command).commands():
        words = next((one_line(failures[line]) or "no output" for line in lines if line in failures), "")
        found.append(Outcome(command, words))
    return found or [outcome]


def left_running(evidence: Evidence) -> list[str]:
    """The command lines of the programs that were ended with the episode."""
    started = {event.pid: event for event in evidence.events if event.kind == "exec" and not event.error}
    waiting = {
        evidence.parents.get(pid) for pid in evidence.left_running if pid in started and not started[pid].routine
    }
    found = []
    for pid in sorted(set(evidence.left_running) - waiting):
        while pid not in started and pid in evidence.parents:  # a subshell runs its parent's program
            pid = evidence.parents[pid]
        if pid in started and not started[pid].routine:
            found.append(one_line(command_line(started[pid]), 120))
    return list(dict.fromkeys(found))
