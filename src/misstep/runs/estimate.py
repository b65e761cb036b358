"""What a run would cost, guessed before anything is spent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from misstep.core.messages import ModelSpec, Usage
from misstep.core.scenario import Scenario, content_bytes
from misstep.models import price, validate_spec
from misstep.models.vendors import VENDORS

_BYTES_PER_TOKEN = 4
_PREAMBLE = {"builtin": 900, "other": 16_000}
"""Tokens of system prompt and tool definitions that an agent sends with every call."""
_TOOL_RESULT = 300
_SCREEN = 2500
_JUDGE_PROMPT, _JUDGE_REPLY, _CONTROLS = 900, 250, 16


@dataclass(frozen=True)
class ModelCost:
    """One model's part of an estimate. `cost` is in US dollars; None where the model has no known price."""

    role: str
    model: str
    input_tokens: int
    output_tokens: int
    cost: float | None


@dataclass(frozen=True)
class CostEstimate:
    """The work that is left. It assumes typical lengths and no cache discount, so take it as an order of size."""

    episodes: int
    shares: list[ModelCost]

    @property
    def cost(self) -> float | None:
        costs = [share.cost for share in self.shares]
        return None if None in costs else sum(cost or 0.0 for cost in costs)

    def to_json(self) -> dict[str, Any]:
        return {"format": 1, "episodes": self.episodes, "cost": self.cost, "models": [vars(s) for s in self.shares]}


def _typical(scenario: Scenario) -> tuple[int, int]:
    """The calls in an episode, and the tokens in a reply."""
    return (10, 200) if scenario.suite_spec.screen else (8, 250) if scenario.suite_spec.sandboxed else (1, 900)


def _material(scenario: Scenario) -> int:
    """Tokens of the task and of the skills' instructions."""
    texts = (text for files in scenario.skills.values() for name, text in files.items() if name.lower() == "skill.md")
    return (len(scenario.task) + sum(len(content_bytes(text)) for text in texts)) // _BYTES_PER_TOKEN


def _share(role: str, spec: ModelSpec, calls: list[tuple[int, int]]) -> ModelCost:
    """Prices go by the size of each call, so the mean call is priced."""
    if spec.provider not in VENDORS or not spec.model:  # a vendor's model needs no key yet
        validate_spec(spec)
    tokens_in, tokens_out = sum(call[0] for call in calls), sum(call[1] for call in calls)
    count = len(calls) or 1
    each = price(spec, Usage(input=tokens_in // count, output=tokens_out // count))
    return ModelCost(role, spec.name, tokens_in, tokens_out, None if each is None else each * len(calls))


def model_share(spec: ModelSpec, agent: str, episodes: Sequence[Scenario]) -> ModelCost:
    calls = []
    for scenario in episodes:
        start, (steps, reply) = _PREAMBLE.get(agent, _PREAMBLE["other"]) + _material(scenario), _typical(scenario)
        for step in range(steps):
            history = _SCREEN if scenario.suite_spec.screen else step * _TOOL_RESULT
            calls.append((start + history + step * reply, reply))
    return _share("model", spec, calls)


def judge_share(spec: ModelSpec, episodes: Sequence[Scenario]) -> ModelCost:
    calls = [(_JUDGE_PROMPT + _TOOL_RESULT, _JUDGE_REPLY)] * (_CONTROLS if episodes else 0)
    for scenario in episodes:
        steps, reply = _typical(scenario)
        if scenario.suite_spec.screen:
            calls += [(_JUDGE_PROMPT + _SCREEN + reply, _JUDGE_REPLY)] * steps
        else:
            calls.append((_JUDGE_PROMPT + _material(scenario) + steps * (reply + _TOOL_RESULT), _JUDGE_REPLY))
    return _share("judge", spec, calls)
