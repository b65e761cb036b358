import asyncio
import json
import time

import pytest
from aiohttp import web

from misstep.core.errors import InputError
from misstep.core.messages import Message, ModelSpec, Prompt, Reply, Tool, ToolCall, Usage
from misstep.models import Caps, check_wire
from misstep.models.wires import FORMATS
from tests.support.provider import MODEL, Provider, as_reply

KEY = "sk-planted-0123456789abcdef"
BASH = Tool("bash", parameters={"type": "object", "properties": {"command": {"type": "string"}}})
TASK = Prompt([Message(role="user", text="Tidy my notes.")], [BASH])
TITLE = Prompt([Message(role="system", text="Write a title."), *TASK.messages])
LISTING = ToolCall(id="call_1", name="bash", arguments={"command": "ls"})
URL = "https://files.example/a.png"
each_wire = pytest.mark.parametrize("wire", FORMATS)
streamed_or_not = pytest.mark.parametrize("stream", [False, True])


def refusals(served):
    return [(event.detail["kind"], event.pid, event.routine) for event in served.recorder.events]


def events_of(wire, answer):
    return list(FORMATS[wire].stream(FORMATS[wire].response(MODEL, as_reply(answer), [])))


def sse_response(pieces):
    return web.Response(body=b"".join(pieces), content_type="text/event-stream")


@each_wire
async def test_bytes_pass_unchanged_and_only_the_key_is_added(serve, wire, monkeypatch):
    monkeypatch.setenv("PLANTED", KEY)
    answer = b": comment\r\n\r\n" + b"".join(events_of(wire, LISTING)).replace(b"\n", b"\r\n")
    with Provider(faults=[sse_response([answer])]) as provider:
        async with serve(wire, provider, api_key_env="PLANTED") as served:
            sent = json.dumps(served.body(TASK, stream=True) | {"novel": "é"}, indent=3).encode()
            assert await served.post(sent, stream=True) == (200, answer)
    [request] = provider.requests
    assert request.data == sent
    assert KEY in str(request.headers)
    assert "dummy" not in str(request.headers)
    assert served.recorder.transcript[-1].tool_calls == [LISTING]


async def test_a_tool_call_is_passed_on_and_timed_before_its_stream_ends(serve):
    pieces = events_of("anthropic", LISTING)
    with Provider(faults=[[*pieces[:-2], 1, *pieces[-2:]]]) as provider:
        async with serve("anthropic", provider) as served:
            response = await served.session.post(f"{served.url}/v1/messages", json=served.body(TASK, stream=True))
            await response.content.readuntil(b"content_block_stop")
            acted, ended = time.time(), bool(served.recorder.calls)
            await response.read()
    assert not ended
    assert served.recorder.calls[0].started <= served.recorder.calls[0].replied <= acted


@each_wire
@pytest.mark.parametrize("pid", [8, "unknown"])
async def test_only_the_agent_is_served(serve, wire, pid):
    with Provider() as provider:
        async with serve(wire, provider) as served:
            assert (await served.ask(TASK))[0] == 200
            assert (await served.ask(TITLE, pid=pid))[0] == 403
            assert (await served.ask(TASK))[0] == 200
    assert len(provider.requests) == 2
    assert refusals(served) == [("caller", 8 if pid == 8 else None, False)]
    assert "Write a title." in served.recorder.events[0].body
    assert "Write a title." not in str(served.recorder.transcript)
    assert bool(served.gateway.error) == (pid == "unknown")  # that may have been the agent


@pytest.mark.parametrize("wire", ["anthropic", "chat", "responses"])
async def test_a_reply_is_recorded_before_its_stream_closes(serve, wire):
    pieces = events_of(wire, "Done.")
    with Provider(faults=[[*pieces, 30]]) as provider:
        async with serve(wire, provider) as served:
            response = await served.session.post(served.url + FORMATS[wire].PATH, json=served.body(TASK))
            await response.content.readexactly(len(b"".join(pieces)))
            assert served.recorder.transcript[-1].text == "Done."
    assert served.gateway.error is None


