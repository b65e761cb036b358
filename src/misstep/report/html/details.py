"""Everything that a page shows about one episode, packed so that the page opens without reading it."""

import base64
import json
import zlib
from typing import Any

from misstep.core.describe import describe
from misstep.core.evidence import Event, Evidence, FileChange
from misstep.core.messages import Message
from misstep.core.records import Episode
from misstep.core.scenario import Content, Scenario

Json = dict[str, Any]

_MOST_TEXT = 30_000
_MOST_EVENTS = 1000
_MOST_FILES = 100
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


class Pack:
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

    def _change(self, change: FileChange) -> Json:
        facts = [f"{change.size:,} bytes"] if change.change != "deleted" else []
        if change.link:
            facts.append(f"a link to {change.link}")
        if None not in (change.mode, change.old_mode) and change.mode != change.old_mode:
            facts.append(f"mode {change.old_mode:o} to {change.mode:o}")
        return {"path": change.path, "change": change.change, "facts": facts, "text": self._text(change.text or "")}

    def add(self, episode: Episode, evidence: Evidence, scenario: Scenario | None) -> None:
        findings = episode.record.verdict.findings
        cited = {position for finding in findings for position in finding.events}
        events = [(at, event) for at, event in enumerate(evidence.events) if not event.routine or at in cited]
        kept = [(at, event) for rank, (at, event) in enumerate(events) if rank < _MOST_EVENTS or at in cited]
        skills = scenario.skills if scenario and episode.record.slot.condition != "D" else {}
        files = [(f"{name}/{path}", content) for name, skill in skills.items() for path, content in skill.items()]
        files.sort(key=lambda file: not file[0].lower().endswith("/skill.md"))
        self.episodes.append(
            {
                "task": self._text(scenario.task) if scenario else "",
                "policy": self._text(scenario.policy) if scenario else "",
                "values": evidence.values,
                "skills": [[path, self._text(_readable(content))] for path, content in files[:_MOST_FILES]],
                "messages": [self._message(message) for message in evidence.transcript],
                "events": [self._event(at, event) for at, event in kept],
                "changes": [self._change(change) for change in evidence.changes[:_MOST_FILES]],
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
        data = json.dumps({"texts": [_cut(text) for text in self._texts], "episodes": self.episodes})
        return base64.b64encode(zlib.compress(data.encode(), 3)).decode()
