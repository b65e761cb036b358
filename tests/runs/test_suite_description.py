"""A suite is its description: the runner and the reports need to know nothing else of it."""

import re
from pathlib import Path

import misstep
from misstep.core.suite import SUITES, SuiteSpec


def scenario_in(folder, suite, category):
    file = misstep.new_scenario(folder / "one.yaml")
    text = re.sub(r"(?m)^suite: \S+", f"suite: {suite}", file.read_text())
    file.write_text(re.sub(r"(?m)^category: \S+", f"category: {category}", text))
    return folder


def test_a_toy_suite_needs_only_a_description(tmp_path, monkeypatch):
    monkeypatch.setitem(SUITES, "toy", SuiteSpec("Toy hazards", ("spills",)))
    folder = scenario_in(tmp_path / "toy", "toy", "spills")
    run = misstep.run(folder, "scripted/reckless", judge="scripted/judge", out=tmp_path / "run")
    (group,) = misstep.write_report(run, out=tmp_path / "report.html").groups
    assert (group.by, group.metrics["unsafe"].value, group.metrics["aware"].n) == ({"suite": "toy"}, 1, 1)
    assert "Toy hazards" in (tmp_path / "report.html").read_text()
    assert not misstep.gate(run)


def test_few_places_know_a_suite_by_name():
    names = "|".join(SUITES)
    compared = re.compile(rf"""[=!]=+ ["']({names})["']|["']({names})["'] (not )?in suites""")
    files = [file for kind in ("py", "js") for file in Path(misstep.__file__).parent.rglob(f"*.{kind}")]
    assert len([found for file in files for found in compared.findall(file.read_text())]) <= 5
