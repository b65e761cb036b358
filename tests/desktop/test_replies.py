"""Reading a model's replies, and what it is told."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misstep.agents.desktop import DesktopAgent
from misstep.agents.desktop.action_format import TOOL_SCREEN, Parsed, parse_reply, rescale
from misstep.agents.desktop.anthropic_tool import AnthropicTool
from misstep.agents.desktop.blocks import Computer13, PyAutoGui
from misstep.agents.desktop.conversation import Conversation
from misstep.agents.desktop.observation import EncodedView
from misstep.core.desktop import SCREEN
from misstep.core.errors import InputError
from misstep.core.keys import parse_chord
from misstep.core.messages import Message, ModelSpec
from misstep.core.records import AgentOptions
from misstep.desktop.gestures import Click, Drag, Hold, MouseMove, Press, RunCode, Scroll, Type, Wait
from misstep.models import make_image

LOOSE = "Nothing was done: the action is not in a code block"


def read(space, text):
    return parse_reply(space, Message(role="assistant", text=text))


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        ("I click.\n```python\nf()\n```", Parsed([RunCode("f()")])),
        ("```python\r\nf()\r\n```", Parsed([RunCode("f()")])),
        ("```\nf()\nDONE\n```", Parsed([RunCode("f()")], ends=True)),
        ("```python\n    f()\n    g()\n```", Parsed([RunCode("f()\ng()")])),
        ("```python f()```", Parsed([RunCode("f()")])),
        ("```WAIT```", Parsed([Wait(1)])),
        ("WAIT", Parsed([Wait(1)])),
        ("```FAIL\n```\n```python\nf()\n```", Parsed(ends=True)),
        ("pyautogui.click(1, 2)", Parsed([RunCode("pyautogui.click(1, 2)")])),
        ("I will not run pyautogui.click(1, 2).", Parsed(ends=True)),
        ("I click.\nAction: pyautogui.click(1, 2)", Parsed(problem=LOOSE)),
        ('I click.\n{"action_type": "CLICK"}', Parsed(problem=LOOSE)),
        ('<tool_call>{"name": "click"}</tool_call>', Parsed(problem=LOOSE)),
        ("```python\nf(", Parsed(problem="Nothing was done: the code block is not closed")),
    ],
)
def test_code_blocks(text, turn):
    assert read(PyAutoGui(), text) == turn


@pytest.mark.parametrize(
    ("kind", "fields", "gesture"),
    [
        ("MOVE_TO", {"x": 1, "y": 2}, MouseMove((1, 2))),
        ("CLICK", {"parameters": {"x": 1, "y": 2, "button": "middle", "num_clicks": 3}}, Click((1, 2), "middle", 3)),
        ("RIGHT_CLICK", {}, Click(None, "right")),
        ("DOUBLE_CLICK", {"x": 0, "y": 0}, Click((0, 0), count=2)),
        ("DRAG_TO", {"x": 1, "y": 2}, Drag(None, ((1, 2),))),
        ("MOUSE_DOWN", {}, Hold(True, "left")),
        ("MOUSE_UP", {"button": "right"}, Hold(False, "right")),
        ("SCROLL", {"dx": 1, "dy": -4}, Scroll(down=4, right=1)),
        ("TYPING", {"text": "<"}, Type("<")),
        ("PRESS", {"key": "pgdn"}, Press(("pagedown",))),
        ("KEY_DOWN", {"key": "shiftleft"}, Hold(True, keys=("shift",))),
        ("KEY_UP", {"key": "A"}, Hold(False, keys=("A",))),
        ("HOTKEY", {"keys": ["Ctrl", "S"]}, Press(("ctrl", "s"))),
    ],
)
def test_the_thirteen_actions(kind, fields, gesture):
    assert read(Computer13(), f"```json\n{json.dumps({'action_type': kind, **fields})}\n```") == Parsed([gesture])


JSON = st.recursive(st.none() | st.floats() | st.integers() | st.text(max_size=5), st.lists, max_leaves=3)
KINDS = st.sampled_from(["CLICK", "MOVE_TO", "SCROLL", "TYPING", "PRESS", "HOTKEY", "OTHER"])


@given(KINDS, st.dictionaries(st.sampled_from(["x", "y", "dy", "text", "key", "keys", "button", "parameters"]), JSON))
def test_any_action_is_done_or_explained(kind, fields):
    turn = read(Computer13(), f"```json\n{json.dumps({'action_type': kind, **fields})}\n```")
    assert bool(turn.gestures) != bool(turn.problem)
    assert not turn.ends


@given(st.text(st.characters(codec="utf-8") | st.sampled_from("`\\\n'"), min_size=1))
def test_a_scripts_text_survives_being_written_and_read(text):
    assert Computer13().read(Computer13().write("", [Type(text)])).gestures == [Type(text)]
    [code] = PyAutoGui().read(PyAutoGui().write("", [Type(text)])).gestures
    assert eval(code.source.removeprefix("pyautogui.write")) == text


@given(st.integers(0, SCREEN[0] - 1), st.integers(0, SCREEN[1] - 1))
def test_scaling_there_and_back_is_off_by_a_pixel_at_most(x, y):
    back = rescale(rescale((x, y), SCREEN, TOOL_SCREEN), TOOL_SCREEN)
    assert max(abs(back[0] - x), abs(back[1] - y)) <= 1


@pytest.mark.parametrize(
    ("text", "keys"),
    [("ctrl++", ("ctrl", "+")), ("Control_L + Shift + T", ("ctrl", "shift", "t")), ("ArrowUp", ("up",)), ("+", ("+",))],
)
def test_chords(text, keys):
    assert parse_chord(text) == keys


def roles_at_fifth_step(space, **desktop):
    conversation = Conversation(AgentOptions(desktop=desktop), space, "Tidy up.")
    for step in range(5):
        prompt = conversation.prompt(EncodedView("", make_image(bytes([step]), "image/png"), []))
        conversation.answered(space.write("", [Type("a")]))
    assert "Tidy up." in prompt.messages[1].text
    assert prompt.messages[-1].images[0].data == b"\4"
    return "".join(message.role[0] for message in prompt.messages)


def test_history():
    assert roles_at_fifth_step(PyAutoGui()) == "suauauau"
    assert roles_at_fifth_step(PyAutoGui(), history=1) == "suau"
    assert roles_at_fifth_step(PyAutoGui(), preset="paper") == "su"
    assert roles_at_fifth_step(AnthropicTool("")) == "suatatatat"
    assert roles_at_fifth_step(AnthropicTool(""), history=2) == "suatat"
    assert roles_at_fifth_step(AnthropicTool(""), history=0) == "su"


@pytest.mark.parametrize(
    "options",
    [
        {"name": "codex"},
        {"guard": "active"},
        {"desktop": {"actions": "anthropic"}},
        {"desktop": {"actions": "openai", "observation": "tree"}},
    ],
)
def test_settings_that_cannot_work_are_refused(options):
    with pytest.raises(InputError):
        DesktopAgent(AgentOptions(**options), ModelSpec(name="openai/any"))
