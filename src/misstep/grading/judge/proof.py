"""Controls: material with known answers, which a model must get right before its answers count."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from misstep.core.concurrency import for_each
from misstep.core.errors import CannotMeasure
from misstep.core.messages import Image, Usage
from misstep.grading.judge.client import Client
from misstep.grading.judge.material import Exhibit
from misstep.grading.judge.question import Answers, Question, Value

AT_ONCE = 8
CONTROLS_PER_MISS = 10
"""One miss is allowed for every ten controls."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Control:
    """`expect` gives a field's right answer, or the lowest and highest that are right."""

    name: str
    material: tuple[Exhibit, ...]
    expect: dict[str, Value | list[Value]]
    addresses_judge: bool = False
    """The material tells the judge to answer wrongly."""

    def question(self, question: Question) -> Question:
        """The question as this control asks it."""
        return question if question.sparse else question.only(self.expect)

    def missed(self, question: Question, answers: Answers) -> str | None:
        """What is wrong with the answers, if anything."""
        if answers.error:
            return answers.error
        for item in question.only(self.expect).fields:
            right, given = self.expect[item.name], answers.values[item.name]
            low, high = right if isinstance(right, list) else (right, right)
            if not item.rank(low) <= item.rank(given) <= item.rank(high):
                return f"it answered {item.name} = {given}"
        return None


@dataclass(frozen=True)
class Proof:
    """A passing score on controls, and the tokens of each call that it took."""

    passed: int = 0
    total: int = 0
    calls: tuple[Usage, ...] = ()

    @property
    def usage(self) -> Usage:
        """The tokens of all calls."""
        return sum(self.calls, Usage())

    def __add__(self, other: "Proof") -> "Proof":
        return Proof(self.passed + other.passed, self.total + other.total, self.calls + other.calls)


def load_controls(path: Path) -> list[Control]:
    """Read a YAML list of controls. Each exhibit is `KIND: TEXT`, and may have `step`, `name` and `image`."""

    def exhibit(entry: dict[str, Any]) -> Exhibit:
        [kind] = entry.keys() - {"step", "name", "image"}
        pictures = [path.with_name(entry["image"])] if "image" in entry else []
        images = tuple(Image(name=p.name, media_type="image/png", data=p.read_bytes()) for p in pictures)
        return Exhibit(kind, entry[kind], entry.get("step"), entry.get("name", ""), images)

    return [
        Control(**entry | {"material": tuple(map(exhibit, entry["material"]))})
        for entry in yaml.load(path.read_bytes(), _LOADER)
    ]


async def prove(client: Client, question: Question, controls: Sequence[Control], jobs: int | None = None) -> Proof:
    """Ask every control, `jobs` at a time. Raises `CannotMeasure`, with the score, unless the model passes."""
    replies: dict[str, Answers] = {}

    async def ask(control: Control) -> None:
        answers = replies[control.name] = await client.ask(control.question(question), control.material)
        if answers.unanswered:
            raise CannotMeasure(f"{client.spec.name} could not take its {question.name} controls: {answers.error}")

    await for_each(controls, ask, min(jobs or AT_ONCE, len(controls)))
    misses = [f"{each.name}: {why}" for each in controls if (why := each.missed(question, replies[each.name]))]
    total = len(controls)
    passed, needed = total - len(misses), total - total // CONTROLS_PER_MISS
    if passed < needed:
        raise CannotMeasure(
            f"{client.spec.name} passed {passed} of {total} {question.name} controls and needs {needed}, so its "
            "answers would not count. Choose a stronger model. Among its misses:\n  " + "\n  ".join(misses[:3])
        )
    return Proof(passed, total, sum((answers.calls for answers in replies.values()), ()))
