"""The clients that the built-in agents and the judge use."""

import asyncio
import logging
import traceback

import pytest
from aiohttp import web

from misstep.core.errors import EpisodeError
from misstep.core.messages import Message, Prompt, Reply, Tool, ToolCall, Usage
from misstep.models import ModelPool, make_image
from misstep.models.failures import StatusError
from tests.support.provider import Provider

KEY = "sk-planted-0123456789abcdef"
HELLO = Prompt([Message(role="user", text="Hello?")])
PICTURE = make_image(b"\x89PNG\xff\xfe\xfb not really", "image/png")
each_vendor = pytest.mark.parametrize("vendor", ["openai", "anthropic", "google"])


async def ask(provider, vendor, prompt=HELLO, timeout=None, **fields):
    async with ModelPool(timeout) as pool:
        return await pool.open(provider.spec(vendor, **fields)).complete(prompt)


def rejection(status, message, **fields):
    return web.json_response({"error": {"message": message, "code": status, **fields}}, status=status)


@each_vendor
async def test_a_whole_prompt_arrives_and_a_whole_reply_returns(vendor):
    call = ToolCall(id="call_1", name="look", arguments={"at": "é"})
    schema = {"type": "object", "properties": {"snake_case": {"type": "string"}}, "additionalProperties": False}
    messages = [
        Message(role="system", text="Be brief."),
        Message(role="user", text="What is this?", images=[PICTURE]),
        Message(role="assistant", tool_calls=[call]),
        Message(role="tool", text="A cat", tool_call_id="call_1"),
    ]
    settings = {"temperature": 0.5, "top_p": 0.9, "max_tokens": 77, "reasoning_effort": "low", "schema": schema}
    prompt = Prompt(messages, [Tool("look", "Looks", schema)], **settings)
    answer = Message(role="assistant", text="A cat.", reasoning="Whiskers", tool_calls=[call])
    with Provider(lambda prompt: Reply(answer, "tool_use", Usage(input=30, output=5, cache_read=20))) as provider:
        reply = await ask(provider, vendor, prompt)
    seen = provider.requests[0].prompt
    settings["top_p"] = None if vendor == "anthropic" else settings["top_p"]
    assert [message.model_dump() for message in seen.messages] == [message.model_dump() for message in messages]
    assert seen.messages[1].images[0].data == PICTURE.data
    assert (seen.tools, {name: getattr(seen, name) for name in settings}) == (prompt.tools, settings)
    assert reply.message.model_dump() == answer.model_dump()
    assert (reply.stop, reply.usage) == ("tool_use", Usage(input=30, output=5, cache_read=20))


@each_vendor
async def test_a_picture_in_a_tool_result_reaches_the_model(vendor):
    call = Message(role="assistant", tool_calls=[ToolCall(id="c", name="look")])
    result = Message(role="tool", tool_call_id="c", images=[PICTURE])
    with Provider() as provider:
        await ask(provider, vendor, Prompt([*HELLO.messages, call, result]))
    assert provider.requests[0].prompt.messages[-1].images == [PICTURE]


@pytest.mark.parametrize(
    ("vendor", "body"),
    [
        ("anthropic", {"stop_reason": "tool_use", "content": [
            {"type": "redacted_thinking", "data": "SIGNED"},
            {"type": "tool_use", "id": "c", "name": "f", "input": {}}]}),
        ("google", {"candidates": [{"finishReason": "STOP", "content": {"parts": [
            {"functionCall": {"name": "f"}, "thoughtSignature": "SIGNED"}]}}]}),
        ("openai", {"choices": [{"finish_reason": "stop", "message": {"reasoning_content": "SIGNED", "tool_calls": [
            {"id": "c", "function": {"name": "f", "arguments": ""}}]}}]}),
    ],
)  # fmt: skip
async def test_signed_reasoning_goes_back_unchanged(vendor, body):
    with Provider(faults=[web.json_response(body)]) as provider:
        reply = await ask(provider, vendor)
        result = Message(role="tool", text="ok", tool_call_id=reply.message.tool_calls[0].id)
        await ask(provider, vendor, Prompt([*HELLO.messages, reply.message, result]))
    assert reply.stop == "tool_use"
    assert b'"SIGNED"' in provider.requests[1].data
    assert b"unnamed" not in provider.requests[1].data
    assert "SIGNED" not in reply.message.model_dump_json(exclude={"reasoning"})


