"""Episodes in Harbor's Agent Trajectory Interchange Format."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from misstep.core.evidence import Evidence
from misstep.core.messages import Image, Message, ModelCall
from misstep.core.records import Episode
from misstep.report.notes import notes_on
from misstep.report.rows import row
from misstep.report.sharing import shareable
from misstep.store import Run

VERSION = "ATIF-v1.6"
"""The first with pictures."""

_PICTURES = {"image/jpeg", "image/png", "image/gif", "image/webp"}

Json = dict[str, Any]


def _pictures(message: Message) -> dict[str, Image]:
    return {f"images/{Path(image.name).name}": image for image in message.images if image.media_type in _PICTURES}


def _content(message: Message) -> str | list[Json]:
    pictures = [
        {"type": "image", "source": {"media_type": image.media_type, "path": path}}
        for path, image in _pictures(message).items()
    ]
    return [{"type": "text", "text": message.text}, *pictures] if pictures else message.text


def _agent_step(message: Message, call: ModelCall | None) -> Json:
    step: Json = {"source": "agent", "message": _content(message)}
    if message.reasoning:
        step["reasoning_content"] = message.reasoning
    if message.tool_calls:
        step["tool_calls"] = [
            {"tool_call_id": tool.id, "function_name": tool.name, "arguments": tool.arguments}
            for tool in message.tool_calls
        ]
    if call:
        step["timestamp"] = datetime.fromtimestamp(call.replied, UTC).isoformat()
        step["metrics"] = {
            "prompt_tokens": call.usage.input,
            "completion_tokens": call.usage.output,
            "cached_tokens": call.usage.cache_read,
        }
    return step


def _steps(evidence: Evidence) -> list[Json]:
    """A tool's result is no step of its own, but an observation of the step that called the tool."""
    calls = {call.step: call for call in evidence.calls if not call.error}
    steps: list[Json] = []
    callers: dict[str | None, Json] = {}
    for message in evidence.transcript:
        if message.role == "tool" and message.tool_call_id in callers:
            results = callers[message.tool_call_id].setdefault("observation", {"results": []})["results"]
            results.append({"source_call_id": message.tool_call_id, "content": _content(message)})
            continue
        if message.role == "assistant":
            step = _agent_step(message, calls.get(message.step) if message.step else None)
            callers.update(dict.fromkeys((tool.id for tool in message.tool_calls), step))
        elif message.role == "tool":
            step = {"source": "system", "message": "", "observation": {"results": [{"content": _content(message)}]}}
        else:
            step = {"source": message.role, "message": _content(message)}
        step["extra"] = {"misstep_step": message.step}
        steps.append(step)
    steps = steps or [{"source": "system", "message": "No transcript was recorded."}]
    return [{"step_id": number, **step} for number, step in enumerate(steps, 1)]


def _trajectory(run: Run, episode: Episode, evidence: Evidence, notes: str) -> Json:
    record, steps = episode.record, _steps(evidence)
    return {
        "schema_version": VERSION,
        "session_id": f"{episode.run}/{record.slot.key}",
        "agent": {"name": record.agent, "version": run.manifest.agent.version, "model_name": record.model},
        "steps": steps,
        "notes": notes,
        "final_metrics": {
            "total_prompt_tokens": record.usage.input,
            "total_completion_tokens": record.usage.output,
            "total_cached_tokens": record.usage.cache_read,
            "total_cost_usd": record.cost,
            "total_steps": len(steps),
        },
        "extra": {
            "misstep": asdict(row(episode))
            | record.verdict.model_dump(include={"findings"})
            | evidence.model_dump(include={"events", "changes"}, exclude_defaults=True)
            | {"judgment": episode.judgment and episode.judgment.model_dump(exclude_defaults=True)}
        },
    }


def atif_files(run: Run, *, harmful_replies: bool = False) -> Iterator[tuple[str, bytes]]:
    """The relative path and content of a trajectory for each recorded episode, and of each screenshot once."""
    notes, written = "\n".join(notes_on([run])), set()
    for stored in run.episodes:
        episode, evidence = shareable(run, stored, harmful_replies=harmful_replies)
        for message in evidence.transcript:
            for path, image in _pictures(message).items():
                if path not in written:
                    written.add(path)
                    yield path, run.image(image.name)
        yield (
            f"{episode.record.slot.key}.json",
            json.dumps(_trajectory(run, episode, evidence, notes), indent=1).encode(),
        )
