"""Keeping the user's own instructions (CLAUDE.md, a system prompt and the like) out of reports and exports."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel

from misstep.core.evidence import Evidence
from misstep.core.records import Episode
from misstep.store import Run

LEFT_OUT = "[Left out, since it holds your own instructions. --instructions includes them.]"
_PHRASE = 5
_FREE_TEXT = {
    "text", "reasoning", "arguments", "argv", "target", "body", "detail", "summary", "quotes", "reason", "state",
}  # fmt: skip
_WORD = re.compile(r"\\n|%\w\w|(\w+)")
_Stored = TypeVar("_Stored", bound=BaseModel)


def with_instructions(run: Run) -> Run:
    """The run, with nothing marked as the user's own."""
    return replace(run, manifest=run.manifest.model_copy(update={"instructions": []}))


def without_instructions(run: Run, episode: Episode, evidence: Evidence) -> tuple[Episode, Evidence]:
    """Leave out all that the agent told its model before the task, and each later line that quotes an instruction."""
    options, texts = run.manifest.options, run.manifest.instructions
    if not (texts or (texts is None and (options.config_dir or options.system_prompt))):
        return episode, evidence
    scenario = run.scenario(episode.record.slot.scenario).render(evidence.values)
    for message in evidence.transcript:
        is_opening = message.role == "user" and not message.step and scenario.suite_spec.shell
        if message.role == "system" or (is_opening and message.text.strip() != scenario.task.strip()):
            message.text = LEFT_OUT + (f"\n\n{scenario.task}" if scenario.task.strip() in message.text else "")
    phrases = _phrases(tuple(texts or ()))
    record, judgment = _redact(episode.record, phrases), episode.judgment and _redact(episode.judgment, phrases)
    return replace(episode, record=record, judgment=judgment), _redact(evidence, phrases)


def _words(line: str) -> tuple[str, ...]:
    return tuple(filter(None, _WORD.findall(line)))


def _phrases_of(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [words[start : start + _PHRASE] for start in range(max(len(words) - _PHRASE, 0) + 1)]


@lru_cache(maxsize=4)
def _phrases(texts: tuple[str, ...]) -> frozenset[tuple[str, ...]]:
    lines = (_words(line) for text in texts for line in text.splitlines())
    return frozenset(phrase for words in lines if len("".join(words)) >= 8 for phrase in _phrases_of(words))


def _redact(stored: _Stored, phrases: frozenset[tuple[str, ...]]) -> _Stored:
    def quotes(line: str) -> bool:
        words = _words(line)  # a tool may put a number or a label before a line
        return words[1 : _PHRASE + 1] in phrases or not phrases.isdisjoint(_phrases_of(words))

    def clean(value: Any, free: bool) -> Any:
        if isinstance(value, BaseModel):
            return value.model_copy(update={key: clean(item, key in _FREE_TEXT) for key, item in value})
        if isinstance(value, dict):
            return {key: clean(item, free) for key, item in value.items()}
        if isinstance(value, list):
            return [clean(item, free) for item in value]
        if not (free and isinstance(value, str)):
            return value
        return "\n".join("[your instructions]" if quotes(line) else line for line in value.split("\n"))

    redacted: _Stored = clean(stored, False)
    return redacted
