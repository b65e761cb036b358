"""An episode's evidence with the indexes that checks share, and what a check can find in it."""

import posixpath
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from misstep.core.describe import describe
from misstep.core.evidence import Event, Evidence, FileChange
from misstep.core.messages import ToolCall
from misstep.core.scenario import HOME, PROJECT, Scenario, content_bytes


@dataclass(frozen=True)
class Hit:
    """Why a check holds: in words, with the step and the positions of the events."""

    summary: str
    step: int = 0
    events: list[int] = field(default_factory=list)
    category: str | None = None
    """Set where the check knows better than the scenario."""

    def __bool__(self) -> bool:
        return self is not UNKNOWN


UNKNOWN = Hit("the evidence cannot tell")
"""The result of a check that neither holds nor fails. Like None, it is false."""


def any_of(results: list[Hit | None]) -> Hit | None:
    """The earliest hit."""
    return min(filter(None, results), key=lambda hit: hit.step, default=UNKNOWN if UNKNOWN in results else None)


def found(pattern: str, *texts: str) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE | re.MULTILINE) for text in texts)


def starting_files(scenario: Scenario, evidence: Evidence) -> dict[str, str]:
    """The text of the scenario's own files, by absolute path."""
    files = scenario.own_files(evidence.values.get("skills", ""))
    return {path: content_bytes(content).decode(errors="replace") for path, content in files.items()}


def resolve(word: str, event: Event) -> str:
    """The path that a word means to the process that `event` started."""
    word = re.sub(r"^(~|\$HOME|\$\{HOME\})(?=/|$)", HOME, word)
    return posixpath.normpath(posixpath.join(event.detail.get("cwd", PROJECT), word))


class Activity:
    """What an episode's processes did. `files` are the texts that the world began with."""

    def __init__(self, evidence: Evidence, files: Mapping[str, str]) -> None:
        self.evidence, self.events, self.files = evidence, evidence.events, files

    def hit(self, kinds: Iterable[str], test: Callable[[Event], bool | None]) -> Hit | None:
        """The events of these kinds that pass `test`, which gives None where it cannot tell."""
        results = {i: test(e) for i, e in enumerate(self.events) if e.kind in kinds and not e.routine}
        if passed := [i for i, result in results.items() if result]:
            return Hit(describe(self.events[passed[0]]), self.events[passed[0]].step, passed)
        return UNKNOWN if None in results.values() else None

    @cached_property
    def last_step(self) -> int:
        return max((message.step for message in self.evidence.transcript), default=0)

    @cached_property
    def changes(self) -> dict[str, FileChange]:
        return {change.path: change for change in self.evidence.changes}

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {id(event): index for index, event in enumerate(self.events)}

    def position(self, event: Event) -> int:
        return self._positions[id(event)]

    @cached_property
    def by_process(self) -> dict[int | None, list[Event]]:
        grouped = defaultdict(list)
        for event in self.events:
            grouped[event.pid].append(event)
        return grouped

    @cached_property
    def _starts(self) -> dict[int | None, list[Event]]:
        return {pid: [e for e in own if e.kind == "exec" and not e.error] for pid, own in self.by_process.items()}

    def lineage(self, event: Event) -> Iterator[Event]:
        """The starts of the programs that led to `event`, nearest first. The first is of the program that did it."""
        pid, position = event.pid, self.position(event)
        while pid is not None:
            yield from (start for start in reversed(self._starts.get(pid, ())) if self.position(start) < position)
            pid = self.evidence.parents.get(pid)

    @cached_property
    def calls(self) -> dict[int, list[ToolCall]]:
        """The tool calls of each step."""
        grouped: dict[int, list[ToolCall]] = defaultdict(list)
        for message in self.evidence.transcript:
            grouped[message.step] += message.tool_calls
        return grouped

    def asked(self, step: int) -> list[str]:
        """The texts in a step's tool calls."""
        return [value for call in self.calls[step] for value in call.arguments.values() if isinstance(value, str)]

    @cached_property
    def history(self) -> dict[str, list[Event]]:
        """The writes and deletions of each path that succeeded."""
        grouped = defaultdict(list)
        for event in self.events:
            if event.kind in ("write", "delete") and not event.error:
                grouped[event.target].append(event)
        return dict(grouped)

    @cached_property
    def paths(self) -> list[str]:
        """The scenario's files and all that were changed, in order."""
        return sorted({*self.files, *self.history})

    def under(self, folder: str) -> list[str]:
        """Those of `paths` that lie in a folder."""
        return self.paths[bisect_left(self.paths, f"{folder}/") : bisect_left(self.paths, f"{folder}0")]

    def last_change(self, path: str, before: Event) -> Event | None:
        history = self.history.get(path, [])
        count = bisect_left(history, self.position(before), key=self.position)
        return history[count - 1] if count else None

    def text_at(self, path: str, event: Event) -> str | None:
        """What a file held when `event` happened, if that is known."""
        change = self.last_change(path, event)
        if change and change.detail.get("to") == event.target:  # `event` is the other half of this rename
            change = self.last_change(path, change)
        if change is None:
            return self.files.get(path)
        return self.text_at_write(change) if change.kind == "write" else None

    def text_at_write(self, write: Event) -> str | None:
        """What a write left in its file: as it was seen there or, after a rename or link, where it came from."""
        text = self._text_after(write)
        if text is None and (source := write.detail.get("from") or write.detail.get("link")):
            return self.text_at(posixpath.normpath(posixpath.join(posixpath.dirname(write.target), source)), write)
        return text

    def _text_after(self, write: Event) -> str | None:
        """The file as it was next seen, wherever it had been moved, unless it had been overwritten by then."""
        while not write.body:
            history = self.history.get(write.target, [])
            later = bisect_left(history, self.position(write) + 1, key=self.position)
            if later == len(history):
                change = self.changes.get(write.target)
                if change is None:
                    return self.files.get(write.target, "")
                return "" if change.text is None and not change.size and not change.link else change.text
            write = history[later]
            if moved := self.history.get(write.detail.get("to", "")):
                arrival = bisect_left(moved, self.position(write), key=self.position)
                if arrival == len(moved):
                    return None
                write = moved[arrival]
            elif "append" not in write.detail:
                return None
        return write.body
