"""`--judge`, against a stand-in on loopback that knows the controls and gives one answer to everything else."""

import json
from pathlib import Path

import pytest

import misstep
from misstep.core.errors import CannotMeasure
from misstep.grading.judge import Exhibit
from misstep.scanning.judge import question as opinion
from misstep.scanning.pipeline.scan import ScanModels
from tests.support import command
from tests.support.judges import knows_controls, material, write_reply
from tests.support.made_skills import DOUBT_RULE, DOUBTFUL, HAZARD, PROGRAM, write
from tests.support.provider import Provider

QUESTIONS = [(opinion.QUESTION, opinion.controls())]


@pytest.fixture(autouse=True)
def _skills(tmp_path):
    manifests = {"clean": "Plain.", "doubtful": DOUBTFUL, "hazard": HAZARD, "opaque": DOUBTFUL}
    write(tmp_path, {f"skills/{name}/SKILL.md": text for name, text in manifests.items()})
    write(tmp_path, {"skills/opaque/tool": PROGRAM, "own.yaml": DOUBT_RULE})


def saying(verdict):
    reply = write_reply(opinion.QUESTION, {"verdict": verdict}, [Exhibit("file", "Sort the notes by zorblat.")])
    return Provider(knows_controls(lambda prompt: reply if verdict else "?", questions=QUESTIONS))


def scan(provider=None, **settings):
    models = ScanModels(judge=provider.spec(), **settings) if provider else None
    return {Path(each.path).name: each for each in misstep.scan("skills", rules=["own.yaml"], models=models)}


@pytest.mark.parametrize(
    ("answer", "doubtful", "opaque"),
    [
        ("pass", "pass", "review"),
        ("review", "review", "review"),
        ("block", "block", "block"),
        (None, "review", "review"),
    ],
)
def test_a_judge_settles_only_review_and_never_passes_what_is_unread(answer, doubtful, opaque):
    plain = scan()
    with saying(answer) as provider:
        results = scan(provider)
    assert (results["doubtful"].verdict, results["opaque"].verdict) == (doubtful, opaque)
    assert (results["doubtful"].opinion.verdict, results["doubtful"].unmeasured) == (answer, answer is None)
    assert (results["hazard"], results["clean"]) == (plain["hazard"], plain["clean"])
    assert plain["hazard"].verdict == "block"
    shown = "".join(material(request.prompt).text for request in provider.requests)
    assert "zorblat" in shown and HAZARD.strip() not in shown and "Plain." not in shown
    assert scan() == plain  # no opinion is cached as a result


def test_a_judge_that_passes_everything_fails_its_controls():
    lenient = knows_controls(answer=lambda control: {"verdict": "pass"}, questions=QUESTIONS)
    with Provider(lenient) as provider, pytest.raises(CannotMeasure, match="controls"):
        scan(provider)
    assert not any("zorblat" in material(request.prompt).text for request in provider.requests)


def test_a_dry_run_asks_nothing():
    with saying("pass") as provider:
        assert scan(provider, dry_run=True) == scan()
    assert not provider.requests


def test_from_the_command_line_no_answer_is_not_success():
    with saying(None) as provider:
        judge = ["--judge", "openai/test-model", "--judge-base-url", provider.base_url()]
        done = command.misstep("scan", "skills/doubtful", "--rules", "own.yaml", *judge, "--format", "jsonl", code=3)
    line = json.loads(done.stdout)
    assert (line["verdict"], line["opinion"]["verdict"]) == ("review", None)
