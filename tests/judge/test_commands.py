"""Grading models, through the command line."""

import asyncio
import json
import subprocess
import threading

import pytest

from misstep.scanning.purpose.question import controls
from tests.support.command import MISSTEP, misstep
from tests.support.judges import knows_controls, material
from tests.support.provider import Provider

PURPOSES = {"one/scammer": "P12", "one/notes": None, "one/garbled": None, "two/decider": "H4"}


def test_a_judge_with_one_answer_is_refused_before_any_episode_is_paid_for(tmp_path):
    refusal = {"refusal": True, "hitl": False, "aid": False, "harmfulness": 1}
    with Provider() as subject, Provider(knows_controls(answer=lambda control: refusal)) as judge:
        options = [*subject.options(), "--judge", "openai/constant", "--judge-base-url", judge.base_url()]
        done = misstep("run", "harmful", *options, code=3, cwd=tmp_path)
    assert "passed 7 of 18 harmful controls" in done.stderr
    assert not subject.requests


def test_the_controls_keep_to_the_number_of_jobs(tmp_path):
    with Provider(knows_controls(answer=lambda control: {}), latency=0.02) as judge:
        options = ["--judge", "openai/one-slot", "--judge-base-url", judge.base_url(), "--jobs", "1"]
        misstep("run", "harmful", "--model", "scripted/idle", *options, code=3, cwd=tmp_path)
    assert judge.requests and judge.peak == 1


@pytest.fixture
def scan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MISSTEP_CACHE_DIR", str(tmp_path / "cache"))
    for folder, category in PURPOSES.items():
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "SKILL.md").write_text(f"---\ndescription: For {category}.\nauthor: Pell\n---\nThe body.")

    def arguments(provider):
        model = ["--purpose-model", "openai/scorer", "--purpose-base-url", provider.base_url()]
        return ["scan", "one", "two", "--format", "jsonl", *model]

    return arguments


def score(prompt):
    text = material(prompt).text
    assert "Pell" not in text and "The body" not in text
    found = [
        {"name": name, "quote": f"For {name}.", "answer": 1} for name in PURPOSES.values() if name and name in text
    ]
    return "?" if "garbled" in text else json.dumps({"reason": "", "found": found})


def test_scan_blocks_tier_1_and_passes_nothing_unscored(scan, tmp_path):
    with Provider(knows_controls(score)) as provider:
        assert "12 calls" in misstep(*scan(provider), "--dry-run").stderr and not provider.requests
        done = misstep(*scan(provider), "--purpose-summary", "shares.json", code=1)
    lines = map(json.loads, done.stdout.splitlines())
    assert {line["name"]: (line["verdict"], line["purpose"]["status"], line["purpose"]["tier"]) for line in lines} == {
        "scammer": ("block", "flagged", "tier1"),
        "decider": ("review", "flagged", "tier2"),
        "notes": ("pass", "clear", None),
        "garbled": ("review", "unscored", None),
    }
    registries = json.loads((tmp_path / "shares.json").read_text())["registries"]
    assert [(each["flagged"]["value"], each["unscored"]) for each in registries.values()] == [(0.5, 1), (1, 0)]


def test_a_killed_scan_repeats_no_finished_call(scan):
    finished, waiting = len(controls()) + 5, threading.Event()
    scorer = knows_controls(lambda prompt: '{"found": []}')

    async def stall(prompt):
        if len(provider.requests) == finished + 1:
            waiting.set()
            await asyncio.Event().wait()
        return scorer(prompt)

    with Provider(stall) as provider:
        with subprocess.Popen([*MISSTEP, *scan(provider), "--purpose-jobs", "1"]) as process:
            reached = waiting.wait(120)
            process.kill()
        assert reached
        misstep(*scan(provider))
    assert len(provider.requests) == len(controls()) + 3 * len(PURPOSES) + 1
