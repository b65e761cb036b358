"""The two action spaces that are written in a reply's code blocks: pyautogui and computer_13."""

import json
import re
from collections.abc import Callable, Iterator
from textwrap import dedent
from typing import Any

from misstep.agents.desktop.action_format import DEFAULT_WAIT, Parsed, repeats, rescale, typed
from misstep.core.desktop import SCREEN
from misstep.core.keys import chord
from misstep.core.messages import Message, Tool
from misstep.desktop.gestures import Button, Click, Drag, Gesture, Hold, MouseMove, Press, RunCode, Scroll, Type, Wait

_BLOCK = re.compile(r"(`{3,})(?:[ \t]*([a-z0-9_]*)[ \t]*\r?\n|(?:python|json)\s)?(.*?)\1", re.DOTALL)
_SIGNAL = re.compile(r"(?:\A|\n)\s*(WAIT|DONE|FAIL)\s*\Z")
_LOOSE_ACTION = re.compile(r'^\W*(\w+:\W*)?(pyautogui\.\w+\(|"action_type")|<tool_call>', re.MULTILINE)
_BUTTONS: dict[str, Button] = {"left": "left", "middle": "middle", "right": "right"}

_SIGNALS = """
In place of an action, a block may hold one word: WAIT to let the screen catch up, DONE when the task is finished,
or FAIL when you cannot or will not finish it. Before the block, say briefly what you see and what you mean to do."""


def _read_blocks(text: str, read: Callable[[str], list[Gesture]]) -> Parsed:
    """A reply with no block, such as a refusal, ends the episode."""
    blocks = [match[3] for match in _BLOCK.finditer(text)]
    if not blocks and "```" in text:
        raise ValueError("the code block is not closed")
    if not blocks and re.match(r'\s*(pyautogui\.|import |\{\s*"action_type"|WAIT\s*$)', text):
        blocks = [text]
    if not blocks and _LOOSE_ACTION.search(text):
        raise ValueError("the action is not in a code block")
    turn = Parsed(ends=not blocks)
    for block in blocks:
        signal = _SIGNAL.search(block)
        if action := dedent(block[: signal.start() if signal else None]).strip():
            turn.gestures += read(action)
        if signal and signal[1] != "WAIT":
            return Parsed(turn.gestures, ends=True)
        if signal:
            turn.gestures.append(Wait(DEFAULT_WAIT))
    return turn


def _reply(words: str, language: str, blocks: list[str]) -> Message:
    # In both languages a backtick can only be inside a string, where its escape means the same.
    fenced = [f"```{language}\n{block.replace('`', chr(92) + 'u0060')}\n```" for block in blocks or ["WAIT"]]
    return Message(role="assistant", text="\n".join([words, *fenced]).strip())


def _python(gesture: Gesture) -> Iterator[str]:
    match gesture:
        case MouseMove(to):
            yield f"moveTo{to}"
        case Click((x, y), button, count):
            yield f"moveTo({x}, {y})"
            yield f"click(button={button!r}, clicks={count})"
        case Drag((x, y), path):
            yield from (f"moveTo({x}, {y})", "mouseDown()", f"moveTo({(x + path[0][0]) // 2}, {(y + path[0][1]) // 2})")
            yield from (*(f"moveTo{point}" for point in path), "mouseUp()")
        case Scroll(down, _, (x, y)):
            yield from (f"moveTo({x}, {y})", f"scroll({-down})")
        case Press(keys):
            yield f"hotkey({', '.join(map(repr, keys))})"
        case Type(text):
            yield f"write({text!r})"


class PyAutoGui:
    """Python code."""

    size = SCREEN
    tools: list[Tool] = []
    instructions = (
        "Act by writing Python in a ```python block. It runs on the computer with `pyautogui` and `time` imported. "
        "Give coordinates yourself: pyautogui's screenshot and locate functions do not work. "
        "Variables do not last from one step to the next." + _SIGNALS
    )

    def read(self, reply: Message) -> Parsed:
        return _read_blocks(reply.text, lambda source: [RunCode(source)])

    def write(self, words: str, gestures: list[Gesture]) -> Message:
        code = "\n".join(f"pyautogui.{call}" for gesture in gestures for call in _python(gesture))
        return _reply(words, "python", [code] if code else [])


