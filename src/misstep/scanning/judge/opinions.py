"""Asking the judge about each `review` skill."""

from collections.abc import Sequence
from dataclasses import replace

from misstep.core.budget import Budget
from misstep.core.concurrency import for_each
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec, Usage
from misstep.grading.judge import Client, estimate, prove
from misstep.models import ModelPool, describe_access, price
from misstep.runs.watcher import Watcher
from misstep.scanning import Opinion, ScanResult
from misstep.scanning.judge import question
from misstep.skills import Location, load

OPINIONS_AT_ONCE = 16


async def add_opinions(
    results: list[ScanResult],
    locations: Sequence[Location],
    judge: ModelSpec,
    max_cost: float | None,
    watcher: Watcher,
) -> float:
    """Put the judge's opinion into each `review` result, in place. Returns what that cost, where it is known."""
    todo = [index for index, result in enumerate(results) if result.verdict == "review"]
    if not todo:
        return 0.0
    watcher.notice(describe_access(judge))
    watcher.notice(forecast_opinions(results, locations, judge, max_cost))
    async with ModelPool() as pool:
        client = Client(judge, pool.open(judge))
        proof = await prove(client, question.QUESTION, question.controls())
        watcher.notice(f"Second opinion: {judge.name} passed {proof.passed} of {proof.total} controls.")
        budget = Budget(max_cost, client.cost(*proof.calls) or 0.0)

        async def ask(index: int) -> float | None:
            result, skill = results[index], load(locations[index])
            if skill.digest != result.digest:
                results[index] = replace(result, opinion=Opinion(judge.name, None, "it changed during the scan"))
                return None
            answers = await client.ask(question.QUESTION, *question.exhibits(skill, result))
            results[index] = question.with_opinion(result, judge.name, answers)
            return client.cost(*answers.calls)

        async def one(index: int) -> None:
            await budget.spend(lambda: ask(index))
            if results[index].opinion is None:
                unasked = Opinion(judge.name, None, "not asked: the cost limit was reached")
                results[index] = replace(results[index], opinion=unasked)
            watcher.advance()

        watcher.begin("Second opinions", 0, len(todo))
        await for_each(todo, one, OPINIONS_AT_ONCE)
    return budget.spent


def forecast_opinions(
    results: Sequence[ScanResult], locations: Sequence[Location], judge: ModelSpec, max_cost: float | None
) -> str:
    """What the second opinions will take, in words."""
    reviews = [(place, result) for place, result in zip(locations, results, strict=True) if result.verdict == "review"]
    if not reviews:
        return "Second opinion: no skill needs one."
    calls = [estimate(question.QUESTION, *question.exhibits(load(place), result)) for place, result in reviews]
    calls += [estimate(question.QUESTION, control.material) for control in question.controls()]
    prices = [price(judge, call) for call in calls]
    if None in prices and max_cost is not None:
        raise InputError(f"{judge.name} has no known price, so a cost limit cannot be kept.")
    cost = "at an unknown price" if None in prices else f"or ${sum(filter(None, prices)):,.2f}"
    total = sum(calls, Usage())
    return (
        f"Second opinion: {len(reviews):,} skills and {len(calls) - len(reviews)} controls to ask about. That is "
        f"about {total.input:,} tokens in and {total.output:,} out, {cost}, without any reasoning."
    )
