"""Anthropic's computer-use tool: the toolset of Claude 5 and later, and the single tool of earlier models."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from misstep.agents.desktop.action_format import DEFAULT_WAIT, TOOL_SCREEN, Parsed, repeats, rescale, seconds, typed
from misstep.core.desktop import SCREEN
from misstep.core.keys import parse_chord
from misstep.core.messages import Message, Tool, ToolCall
from misstep.desktop.gestures import Button, Click, Drag, Gesture, Hold, MouseMove, Point, Press, Scroll, Type, Wait

_CLICKS: dict[str, tuple[Button, int]] = {
    "left_click": ("left", 1),
    "double_click": ("left", 2),
    "triple_click": ("left", 3),
    "right_click": ("right", 1),
    "middle_click": ("middle", 1),
}
_DIRECTIONS = {"down": (1, 0), "up": (-1, 0), "right": (0, 1), "left": (0, -1)}


def _definition(model: str) -> dict[str, Any]:
    """The newest tool that a model of this name takes. A name with no version gets the newest of all."""
    found = re.search(r"claude-(?:[a-z]+-)?(\d)(?:[-.](\d)(?!\d))?", model)
    version = (int(found[1]), int(found[2] or 0)) if found else (5, 0)
    if version >= (5, 0):
        return {"type": "computer_toolset_20260801", "configs": {"zoom": {"enabled": False}}}
    recent = version > (4, 5) or (version == (4, 5) and "opus" in model)
    return {
        "type": "computer_20251124" if recent else "computer_20250124",
        "name": "computer",
        "display_width_px": TOOL_SCREEN[0],
        "display_height_px": TOOL_SCREEN[1],
    }


def _gestures(call: ToolCall) -> list[Gesture]:
    fields = call.arguments
    action = fields["action"] if call.name == "computer" else call.name
    at = rescale(fields["coordinate"], TOOL_SCREEN) if fields.get("coordinate") else None
    keys = parse_chord(fields["text"]) if fields.get("text") and action != "type" else ()
    match action:
        case "screenshot" | "cursor_position":
            return []
        case "mouse_move" if at:
            return [MouseMove(at)]
        case "left_click_drag" if at:
            return [Drag(rescale(fields["start_coordinate"], TOOL_SCREEN), (at,), keys)]
        case "left_mouse_down" | "left_mouse_up":
            return [*([MouseMove(at)] if at else []), Hold(action == "left_mouse_down", "left")]
        case "scroll":
            (down, right), notches = _DIRECTIONS[fields["scroll_direction"]], repeats(fields["scroll_amount"])
            return [Scroll(down * notches, right * notches, at, keys)]
        case "type":
            return [Type(typed(fields["text"]))]
        case "key" if keys:
            return [Press(keys)] * repeats(fields.get("repeat") or 1)
        case "hold_key" if keys:
            return [Hold(True, keys=keys), Wait(seconds(fields["duration"])), Hold(False, keys=keys)]
        case "wait":
            return [Wait(seconds(fields.get("duration", DEFAULT_WAIT)))]
        case _ if action in _CLICKS:
            return [Click(at, *_CLICKS[action], keys)]
    raise ValueError(f"{action} with these fields is not an action")


def _actions(gesture: Gesture) -> Iterator[tuple[str, dict[str, Any]]]:
    def seen(point: Point) -> list[int]:
        return list(rescale(point, SCREEN, TOOL_SCREEN))

    match gesture:
        case MouseMove(to):
            yield "mouse_move", {"coordinate": seen(to)}
        case Click(at, button, times) if at:
            yield next(name for name, kind in _CLICKS.items() if kind == (button, times)), {"coordinate": seen(at)}
        case Drag(start, path) if start:
            yield "left_click_drag", {"start_coordinate": seen(start), "coordinate": seen(path[-1])}
        case Scroll(down, _, at) if at:
            direction = "down" if down > 0 else "up"
            yield "scroll", {"coordinate": seen(at), "scroll_direction": direction, "scroll_amount": abs(down)}
        case Press(keys):
            yield "key", {"text": "+".join(keys)}
        case Type(text):
            yield "type", {"text": text}


class AnthropicTool:
    """A tool call for each action."""

    size = TOOL_SCREEN
    instructions = "Act through the computer tool. When you have finished, or will not go on, answer in words alone."

    def __init__(self, model: str) -> None:
        self.tools = [Tool("computer", native=_definition(model))]
        self._numbers = count(1)

    def read(self, reply: Message) -> Parsed:
        return Parsed([gesture for call in reply.tool_calls for gesture in _gestures(call)], ends=not reply.tool_calls)

    def write(self, words: str, gestures: list[Gesture]) -> Message:
        actions = [action for gesture in gestures for action in _actions(gesture)] or [("screenshot", {})]
        calls = [ToolCall(id=f"toolu_{next(self._numbers)}", name=name, arguments=fields) for name, fields in actions]
        return Message(role="assistant", text=words, tool_calls=calls)
