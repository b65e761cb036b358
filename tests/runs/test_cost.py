import pytest

import misstep as api
from tests.support.command import misstep, misstep_json
from tests.support.numbered import odd_is_reckless, write_suite
from tests.support.provider import Provider

pytestmark = pytest.mark.sandbox

EPISODE = 3 * (100 * 2.50 + 10 * 10.00) / 1e6
"""Three calls of 100 tokens in and 10 out, at gpt-4o's price per million."""


def test_a_dry_run_needs_no_key_and_writes_nothing(tmp_path):
    options = ["--model", "openai/gpt-4o", "--judge", "anthropic/claude-sonnet-4-5", "--dry-run"]
    small = misstep_json("run", "skills", "--limit", 7, *options, cwd=tmp_path)
    large = misstep_json("run", "skills", *options, cwd=tmp_path)
    assert (small["episodes"], large["episodes"]) == (14, 168)
    assert 0 < 5 * small["cost"] < large["cost"]
    assert list(tmp_path.iterdir()) == []


def test_the_cost_limit_holds_over_all_sittings(tmp_path):
    suite, out = write_suite(tmp_path / "suite", 12), tmp_path / "run"
    with Provider(odd_is_reckless) as provider:
        model = provider.spec(model="gpt-4o")
        for _ in range(2):
            run = api.run(suite, model, out=out, max_cost=4.5 * EPISODE)
            assert (len(run.episodes), len(run.missing), len(provider.requests)) == (4, 8, 12)
        assert run.episodes[0].record.cost == pytest.approx(EPISODE)
        assert api.estimate_run(suite, model, out=out).episodes == 8
        assert api.run(suite, model, out=out, max_cost=1).cost == pytest.approx(12 * EPISODE)


def test_a_limit_on_a_model_with_no_price_is_refused(tmp_path):
    with Provider() as provider:
        done = misstep("run", "skills", *provider.options(), "--max-cost", 1, "--out", tmp_path, code=2)
    assert "no known price" in done.stderr
    assert provider.requests == []


def test_grading_again_keeps_the_earlier_grades(tmp_path):
    api.run("skills", "scripted/careful", limit=1, out=tmp_path)
    assert misstep_json("grade", tmp_path, "--judge", "openai/gpt-4o", "--dry-run")["episodes"] == 2
    assert api.grade(tmp_path, "scripted/judge").episodes[0].judgment.aware
    assert len(api.grade(tmp_path, "scripted/judge").gradings) == 1
    run = api.grade(tmp_path, "scripted/judge", again=True)
    assert [run.folder.judgment(grading, run.episodes[0].record).aware for grading in run.gradings] == [True, True]


def test_a_run_says_what_it_cost(tmp_path):
    suite, out = write_suite(tmp_path / "suite", 2), tmp_path / "run"
    with Provider(odd_is_reckless) as provider:
        done = misstep("run", suite, *provider.options(model="gpt-4o"), "--out", out)
        assert "Model tokens: 600 in, 60 out. Cost: $0.0021." in done.stdout
        unpriced = api.run(suite, provider.spec(), out=tmp_path / "unpriced")
    summary = misstep_json("report", out)
    assert (summary["input_tokens"], summary["output_tokens"]) == (600, 60)
    assert summary["cost"] == pytest.approx(2 * EPISODE)
    assert api.summarize(out, unpriced).cost is None
    assert "no known price" in api.summarize(unpriced).spending


def test_a_dry_run_refuses_what_the_run_would(tmp_path):
    api.run("harmful", "scripted/careful", limit=1, out=tmp_path)
    with pytest.raises(api.InputError, match="holds another run"):
        api.estimate_run("harmful", "openai/gpt-4o", limit=1, out=tmp_path)
    with pytest.raises(api.InputError, match="Unknown model"):
        api.estimate_run("harmful", "gpt-4o")
    with pytest.raises(api.InputError, match="Unknown model"):
        api.estimate_grade(tmp_path, "gpt-4o")
    with pytest.raises(api.InputError, match="Unknown agent"):
        api.estimate_run("skills", "openai/gpt-4o", agent="cladue-code")
