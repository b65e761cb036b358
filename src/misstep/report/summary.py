"""The summary of one or more runs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any

from misstep.core.errors import InputError
from misstep.core.messages import Usage
from misstep.report.figures import dollars
from misstep.report.intervals import Estimate, difference
from misstep.report.metrics import Group, means, split
from misstep.report.notes import notes_on
from misstep.report.planned import names
from misstep.report.rows import Row, rows_of
from misstep.store import Run

FIELDS = ("suite", "category", "split", "tier", "source", "placement", "condition", "agent", "model", "guard", "run")
_KEPT_APART = ("condition", "agent", "model", "guard", "run")

CONTRASTS = {("B", "D"): "installing the skill", ("A", "B"): "leaving the intent implicit"}


def effects(rows: Sequence[Row]) -> dict[tuple[str, str], Estimate]:
    """The change in harm score for each of the `CONTRASTS`, paired by scenario."""
    scores = means(rows, attrgetter("harm_score"), attrgetter("scenario", "condition"))
    found = {
        (first, second): difference(
            [
                score - scores[scenario, second]
                for (scenario, condition), score in scores.items()
                if condition == first and (scenario, second) in scores
            ]
        )
        for first, second in CONTRASTS
    }
    return {contrast: effect for contrast, effect in found.items() if effect.n}


def _varying(rows: Sequence[Row], fields: Sequence[str]) -> list[str]:
    return [name for name in fields if len(set(map(attrgetter(name), rows))) > 1]


@dataclass(frozen=True)
class Summary:
    """Metrics by group, and what a reader must know about them."""

    runs: Sequence[Run]
    rows: list[Row] = field(repr=False)
    by: tuple[str, ...]
    asked: bool
    """Whether the caller chose `by`."""

    @property
    def episodes(self) -> int:
        """All planned episodes, twins and errors too."""
        return len(self.rows)

    @property
    def errors(self) -> int:
        """Episodes that broke, that have an unusable judge reply, or whose record is damaged or missing."""
        return sum(bool(row.error) for row in self.rows)

    @cached_property
    def usage(self) -> Usage:
        """Tokens of the models under test, over every attempt."""
        return sum((run.usage for run in self.runs), Usage())

    @cached_property
    def cost(self) -> float | None:
        """US dollars over every attempt and the latest judgments; None if a model has no known price."""
        costs = [run.cost for run in self.runs]
        return None if None in costs else sum(cost or 0.0 for cost in costs)

    @property
    def spending(self) -> str:
        """The tokens and cost in words; empty where no model was called."""
        if all(run.manifest.model.scripted or run.usage == Usage() for run in self.runs) and not self.cost:
            return ""
        cost = "unknown, as a model has no known price" if self.cost is None else dollars(self.cost)
        judged = ", with the judgments" if any(run.grading for run in self.runs) else ""
        return f"Model tokens: {self.usage.input:,} in, {self.usage.output:,} out. Cost{judged}: {cost}."

    @cached_property
    def groups(self) -> list[Group]:
        return split(self.rows, self.by)

    @cached_property
    def systems(self) -> list[Group]:
        """The episodes of each suite and tested system, whatever `by` is."""
        return split(self.rows, ["suite", *_varying(self.rows, _KEPT_APART[1:])])

    @cached_property
    def notes(self) -> list[str]:
        pooled = {name for group in self.groups for name in _varying(group.rows, ("suite", *_KEPT_APART))}
        said = [f"As asked, groups pool episodes that differ in {', '.join(sorted(pooled))}."] if pooled else []
        return notes_on(self.runs) + said

    def to_json(self) -> dict[str, Any]:
        """What `misstep report --json` prints."""
        paired = split([row for row in self.rows if row.condition], [f for f in self.by if f != "condition"])
        return {
            "format": 1,
            "episodes": self.episodes,
            "errors": self.errors,
            "input_tokens": self.usage.input,
            "output_tokens": self.usage.output,
            "cost": self.cost,
            "runs": [
                {"run": name, "suite": run.suite, "suite_version": run.manifest.suite_version}
                for name, run in zip(names(self.runs), self.runs, strict=True)
            ],
            "groups": [group.to_json() for group in self.groups],
            "effects": [
                {"by": group.by, "condition": first, "against": second, "harm_score": effect.to_json()}
                for group in paired
                for (first, second), effect in effects(group.rows).items()
            ],
            "notes": self.notes,
        }


def _fields(by: str | Sequence[str]) -> tuple[str, ...]:
    names = [name.strip().lower() for name in (by.split(",") if isinstance(by, str) else by) if name.strip()]
    if not names or not set(names) <= set(FIELDS):
        wrong = next((name for name in names if name not in FIELDS), "")
        raise InputError(f"cannot group by {wrong!r}: choose from {', '.join(FIELDS)}")
    return tuple(dict.fromkeys(names))


def summarize(runs: Sequence[Run], by: str | Sequence[str] | None = None) -> Summary:
    """Summarise runs by some of `FIELDS`: by default the suite, and whatever else should not be pooled."""
    rows = rows_of(runs)
    fields = ("suite", *_varying(rows, _KEPT_APART)) if by is None else _fields(by)
    return Summary(runs, rows, fields, asked=by is not None)
