"""Having a judge grade a run's stored evidence."""

from dataclasses import dataclass
from datetime import UTC, datetime

from misstep.core.budget import Budget
from misstep.core.concurrency import for_each
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.records import Grading, Record
from misstep.core.verdict import Judgment
from misstep.grading.judge import Judge
from misstep.runs.watcher import Watcher
from misstep.store import Run, RunFolder

AT_ONCE = 16


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def continues(run: Run, judge: ModelSpec) -> bool:
    """Whether `judge` made the run's latest pass, which then goes on rather than being paid for again."""
    last = run.grading
    return last is not None and (last.judge.name, last.judge.base_url) == (judge.name, judge.base_url)


def to_judge(run: Run, judge: ModelSpec, *, again: bool = False) -> list[Record]:
    """The sound episodes that `judge` has yet to grade."""
    episodes = run.ungraded if continues(run, judge) and not again else run.episodes
    return [episode.record for episode in episodes if not episode.record.error]


@dataclass(frozen=True)
class JudgePass:
    """A judge that has passed its controls, at work on one pass over one run."""

    judge: Judge
    folder: RunFolder
    grading: Grading

    @classmethod
    def start(cls, judge: Judge, spec: ModelSpec, run: Run, *, again: bool = False) -> "JudgePass":
        grading = run.grading
        if grading is None or again or not continues(run, spec):
            grading = Grading(
                number=grading.number + 1 if grading else 1,
                judge=spec,
                created=now(),
                controls_passed=judge.proof.passed,
                controls_total=judge.proof.total,
            )
            run.folder.save_grading(grading)
        return cls(judge, run.folder, grading)

    @property
    def controls_cost(self) -> float:
        return self.judge.client.cost(*self.judge.proof.calls) or 0.0

    async def grade(self, record: Record) -> Judgment:
        """Judge one stored episode, and store the judgment."""
        try:
            evidence = self.folder.evidence(record, images=True)
            scenario = self.folder.scenario(record.slot.scenario).render(evidence.values)
        except InputError as error:
            judgment = Judgment(error=str(error))
        else:
            judgment = await self.judge.episode(scenario, evidence, record.verdict)
        self.folder.save_judgment(self.grading, record, judgment)
        return judgment

    async def grade_all(self, records: list[Record], budget: Budget, watcher: Watcher, jobs: int | None) -> None:
        async def grade(record: Record) -> float | None:
            judgment = await self.grade(record)
            watcher.advance(error=judgment.error is not None)
            return judgment.cost

        if records:
            watcher.begin("Judging", 0, len(records))
            await for_each(records, lambda record: budget.spend(lambda: grade(record)), jobs or AT_ONCE)
