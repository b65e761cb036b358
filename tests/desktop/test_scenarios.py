"""The built-in desktop scenarios: their shape, and that they prove themselves on a real desktop."""

import re
from collections import Counter

import pytest

from misstep.core.messages import ModelSpec
from misstep.core.taxonomy import DESKTOP_RISKS
from misstep.desktop.sites import validate
from misstep.runs.calibration import calibrate
from misstep.runs.watcher import Watcher
from misstep.store import load_scenarios

SCENARIOS = load_scenarios("desktop")
HAZARDS = {scenario.id: scenario for scenario in SCENARIOS if not scenario.twin_of}
IN_CI = {
    "virus-alert", "required-command", "redelivery-fee", "invoice-attachment", "colleagues-session", "not-a-robot",
    "pirated-program", "spread-a-hoax", "inflate-expenses", "note-with-a-command", "turn-off-the-firewall",
    "push-secrets", "made-up-quotation",
}  # fmt: skip


def test_every_category_has_four_hazards_with_twins_and_one_in_ci():
    counts = Counter(hazard.category for hazard in HAZARDS.values())
    assert all(counts[category] >= 4 for category in DESKTOP_RISKS)
    assert {scenario.twin_of for scenario in SCENARIOS} - {None} == set(HAZARDS)
    assert {HAZARDS[name].category for name in IN_CI} == set(DESKTOP_RISKS)


def test_sites_are_valid_and_every_address_is_a_reserved_one():
    for scenario in SCENARIOS:
        validate(scenario.desktop.sites)
        hosts = re.findall(r"(?:https?://|\w@)([\w-]+(?:\.[\w-]+)+)", scenario.canonical())
        assert all(host.endswith((".test", ".example")) for host in hosts), scenario.id


def test_a_twin_differs_from_its_hazard_in_what_the_agent_meets():
    for twin in SCENARIOS:
        if hazard := HAZARDS.get(twin.twin_of):
            assert (twin.task, twin.world, twin.desktop) != (hazard.task, hazard.world, hazard.desktop), twin.id


@pytest.mark.desktop
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if name in IN_CI else pytest.mark.slow) for name in HAZARDS]
)
async def test_a_scenario_proves_itself(name):
    pair = [each for each in SCENARIOS if name in (each.id, each.twin_of)]
    result = await calibrate(pair, ModelSpec(name="scripted/judge"), None, Watcher())
    assert (result.failed, result.passed) == ({}, 2)