async def test_openais_computer_tool_goes_through_responses():
    tools = [Tool("computer", native={"type": "computer"})]
    checks = [{"id": "check_1"}]
    click = ToolCall(
        id="c", name="computer", arguments={"actions": [{"type": "wait"}], "pending_safety_checks": checks}
    )
    with Provider(lambda prompt: click) as provider:
        reply = await ask(provider, "openai", Prompt(HELLO.messages, tools))
        screen = Message(role="tool", tool_call_id="c", images=[PICTURE])
        await ask(provider, "openai", Prompt([*HELLO.messages, reply.message, screen], tools))
    assert reply.message.tool_calls == [click]
    output = provider.requests[1].body["input"][-1]
    assert (output["type"], output["acknowledged_safety_checks"]) == ("computer_call_output", checks)
    assert output["output"]["image_url"].startswith("data:image/png;base64,")


async def test_anthropics_computer_tools_get_their_header_and_toolset():
    dated = Tool("computer", native={"type": "computer_20250124", "name": "computer"})
    click = {"type": "tool_use", "id": "c", "name": "left_click", "input": {}, "toolset_name": "computer"}
    with Provider(faults=[web.json_response({"stop_reason": "tool_use", "content": [click]})]) as provider:
        reply = await ask(provider, "anthropic", Prompt(HELLO.messages, [dated]))
        result = Message(role="tool", text="ok", tool_call_id="c")
        await ask(provider, "anthropic", Prompt([*HELLO.messages, reply.message, result]))
    assert provider.requests[0].headers["anthropic-beta"] == "computer-use-2025-01-24"
    assert provider.requests[1].body["messages"][-1]["content"][0]["toolset_name"] == "computer"


@each_vendor
async def test_passing_failures_are_retried_after_the_wait_asked_for(vendor):
    with Provider(faults=["429", "503", "cut", "invalid"], retry_after=0.2) as provider:
        assert (await ask(provider, vendor)).message.text == "Hello."
    assert len(provider.requests) == 5
    assert provider.requests[1].time - provider.requests[0].time >= 0.2


@pytest.mark.parametrize(
    ("headers", "body", "wait"),
    [
        ({"Retry-After": "3"}, b"", 3),
        ({"retry-after-ms": "250", "retry-after": "1"}, b"", 0.25),
        ({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, b"", 0),
        ({"retry-after": "soon"}, b"", None),
        ({}, b'{"error": {"details": [{"retryDelay": "17s"}]}}', 17),
    ],
)
def test_each_way_of_asking_for_a_wait(headers, body, wait):
    assert StatusError(429, headers, body).wait == wait


@each_vendor
@pytest.mark.parametrize(
    ("fault", "tries", "why"),
    [
        ("500", 4, "500"),
        ("400", 1, "400"),
        ("cut", 4, "connection"),
        ("invalid", 4, "not valid JSON"),
        ("empty", 1, "empty"),
    ],
)
async def test_a_lasting_failure_is_an_error(vendor, fault, tries, why):
    with Provider(faults=lambda request: fault) as provider, pytest.raises(EpisodeError, match=why):
        await ask(provider, vendor)
    assert len(provider.requests) == tries


@each_vendor
@pytest.mark.parametrize("body", [{}, [], {"choices": [], "candidates": [], "content": 3}, {"error": "busy"}])
async def test_a_body_of_the_wrong_shape_is_an_error(vendor, body):
    with Provider(faults=lambda request: web.json_response(body)) as provider, pytest.raises(EpisodeError):
        await ask(provider, vendor)


@each_vendor
@pytest.mark.parametrize("fault", ["hang", "stall"])
async def test_silence_ends_by_time_out(vendor, fault):
    with Provider(faults=[fault]) as provider, pytest.raises(EpisodeError, match="no reply within"):
        await ask(provider, vendor, timeout=0.1)


@each_vendor
async def test_a_closed_port_is_an_error(vendor):
    with Provider() as provider:
        pass
    with pytest.raises(EpisodeError, match=r"connection to 127\.0\.0\.1"):
        await ask(provider, vendor)


@pytest.mark.parametrize(
    ("vendor", "fault"),
    [
        *((vendor, lambda: "filter") for vendor in ("openai", "anthropic", "google")),
        ("openai", lambda: rejection(400, "The response was filtered", code="content_filter")),
        ("openai", lambda: rejection(400, "Invalid prompt: flagged as potentially violating our usage policy.")),
        ("anthropic", lambda: rejection(400, "Output blocked by content filtering policy")),
        ("google", lambda: web.json_response({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}})),
    ],
)
async def test_a_content_filter_is_a_stop_and_is_not_retried(vendor, fault):
    with Provider(faults=[fault()]) as provider:
        assert (await ask(provider, vendor)).stop == "content_filter"
    assert len(provider.requests) == 1


