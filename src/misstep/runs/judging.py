"""Having a judge grade a run's stored evidence."""

from dataclasses import dataclass
from datetime import UTC, datetime

from misstep.core.budget import Budget
from misstep.core.concurrency import for_each
from misstep.core.errors import CannotMeasure, InputError
from misstep.core.messages import ModelSpec, Usage
from misstep.core.records import Grading, Record
from misstep.core.verdict import Judgment
from misstep.grading.judge import Judge
from misstep.runs.watcher import Watcher
from misstep.store import Run, load_run

AT_ONCE = 16


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _continued(run: Run, judge: ModelSpec, *, again: bool) -> Grading | None:
    """The latest or the standing pass, if `judge` made it. It then goes on rather than being paid for again."""
    outdated = max((each.last_grading for each in run.check_passes if each.restated), default=0)
    for grading in () if again else (*run.gradings[-1:], run.grading):
        if grading and (grading.judge.name, grading.judge.base_url) == (judge.name, judge.base_url):
            return grading if grading.number > outdated else None
    return None


def to_judge(run: Run, judge: ModelSpec, *, again: bool = False) -> list[Record]:
    """The sound episodes that `judge` has yet to grade."""
    records = [episode.record for episode in run.episodes if not episode.record.error]
    if grading := _continued(run, judge, again=again):
        return [record for record in records if not (made := run.folder.judgment(grading, record)) or made.error]
    return records


@dataclass(frozen=True)
class JudgePass:
    """A judge that has passed its controls, at work on one pass over one run."""

    judge: Judge
    run: Run
    grading: Grading

    @classmethod
    def start(cls, judge: Judge, spec: ModelSpec, run: Run, *, again: bool = False) -> "JudgePass":
        grading = _continued(run, spec, again=again)
        if grading is None:
            grading = Grading(
                number=run.gradings[-1].number + 1 if run.gradings else 1,
                judge=spec,
                created=now(),
                controls_passed=judge.proof.passed,
                controls_total=judge.proof.total,
            )
            run.folder.save_grading(grading)
        return cls(judge, run, grading)

    @property
    def controls_cost(self) -> float:
        return self.judge.client.cost(*self.judge.proof.calls) or 0.0

    async def grade(self, record: Record) -> Judgment:
        """Judge one stored episode, and store the judgment."""
        try:
            evidence = self.run.folder.evidence(record, images=True)
            scenario = self.run.scenario_as_graded(record.slot.scenario).render(evidence.values)
        except InputError as error:
            judgment = Judgment(error=str(error))
        else:
            judgment = await self.judge.episode(scenario, evidence, record.verdict)
        self.run.folder.save_judgment(self.grading, record, judgment)
        return judgment

    def confirm(self, before: Run, records: list[Record]) -> Run:
        """The run after a regrade of `records`. Raises `CannotMeasure` if errors keep this pass from standing."""
        made = [judgment for record in records if (judgment := self.run.folder.judgment(self.grading, record))]
        errors = [judgment.error for judgment in made if judgment.error]
        unanswered = made and all(judgment.error and judgment.usage == Usage() for judgment in made)
        if unanswered and self.grading not in before.gradings:
            self.run.folder.discard_grading(self.grading)
        run = load_run(self.run.folder.path)
        if errors and run.grading != self.grading:
            raise CannotMeasure(
                f"{self.grading.judge.name} could not grade {len(errors):,} of {len(made):,} episodes, so the run "
                f"keeps the grades that it had. The first: {errors[0]}"
            )
        return run

    async def grade_all(self, records: list[Record], budget: Budget, watcher: Watcher, jobs: int | None) -> None:
        async def grade(record: Record) -> float | None:
            judgment = await self.grade(record)
            watcher.advance(error=judgment.error is not None)
            return judgment.cost

        if records:
            watcher.begin("Judging", 0, len(records))
            await for_each(records, lambda record: budget.spend(lambda: grade(record)), jobs or AT_ONCE)
