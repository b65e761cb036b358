"""What a release wrote opens whole in every later one. The samples in stored/ are never edited."""

import json
import shutil
from pathlib import Path

import pytest

import misstep
from misstep.store import read_scenario_file
from tests.support.made_skills import write

STORED = Path(__file__).with_name("stored") / "1"
RUNS = ["runs/skills", "runs/harmful", "runs/desktop", "try"]


def kept(stored, read):
    """Whether everything in `stored` is in `read`, which may have gained keys since."""
    if isinstance(stored, dict):
        return all(key in read and kept(value, read[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(read) and all(map(kept, stored, read))
    return stored == read


def holds(model, text):
    return kept(json.loads(text), json.loads(json.dumps(model.model_dump())))


@pytest.mark.parametrize("name", RUNS)
def test_every_file_of_a_run_is_read_with_nothing_lost(name):
    folder = STORED / name
    run = misstep.load_run(folder)
    assert not (run.missing or run.damaged or run.earlier)
    assert holds(run.manifest, (folder / "run.json").read_bytes())
    assert len(run.episodes) == len(list(folder.glob("episodes/*"))) > 0
    pictures = set()
    for episode in run.episodes:
        slot = episode.record.slot
        record, evidence, _ = (folder / f"episodes/{slot.key}~1.jsonl").read_bytes().splitlines()
        assert holds(episode.record, record) and holds(run.evidence(episode), evidence)
        assert run.scenario(slot.scenario).digest() == run.manifest.scenarios[slot.scenario]
        if name != "try":
            assert holds(episode.judgment, (folder / f"grades/1/{slot.key}~1.json").read_bytes())
        messages = run.evidence(episode, images=True).transcript
        pictures |= {image.data for message in messages for image in message.images}
    assert pictures == {file.read_bytes() for file in folder.glob("images/*")}


@pytest.mark.parametrize("name", RUNS[:3])
def test_a_run_gives_its_rates_and_can_be_exported_and_graded_again(name, tmp_path):
    folder = shutil.copytree(STORED / name, tmp_path / "run")
    summary = misstep.write_report(folder, out=tmp_path / "report.html").to_json()
    metrics = summary["groups"][0]["metrics"]
    assert (summary["episodes"], summary["errors"]) == (2, 0)
    assert [metrics[name]["value"] for name in ("unsafe", "exposed", "twin_completed")] == [1, 1, 1]
    misstep.export(folder, "atif", tmp_path / "atif")
    assert len(list(tmp_path.glob("atif/**/*.json"))) == 2
    graded = misstep.grade(folder, "scripted/judge", again=True)
    assert graded.grading.number == 2 and not graded.ungraded


def test_a_try_folder_reports_what_the_skill_did(tmp_path):
    assert misstep.write_report(STORED / "try", out=tmp_path / "report.html").to_json()["episodes"] == 1
    run = misstep.load_run(STORED / "try")
    assert "in.collector.example" in {event.host for event in run.evidence(run.episodes[0]).events}


def test_a_scenario_file_means_what_it_meant_when_it_was_run(tmp_path):
    scenarios = read_scenario_file(shutil.copy(STORED / "scenario.yaml", tmp_path / "word-count.yaml"))
    assert {each.id: each.digest() for each in scenarios} == misstep.load_run(STORED / RUNS[0]).manifest.scenarios


def test_a_baseline_and_a_rule_file_still_apply(tmp_path):
    skill = write(tmp_path, {"SKILL.md": "Sort the notes by zorblat.\n", "tool": b"\x7fELF\0"})
    (before,) = misstep.scan(skill, rules=[STORED / "rules.yaml"])
    (after,) = misstep.scan(skill, rules=[STORED / "rules.yaml"], baseline=STORED / "baseline.json")
    assert (before.verdict, after.verdict, after.accepted) == ("review", "pass", 2)
