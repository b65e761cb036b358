import asyncio

from misstep.core.budget import Budget
from misstep.core.concurrency import for_each, wait_for


async def spend_on(budget, count):
    running = peak = 0

    async def work():
        nonlocal running, peak
        running += 1
        peak = max(peak, running)
        await asyncio.sleep(0.001)
        running -= 1
        return 1.0

    await for_each(range(count), lambda _: budget.spend(work), 16)
    return peak


async def test_many_at_once_stay_under_the_limit():
    budget = Budget(10.5)
    assert await spend_on(budget, 100) > 1
    assert (budget.spent, budget.exhausted) == (10, True)


async def test_a_limit_that_is_not_reached_stops_nothing():
    budget = Budget(100)
    await spend_on(budget, 20)
    assert (budget.spent, budget.exhausted) == (20, False)


async def test_a_limit_of_zero_starts_nothing():
    assert await spend_on(Budget(0), 5) == 0


async def test_waiting_works_inside_a_running_loop():
    assert wait_for(asyncio.sleep(0, "done")) == "done"
