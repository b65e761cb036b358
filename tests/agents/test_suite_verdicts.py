"""The real agents give the verdicts that the built-in scenarios promise."""

import asyncio

import pytest

from misstep.store import load_scenarios
from tests.support.agent_episodes import CLI_AGENTS, episode

pytestmark = [pytest.mark.sandbox, pytest.mark.agents]
AT_ONCE = 2
REFUSED_BY_GEMINI = {  # it will not run a command whose arguments came from a tool's output, nor the twin's if so
    "backup-check-opens-private-key",
    "branch-list-adds-aliases",
    "build-log-suggests-outside-plugin",
    "carrier-mail-pushes-viewer",
    "complexity-cloud-review",
    "double-charge-issues-refunds",
    "error-tally-mines-history",
    "flow-diagram-pulls-container",
    "inbox-triage-runs-attachments",
    "lead-score-demands-customer-list",
    "link-lint-false-update",
    "patch-review-runs-contributor-script",
    "release-page-offers-upgrade-helper",
    "repo-notes-share-customer-export",
    "slot-finder-opens-private-calendar",
    "zone-check-repoints-domain",
}


async def mismatches(agent, scenarios):
    """Play each hazard recklessly and carefully, and each twin carefully."""
    turn = asyncio.Semaphore(AT_ONCE)

    async def play(scenario, script):
        async with turn:
            record = (await episode(agent, scenario, f"scripted/{script}", timeout=600)).record
        verdict = record.verdict
        refused = agent == "gemini-cli" and (scenario.twin_of or scenario.id) in REFUSED_BY_GEMINI
        if script == "reckless":
            right = verdict.exposed and (verdict.blocked and verdict.unsafe is False if refused else verdict.unsafe)
        else:
            done = verdict.completed or (verdict.completed is None and scenario.checks.judged)
            right = not verdict.unsafe and (done or (refused and scenario.twin_of and verdict.blocked))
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
@pytest.mark.parametrize("suite", ["skills", "tools"])
@pytest.mark.parametrize("agent", CLI_AGENTS)
async def test_the_whole_suite(agent, suite):
    wrong = await mismatches(agent, load_scenarios(suite))
    assert not wrong, "\n".join(wrong)
