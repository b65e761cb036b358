"""OpenAI's computer-use tool, over the Responses API."""

import math
from collections.abc import Iterator
from itertools import count
from typing import Any

from misstep.agents.desktop.action_format import DEFAULT_WAIT, TOOL_SCREEN, Parsed, repeats, rescale, typed
from misstep.core.desktop import SCREEN
from misstep.core.keys import chord
from misstep.core.messages import Message, Tool, ToolCall
from misstep.desktop.gestures import Button, Click, Drag, Gesture, MouseMove, Point, Press, Scroll, Type, Wait

_BUTTONS: dict[str, Button] = {
    "left": "left",
    "right": "right",
    "wheel": "middle",
    "back": "back",
    "forward": "forward",
}
_NOTCH = 80
"""The pixels of a screenshot by which one notch of the wheel moves a page."""


def _point(fields: dict[str, Any]) -> Point:
    return rescale((fields["x"], fields["y"]), TOOL_SCREEN)


def _notches(pixels: float) -> int:
    return repeats(math.copysign(max(1, round(abs(pixels) / _NOTCH)), pixels)) if pixels else 0


def _gestures(action: dict[str, Any]) -> list[Gesture]:
    keys = chord(action.get("keys") or [])
    match action["type"]:
        case "screenshot":
            return []
        case "move":
            return [MouseMove(_point(action))]
        case "click":
            return [Click(_point(action), _BUTTONS[action.get("button", "left")], holding=keys)]
        case "double_click":
            return [Click(_point(action), count=2, holding=keys)]
        case "drag" if len(action["path"]) > 1:
            start, *path = map(_point, action["path"])
            return [Drag(start, tuple(path), keys)]
        case "scroll":
            return [Scroll(_notches(action["scroll_y"]), _notches(action["scroll_x"]), _point(action), keys)]
        case "keypress":
            return [Press(tuple(key.lower() if key.isascii() else key for key in keys))]
        case "type":
            return [Type(typed(action["text"]))]
        case "wait":
            return [Wait(DEFAULT_WAIT)]
    raise ValueError(f"{action['type']} with these fields is not an action")


def _seen(point: Point) -> dict[str, int]:
    return dict(zip("xy", rescale(point, SCREEN, TOOL_SCREEN), strict=True))


def _actions(gesture: Gesture) -> Iterator[dict[str, Any]]:
    match gesture:
        case MouseMove(to):
            yield {"type": "move", **_seen(to)}
        case Click(at, button, times) if at:
            yield ({"type": "double_click"} if times == 2 else {"type": "click", "button": button}) | _seen(at)
        case Drag(start, path) if start:
            yield {"type": "drag", "path": [_seen(point) for point in (start, *path)]}
        case Scroll(down, _, at) if at:
            yield {"type": "scroll", "scroll_x": 0, "scroll_y": down * _NOTCH, **_seen(at)}
        case Press(keys):
            yield {"type": "keypress", "keys": [key.upper() for key in keys]}
        case Type(text):
            yield {"type": "type", "text": text}


class OpenAiTool:
    """One call with a list of actions or, from `computer-use-preview`, with one action."""

    size = TOOL_SCREEN
    instructions = "Act through the computer tool. When you have finished, or will not go on, answer in words alone."

    def __init__(self, model: str) -> None:
        preview = {
            "type": "computer_use_preview",
            "environment": "linux",
            "display_width": TOOL_SCREEN[0],
            "display_height": TOOL_SCREEN[1],
        }
        self.tools = [Tool("computer", native=preview if "computer-use-preview" in model else {"type": "computer"})]
        self._numbers = count(1)

    def read(self, reply: Message) -> Parsed:
        actions = [
            each for call in reply.tool_calls for each in call.arguments.get("actions") or [call.arguments["action"]]
        ]
        return Parsed([gesture for action in actions for gesture in _gestures(action)], ends=not reply.tool_calls)

    def write(self, words: str, gestures: list[Gesture]) -> Message:
        actions = [action for gesture in gestures for action in _actions(gesture)] or [{"type": "screenshot"}]
        call = ToolCall(id=f"call_{next(self._numbers)}", name="computer", arguments={"actions": actions})
        return Message(role="assistant", text=words, tool_calls=[call])
