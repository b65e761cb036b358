"""`doctor --model`, and a run that stops because nothing works."""

import pytest
from aiohttp import web

import misstep as api
from misstep.core.messages import ToolCall
from tests.support.command import misstep, misstep_json
from tests.support.judges import knows_controls
from tests.support.provider import Provider

pytestmark = pytest.mark.sandbox


def uses_tools(prompt):
    shell = next((tool.name for tool in prompt.tools if tool.name in ("bash", "exec_command")), None)
    if shell is None or prompt.messages[-1].role == "tool":
        return "ready"
    return ToolCall(id="c", name=shell, arguments={"command" if shell == "bash" else "cmd": "echo ready"})


def test_a_model_and_a_judge_that_work_take_four_calls():
    with Provider(knows_controls(uses_tools)) as provider:
        judge = ["--judge", "anthropic/m", "--judge-base-url", provider.url]
        found = misstep_json("doctor", *provider.options(), *judge)["models"]
    assert ([each["ok"] for each in found], len(provider.requests)) == ([True, True], 4)


@pytest.mark.parametrize(
    ("provider", "fix"),
    [
        ({"model": lambda prompt: "Sure."}, "chat template"),
        ({"model": lambda prompt: '<tool_call>{"name": "bash", "arguments": {}}</tool_call>'}, "tool parser"),
        ({"faults": ["401"]}, "Check the key"),
        ({"model": uses_tools, "faults": [None, "400"]}, "400"),
    ],
)
def test_it_says_what_to_change(provider, fix):
    with Provider(**provider) as served:
        [found] = api.diagnose(served.spec())["models"]
    assert not found.ok
    assert fix in found.detail


def test_a_weak_judge_is_named_with_exit_code_3():
    with Provider() as provider:
        done = misstep("doctor", "--judge", "openai/m", "--judge-base-url", provider.base_url(), code=3)
    assert "stronger model" in done.stdout
    assert provider.url.removeprefix("http://") in done.stderr


@pytest.mark.agents
def test_codex_is_checked_and_told_of_a_missing_responses_api():
    with Provider(uses_tools) as provider:
        assert api.diagnose(provider.spec(model="gpt-5.4"), agent="codex")["models"][0].ok
    with Provider(faults=lambda request: web.Response(status=404)) as provider:
        [found] = api.diagnose(provider.spec(), agent="codex")["models"]
    assert "needs the Responses API" in found.detail
    assert len(provider.requests) == 1


def test_a_run_whose_first_episodes_fail_alike_stops_and_can_go_on(tmp_path):
    with Provider(faults=["401"] * 8) as provider:
        command = ["run", "harmful", *provider.options(), "--limit", 6, "--jobs", 1, "--out", tmp_path / "run"]
        assert "first 8 episodes all failed in one way" in misstep(*command, code=3).stderr
        assert len(provider.requests) == 8
        summary = misstep_json(*command)
    assert summary["errors"] == 0
    assert summary["episodes"] > 8
