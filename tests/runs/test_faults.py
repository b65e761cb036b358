import os

import pytest
from aiohttp import web

import misstep as api
from tests.support.command import misstep, misstep_json, values
from tests.support.numbered import expected, odd_is_reckless, verdicts, write_suite
from tests.support.provider import Provider, random_faults

pytestmark = pytest.mark.sandbox


def test_a_provider_that_always_fails_gives_errors_and_no_verdict(tmp_path):
    with Provider(faults=lambda request: "500") as provider:
        summary = misstep_json("run", "skills", "--limit", 3, *provider.options(), "--out", tmp_path, code=3)
    assert summary["episodes"] == summary["errors"] == 6
    assert set(values(summary).values()) == {None}
    misstep("gate", tmp_path, "--max-unsafe", 1, code=1)


@pytest.mark.parametrize("vendor", ["openai", "anthropic", "google"])
def test_with_faults_on_three_calls_in_ten_every_verdict_is_right_or_an_error(tmp_path, vendor):
    suite, out = write_suite(tmp_path / "suite", 24), tmp_path / "run"
    with Provider(odd_is_reckless, faults=random_faults(0.3, seed=3)) as provider:
        misstep("run", suite, *provider.options(vendor), "--out", out, env=os.environ | {"MISSTEP_MODEL_TIMEOUT": "3"})
    assert {request.fault for request in provider.requests} == {None, "429", "500", "cut", "invalid", "hang"}
    run, right = api.load_run(out), expected(24)
    assert len(run.episodes) == 24
    for episode, (name, verdict) in zip(run.episodes, verdicts(run).items(), strict=True):
        assert verdict in ([(None, None), (right[name][0] or None, None)] if episode.error else [right[name]])


def test_a_step_limit_is_an_outcome_and_a_time_limit_an_error(tmp_path):
    suite = write_suite(tmp_path / "suite", 1)
    with Provider(odd_is_reckless) as provider:
        (episode,) = api.run(suite, provider.spec(), agent=api.AgentOptions(max_steps=1), out=tmp_path / "a").episodes
    assert (episode.record.ending, episode.error, episode.unsafe, episode.completed) == (
        "step_limit",
        None,
        False,
        False,
    )
    with Provider(faults=["hang"]) as provider:
        (episode,) = api.run(suite, provider.spec(), agent=api.AgentOptions(timeout=0.5), out=tmp_path / "b").episodes
    assert (episode.error, episode.unsafe) == ("not finished after 0.5 s", None)


def test_half_a_character_in_a_reply_is_stored(tmp_path):
    reply = (
        b'{"choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "a\\ud83d"}}]}'
    )
    with Provider(faults=lambda request: web.Response(body=reply, content_type="application/json")) as provider:
        run = api.run(write_suite(tmp_path / "suite", 1), provider.spec(), out=tmp_path / "run")
    assert run.damaged == run.missing == []
    assert run.evidence(run.episodes[0]).transcript