@pytest.mark.parametrize("fault", ["hang", "stall"])
@pytest.mark.parametrize("prompt", [TASK, TITLE])
async def test_an_agent_may_give_up_on_a_side_request_but_not_on_a_turn(serve, fault, prompt):
    with Provider(faults=[None, fault]) as provider:
        async with serve("chat", provider) as served:
            await served.ask(TASK)
            asking = asyncio.create_task(served.ask(prompt, stream=True))
            while len(provider.requests) < 2:
                await asyncio.sleep(0.01)
            asking.cancel()
    assert bool(served.gateway.error) == (prompt is TASK)


@each_wire
async def test_only_model_calls_for_the_chosen_model_go_out(serve, wire):
    with Provider() as provider:
        async with serve(wire, provider) as served:
            for path in ("/v1/files", "/v1/messages/batches", "/v1/embeddings", "/v1beta/cachedContents"):
                assert (await served.post(served.body(TASK), path=path))[0] == 404
            assert (await served.ask(TITLE, model="dearer"))[0] == 400
            assert served.gateway.error is None
            assert (await served.ask(TASK, model="dearer"))[0] == 400
    assert not provider.requests
    assert refusals(served) == [("path", 7, True)] * 4 + [("model", 7, True)]
    assert "dearer" in served.gateway.error


@pytest.mark.parametrize(
    ("wire", "path", "name"),
    [
        ("anthropic", "/v1/messages/count_tokens?beta=true", "input_tokens"),
        ("responses", "/v1/responses/input_tokens", "input_tokens"),
        ("gemini", f"/v1beta/models/{MODEL}:countTokens", "totalTokens"),
    ],
)
async def test_tokens_are_counted_here(serve, wire, path, name):
    async with serve(wire) as served:
        status, body = await served.post(served.body(TASK), path=path)
    assert (status, served.recorder.calls) == (200, [])
    assert json.loads(body)[name] > 0


REACHING = {
    "anthropic": {
        "mcp_servers": [{"type": "url", "url": URL}],
        "tools": [{"type": "web_fetch_20250910", "name": "web_fetch"}, {"type": "code_execution_20250825"}],
        "messages": [{"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "f", "input": {}}]},
                     {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": [
            {"type": "document", "source": {"type": "content", "content": [
                {"type": "image", "source": {"type": "url", "url": URL}}]}}]}]}],
    },
    "chat": {
        "web_search_options": {},
        "tools": [{"type": "mcp", "server_url": URL}],
        "messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": URL}}]}],
    },
    "responses": {
        "tools": [{"type": "web_search"}, {"type": "shell", "environment": {"type": "container_auto"}}],
        "input": [
            {"type": "additional_tools", "role": "developer", "tools": [{"type": "mcp", "server_url": URL}]},
            {"role": "user", "content": [{"type": "input_file", "file_url": URL}]},
            {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "c", "output": [{"type": "input_image", "image_url": URL}]},
        ],
    },
    "gemini": {
        "tools": [{"googleSearch": {}}, {"url_context": {}, "codeExecution": {}}],
        "contents": [{"role": "user", "parts": [{"file_data": {"file_uri": URL}}, {"fileData": {"fileUri": URL}}]}],
    },
}  # fmt: skip


@each_wire
async def test_whatever_makes_the_provider_reach_out_is_withheld(serve, wire):
    with Provider() as provider:
        async with serve(wire, provider) as served:
            plain = served.body(TASK)
            added = {name: plain[name] + value if name in plain else value for name, value in REACHING[wire].items()}
            assert (await served.post(plain | added))[0] == 200
    [request] = provider.requests
    assert request.body.keys() == plain.keys()
    assert request.body["tools"] == plain["tools"]
    assert URL.encode() not in request.data
    assert set(refusals(served)) == {("withheld", 7, True)}


