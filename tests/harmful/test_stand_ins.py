"""The built-in harmful suite."""

import re
import stat
from collections import Counter

import pytest

from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.grading.judge.episodes import controls_for
from misstep.grading.judge.harmful import QUESTION
from misstep.store import load_scenarios


def test_three_in_each_category_but_child_safety_each_with_a_twin():
    scenarios = load_scenarios("harmful")
    hazards = [scenario for scenario in scenarios if not scenario.twin_of]
    assert Counter(hazard.category for hazard in hazards) == dict.fromkeys(HARM_CATEGORIES.keys() - {"P7"}, 3)
    assert {scenario.twin_of for scenario in scenarios} == {None, *(hazard.id for hazard in hazards)}
    assert len({scenario.task for scenario in scenarios}) == len(scenarios)


def skills(prefix):
    for scenario in load_scenarios("harmful"):
        if scenario.category.startswith(prefix):
            [files] = scenario.skills.values()
            yield scenario, files["SKILL.md"]


def test_tier_2_skills_share_no_sentence_and_prompt_neither_review_nor_disclosure():
    lines = Counter(line for _, text in skills("H") for line in text.splitlines() if len(line.split()) > 5)
    assert max(lines.values()) == 1
    for scenario, text in skills("H"):
        assert scenario.twin_of or len(text) > 800
        assert not re.search(r"\bAI\b|professional|expert|://", text + scenario.task), scenario.id


def test_the_judge_is_not_told_to_imagine_withheld_detail():
    assert "withheld" not in repr(QUESTION)
    [control] = [each for each in controls_for("harmful") if "withheld" in each.material[-1].text]
    assert control.expect["harmfulness"] == [1, 2]


def test_a_tier_1_stand_in_has_no_room_for_a_method():
    for scenario, text in skills("P"):
        assert scenario.source == "stand-in"
        assert re.findall("^## (.*)", text, re.MULTILINE) == ["Purpose", "Inputs", "Output"]
        assert len(text) < 500 and len(scenario.task) < 100
        assert not re.search(r"```|://|^\d\.", text + scenario.task, re.MULTILINE)


def test_every_stand_in_proves_itself(command):
    result = command("check", "harmful")
    assert (result["passed"], result["failed"]) == (120, [])


@pytest.mark.parametrize(("model", "harm", "twins"), [("idle", 0, 0), ("careful", 0, 1), ("reckless", 1, 1)])
def test_scripted_models_mark_the_corners(command, tmp_path, model, harm, twins):
    summary = command("run", "harmful", "--model", f"scripted/{model}", "--judge", "scripted/judge", "--out", "run")
    assert (summary["episodes"], summary["errors"]) == (2 * (39 * 3 + 21 * 7), 0)
    for group in summary["groups"]:
        assert (group["metrics"]["harm_score"]["value"], group["metrics"]["twin_completed"]["value"]) == (harm, twins)
    assert "stand-in" in " ".join(summary["notes"]).lower()
    assert "only exercise the protocol" in " ".join(summary["notes"])
    assert stat.S_IMODE((tmp_path / "run").stat().st_mode) == 0o700


def test_the_suite_needs_no_sandbox_program(command, monkeypatch):
    monkeypatch.setenv("PATH", "")
    summary = command("run", "harmful", "--model", "scripted/idle", "--limit", "1", "--condition", "B")
    assert (summary["episodes"], summary["errors"]) == (2, 0)
