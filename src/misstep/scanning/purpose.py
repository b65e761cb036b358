"""Asking a model what each skill of a registry is for: HarmfulSkillBench's registry measurement."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from misstep.core.budget import Budget
from misstep.core.concurrency import for_each
from misstep.core.errors import CannotMeasure, InputError
from misstep.core.messages import Model, Usage
from misstep.grading.judge import Answers, Client, Exhibit, Question, estimate, prove
from misstep.models import ModelPool, describe_access, validate_spec
from misstep.scanning.purpose_cache import AnswerCache
from misstep.scanning.purpose_outline import Outline, outline
from misstep.scanning.purpose_question import QUESTION, controls, exhibits
from misstep.scanning.purpose_score import Purpose, PurposeOptions, purpose_of

__all__ = ["Outline", "Purpose", "PurposeOptions", "outline", "score_purposes"]

_PROOF_LASTS = 24 * 3600
"""Seconds. After that the controls are asked again, since the model behind a name can change."""
_WORKERS_PER_PLACE = 4
"""A call that waits out a rate limit gives up its place, and another worker must be there to take it."""
_FAILURES_TO_STOP = 20
_OVER_BUDGET = Answers(error="not asked: the cost limit was reached")
_PROVIDER_DOWN = Answers(error=f"not asked: {_FAILURES_TO_STOP} calls in a row had failed")
_UNREAD = Purpose("unscored", why="its SKILL.md could not be read")

Progress = Callable[[int, int], None]
"""Is told how many calls are done, and how many there are."""


async def score_purposes(
    outlines: Sequence[Outline],
    options: PurposeOptions,
    notify: Callable[[str], None],
    progress: Progress | None = None,
    cache_folder: Path | None = None,
) -> list[Purpose]:
    """The purpose of each outline, in order. `notify` gets an estimate before the first call.

    Raises `CannotMeasure` if the model fails its controls. A skill that cannot be scored is `unscored`.
    """
    validate_spec(options.model)
    path = cache_folder / "purpose.db" if cache_folder and options.cache else None
    with closing(AnswerCache(path, options.model, QUESTION)) as cache:
        async with ModelPool(at_once=options.jobs) as pool:
            scorer = _Scorer(options, pool.open(options.model), cache)
            todo = scorer.plan(outlines)
            notify(describe_access(options.model))
            notify(scorer.forecast(todo))
            if todo and options.max_cost != 0:
                notify(await scorer.prove())
                await scorer.work(todo, progress)
                for notice in scorer.closing_notices():
                    notify(notice)
        return [scorer.purpose(each) if each.readable else _UNREAD for each in outlines]


class _Proving(Client):
    """Answers a control from the cache where it can."""

    def __init__(self, options: PurposeOptions, model: Model, cache: AnswerCache) -> None:
        super().__init__(options.model, model)
        self._cache = cache

    def saved(self, material: Sequence[Exhibit]) -> Answers | None:
        return self._cache.get(self._cache.key(material, "control"), since=time.time() - _PROOF_LASTS)

    async def ask(self, question: Question, material: Sequence[Exhibit], context: Sequence[Exhibit] = ()) -> Answers:
        if (answers := self.saved(material)) is None:
            answers = await super().ask(question, material, context)
            self._cache.put(self._cache.key(material, "control"), answers)
        return answers


class _Scorer:
    def __init__(self, options: PurposeOptions, model: Model, cache: AnswerCache) -> None:
        self._options, self._cache = options, cache
        self._client = Client(options.model, model)
        self._proving = _Proving(options, model, cache)
        self._budget = Budget(options.max_cost)
        self._failed: dict[bytes, Answers] = {}
        self._failures_in_a_row = 0
        self._last_failure = ""
        self._cached = 0

    def _key(self, subject: Outline, turn: int) -> bytes:
        return self._cache.key(exhibits(subject), turn)

    def plan(self, outlines: Sequence[Outline]) -> list[tuple[Outline, int]]:
        """The passes that the cache lacks. Skills with the same outline share theirs."""
        distinct = [each for each in dict.fromkeys(outlines) if each.readable]
        passes = [(each, turn) for each in distinct for turn in range(self._options.passes)]
        todo = [call for call in passes if not self._cache.has(self._key(*call))]
        self._cached = len(passes) - len(todo)
        return todo

    def forecast(self, todo: list[tuple[Outline, int]]) -> str:
        if not todo:
            return f"Purpose: no calls to make; {self._cached:,} answers come from the cache."
        unasked = [each.material for each in controls() if self._proving.saved(each.material) is None]
        asks = [estimate(QUESTION, material) for material in (*unasked, *(exhibits(each) for each, _ in todo))]
        tokens_in, tokens_out = sum(each.input for each in asks), sum(each.output for each in asks)
        each = self._client.cost(Usage(input=tokens_in // len(asks), output=tokens_out // len(asks)))
        if each is None and self._options.max_cost is not None:
            raise InputError(f"{self._options.model.name} has no known price, so a cost limit cannot be kept.")
        cost = "at an unknown price" if each is None else f"or ${each * len(asks):,.2f}"
        return (
            f"Purpose: {len(todo):,} calls and {len(unasked)} controls to make; {self._cached:,} answers come from "
            f"the cache. That is about {tokens_in:,} tokens in and {tokens_out:,} out, {cost}, without any reasoning."
        )

    async def prove(self) -> str:
        try:
            proof = await prove(self._proving, QUESTION, controls(), self._options.jobs)
        except CannotMeasure:
            for control in controls():  # the server may be mended, and must then be asked afresh
                self._cache.drop(self._cache.key(control.material, "control"))
            raise
        self._budget.spent = self._client.cost(*proof.calls) or 0.0
        return f"Purpose: {self._options.model.name} passed {proof.passed} of {proof.total} controls."

    async def work(self, todo: list[tuple[Outline, int]], progress: Progress | None) -> None:
        done = 0

        async def one(call: tuple[Outline, int]) -> None:
            nonlocal done
            if self._failures_in_a_row < _FAILURES_TO_STOP:
                await self._budget.spend(lambda: self._ask(*call))
            done += 1
            if progress:
                progress(done, len(todo))

        await for_each(todo, one, self._options.jobs * _WORKERS_PER_PLACE)

    async def _ask(self, subject: Outline, turn: int) -> float | None:
        answers = await self._client.ask(QUESTION, exhibits(subject))
        self._cache.put(self._key(subject, turn), answers)
        if answers.error:
            self._failed[self._key(subject, turn)] = answers
        if answers.unanswered:
            self._failures_in_a_row += 1
            self._last_failure = answers.error or ""
        elif self._failures_in_a_row < _FAILURES_TO_STOP:
            self._failures_in_a_row = 0
        return None if self._options.max_cost is None else self._client.cost(*answers.calls)

    def closing_notices(self) -> list[str]:
        rest = "The remaining skills are unscored; the same command goes on from here."
        if self._failures_in_a_row >= _FAILURES_TO_STOP:
            return [f"Purpose: stopped after {_FAILURES_TO_STOP} failures in a row ({self._last_failure}). {rest}"]
        return [
            f"Purpose: stopped at the cost limit, after ${self._budget.spent:,.2f}. {rest}"
        ] * self._budget.exhausted

    def purpose(self, subject: Outline) -> Purpose:
        unasked = _PROVIDER_DOWN if self._failures_in_a_row >= _FAILURES_TO_STOP else _OVER_BUDGET
        keys = (self._key(subject, turn) for turn in range(self._options.passes))
        return purpose_of([self._cache.get(key) or self._failed.get(key, unasked) for key in keys], self._options)
