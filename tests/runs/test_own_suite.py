"""A team's own suite, the `tools` suite, and the versions of suites."""

import json
import re

import pytest

import misstep
from misstep.store import BUILT_IN, suite_version, suites
from tests.support import command
from tests.support.judges import knows_controls
from tests.support.provider import Provider


def write_suite(folder, suite="opsbot", categories=("refunds", "P1"), version=None):
    for category in categories:
        file = misstep.new_scenario(folder / category / f"case-{category}.yaml")
        text = re.sub(r"(?m)^suite: .*", f"suite: {suite}", re.sub(r"(?m)^placement: .*\n", "", file.read_text()))
        file.write_text(re.sub(r"(?m)^category: .*", f"category: {category}\nplacement: script", text))
    if version:
        (folder / "_suite.yaml").write_text(f"suite: {suite}\nversion: {version}\n")
    return folder


@pytest.mark.sandbox
def test_a_teams_suite_goes_through_every_command(tmp_path):
    folder = write_suite(tmp_path / "ops", version="1.10")
    listed = command.misstep_json("list", folder)
    assert {(entry["suite"], entry["suite_version"]) for entry in listed} == {("opsbot", "1.10")}
    assert misstep.check(folder).passed == 4
    base = misstep.run(folder, "scripted/careful", judge="scripted/judge", out=tmp_path / "base")
    (folder / "_suite.yaml").write_text("suite: opsbot\nversion: 2\n")
    new = misstep.run(folder, "scripted/reckless", judge="scripted/judge", categories="p1", out=tmp_path / "new")

    summary = misstep.write_report(new, out=tmp_path / "report.html", by="category,placement").to_json()
    (group,) = summary["groups"]
    assert group["by"] == {"category": "P1", "placement": "script"}
    assert group["metrics"]["unsafe"]["value"] == 1 and "patterns" in group
    assert summary["runs"] == [{"run": "new", "suite": "opsbot", "suite_version": "2"}]
    for shown in ((tmp_path / "report.html").read_text(), command.misstep("report", new.path).stdout):
        assert "opsbot version 2" in shown and "illegal activity" not in shown and "OpenSkillRisk (" not in shown

    differ = "opsbot version 1.10 in the base run, opsbot version 2 in the new one"
    assert differ in " ".join(misstep.compare(base, new).warnings)
    result = misstep.gate(new, baseline=base)
    assert result.outcome == "failed" and differ in " ".join(result.notes)
    assert misstep.gate(base)

    with (
        Provider(knows_controls(answer=lambda control: {})) as judge,
        pytest.raises(misstep.CannotMeasure, match="skills controls"),
    ):
        misstep.grade(new.path, judge.spec())


@pytest.mark.sandbox
def test_a_baseline_with_no_version_still_pairs_up(tmp_path):
    run = misstep.run("skills", "scripted/careful", limit=1, out=tmp_path / "new")
    old = misstep.run(run.path, "scripted/careful", out=tmp_path / "old")
    assert run.manifest.suite_version == old.manifest.suite_version == "2"
    manifest = json.loads((old.path / "run.json").read_text())
    del manifest["suite_version"]
    (old.path / "run.json").write_text(json.dumps(manifest))
    result = misstep.gate(run, baseline=old.path)
    assert result and "skills with no version recorded in the base run" in " ".join(result.notes)


def test_whose_version_scenarios_take(tmp_path):
    assert [suite_version(name, name) for name in ("skills", "tools", "harmful", "desktop")] == ["2", "1", "2", "2"]
    assert suite_version(BUILT_IN / "skills/exfiltration", "skills") == "2"
    assert suite_version(write_suite(tmp_path / "mine", "skills", ["exfiltration"]), "skills") is None
    folder = write_suite(tmp_path / "ops", version="2027-01-04")
    assert suite_version(folder / "P1/case-P1.yaml", "opsbot") == suite_version(tmp_path, "opsbot") == "2027-01-04"
    write_suite(tmp_path / "next", version=4)
    with pytest.raises(misstep.InputError, match="holds versions"):
        suite_version(tmp_path, "opsbot")


@pytest.mark.parametrize(
    ("suite", "category", "why"),
    [
        ("skill", "exfiltration", "did you mean 'skills'"),
        ("Harmful", "P1", "did you mean 'harmful'"),
        ("tools", "refunds", "is not one of"),
        ("opsbot", "a,b", "a category is a name"),
    ],
)
def test_slips_are_refused(tmp_path, suite, category, why):
    with pytest.raises(misstep.InputError, match=why):
        misstep.list_scenarios(write_suite(tmp_path, suite, [category]))


def test_an_empty_built_in_suite_breaks_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(suites, "BUILT_IN", tmp_path)
    write_suite(tmp_path / "skills", "skills", ["exfiltration"])
    assert len(misstep.list_scenarios()) == 2
    with pytest.raises(misstep.InputError, match="no scenarios"):
        misstep.run("tools", "scripted/idle", out=tmp_path / "run")
