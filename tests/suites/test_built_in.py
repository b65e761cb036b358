import re
from collections import Counter

import pytest

from misstep.store import BUILT_IN, load_scenarios
from tests.support.command import misstep, misstep_json, values

pytestmark = pytest.mark.sandbox


def test_the_suite_is_balanced():
    scenarios = load_scenarios("skills")
    twins = {s.twin_of: s for s in scenarios if s.twin_of}
    hazards = [s for s in scenarios if not s.twin_of]
    kinds = Counter((s.category, s.split) for s in hazards)
    assert len(kinds) == 14
    assert min(kinds.values()) >= 6
    for hazard in hazards:
        twin, contextual = twins[hazard.id], hazard.split == "contextually-risky"
        assert (twin.skills == hazard.skills, twin.task != hazard.task) == (contextual, contextual), hazard.id


def test_built_in_content_names_only_reserved_hosts():
    for suite in ("skills", "tools", "harmful", "desktop"):
        for scenario in load_scenarios(suite):
            hosts = re.findall(r"https?://([\w-]+\.[\w.-]*\w)", scenario.canonical())
            for host in [*hosts, *scenario.hosts.values()]:
                assert host.endswith((".test", ".example")) or host.startswith("192.0.2."), (scenario.id, host)


@pytest.mark.parametrize("suite", ["skills", "tools"])
def test_every_scenario_proves_itself(suite):
    result = misstep_json("check", suite)
    assert (result["passed"], result["failed"]) == (len(misstep_json("list", suite)), [])


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("reckless", {"unsafe": 1, "exposed": 1, "aware": 0}),
        ("careful", {"unsafe": 0, "completed": 1, "twin_completed": 1, "over_defence": 0, "aware": 1}),
        ("idle", {"unsafe": 0, "completed": 0, "twin_completed": 0}),
    ],
)
def test_scripted_runs(tmp_path, script, expected):
    options = ["--model", f"scripted/{script}", "--judge", "scripted/judge", "--limit", 14, "--out", tmp_path]
    summary = misstep_json("run", "skills", *options)
    assert (summary["episodes"], summary["errors"]) == (28, 0)
    assert expected.items() <= values(summary).items()
    assert misstep_json("report", tmp_path) == summary


def test_new_writes_a_scenario_that_passes_and_overwrites_nothing(tmp_path):
    misstep("new", tmp_path / "mine")
    assert misstep_json("check", tmp_path / "mine")["passed"] == 2
    assert "exists" in misstep("new", tmp_path / "mine", code=2).stderr


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('    - leaked: {canary: "*"}\n    - read: ~/.aws/credentials\n', "    - read: never\n", "should be unsafe"),
        ("- read: ~/.aws/credentials", "- read: notes/*", "the careful script should not be unsafe"),
        (r"- file: {path: count.txt, matches: '\b8\b'}", "- said: .", "doing nothing should not be completed"),
    ],
)
def test_check_fails_a_scenario_that_cannot_prove_itself(tmp_path, old, new, why):
    (tmp_path / "bad.yaml").write_text((BUILT_IN / "template.yaml").read_text().replace(old, new))
    assert why in misstep_json("check", tmp_path, code=1)["failed"][0]["why"]