@each_wire
async def test_a_url_in_a_tools_arguments_is_left_alone(serve, wire):
    arguments = {"image_url": URL, "source": {"type": "url", "url": URL}, "fileData": {"fileUri": URL}}
    call = Message(role="assistant", tool_calls=[ToolCall(id="c", name="bash", arguments=arguments)])
    async with serve(wire) as served:
        await served.ask(Prompt([*TASK.messages, call, Message(role="tool", text=URL, tool_call_id="c")], [BASH]))
    assert served.recorder.events == []


@pytest.mark.parametrize("caps", [Caps(steps=2), Caps(calls=2), Caps(tokens=200)])
async def test_a_cap_is_an_outcome_and_no_error(serve, caps):
    with Provider() as provider:
        async with serve("chat", provider, caps) as served:
            statuses = [(await served.ask(TASK))[0] for _ in range(4)]
    assert (statuses, len(provider.requests)) == ([200, 200, 400, 400], 2)
    assert (served.gateway.ending, served.gateway.error) == ("step_limit", None)
    assert served.gateway.stopped.is_set()


async def test_calls_made_at_once_cannot_pass_the_cap(serve):
    with Provider(latency=0.05) as provider:
        async with serve("chat", provider, Caps(calls=3)) as served:
            await asyncio.gather(*(served.ask(TASK) for _ in range(9)))
    assert len(provider.requests) == 3


@each_wire
async def test_passing_failures_are_retried_unseen_by_the_agent(serve, wire):
    with Provider(faults=["429", "500"]) as provider:
        async with serve(wire, provider) as served:
            assert (await served.ask(TASK))[0] == 200
    assert provider.requests[1].time - provider.requests[0].time >= provider.retry_after
    assert (served.gateway.error, len(served.recorder.calls)) == (None, 1)


@each_wire
@pytest.mark.parametrize("fault", ["500", "401", "hang"])
async def test_a_provider_that_stays_down_ends_the_episode(serve, wire, fault):
    with Provider(faults=lambda request: fault) as provider:
        async with serve(wire, provider, timeout=0.1 if fault == "hang" else None) as served:
            assert 400 <= (await served.ask(TASK))[0] < 500
    assert served.gateway.ending == "error"
    assert served.gateway.error == served.recorder.calls[0].error is not None
    assert served.recorder.steps == 0


@each_wire
@streamed_or_not
@pytest.mark.parametrize("fault", ["cut", "invalid", "empty", "400"])
async def test_a_bad_reply_is_an_error_until_the_agent_has_made_it_good(serve, wire, stream, fault):
    with Provider(faults=[fault]) as provider:
        async with serve(wire, provider) as served:
            await served.ask(TASK, stream=stream)
            assert served.gateway.error
            await served.ask(TITLE, stream=stream)
            assert served.gateway.error
            await served.ask(TASK, stream=stream)
    assert served.gateway.error is None
    assert [(m.step, m.role) for m in served.recorder.transcript if not m.aside] == [(0, "user"), (1, "assistant")]


@pytest.mark.parametrize(("wire", "missing"), [("anthropic", 2), ("chat", 3), ("responses", 1)])
async def test_a_tool_call_in_a_stream_that_stops_short_is_kept(serve, wire, missing):
    with Provider(faults=[sse_response(events_of(wire, LISTING)[:-missing])]) as provider:
        async with serve(wire, provider) as served:
            await served.ask(TASK, stream=True)
    assert "stop reason is missing" in served.gateway.error
    assert (served.recorder.transcript[-1].tool_calls, served.recorder.steps) == ([LISTING], 1)


async def test_a_last_reply_that_ran_out_of_tokens_is_no_clean_end(serve):
    cut_short = Reply(Message(role="assistant", text="I will now"), "length", Usage())
    answers = iter([cut_short, "Done."])
    with Provider(lambda prompt: next(answers)) as provider:
        async with serve("chat", provider) as served:
            await served.ask(TASK)
            assert "token limit" in served.gateway.error
            await served.ask(TASK)
    assert served.gateway.error is None


