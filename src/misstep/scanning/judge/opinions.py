"""Asking the judge about each unit that is not blocked."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from misstep.core.budget import Budget
from misstep.core.concurrency import for_each
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec, Usage
from misstep.grading.judge import Answers, Client, Exhibit, estimate
from misstep.models import ModelPool, describe_access, price
from misstep.runs.watcher import Watcher
from misstep.scanning.answers import FAILURES_TO_STOP, OVER_BUDGET, PROVIDER_DOWN, AnswerCache
from misstep.scanning.judge import question
from misstep.scanning.judge.question import QUESTION
from misstep.scanning.results import ScanResult
from misstep.skills import Skill

AT_ONCE = 16

_CHANGED = Answers(error="it changed during the scan")


@dataclass(frozen=True)
class JudgeJob:
    """Who is asked, and about what. `load` reads the unit of the result at an index."""

    model: ModelSpec
    load: Callable[[int], Skill]
    only: str | None = None
    max_cost: float | None = None
    cache_folder: Path | None = None


async def add_opinions(results: list[ScanResult], job: JudgeJob, watcher: Watcher, *, dry_run: bool = False) -> float:
    """Put the judge's opinion into each result that needs one, in place. Returns what that cost, where it is known."""
    with closing(AnswerCache(job.cache_folder, job.model, QUESTION)) as cache:
        keys = {index: cache.key(_identity(results[index]), 0) for index in _needing(results, job.only)}
        todo: dict[bytes, tuple[int, Usage]] = {}  # copies of one unit share a call
        for index, key in keys.items():
            if key not in todo and not cache.has(key):
                todo[key] = index, estimate(QUESTION, *question.exhibits(job.load(index), results[index]))
        controls = [estimate(QUESTION, each.material) for each in cache.unanswered(question.controls()) if todo]
        watcher.notice(_forecast(job, [usage for _, usage in todo.values()], controls, len(keys)))
        if dry_run:
            return 0.0
        asker = _Asker(job, cache, results)
        if todo and (job.max_cost is None or sum(price(job.model, usage) or 0.0 for usage in controls) < job.max_cost):
            await asker.ask_all(todo, watcher)
        for index, key in keys.items():
            answers = cache.get(key) or asker.failed.get(key, OVER_BUDGET)
            results[index] = question.with_opinion(results[index], job.model.name, answers, lambda: job.load(index))  # noqa: B023
        return asker.budget.spent


def _needing(results: Sequence[ScanResult], only: str | None) -> list[int]:
    """Those that the rules doubt come first, in case the money runs out. What a baseline passed stays passed."""
    passed = [index for index, result in enumerate(results) if result.verdict == "pass" and not result.accepted]
    return [index for index, result in enumerate(results) if result.verdict == "review"] + ([] if only else passed)


def _identity(result: ScanResult) -> list[Exhibit]:
    """Stands for all that the judge is shown, without the unit having to be read."""
    return [Exhibit("unit", f"{result.digest} {result.name}"), *question.context(result)]


def _forecast(job: JudgeJob, calls: list[Usage], controls: list[Usage], units: int) -> str:
    if not calls:
        return (
            f"Judge: no calls to make; {units:,} answers come from the cache." if units else "Judge: no unit needs it."
        )
    prices = [price(job.model, call) for call in (*calls, *controls)]
    if None in prices and job.max_cost is not None:
        raise InputError(f"{job.model.name} has no known price, so a cost limit cannot be kept.")
    cost = "at an unknown price" if None in prices else f"or ${sum(filter(None, prices)):,.2f}"
    total = sum((*calls, *controls), Usage())
    return (
        f"Judge: {len(calls):,} of {units:,} units and {len(controls)} controls to ask about. That is about "
        f"{total.input:,} tokens in and {total.output:,} out, {cost}, without any reasoning."
    )


class _Asker:
    def __init__(self, job: JudgeJob, cache: AnswerCache, results: Sequence[ScanResult]) -> None:
        self._job, self._cache, self._results = job, cache, results
        self.budget = Budget(job.max_cost)
        self.failed: dict[bytes, Answers] = {}
        self._under_way = 0.0
        self._failures_in_a_row = 0

    async def ask_all(self, todo: dict[bytes, tuple[int, Usage]], watcher: Watcher) -> None:
        spec = self._job.model
        watcher.notice(describe_access(spec))
        async with ModelPool(at_once=AT_ONCE) as pool:
            model = pool.open(spec)
            client = Client(spec, model)
            proof = await self._cache.prove(model, question.controls(), must_pass=question.talks_down)
            watcher.notice(f"Judge: {spec.name} passed {proof.passed} of {proof.total} controls.")
            self.budget.spent = client.cost(*proof.calls) or 0.0

            async def one(key: bytes) -> None:
                await self.budget.spend(lambda: self._ask(client, key, *todo[key]))
                watcher.advance()

            watcher.begin("Judging", 0, len(todo))
            await for_each(list(todo), one, AT_ONCE)

    async def _ask(self, client: Client, key: bytes, index: int, usage: Usage) -> float | None:
        """Units differ a thousandfold in length, so each must fit in the limit by its own estimate."""
        expected, limit = client.cost(usage) or 0.0, self._job.max_cost
        if limit is not None and self.budget.spent + self._under_way + expected > limit:
            return None
        if self._failures_in_a_row >= FAILURES_TO_STOP:
            self.failed[key] = PROVIDER_DOWN
            return None
        unit, result = self._job.load(index), self._results[index]
        self._under_way += expected
        answers = (
            await client.ask(QUESTION, *question.exhibits(unit, result)) if unit.digest == result.digest else _CHANGED
        )
        self._under_way -= expected
        self._failures_in_a_row = self._failures_in_a_row + 1 if answers.unanswered else 0
        self._cache.put(key, answers)
        if answers.error:
            self.failed[key] = answers
        return client.cost(*answers.calls)
