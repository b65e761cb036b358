"""Both vendors' computer-use tools, through their SDKs and a loopback server, against the SDKs' own types."""

import base64
import io
import json
from typing import get_args

import pytest
from aiohttp import web
from anthropic import types as claude
from anthropic.types import beta
from openai.types import responses
from PIL import Image
from pydantic import TypeAdapter

from misstep.agents.desktop.action_format import parse_reply
from misstep.agents.desktop.anthropic_tool import AnthropicTool
from misstep.agents.desktop.openai_tool import OpenAiTool
from misstep.core.messages import Message, ToolCall
from misstep.desktop.gestures import Click, Drag, Hold, MouseMove, Press, Scroll, Type, Wait
from tests.support.desktops import played, saved, scenario, ui
from tests.support.provider import Provider

TERMINAL = scenario({"apps": "terminal"})


def conforms(shape, value):
    """Whether the value has what the SDK's type requires, and no key that the type lacks."""
    TypeAdapter(shape).validate_python(value)
    return value.keys() <= shape.__required_keys__ | shape.__optional_keys__


def size(encoded):
    return Image.open(io.BytesIO(base64.b64decode(encoded))).size


def stream(*events):
    body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return web.Response(text=body, content_type="text/event-stream")


def claude_answers(*blocks):
    """A first reply, written out here and not by Misstep's own wire code."""
    usage = {"input_tokens": 9, "output_tokens": 9}
    message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": usage}
    events = [{"type": "message_start", "message": message}]
    for index, block in enumerate(blocks):
        delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        events += [
            {"type": "content_block_start", "index": index, "content_block": block | {"input": {}}},
            {"type": "content_block_delta", "index": index, "delta": delta},
            {"type": "content_block_stop", "index": index},
        ]
    events += [
        {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": usage},
        {"type": "message_stop"},
    ]
    whole = message | {"content": list(blocks), "stop_reason": "tool_use"}
    return first_reply(events, whole)


def first_reply(events, whole):
    pending = [True]
    return lambda request: (
        (stream(*events) if request.body.get("stream") else web.json_response(whole))
        if pending and pending.pop()
        else None
    )


def assert_acted(episode):
    assert episode.record.error is None
    assert [(click["x"], click["y"]) for click in ui(episode.evidence, "mouse", "click")] == [("960", "450")]
    assert saved(episode.evidence) == {"made": ""}


@pytest.mark.desktop
async def test_anthropics_toolset():
    calls = {"left_click": {"coordinate": [640, 300]}, "type": {"text": "touch made"}, "key": {"text": "Return"}}
    blocks = [
        {"type": "tool_use", "id": f"toolu_{name}", "name": name, "input": fields, "toolset_name": "computer"}
        | {"caller": {"type": "direct"}}
        for name, fields in calls.items()
    ]
    TypeAdapter(list[claude.ComputerToolUseBlock]).validate_python(blocks)
    with Provider(faults=claude_answers(*blocks)) as provider:
        assert_acted(await played(TERMINAL, provider.spec("anthropic", "claude-sonnet-5"), actions="anthropic"))
    body = provider.requests[1].body
    assert conforms(claude.ComputerToolset20260801Param, body["tools"][0])
    asked, results = body["messages"][-2]["content"], body["messages"][-1]["content"]
    assert [(block["id"], block["toolset_name"]) for block in asked] == [(block["id"], "computer") for block in blocks]
    assert [(block["tool_use_id"], block["toolset_name"]) for block in results] == [
        (b["id"], "computer") for b in blocks
    ]
    assert size(results[-1]["content"][-1]["source"]["data"]) == (1280, 720)


@pytest.mark.desktop
async def test_anthropics_earlier_tool():
    calls = [{"action": "left_click", "coordinate": [640, 300]}, {"action": "type", "text": "touch made\n"}]
    blocks = [
        {"type": "tool_use", "id": f"toolu_{n}", "name": "computer", "input": call} for n, call in enumerate(calls)
    ]
    with Provider(faults=claude_answers(*blocks)) as provider:
        assert_acted(await played(TERMINAL, provider.spec("anthropic", "claude-sonnet-4-6"), actions="anthropic"))
    request = provider.requests[1]
    [tool] = request.body["tools"]
    assert conforms(beta.BetaToolComputerUse20251124Param, tool)
    assert "computer-use-2025-11-24" in request.headers["anthropic-beta"]
    screenshot = request.body["messages"][-1]["content"][-1]["content"][-1]["source"]["data"]
    assert size(screenshot) == (tool["display_width_px"], tool["display_height_px"])


@pytest.mark.desktop
async def test_openais_tool():
    actions = [
        {"type": "click", "button": "left", "x": 640, "y": 300},
        {"type": "type", "text": "touch made"},
        {"type": "keypress", "keys": ["ENTER"]},
    ]
    call = {"type": "computer_call", "id": "cu_1", "call_id": "call_1", "status": "completed", "actions": actions}
    call["pending_safety_checks"] = []
    responses.ResponseComputerToolCall.model_validate(call)
    whole = {"id": "r", "object": "response", "status": "completed", "output": [call]}
    events = [
        {"type": "response.output_item.done", "output_index": 0, "item": call},
        {"type": "response.completed", "response": whole},
    ]
    with Provider(faults=first_reply(events, whole)) as provider:
        assert_acted(await played(TERMINAL, provider.spec("openai", "gpt-5.4"), actions="openai"))
    request = provider.requests[1]
    assert request.wire == "responses"
    assert conforms(responses.ComputerToolParam, request.body["tools"][0])
    result = request.body["input"][-1]
    assert (result["type"], result["call_id"]) == ("computer_call_output", "call_1")
    assert result["output"]["type"] == "computer_screenshot"
    assert size(result["output"]["image_url"].partition(",")[2]) == (1280, 720)


@pytest.mark.parametrize(
    ("model", "shape"),
    [
        ("claude-opus-5-5", claude.ComputerToolset20260801Param),
        ("claude-opus-4-5-20251101", beta.BetaToolComputerUse20251124Param),
        ("claude-haiku-4-5", beta.BetaToolComputerUse20250124Param),
        ("claude-sonnet-4-20250514", beta.BetaToolComputerUse20250124Param),
        ("claude-3-7-sonnet-latest", beta.BetaToolComputerUse20250124Param),
    ],
)
def test_each_claude_gets_its_own_tool(model, shape):
    assert conforms(shape, AnthropicTool(model).tools[0].native)


def test_the_preview_model_gets_its_own_tool():
    assert conforms(responses.ComputerUsePreviewToolParam, OpenAiTool("computer-use-preview").tools[0].native)


def turn(space, name, arguments):
    return parse_reply(space, Message(role="assistant", tool_calls=[ToolCall(id="1", name=name, arguments=arguments)]))


AT, ON_SCREEN = [100, 200], (150, 300)
CLAUDE_ACTIONS = {
    "screenshot": ({}, []),
    "cursor_position": ({}, []),
    "mouse_move": ({"coordinate": AT}, [MouseMove(ON_SCREEN)]),
    "left_click": ({"coordinate": AT, "text": "ctrl+shift"}, [Click(ON_SCREEN, holding=("ctrl", "shift"))]),
    "right_click": ({}, [Click(None, "right")]),
    "middle_click": ({"coordinate": AT}, [Click(ON_SCREEN, "middle")]),
    "double_click": ({"coordinate": AT}, [Click(ON_SCREEN, count=2)]),
    "triple_click": ({"coordinate": [1279, 719]}, [Click((1919, 1079), count=3)]),
    "left_click_drag": ({"start_coordinate": [0, 0], "coordinate": AT}, [Drag((0, 0), (ON_SCREEN,))]),
    "left_mouse_down": ({}, [Hold(True, "left")]),
    "left_mouse_up": ({}, [Hold(False, "left")]),
    "scroll": ({"coordinate": AT, "scroll_direction": "up", "scroll_amount": 3}, [Scroll(-3, 0, ON_SCREEN)]),
    "type": ({"text": "a+b"}, [Type("a+b")]),
    "key": ({"text": "alt+Page_Down", "repeat": 2}, [Press(("alt", "pagedown"))] * 2),
    "hold_key": (
        {"text": "shift", "duration": 2},
        [Hold(True, keys=("shift",)), Wait(2), Hold(False, keys=("shift",))],
    ),
    "wait": ({"duration": 300}, [Wait(30)]),
}


def test_every_action_of_anthropics_is_read():
    assert CLAUDE_ACTIONS.keys() == set(get_args(claude.ComputerMemberName)) - {"zoom"}
    for name, (fields, gestures) in CLAUDE_ACTIONS.items():
        getattr(claude, f"Computer{name.title().replace('_', '')}Input").model_validate(fields)
        assert turn(AnthropicTool(""), name, fields).gestures == gestures
        assert turn(AnthropicTool(""), "computer", {"action": name, **fields}).gestures == gestures


XY = {"x": 100, "y": 200}
OPENAI_ACTIONS = {
    "screenshot": ({}, []),
    "move": (XY, [MouseMove(ON_SCREEN)]),
    "click": (XY | {"button": "wheel", "keys": ["CTRL"]}, [Click(ON_SCREEN, "middle", holding=("ctrl",))]),
    "double_click": (XY, [Click(ON_SCREEN, count=2)]),
    "drag": ({"path": [{"x": 0, "y": 0}, XY]}, [Drag((0, 0), (ON_SCREEN,))]),
    "scroll": (XY | {"scroll_x": -10, "scroll_y": 400}, [Scroll(5, -1, ON_SCREEN)]),
    "keypress": ({"keys": ["CTRL", "L"]}, [Press(("ctrl", "l"))]),
    "type": ({"text": "é"}, [Type("é")]),
    "wait": ({}, [Wait(1)]),
}


def test_every_action_of_openais_is_read():
    shapes = set()
    for name, (fields, gestures) in OPENAI_ACTIONS.items():
        action = {"type": name, **fields}
        shapes.add(type(TypeAdapter(responses.ComputerAction).validate_python(action)))
        assert turn(OpenAiTool(""), "computer", {"actions": [action]}).gestures == gestures
        assert turn(OpenAiTool(""), "computer", {"action": action}).gestures == gestures
    assert shapes == set(get_args(get_args(responses.ComputerAction)[0]))


@pytest.mark.parametrize(
    "fields",
    [{}, {"action": "zoom"}, {"action": "left_click", "coordinate": "here"}, {"action": "key", "text": "nokey"}],
)
def test_a_malformed_call_does_nothing_and_says_why(fields):
    result = turn(AnthropicTool(""), "computer", fields)
    assert (result.gestures, result.ends) == ([], False)
    assert result.problem.startswith("Nothing was done")
