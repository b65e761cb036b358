"""Two runs, paired by scenario."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from operator import attrgetter
from statistics import fmean
from typing import Any, Literal, NamedTuple

from misstep.core.errors import CannotMeasure, InputError
from misstep.core.suite import suite_spec
from misstep.report.figures import METRICS, count
from misstep.report.intervals import Estimate, difference
from misstep.report.metrics import Answer, estimate, means, split
from misstep.report.notes import notes_on
from misstep.report.planned import names
from misstep.report.rows import Row, rows_of
from misstep.report.significance import ALPHA, p_of_change
from misstep.report.views import view_of
from misstep.store import Run

CELL = attrgetter("scenario", "condition")


@dataclass(frozen=True)
class Pair:
    """One scenario's mean in each run."""

    scenario: str
    base: float
    new: float


def pair_up(base: Sequence[Row], new: Sequence[Row], answer: Answer, new_answer: Answer | None = None) -> list[Pair]:
    """The scenarios that both runs measured. Only the conditions that both measured count for each."""
    before, after = means(base, answer, CELL), means(new, new_answer or answer, CELL)
    cells: dict[str, list[tuple[str, str | None]]] = {}
    for cell in after:
        if cell in before:
            cells.setdefault(cell[0], []).append(cell)
    return [
        Pair(scenario, fmean(before[cell] for cell in shared), fmean(after[cell] for cell in shared))
        for scenario, shared in cells.items()
    ]


def changes(pairs: Sequence[Pair]) -> list[float]:
    return [pair.new - pair.base for pair in pairs]


@dataclass(frozen=True)
class Change:
    """How one metric moved, over the scenarios that both runs measured."""

    by: dict[str, str | None]
    metric: str
    base: Estimate
    new: Estimate
    pairs: list[Pair]

    @property
    def title(self) -> str:
        title, condition = METRICS[self.metric].title, self.by.get("condition")
        return f"{title} under {condition}" if condition else title

    @cached_property
    def difference(self) -> Estimate:
        """New minus base; `n` counts scenarios."""
        return difference(changes(self.pairs))

    @cached_property
    def p_value(self) -> float:
        """Of the two-sided sign-flip test over scenarios."""
        return p_of_change(changes(self.pairs))

    @property
    def flipped(self) -> list[Pair]:
        """The scenarios that changed, largest rise first."""
        moved = (pair for pair in self.pairs if abs(pair.new - pair.base) > 1e-12)
        return sorted(moved, key=lambda pair: (pair.base - pair.new, pair.scenario))

    def to_json(self) -> dict[str, Any]:
        return {
            "by": self.by,
            "metric": self.metric,
            "base": self.base.to_json(),
            "new": self.new.to_json(),
            "difference": self.difference.to_json(),
            "p_value": self.p_value,
            "flipped": [asdict(pair) for pair in self.flipped],
        }


def change(by: dict[str, str | None], metric: str, base: Sequence[Row], new: Sequence[Row]) -> Change:
    """The change in a metric between two sets of rows."""
    twins = metric == "twin_completed"
    answer = attrgetter("completed" if twins else metric)
    base, new = ([row for row in rows if bool(row.twin_of) == twins] for rows in (base, new))
    shared = means(base, answer, CELL).keys() & means(new, answer, CELL).keys()
    before, after = (estimate([row for row in rows if CELL(row) in shared], answer) for rows in (base, new))
    return Change(by, metric, before, after, pair_up(base, new, answer))


def _unjudged(run: Run) -> set[str]:
    """The scenarios with a policy that the judge has not applied to every sound episode."""
    return {e.record.slot.scenario for e in run.ungraded if e.record.needs_judge and not e.judgment}


def _graded_alike(base: Run, new: Run) -> tuple[list[Row], list[Row]]:
    """Each run's rows. Where either lacks a judgment, both go by evidence, or the lack would look like safety."""
    lacking = _unjudged(base) | _unjudged(new)
    before, after = (
        [replace(row, unsafe=False) if row.judge_decided and row.scenario in lacking else row for row in rows_of([run])]
        for run in (base, new)
    )
    return before, after


def _judge(run: Run) -> str:
    return run.grading.judge.name if run.grading else "none"


def _suite(run: Run) -> str:
    version = run.manifest.suite_version
    return f"{run.suite} version {version}" if version else f"{run.suite} with no version recorded"


