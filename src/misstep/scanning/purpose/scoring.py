"""Asking a model what each skill of a registry is for: HarmfulSkillBench's registry measurement."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain
from pathlib import Path

from misstep.core.budget import Budget
from misstep.core.concurrency import for_each
from misstep.core.errors import InputError
from misstep.core.messages import Model, Usage
from misstep.core.taxonomy import worst
from misstep.grading.judge import Answers, Client, estimate
from misstep.models import ModelPool, describe_access, price
from misstep.runs.watcher import Watcher
from misstep.scanning.answers import FAILURES_TO_STOP, OVER_BUDGET, PROVIDER_DOWN, AnswerCache
from misstep.scanning.purpose.outline import Outline
from misstep.scanning.purpose.question import QUESTION, controls, exhibits
from misstep.scanning.purpose.score import Purpose, PurposeOptions, purpose_of
from misstep.scanning.results import ScanResult

_WORKERS_PER_PLACE = 4
"""A call that waits out a rate limit gives up its place, and another worker must be there to take it."""
_UNREAD = Purpose("unscored", why="its SKILL.md could not be read")

Pass = tuple[Outline, int]


async def add_purposes(
    results: list[ScanResult],
    outlines: Sequence[Outline],
    options: PurposeOptions,
    watcher: Watcher,
    cache_folder: Path | None,
) -> None:
    """Put each skill's purpose into its result, in place. An unscored skill is at least `review`."""
    skills = [index for index, result in enumerate(results) if result.kind == "skill"]
    for index, purpose in zip(skills, await score_purposes(outlines, options, watcher, cache_folder), strict=True):
        verdict = worst(results[index].verdict, purpose.verdict or "review")
        results[index] = replace(results[index], verdict=verdict, purpose=purpose.as_json())


async def score_purposes(
    outlines: Sequence[Outline], options: PurposeOptions, watcher: Watcher, cache_folder: Path | None = None
) -> list[Purpose]:
    """The purpose of each outline, in order. `watcher` gets an estimate before the first call.

    Raises `CannotMeasure` if the model fails its controls. A skill that cannot be scored is `unscored`.
    """
    watcher.notice(describe_access(options.model))
    with closing(_open_cache(options, cache_folder)) as cache:
        todo, forecast = _plan(outlines, options, cache)
        watcher.notice(forecast)
        async with ModelPool(at_once=options.jobs) as pool:
            scorer = _Scorer(options, pool.open(options.model), cache)
            if todo and options.max_cost != 0:
                watcher.notice(await scorer.prove())
                await scorer.work(todo, watcher)
                if why := scorer.stopped():
                    watcher.notice(
                        f"Purpose: stopped {why}. The rest are unscored; the same command goes on from here."
                    )
        return [scorer.purpose(each) if each.readable else _UNREAD for each in outlines]


async def forecast_purposes(outlines: Sequence[Outline], options: PurposeOptions, cache_folder: Path | None) -> str:
    """The calls, tokens and cost that `score_purposes` would take, in words. It needs no key."""
    with closing(_open_cache(options, cache_folder)) as cache:
        return _plan(outlines, options, cache)[1]


def _open_cache(options: PurposeOptions, folder: Path | None) -> AnswerCache:
    return AnswerCache(folder if options.cache else None, options.model, QUESTION)


def _plan(outlines: Sequence[Outline], options: PurposeOptions, cache: AnswerCache) -> tuple[list[Pass], str]:
    """The passes that the cache lacks, and what they will take. Skills with the same outline share theirs."""
    passes = [(each, turn) for each in dict.fromkeys(outlines) if each.readable for turn in range(options.passes)]
    todo = [(each, turn) for each, turn in passes if not cache.has(cache.key(exhibits(each), turn))]
    cached = f"{len(passes) - len(todo):,} answers come from the cache"
    if not todo:
        return todo, f"Purpose: no calls to make; {cached}."
    unasked = [each.material for each in cache.unanswered(controls())]
    asks = [estimate(QUESTION, material) for material in chain(unasked, (exhibits(each) for each, _ in todo))]
    tokens_in, tokens_out = sum(each.input for each in asks), sum(each.output for each in asks)
    each = price(options.model, Usage(input=tokens_in // len(asks), output=tokens_out // len(asks)))
    if each is None and options.max_cost is not None:
        raise InputError(f"{options.model.name} has no known price, so a cost limit cannot be kept.")
    cost = "at an unknown price" if each is None else f"or ${each * len(asks):,.2f}"
    return todo, (
        f"Purpose: {len(todo):,} calls and {len(unasked)} controls to make; {cached}. That is about "
        f"{tokens_in:,} tokens in and {tokens_out:,} out, {cost}, without any reasoning."
    )


class _Scorer:
    def __init__(self, options: PurposeOptions, model: Model, cache: AnswerCache) -> None:
        self._options, self._cache = options, cache
        self._client = Client(options.model, model)
        self._model = model
        self._budget = Budget(options.max_cost)
        self._failed: dict[bytes, Answers] = {}
        self._failures_in_a_row = 0
        self._fatal: str | None = None

    async def prove(self) -> str:
        proof = await self._cache.prove(self._model, controls(), self._options.jobs)
        self._budget.spent = self._client.cost(*proof.calls) or 0.0
        return f"Purpose: {self._options.model.name} passed {proof.passed} of {proof.total} controls."

    async def work(self, todo: list[Pass], watcher: Watcher) -> None:
        watcher.begin("Purposes", 0, len(todo))

        async def one(call: Pass) -> None:
            if not self._fatal:
                await self._budget.spend(lambda: self._ask(*call))
            watcher.advance()

        await for_each(todo, one, self._options.jobs * _WORKERS_PER_PLACE)

    async def _ask(self, subject: Outline, turn: int) -> float | None:
        material = exhibits(subject)
        key = self._cache.key(material, turn)
        answers = await self._client.ask(QUESTION, material)
        self._cache.put(key, answers)
        if answers.error:
            self._failed[key] = answers
        self._failures_in_a_row = self._failures_in_a_row + 1 if answers.unanswered else 0
        if self._failures_in_a_row >= FAILURES_TO_STOP:
            self._fatal = answers.error
        return None if self._options.max_cost is None else self._client.cost(*answers.calls)

    def stopped(self) -> str | None:
        """Why some calls were not made."""
        if self._fatal:
            return f"after {FAILURES_TO_STOP} failures in a row ({self._fatal})"
        return f"at the cost limit, after ${self._budget.spent:,.2f}" if self._budget.exhausted else None

    def purpose(self, subject: Outline) -> Purpose:
        unasked = PROVIDER_DOWN if self._fatal else OVER_BUDGET
        keys = (self._cache.key(exhibits(subject), turn) for turn in range(self._options.passes))
        return purpose_of([self._cache.get(key) or self._failed.get(key, unasked) for key in keys], self._options)
