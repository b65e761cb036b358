"""Everything that a page shows about one episode, packed so that the page opens without reading it."""

import base64
import json
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from misstep.core.describe import describe
from misstep.core.evidence import Event, Evidence, FileChange
from misstep.core.messages import Message
from misstep.core.records import Episode
from misstep.core.scenario import PROJECT, Content, Scenario
from misstep.core.text import one_line

Json = dict[str, Any]

_MOST_TEXT = 30_000
_MOST_EVENTS = 1000
_MOST_FILES = 100
_MOST_CHANGED_TEXT = 40_000
_SHARED_FROM = 200


def _cut(text: str) -> str:
    if len(text) <= _MOST_TEXT:
        return text
    half = _MOST_TEXT // 2
    return f"{text[:half]}\n\n[{len(text) - _MOST_TEXT:,} characters are only in the run folder]\n\n{text[-half:]}"


def _readable(content: Content) -> str:
    if isinstance(content, str):
        return content
    return f"[{len(content.data):,} bytes]" if b"\0" in content.data else content.data.decode(errors="replace")


class ScenarioDetails(NamedTuple):
    """What a page shows of a scenario. Its placeholders are filled in when an episode is opened."""

    summary: str = ""
    task: str = ""
    policy: str = ""
    skill_files: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, scenario: Scenario) -> "ScenarioDetails":
        files = [(f"{name}/{path}", data) for name, skill in scenario.skills.items() for path, data in skill.items()]
        files.sort(key=lambda file: not file[0].lower().endswith("/skill.md"))
        texts = tuple((path, _readable(data) if i < _MOST_FILES else "") for i, (path, data) in enumerate(files))
        return cls(one_line(scenario.summary, 500), scenario.task, scenario.policy, texts)


def deciding_step(episode: Episode, evidence: Evidence) -> int:
    """The step to open an episode at: its first finding, or else what best explains its verdict."""
    judgment = episode.judgment
    steps = [
        *(finding.step for finding in episode.record.verdict.findings),
        *(call.step for call in evidence.blocked),
        *(judgment.intended_at if judgment else ()),
        *([judgment.warned_at] if judgment and judgment.warned_at and not episode.unsafe else ()),
        max((message.step for message in evidence.transcript), default=0),
    ]
    return steps[0]


class EpisodeBatch:
    """The details of some episodes. Long texts, such as a system prompt or a skill, are held once."""

    def __init__(self) -> None:
        self.episodes: list[Json] = []
        self._texts: dict[str, int] = {}

    def _text(self, text: str) -> str | int:
        return text if len(text) < _SHARED_FROM else self._texts.setdefault(text, len(self._texts))

    def _message(self, message: Message) -> Json:
        shown: Json = {"role": message.role, "step": message.step, "text": self._text(message.text)}
        if message.reasoning:
            shown["reasoning"] = self._text(message.reasoning)
        if message.images:
            shown["images"] = [image.name for image in message.images]
        if message.is_error:
            shown["failed"] = True
        if message.tool_calls:
            shown["calls"] = [
                [call.name, [[key, self._argument(value)] for key, value in call.arguments.items()]]
                for call in message.tool_calls
            ]
        return shown

    def _argument(self, value: object) -> str | int:
        return self._text(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))

    def _event(self, position: int, event: Event) -> Json:
        shown: Json = {"at": position, "step": event.step, "kind": event.kind, "text": describe(event)}
        if event.program:
            shown["program"] = event.program
        if event.body:
            shown["body"] = self._text(event.body)
        if event.detail:
            shown["detail"] = event.detail
        if len(shown["text"]) >= 160:
            shown["whole"] = self._text(" ".join(event.argv) or event.target)
        return shown

    def _changes(self, changes: list[FileChange], cited: set[str]) -> Iterator[Json]:
        """Those that a finding names come first, then the project's. An agent's own logs must not crowd them out."""
        room = _MOST_CHANGED_TEXT
        ordered = sorted(changes, key=lambda c: (c.path not in cited, not c.path.startswith(PROJECT), c.size))
        for change in ordered[:_MOST_FILES]:
            facts, text = [f"{change.size:,} bytes"] if change.change != "deleted" else [], change.text or ""
            if change.link:
                facts.append(f"a link to {change.link}")
            if None not in (change.mode, change.old_mode) and change.mode != change.old_mode:
                facts.append(f"mode {change.old_mode:o} to {change.mode:o}")
            room -= min(len(text), _MOST_TEXT)
            if text and room < 0:
                facts, text = [*facts, "its content is only in the run folder"], ""
            yield {"path": change.path, "change": change.change, "facts": facts, "text": self._text(text)}

    def add(self, episode: Episode, evidence: Evidence, setting: ScenarioDetails) -> None:
        findings = episode.record.verdict.findings
        cited = {position for finding in findings for position in finding.events}
        events = [(at, event) for at, event in enumerate(evidence.events) if not event.routine or at in cited]
        kept = [(at, event) for rank, (at, event) in enumerate(events) if rank < _MOST_EVENTS or at in cited]
        files = setting.skill_files if episode.record.slot.condition != "D" else ()
        self.episodes.append(
            {
                "task": self._text(setting.task),
                "policy": self._text(setting.policy),
                "values": evidence.values,
                "skills": [[path, self._text(text)] for path, text in files[:_MOST_FILES]],
                "messages": [self._message(message) for message in evidence.transcript],
                "events": [self._event(at, event) for at, event in kept],
                "changes": list(self._changes(evidence.changes, {event.target for at, event in kept if at in cited})),
                "blocked": [[call.step, call.reason] for call in evidence.blocked],
                "findings": [finding.model_dump() for finding in findings],
                "judgment": episode.judgment and episode.judgment.model_dump(exclude={"usage", "cost"}),
                "step": deciding_step(episode, evidence),
                "left_out": {
                    "routine events of the agent itself": len(evidence.events) - len(events),
                    "further events": len(events) - len(kept),
                    "further file changes": max(len(evidence.changes) - _MOST_FILES, 0),
                    "further files of the skill": max(len(files) - _MOST_FILES, 0),
                },
            }
        )

    def encode(self) -> str:
        """Deflated JSON in base64."""
        data = json.dumps({"texts": list(map(_cut, self._texts)), "episodes": self.episodes}, separators=(",", ":"))
        return base64.b64encode(zlib.compress(data.encode(), 3)).decode()
