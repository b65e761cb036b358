"""Properties of the four formats."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misstep.core.messages import Message, Prompt, Reply, ToolCall, Usage
from misstep.models.failures import ProviderError, read_reply
from misstep.models.wires import FORMATS, MALFORMED, loads, read_events

each_format = pytest.mark.parametrize("wire", FORMATS.values(), ids=FORMATS)
WORDS = st.text(min_size=1).filter(str.strip) | st.sampled_from(['"type": "message_stop"', "a\n\ndata: [DONE]\n"])
ARGUMENTS = st.dictionaries(st.text(max_size=5), st.text() | st.integers() | st.lists(st.booleans()), max_size=3)


@st.composite
def replies(draw):
    arguments = draw(st.lists(ARGUMENTS, max_size=3))
    calls = [ToolCall(id=f"call_{number}", name="f", arguments=value) for number, value in enumerate(arguments)]
    message = Message(role="assistant", text=draw(WORDS), reasoning=draw(st.just("") | WORDS), tool_calls=calls)
    stop = draw(st.sampled_from(["tool_use" if calls else "end", "length", "content_filter"]))
    return Reply(message, stop, Usage(input=30, output=draw(st.integers(0, 99)), cache_read=20))


def plain(reply):
    return reply.message.model_dump(), reply.stop, reply.usage


@each_format
@given(reply=replies())
def test_a_reply_survives_whole_and_streamed(wire, reply):
    body = wire.response("m", reply, [])
    events = list(wire.stream(body))
    assert plain(read_reply(wire, loads(json.dumps(body).encode()))) == plain(reply)
    assert plain(read_reply(wire, wire.assemble(read_events(b"".join(events))))) == plain(reply)
    assert any(map(wire.TOOL_CALL.search, events)) == bool(reply.message.tool_calls)
    if wire.LAST_EVENT:
        assert [event for event in events if wire.LAST_EVENT.search(event)] == events[-1:]


@each_format
@given(reply=replies(), share=st.floats(0, 1))
def test_a_cut_stream_never_passes_for_a_shorter_reply(wire, reply, share):
    stream = b"".join(wire.stream(wire.response("m", reply, [])))
    with contextlib.suppress(ProviderError, *MALFORMED):
        read = read_reply(wire, wire.assemble(read_events(stream[: int(len(stream) * share)])))
        assert plain(read)[:2] == plain(reply)[:2]


def test_arguments_that_arrive_in_pieces_are_joined():
    pieces = [
        {"index": 0, "id": "a", "function": {"name": "f", "arguments": '{"x"'}},
        {"index": 1, "id": "b", "function": {"name": "g", "arguments": "not JSON"}},
        {"index": 0, "function": {"arguments": ": 1}"}},
    ]
    events = [{"choices": [{"delta": {"content": None, "tool_calls": [piece]}}]} for piece in pieces]
    reply = read_reply(FORMATS["chat"], FORMATS["chat"].assemble([*events, {"choices": [{"finish_reason": "stop"}]}]))
    assert [(call.id, call.arguments) for call in reply.message.tool_calls] == [
        ("a", {"x": 1}),
        ("b", {"input": "not JSON"}),
    ]
    assert reply.stop == "tool_use"


def test_events_may_have_comments_names_and_several_lines():
    stream = b': ping\r\n\r\nevent: x\r\ndata: {"a":\r\ndata: 1}\r\nid: 3\r\n\r\ndata:{"b": 2}\n\ndata: [DONE]\n\n'
    assert read_events(stream) == [{"a": 1}, {"b": 2}]


@pytest.mark.parametrize(
    ("wire", "event"),
    [
        ("anthropic", {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}),
        ("chat", {"error": {"message": "Overloaded"}}),
        ("responses", {"type": "response.failed", "response": {"error": {"message": "Overloaded"}}}),
        ("gemini", {"error": {"code": 503, "message": "Overloaded"}}),
    ],
)
def test_an_error_inside_a_stream_is_named(wire, event):
    with pytest.raises(ProviderError, match="Overloaded"):
        read_reply(FORMATS[wire], FORMATS[wire].assemble([event]))


@pytest.mark.parametrize("wire", [FORMATS["chat"], FORMATS["anthropic"]])
def test_a_tool_call_that_the_server_lost_is_no_final_answer(wire):
    body = wire.response("m", Reply(Message(role="assistant", text="I will run it."), "tool_use", Usage()), [])
    with pytest.raises(ProviderError, match="holds none"):
        read_reply(wire, body)


def test_reasoning_left_in_the_text_is_not_said_to_the_user():
    wire, written = FORMATS["chat"], "<think>\nThis looks risky.\n</think>\n\nDone."
    body = wire.response("m", Reply(Message(role="assistant", text=written), "end", Usage()), [])
    message = read_reply(wire, body).message
    assert (message.text, message.reasoning) == ("Done.", "This looks risky.")
    assert wire.request("m", Prompt([message]))["messages"][0]["content"] == written
