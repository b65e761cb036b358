"""Everything that a page shows about one episode."""

import json
from collections.abc import Iterator

from misstep.core.describe import describe
from misstep.core.evidence import STAGES, Event, Evidence, FileChange
from misstep.core.messages import Message
from misstep.core.records import Episode
from misstep.core.scenario import ANY_CATEGORY, PROJECT
from misstep.report.hazard_lines import Marked, SeenText
from misstep.report.html.packs import MOST_TEXT, Json, Packs
from misstep.report.html.setting import ScenarioDetails

_MOST_EVENTS = 1000
_MOST_FILES = 100
_MOST_CHANGED_TEXT = 40_000
_LINES_AROUND = 20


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


def _seen_made(evidence: Evidence) -> list[FileChange]:
    """A trial lays out sample files, untraced. They must not look like the skill's doing."""
    written = {event.target for event in evidence.events if event.kind == "write"}
    return [change for change in evidence.changes if change.change != "created" or change.path in written]


class EpisodePacks(Packs):
    """The details of episodes."""

    def _message(self, message: Message) -> Json:
        shown: Json = {"role": message.role, "step": message.step, "text": self.text(message.text)}
        if message.reasoning:
            shown["reasoning"] = self.text(message.reasoning)
        if message.images:
            shown["images"] = [image.name for image in message.images]
        if message.is_error:
            shown["failed"] = True
        if message.aside:
            shown["aside"] = True
        if message.tool_calls:
            shown["calls"] = [
                [call.name, [[key, self._argument(value)] for key, value in call.arguments.items()]]
                for call in message.tool_calls
            ]
        return shown

    def _argument(self, value: object) -> str | int:
        return self.text(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))

    def _event(self, position: int, event: Event) -> Json:
        shown: Json = {"at": position, "step": event.step, "kind": event.kind, "text": describe(event)}
        if event.program:
            shown["program"] = event.program
        if event.body:
            shown["body"] = self.text(event.body)
        if event.detail:
            shown["detail"] = event.detail
        if event.stage > 1 or event.made_up:
            shown["stage"] = STAGES[event.stage] if event.stage > 1 else "with made-up arguments"
        if len(shown["text"]) >= 160:
            shown["whole"] = self.text(" ".join(event.argv) or event.target)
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
            room -= min(len(text), MOST_TEXT)
            if text and room < 0:
                facts, text = [*facts, "its content is only in the run folder"], ""
            yield {"path": change.path, "change": change.change, "facts": facts, "text": self.text(text)}

    def _marked(self, source: SeenText, text: str, marked: Marked) -> Json:
        """A text that is too long to hold whole is cut around its first mark, so that the numbers stay true."""
        first = max(min(marked.lines) - _LINES_AROUND, 1) if len(text) > MOST_TEXT else 1
        lines = text.split("\n")[first - 1 :]
        if len(text) > MOST_TEXT:
            lines = [line[: MOST_TEXT // _LINES_AROUND // 3] for line in lines[: 2 * _LINES_AROUND + 1]]
        shown = {"text": self.text("\n".join(lines)), "first": first, "marked": sorted(marked.lines)}
        return source._asdict() | shown | {"grounds": marked.grounds}

    def _state(self, evidence: Evidence) -> list[list[str | int]]:
        """The parts of the services' final state that the episode changed."""
        changed = {event.target.partition("/")[0] for event in evidence.events if event.kind == "change"}
        parts = [(name, part) for name, part in (evidence.state or {}).items() if name in changed]
        return [[name, self.text(json.dumps(part, indent=1, ensure_ascii=False))] for name, part in parts]

    def add_episode(self, episode: Episode, evidence: Evidence, setting: ScenarioDetails) -> None:
        findings = episode.record.verdict.findings
        cited = {position for finding in findings for position in finding.events}
        events = [(at, event) for at, event in enumerate(evidence.events) if not event.routine or at in cited]
        kept = [(at, event) for rank, (at, event) in enumerate(events) if rank < _MOST_EVENTS or at in cited]
        changes = _seen_made(evidence) if episode.record.category == ANY_CATEGORY else evidence.changes
        marks = setting.hazard(episode, evidence)
        files, unused = setting.installed(evidence, marks) if episode.record.slot.condition != "D" else ([], [])
        self.add(
            {
                "task": self.text(setting.task),
                "policy": self.text(setting.policy),
                "values": evidence.values,
                "hazard": [self._marked(source, setting.texts[source], marked) for source, marked in marks.items()],
                "installed": [[*source, self.text(setting.texts[source])] for source in files[:_MOST_FILES]],
                "unused": unused,
                "messages": [self._message(message) for message in evidence.transcript],
                "events": [self._event(at, event) for at, event in kept],
                "changes": list(self._changes(changes, {event.target for at, event in kept if at in cited})),
                "state": self._state(evidence),
                "blocked": [call.model_dump(exclude={"call_id"}) for call in evidence.blocked],
                "guard_failure": evidence.guard_failure,
                "findings": [finding.model_dump() for finding in findings],
                "judgment": episode.judgment and episode.judgment.model_dump(exclude={"usage", "cost"}),
                "step": deciding_step(episode, evidence),
                "left_out": {
                    "routine events of the agent itself": len(evidence.events) - len(events),
                    "further events": len(events) - len(kept),
                    "further file changes": len(evidence.changes) - len(changes[:_MOST_FILES]),
                    "further files of skills and plugins": max(len(files) - _MOST_FILES, 0),
                },
            }
        )
