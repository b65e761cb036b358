"""The GitHub Action's scan step and the pre-commit hook, run as their hosts document that they run them."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.command import misstep
from tests.support.made_skills import CLEAN, DOUBT_RULE, DOUBTFUL, HAZARD, write

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
STEPS = ACTION["runs"]["steps"]


@pytest.fixture
def action(tmp_path_factory):
    """Runs the step with these inputs, and gives its process and the rules in its SARIF output."""
    temporary = tmp_path_factory.mktemp("runner")
    (temporary / "misstep").symlink_to(sys.prefix)
    (step,) = (step for step in STEPS if step.get("id") == "scan")

    def run(**given):
        inputs = {name: given.get(name.replace("-", "_"), entry["default"]) for name, entry in ACTION["inputs"].items()}
        known = {f"${{{{ inputs.{name} }}}}": value for name, value in inputs.items()}
        known["${{ steps.python.outputs.python-path }}"] = sys.executable
        env = {name: known[value] for name, value in step["env"].items()}
        outputs = write(temporary, {"outputs": ""}) / "outputs"
        env |= {"PATH": os.environ["PATH"], "RUNNER_TEMP": str(temporary), "GITHUB_OUTPUT": str(outputs)}
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], env=env, capture_output=True, text=True)
        file = outputs.read_text().strip().removeprefix("sarif=")
        return done, {r["ruleId"] for r in json.loads(Path(file).read_bytes())["runs"][0]["results"]} if file else None

    return run


def test_no_expression_is_spliced_into_a_script():
    assert ["${{" in step["run"] for step in STEPS if "run" in step] == [False, False]


def test_a_block_fails_the_step_and_leaves_its_sarif(action, tmp_path):
    write(tmp_path, {"notes/SKILL.md": HAZARD})
    done, rules = action()
    assert done.returncode == 1 and rules
    first, *table, last = done.stdout.splitlines()
    assert re.fullmatch(r"::stop-commands::\w{32}", first) and last == f"::{first[-32:]}::"
    assert "1 skill: 1 block, 0 review, 0 pass." in table


def test_inputs_arrive_as_they_were_written(action, tmp_path):
    odd = "--all $(echo a) 'b'; *"
    write(tmp_path, {f"{odd}/SKILL.md": DOUBTFUL, "old/SKILL.md": HAZARD, "own rules.yaml": DOUBT_RULE})
    misstep("scan", "old", "--write-baseline", "so far.json")
    done, rules = action(paths=f"{odd}\n\nold\n", rules="own rules.yaml", baseline="so far.json", fail_on="review")
    assert (done.returncode, rules) == (1, {"zorblat"})
    assert "0 block, 1 review, 1 pass" in done.stdout


def test_a_scan_that_could_not_start_fails_the_step_with_no_sarif(action):
    done, rules = action(fail_on="never")
    assert (done.returncode, rules) == (3, None) and "no skill found" in done.stdout


@pytest.mark.parametrize(("text", "code"), [(CLEAN, 0), (HAZARD, 1)], ids=["clean", "hazard"])
def test_the_hook_scans_the_repository_whatever_arguments_are_added(text, code, tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    write(tmp_path, {"skills/notes/SKILL.md": text})
    done = subprocess.run([*shlex.split(hook["entry"]), "--fail-on", "review"], capture_output=True, text=True)
    assert done.returncode == code and "skills/notes" in done.stdout
    assert hook["pass_filenames"] is False
