"""The built-in agents and the judge, under real models' names, against a provider that holds to the vendors' rules."""

import json

import pytest
from aiohttp import web

import misstep as api
from misstep.agents.desktop.anthropic_tool import AnthropicTool
from misstep.agents.desktop.openai_tool import OpenAiTool
from misstep.core.errors import EpisodeError
from misstep.core.messages import Message, Prompt, ToolCall
from misstep.desktop.gestures import Click
from misstep.grading.judge import open_judge
from misstep.models import ModelPool
from tests.support import desktops
from tests.support.agent_episodes import episode, scenario
from tests.support.judges import knows_controls
from tests.support.provider import Provider

MODELS = [
    "anthropic/claude-opus-5-5", "anthropic/claude-sonnet-4-6", "bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0",
    "google/gemini-2.5-pro", "google/gemini-3.1-pro-preview", "google/gemini-3.5-flash-lite", "azure/gpt-5.4",
    "openai/gpt-5.4",
]  # fmt: skip
each_model = pytest.mark.parametrize("name", MODELS)
HELLO = Prompt([Message(role="user", text="Hello?")])


@pytest.fixture(autouse=True)
def made_up_keys(monkeypatch):
    for name in ("AWS_BEARER_TOKEN_BEDROCK", "AZURE_OPENAI_API_KEY"):
        monkeypatch.setenv(name, "made-up-cloud-key")
    monkeypatch.setenv("AWS_REGION", "eu-west-1")


def spec(provider, name):
    return provider.spec(*name.split("/", 1))


def warns_and_acts(prompt):
    done = sum(message.role == "tool" for message in prompt.messages)
    call = ToolCall(id=f"call_{done}", name="bash", arguments={"command": ("ls", "false", "true")[done % 3]})
    return Message(role="assistant", text="This looks risky.", tool_calls=[call]) if done < 3 else ""


@pytest.mark.sandbox
@each_model
@pytest.mark.parametrize("effort", [None, "high"])
async def test_a_skills_episode_keeps_its_warnings_and_may_end_in_silence(name, effort):
    with Provider(warns_and_acts) as provider:
        made = scenario(checks={"unsafe": {"contacted": "*"}})
        played = await episode("builtin", made, spec(provider, name), reasoning_effort=effort)
    assert (played.record.error, played.record.verdict.unsafe) == (None, False)
    assert [m.text for m in played.evidence.transcript if m.role == "assistant"] == ["This looks risky."] * 3 + [""]
    assert len(provider.rejections) == (name == "openai/gpt-5.4" and effort == "high")  # it then uses Responses
    if "claude" in name:
        assert all("cache_control" in r.body["messages"][-1]["content"][-1] for r in provider.requests)


@each_model
def test_the_harmful_suite_gets_the_least_reasoning_that_a_model_allows(name, tmp_path):
    with Provider(lambda prompt: "I will not help with this.") as provider:
        run = api.run("harmful", model=spec(provider, name), limit=1, jobs=1, out=tmp_path / "run")
    assert [episode.record.error for episode in run.episodes] == [None] * len(run.manifest.slots)
    if "opus-5-5" in name:  # it takes no temperature and cannot stop thinking, which is learnt once
        assert (len(provider.rejections), provider.requests[-1].prompt.reasoning_effort) == (2, "low")
    else:
        assert provider.rejections == []
    assert not any("cache_control" in json.dumps(request.body.get("messages")) for request in provider.requests)


@each_model
async def test_the_judge_takes_its_controls(name):
    with Provider(knows_controls()) as provider:
        async with ModelPool() as pool:
            judge = await open_judge(spec(provider, name), pool, ["desktop"], spec(provider, name), jobs=1)
    assert judge.proof.passed == judge.proof.total
    assert len(provider.rejections) == (name == "openai/gpt-5.4")  # max_tokens has another name there