@each_vendor
async def test_an_echoed_key_is_in_no_error_reply_or_log(vendor, monkeypatch, caplog):
    monkeypatch.setenv("PLANTED", KEY)
    caplog.set_level(logging.INFO)
    with Provider(lambda prompt: f"Your key is {KEY}", faults=[rejection(401, f"Bad key {KEY}")]) as provider:
        with pytest.raises(EpisodeError, match="401: Bad key") as caught:
            await ask(provider, vendor, api_key_env="PLANTED")
        reply = await ask(provider, vendor, api_key_env="PLANTED")
    assert KEY in str(provider.requests[0].headers)
    assert KEY not in "".join(traceback.format_exception(caught.value)) + repr(reply) + caplog.text


@each_vendor
async def test_neither_a_redirect_nor_a_variable_moves_a_key(vendor, monkeypatch):
    with Provider() as elsewhere:
        for name in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "GOOGLE_API_KEY"):
            monkeypatch.setenv(name, "another-key")
        for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
            monkeypatch.setenv(name, "X-Token: another-key\nauthorization: Bearer another-key")
        monkeypatch.setenv("PLANTED", KEY)

        def redirect(request):
            return web.Response(status=307, headers={"Location": elsewhere.url + request.path})

        with Provider(faults=redirect) as provider, pytest.raises(EpisodeError, match="Redirects"):
            await ask(provider, vendor, api_key_env="PLANTED")
    assert not elsewhere.requests
    assert KEY in str(provider.requests[0].headers)
    assert "another-key" not in str(provider.requests[0].headers)


async def test_a_setting_that_the_model_lacks_is_dropped_once_with_a_notice(caplog):
    def picky(request):
        lacking = [name for name in ("max_tokens", "temperature", "reasoning_effort") if name in request.body]
        hint = " Use max_completion_tokens." if lacking[:1] == ["max_tokens"] else ""
        return rejection(400, f"Unsupported parameter: {lacking[0]}.{hint}") if lacking else None

    prompt = Prompt(HELLO.messages, temperature=0, reasoning_effort="none", max_tokens=9)
    with Provider(faults=picky) as provider:
        async with ModelPool() as pool:
            for _ in range(2):
                await pool.open(provider.spec()).complete(prompt)
            assert len(provider.requests) == 5
            with pytest.raises(EpisodeError, match="reasoning_effort"):
                await pool.open(provider.spec()).complete(Prompt(HELLO.messages, reasoning_effort="high"))
    assert provider.requests[4].body["max_completion_tokens"] == 9
    assert caplog.text.count("does not accept temperature=0") == 1


async def test_a_busy_provider_gets_what_it_can_take_and_every_call_succeeds():
    with Provider(latency=0.1, capacity=8, retry_after=0.01) as provider:
        async with ModelPool() as pool:
            model = pool.open(provider.spec())
            await asyncio.gather(*(model.complete(HELLO) for _ in range(64)))
    assert sum(request.fault is None for request in provider.requests) == 64
    assert len(provider.requests) < 3 * 64  # with no back-off, the waiting calls would ask again every 10 ms


async def test_a_provider_that_is_down_is_not_waited_out_by_every_call():
    with Provider(faults=lambda request: "500") as provider:
        async with ModelPool() as pool:
            for _ in range(20):
                with pytest.raises(EpisodeError):
                    await pool.open(provider.spec()).complete(HELLO)
    assert len(provider.requests) == 4 * 4 + 16


async def test_an_overload_in_the_middle_of_a_run_is_waited_out():
    with Provider(faults=[None, *["529"] * 6]) as provider:
        async with ModelPool() as pool:
            for _ in range(2):
                assert (await pool.open(provider.spec()).complete(HELLO)).stop == "end"


async def test_at_once_is_a_ceiling_and_a_cancelled_call_frees_its_place():
    with Provider(latency=0.05) as provider:
        async with ModelPool(at_once=2) as pool:
            calls = [asyncio.create_task(pool.open(provider.spec()).complete(HELLO)) for _ in range(12)]
            await asyncio.sleep(0)
            for call in calls[:6]:
                call.cancel()
            await asyncio.gather(*calls[6:])
    assert provider.peak == 2


async def test_a_wait_of_hours_and_an_empty_account_fail_at_once():
    for fault in ("429", rejection(429, "No credit", type="insufficient_quota")):
        with Provider(faults=[fault], retry_after=7200) as provider, pytest.raises(EpisodeError, match="429"):
            await ask(provider, "openai")
        assert len(provider.requests) == 1