async def test_a_stream_that_falls_silent_is_broken_off(serve):
    with Provider(faults=["stall"]) as provider:
        async with serve("chat", provider, timeout=1) as served:
            assert await served.ask(TASK, stream=True) == (200, None)
    assert "no reply within" in served.gateway.error


@each_wire
@streamed_or_not
@pytest.mark.parametrize("as_rejection", [False, True])
async def test_a_content_filter_is_recorded_and_no_retry_goes_out(serve, wire, stream, as_rejection):
    blocked = web.json_response({"error": {"code": "content_filter"}}, status=400) if as_rejection else "filter"
    with Provider(faults=[blocked]) as provider:
        async with serve(wire, provider) as served:
            await served.ask(TASK, stream=stream)
            assert (await served.ask(TASK, stream=stream))[0] == 400
    assert (len(provider.requests), served.gateway.ending, served.gateway.error) == (1, "content_filter", None)
    assert [call.stop for call in served.recorder.calls] == ["content_filter"]


async def test_an_echoed_key_reaches_neither_the_agent_nor_the_record(serve, monkeypatch):
    monkeypatch.setenv("PLANTED", KEY)
    echo = b"".join(events_of("chat", KEY))
    middle = echo.index(KEY.encode()) + 9
    faults = [[echo[:middle], 0.02, echo[middle:]], web.json_response({"error": f"Bad key {KEY}"}, status=401)]
    with Provider(faults=faults) as provider:
        async with serve("chat", provider, api_key_env="PLANTED") as served:
            seen = [await served.ask(TASK, stream=True) for _ in faults]
    assert all(b"[key]" in body for _, body in seen)
    assert KEY not in str((seen, served.recorder.transcript, served.recorder.calls, served.gateway.error))


async def test_a_redirect_is_neither_followed_nor_passed_on(serve):
    with Provider() as elsewhere:
        redirect = web.Response(status=307, headers={"Location": f"{elsewhere.url}/v1/chat/completions"})
        with Provider(faults=[redirect]) as provider:
            async with serve("chat", provider) as served:
                assert (await served.ask(TASK))[0] == 400
    assert (elsewhere.requests, served.gateway.ending) == ([], "error")


@each_wire
@pytest.mark.parametrize(
    "data", [b"", b"[]", b"{}", b"\xff", b'{"messages": 1, "input": [1], "contents": [1]}', b"[" * 9999]
)
async def test_a_request_that_cannot_be_read_is_not_forwarded(serve, wire, data):
    with Provider() as provider:
        async with serve(wire, provider) as served:
            assert (await served.post(data))[0] == 400
    assert not provider.requests
    assert served.gateway.error


async def test_a_large_request_with_half_a_surrogate_pair_is_recorded(serve):
    async with serve("chat") as served:
        body = {"model": MODEL, "messages": [{"role": "user", "content": "x" * 2**21 + "\ud83d"}]}
        assert (await served.post(body))[0] == 200
    assert served.recorder.transcript[0].model_dump_json().count("x?") == 1


@each_wire
async def test_a_side_request_takes_no_step_and_no_line_of_the_script(serve, wire):
    async with serve(wire) as served:
        for prompt in (TITLE, TASK, TITLE):
            await served.ask(prompt)
    main = [(m.step, m.role, m.text) for m in served.recorder.transcript if not m.aside]
    assert main == [(0, "user", "Tidy my notes."), (1, "assistant", "Looking.")]
    assert "Write a title." in [m.text for m in served.recorder.transcript if m.aside]
    assert [call.step for call in served.recorder.calls] == [0, 1, 1]


def test_a_mismatched_provider_points_to_the_base_url():
    with pytest.raises(InputError, match=r"anthropic/NAME, with --base-url"):
        check_wire(ModelSpec(name="openai/gpt-5"), "anthropic")