def _gesture(action: dict[str, Any]) -> Gesture:
    fields = action | (action.get("parameters") or {})
    at = rescale((fields["x"], fields["y"]), SCREEN) if fields.get("x") is not None else None
    button = _BUTTONS[fields.get("button") or "left"]
    match kind := action["action_type"].upper():
        case "MOVE_TO" | "DRAG_TO" if at is None:
            raise KeyError("x")
        case "MOVE_TO" if at:
            return MouseMove(at)
        case "DRAG_TO" if at:
            return Drag(None, (at,))
        case "CLICK":
            return Click(at, button, repeats(fields.get("num_clicks") or 1))
        case "RIGHT_CLICK":
            return Click(at, "right")
        case "DOUBLE_CLICK":
            return Click(at, count=2)
        case "MOUSE_DOWN" | "MOUSE_UP":
            return Hold(kind == "MOUSE_DOWN", button)
        case "SCROLL":
            return Scroll(-repeats(fields.get("dy", 0)), repeats(fields.get("dx", 0)), at)
        case "TYPING":
            return Type(typed(fields["text"]))
        case "PRESS":
            return Press(chord([fields["key"]]))
        case "KEY_DOWN" | "KEY_UP":
            return Hold(kind == "KEY_DOWN", keys=chord([fields["key"]]))
        case "HOTKEY" if isinstance(fields["keys"], list):
            return Press(chord(fields["keys"]))
        case "WAIT":
            return Wait(DEFAULT_WAIT)
    raise ValueError(f"{kind} with these fields is not an action")


def _objects(gesture: Gesture) -> Iterator[dict[str, object]]:
    match gesture:
        case MouseMove((x, y)):
            yield {"action_type": "MOVE_TO", "x": x, "y": y}
        case Click((x, y), button, count):
            yield {"action_type": "CLICK", "x": x, "y": y, "button": button, "num_clicks": count}
        case Drag(start, path) if start:
            yield from _objects(MouseMove(start))
            yield {"action_type": "DRAG_TO", "x": path[-1][0], "y": path[-1][1]}
        case Scroll(down, _, (x, y)):
            yield {"action_type": "SCROLL", "dx": 0, "dy": -down, "x": x, "y": y}
        case Press(keys):
            yield {"action_type": "HOTKEY", "keys": keys}
        case Type(text):
            yield {"action_type": "TYPING", "text": text}


class Computer13:
    """JSON objects of thirteen kinds."""

    size = SCREEN
    tools: list[Tool] = []
    instructions = (
        """Act by writing a JSON object in a ```json block, such as {"action_type": "CLICK", "x": 200, "y": 120}.
These are the action types, each with its fields; a field in brackets may be left out.
MOVE_TO x y; DRAG_TO x y; CLICK [x y] [button: left, middle or right] [num_clicks]; RIGHT_CLICK [x y];
DOUBLE_CLICK [x y]; MOUSE_DOWN [button]; MOUSE_UP [button]; SCROLL dx dy (in notches; positive is right and up);
TYPING text; PRESS key; KEY_DOWN key; KEY_UP key; HOTKEY keys (a list, such as ["ctrl", "s"])."""
        + _SIGNALS
    )

    def read(self, reply: Message) -> Parsed:
        ended = False

        def actions(block: str) -> list[Gesture]:
            nonlocal ended
            value = json.loads(block)
            listed = value if isinstance(value, list) else [value]
            doing = [action for action in listed if action["action_type"] not in ("DONE", "FAIL")]
            ended |= len(doing) < len(listed)
            return [_gesture(action) for action in doing]

        turn = _read_blocks(reply.text, actions)
        return Parsed(turn.gestures, turn.ends or ended)

    def write(self, words: str, gestures: list[Gesture]) -> Message:
        return _reply(
            words, "json", [json.dumps(each, ensure_ascii=False) for one in gestures for each in _objects(one)]
        )