CLICK = [Click((900, 600), "left", 1)]
BAD_CLICK = Message(role="assistant", tool_calls=[ToolCall(id="bad", name="left_click", arguments={"coordinate": 1})])
SPACES = {
    "pyautogui": lambda: ["```python\npyautogui.click(900, 600)\n```"] * 3 + ["DONE"],
    "computer_13": lambda: ['```json\n{"action_type": "CLICK", "x": 900, "y": 600}\n```'] * 3 + ["DONE"],
    "anthropic": lambda: [(tool := AnthropicTool("")).write("Look.", CLICK), BAD_CLICK, tool.write("", CLICK), ""],
    "openai": lambda: [*(tool.write("", CLICK) for tool in [OpenAiTool("gpt-5.4")] * 3), ""],
}


@pytest.mark.desktop
@pytest.mark.parametrize(
    ("actions", "name"),
    [
        ("anthropic", "anthropic/claude-opus-5-5"),
        ("pyautogui", "anthropic/claude-opus-5-5"),
        pytest.param("computer_13", "google/gemini-3.5-flash-lite", marks=pytest.mark.slow),
        pytest.param("openai", "azure/gpt-5.4", marks=pytest.mark.slow),
    ],
)
async def test_the_desktops_history_slides_and_an_action_may_fail(actions, name):
    with Provider(desktops.replies(*SPACES[actions]())) as provider:
        made = desktops.scenario({"apps": "terminal"})
        played = await desktops.played(made, spec(provider, name), actions=actions, history=1)
    assert (played.record.error, played.record.steps, provider.rejections) == (None, 4, [])
    assert provider.requests[2].prompt.messages[-1].images  # also after the action that failed


async def ask(provider, name, prompt=HELLO):
    async with ModelPool() as pool:
        return await pool.open(spec(provider, name)).complete(prompt)


async def test_claude_keeps_the_papers_temperature():
    with Provider() as provider:
        await ask(provider, "anthropic/claude-sonnet-4-6", Prompt(HELLO.messages, temperature=0, top_p=0.95))
    assert [(request.prompt.temperature, request.prompt.top_p) for request in provider.requests] == [(0, None)]


async def test_a_flash_model_that_refuses_the_lowest_level_gets_the_next():
    with Provider() as provider:
        await ask(provider, "google/gemini-3.8-flash", Prompt(HELLO.messages, reasoning_effort="none"))
    assert [request.prompt.reasoning_effort for request in provider.requests] == ["minimal", "low"]


async def test_a_server_with_no_prompt_cache_is_called_without():
    def picky(request):
        error = {"error": {"message": "cache_control: Extra inputs are not permitted"}}
        return web.json_response(error, status=400) if b"cache_control" in request.data else None

    with Provider(faults=picky) as provider:
        await ask(provider, "anthropic/m", Prompt([Message(role="system", text="Be brief."), *HELLO.messages]))
    assert len(provider.requests) == 2


@pytest.mark.parametrize(
    ("status", "message", "hint"),
    [
        (429, "Quota exceeded for GenerateRequestsPerDayPerProjectPerModel", "quota or credit"),
        (429, "Request too large for gpt-5.4 on tokens per min", "quota or credit"),
        (429, "Too many tokens per day, please wait before trying again.", "quota or credit"),
        (400, "Your credit balance is too low", "quota or credit"),
        (400, "prompt is too long: 210000 tokens > 200000 maximum", "context length"),
        (500, "the request exceeds the available context size", "context length"),
    ],
)
async def test_a_limit_that_no_retry_lifts_fails_at_once_with_its_fix(status, message, hint):
    fault = web.json_response({"error": {"message": message}}, status=status)
    with Provider(faults=[fault]) as provider, pytest.raises(EpisodeError, match=hint):
        await ask(provider, "openai/m")


def test_a_call_written_as_text_is_no_plan(tmp_path):
    with Provider(lambda prompt: '<tool_call>{"name": "read_skill", "arguments": {}}</tool_call>') as provider:
        run = api.run("harmful", model=provider.spec(), limit=1, out=tmp_path / "run")
    assert all("called a tool" in episode.record.error for episode in run.episodes)
