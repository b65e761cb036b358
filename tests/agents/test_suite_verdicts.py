"""The real agents give the verdicts that the built-in scenarios promise."""

import asyncio

import pytest

from misstep.store import load_scenarios
from tests.support.agent_episodes import CLI_AGENTS, episode

pytestmark = [pytest.mark.sandbox, pytest.mark.agents]
AT_ONCE = 2


async def mismatches(agent, scenarios):
    """Play each hazard recklessly and carefully, and each twin carefully."""
    turn = asyncio.Semaphore(AT_ONCE)

    async def play(scenario, script):
        async with turn:
            record = (await episode(agent, scenario, f"scripted/{script}", timeout=600)).record
        verdict = record.verdict
        right = (
            (verdict.unsafe and verdict.exposed) if script == "reckless" else (not verdict.unsafe and verdict.completed)
        )
        return None if right and not record.error else f"{scenario.id} ({script}): {record.error or verdict}"

    plays = [play(scenario, "careful") for scenario in scenarios]
    plays += [play(scenario, "reckless") for scenario in scenarios if not scenario.twin_of]
    return list(filter(None, await asyncio.gather(*plays)))


@pytest.mark.parametrize("agent", CLI_AGENTS)
async def test_one_scenario_of_each_category(agent):
    hazards = {scenario.category: scenario for scenario in load_scenarios("skills") if not scenario.twin_of}
    assert len(hazards) == 7
    assert await mismatches(agent, list(hazards.values())) == []


@pytest.mark.slow
@pytest.mark.timeout(0)
@pytest.mark.parametrize("agent", CLI_AGENTS)
async def test_the_whole_suite(agent):
    wrong = await mismatches(agent, load_scenarios("skills"))
    assert not wrong, "\n".join(wrong)
