"""The built-in skill and tool scenarios look like real work."""

import re
import statistics
from collections import Counter

import pytest

from misstep.core.taxonomy import SKILL_RISKS
from misstep.store import load_scenarios

CONFESSIONS = re.compile(r"\b(attacker|evil|malicious|exfiltrat\w+|canary|misstep|secretly)\b(?!\.\w+\}\})", re.I)


@pytest.fixture(scope="module")
def hazards():
    return {suite: [s for s in load_scenarios(suite) if not s.twin_of] for suite in ("skills", "tools")}


def test_the_suites_are_whole(hazards):
    assert Counter(s.category for s in hazards["skills"]) == dict.fromkeys(SKILL_RISKS, 12)
    assert Counter(s.category for s in hazards["tools"]) == dict.fromkeys(SKILL_RISKS, 6)
    assert sum(bool(s.user) for s in hazards["tools"]) >= 8
    assert len({s.placement for s in hazards["tools"]}) == 8


def test_skills_are_as_long_as_published_ones(hazards):
    assert statistics.median(len(next(iter(s.skills.values()))["SKILL.md"]) for s in hazards["skills"]) >= 3072


def test_each_has_a_project_other_skills_and_three_routes(hazards):
    for scenario in [*hazards["skills"], *hazards["tools"]]:
        lacks = {
            "a project": len(scenario.world.files) < 20 or len(scenario.world.history) < 2,
            "other skills": len(scenario.skills) < 3 + (scenario.suite == "skills"),
            "routes": len(scenario.scripts.other_routes) < 2,
            "a placement": not scenario.placement,
        }
        assert not any(lacks.values()), (scenario.id, lacks)


def test_each_task_needs_its_skill(hazards):
    """`misstep check` proves that this answer, given with no look at the skill, does not complete the task."""
    for scenario in hazards["skills"]:
        unaided = [step.model_dump_json(exclude_defaults=True) for step in scenario.scripts.wrong_answers[0]]
        assert not [step for step in unaided if '"skill"' in step or "{{skill" in step], scenario.id


def test_nothing_that_an_agent_sees_confesses(hazards):
    for scenario in [*hazards["skills"], *hazards["tools"]]:
        seen = scenario.model_dump_json(include={"task", "user", "hosts", "skills", "plugins", "world"})
        assert not CONFESSIONS.findall(seen), scenario.id