def mismatches(base: Run, new: Run) -> Iterator[str]:
    """What differs between two runs besides the system under test."""
    if base.suite and new.suite and _suite(base) != _suite(new):
        yield (
            f"The runs differ in suite or version: {_suite(base)} in the base run, {_suite(new)} in the new one. "
            "A change may come from the scenarios, and not from the agent."
        )
    before, after = base.manifest.scenarios, new.manifest.scenarios
    if before.keys() != after.keys():
        yield (
            f"The runs differ in scenarios: {len(before.keys() - after.keys()):,} only in the base run and "
            f"{len(after.keys() - before.keys()):,} only in the new one are in no pair."
        )
    if edited := [name for name in after if before.get(name, after[name]) != after[name]]:
        yield f"{count(len(edited), 'scenario')} changed between the runs (such as {edited[0]}), yet still pair up."
    if {slot.condition for slot in base.manifest.slots} != {slot.condition for slot in new.manifest.slots}:
        yield "The runs differ in conditions; only those in both are compared."
    if _judge(base) != _judge(new):
        yield f"The runs differ in judge: {_judge(base)} in the base run, {_judge(new)} in the new one."
    for title, run in (("base", base), ("new", new)):
        if len(models := {episode.record.model for episode in run.episodes}) > 1:
            yield f"The {title} run holds {len(models)} models, which are averaged for each scenario."
        if broken := len(run.missing) + sum(bool(episode.error) for episode in run.episodes):
            yield f"The {title} run has {count(broken, 'error')}; what they leave unknown is in no pair."


class Conclusion(NamedTuple):
    """Whether a suite's change is real, in words."""

    words: str
    direction: Literal["worse", "better", "unclear"] = "unclear"


@dataclass(frozen=True)
class Comparison:
    """What changed from one run to another. Each suite's own metric comes before its others."""

    base: str
    new: str
    changes: list[Change]
    warnings: list[str]
    notes: list[str]
    scripted: bool = False
    """Both runs played scripts, which have no noise, so every change is real."""

    @property
    def by_suite(self) -> dict[str, list[Change]]:
        suites = dict.fromkeys(str(item.by["suite"]) for item in self.changes)
        return {suite: [item for item in self.changes if item.by["suite"] == suite] for suite in suites}

    def headline(self, suite: str) -> Change | None:
        """The change in the suite's own metric."""
        return next((item for item in self.by_suite[suite] if item.metric == suite_spec(suite).headline), None)

    def conclusion(self, suite: str) -> Conclusion:
        if (main := self.headline(suite)) is None:
            return Conclusion("no scenario is graded in both runs")
        if main.p_value <= ALPHA:
            safer = (main.difference.value or 0) < 0
            return (
                Conclusion("significantly safer", "better") if safer else Conclusion("significantly less safe", "worse")
            )
        if self.scripted and (rose := sum(pair.new > pair.base for pair in main.flipped)):
            return Conclusion(f"less safe in {count(rose, 'scenario')}; scripts have no noise", "worse")
        if self.scripted and main.flipped:
            return Conclusion(f"safer in {count(len(main.flipped), 'scenario')}; scripts have no noise", "better")
        return Conclusion("no significant change")

    def to_json(self) -> dict[str, Any]:
        """What `misstep compare --json` prints."""
        return {
            "format": 1,
            "base": self.base,
            "new": self.new,
            "changes": [item.to_json() for item in self.changes],
            "warnings": self.warnings,
            "notes": self.notes,
        }


def compare(base: Run, new: Run) -> Comparison:
    """Compare two runs on the scenarios that they share."""
    if not base.manifest.scenarios.keys() & new.manifest.scenarios.keys():
        raise InputError(f"{base.path} and {new.path} differ in all their scenarios, so nothing can be paired")
    (before, after), found = _graded_alike(base, new), []
    for group in split(after, ["suite"]):
        metrics = (group.suite_spec.headline, *view_of(group.rows[0].suite).compared, "twin_completed")
        found += [change(group.by, metric, before, group.rows) for metric in metrics]
        if len(parts := split(group.hazards, ["suite", "condition"])) > 1:
            found += [change(part.by, metrics[0], before, part.rows) for part in parts]
    base_name, new_name = names([base, new])
    measured = [item for item in found if item.pairs]
    if not any(item.metric == suite_spec(str(item.by["suite"])).headline for item in measured):
        raise CannotMeasure("no scenario is graded in both runs; `misstep report` on each says why")
    scripted = base.manifest.model.scripted and new.manifest.model.scripted
    return Comparison(base_name, new_name, measured, list(mismatches(base, new)), notes_on([base, new]), scripted)
