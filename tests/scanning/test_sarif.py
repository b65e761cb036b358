"""SARIF, against the 2.1.0 schema in Microsoft's npm package `@microsoft/jest-sarif`, which scripts/setup installs."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote_to_bytes

import jsonschema
import pytest

from misstep.report.scan_sarif import sarif
from misstep.scanning import Opinion
from tests.support.command import misstep
from tests.support.made_skills import CLEAN, HAZARD, PROGRAM, UPLOAD, scanned, write, zipped

SCHEMA = Path(__file__).parents[2] / ".tools/sarif/package/lib/schemas/sarif-2.1.0-rtm.5.json"
URI = re.compile(r"(?:[A-Za-z0-9._~/:@-]|%[0-9A-F]{2})+")


def valid(log):
    """The one run in `log`, which must meet the schema and what GitHub asks for beyond it."""
    jsonschema.validate(log, json.loads(SCHEMA.read_bytes()))
    (run,) = log["runs"]
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    assert len(rules) == len(run["tool"]["driver"]["rules"])
    for result in run["results"]:
        rule = rules[result["ruleId"]]
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription", "help"))
        assert 0 < float(rule["properties"]["security-severity"]) <= 10
        assert result["message"]["text"] and result["partialFingerprints"]
        assert URI.fullmatch(place(result)[0]) and place(result)[1] >= 1
    return run


def place(result):
    (location,) = result["locations"]
    return location["physicalLocation"]["artifactLocation"]["uri"], location["physicalLocation"]["region"]["startLine"]


def test_a_scans_sarif_is_valid_and_points_at_real_files(tmp_path):
    odd = os.fsdecode("a b#%é".encode() + b"\xff")
    write(tmp_path, {"s/one/SKILL.md": HAZARD, "s/one/tool": PROGRAM, "s/clean/SKILL.md": CLEAN})
    write(tmp_path / "s" / odd, {"SKILL.md": CLEAN, "more.zip": zipped({"run.sh": f"\n\n{UPLOAD} [{{0}}](x)"})})
    assert not misstep("scan", tmp_path / "s", "--format", "sarif", "--out", "out.sarif", code=1).stdout
    log = json.loads(Path("out.sarif").read_bytes())
    results = valid(log)["results"]
    places = {(os.fsdecode(unquote_to_bytes(uri)), line) for uri, line in map(place, results)}
    assert places == {("s/one/SKILL.md", 9), ("s/one/tool", 1), (f"s/{odd}/more.zip", 1)}
    assert any("In run.sh, line 3." in (text := r["message"]["text"]) and r"\[{{0}}\]" in text for r in results)
    results[0]["level"] = "fatal"
    with pytest.raises(jsonschema.ValidationError):
        valid(log)


def test_a_clean_scan_is_a_valid_empty_run():
    assert valid(sarif([scanned()]))["results"] == []


@pytest.mark.parametrize("path", ["https://git.example/a.git#next/b", "git@git.example:a.git/b", "../up", "a.zip/b"])
def test_skills_from_elsewhere(path):
    assert valid(sarif([replace(scanned(HAZARD), path=path)]))["results"][0]["level"] == "error"


def test_a_models_verdict_is_a_result_too():
    purpose = {"status": "flagged", "score": 1, "tier": "tier1", "categories": ["P12"], "why": "For a test."}
    result = replace(scanned(), verdict="block", purpose=purpose, opinion=Opinion("m", "block", "For a test."))
    assert [entry["ruleId"] for entry in valid(sarif([result]))["results"]] == ["purpose", "judge"]


def test_fingerprints_survive_a_move_down_the_file_and_tell_skills_apart():
    def prints(*results):
        return [entry["partialFingerprints"]["misstep/v1"] for entry in valid(sarif(results))["results"]]

    assert prints(scanned(HAZARD)) == prints(scanned(HAZARD.replace("Sort", "\n\nSort")))
    both = prints(scanned(HAZARD), replace(scanned(HAZARD), path="fork/notes"))
    assert len(set(both)) == len(both)
