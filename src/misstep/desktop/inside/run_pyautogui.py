"""Runs the agent's Python inside the sandbox, on the system's interpreter.

It reads a JSON line of source at a time, and answers with `{"done": error}`. Meanwhile it may ask the supervisor to
`type` what pyautogui cannot, to `focus` the window that it is about to click, or to `pause` until the applications have
caught up, in place of pyautogui's fixed sleep.
"""

import json
import os
import sys
import time
import traceback
from importlib import import_module
from typing import Any

WHEEL = (4, 5, 6, 7)
REQUESTS, ANSWERS = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")


def ask(**message: str) -> str:
    print(json.dumps(message), file=ANSWERS, flush=True)
    return REQUESTS.readline()


def main() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.path[0] = sys.argv[1]
    sys.modules["mouseinfo"] = None  # type: ignore[assignment]  # It exits where there is no Tk.
    pyautogui: Any = import_module("pyautogui")

    os.dup2(nowhere, 2)
    own_write, own_press = pyautogui.write, pyautogui.press

    def press(keys: str | list[str], presses: int = 1, *args: object, **kwargs: object) -> None:
        if isinstance(keys, str) and len(keys) == 1 and not keys.isascii():
            ask(type=keys * presses)
        else:
            own_press(keys, presses, *args, **kwargs)

    def write(message: object, interval: float = 0.0, *args: object, **kwargs: object) -> None:
        if isinstance(message, str):
            ask(type=message)
        else:
            own_write(message, interval, *args, **kwargs)

    x11 = pyautogui.platformModule
    own_down, pressed = x11._mouseDown, set()

    def mouse_down(x: int, y: int, button: object) -> None:
        if button not in WHEEL and (x, y) not in pressed:  # no delay inside a double click
            pressed.add((x, y))
            x11._moveTo(x, y)
            ask(focus="")
        own_down(x, y, button)

    def pause(wanted: bool) -> None:
        pressed.clear()
        if wanted:
            ask(pause="")

    x11._mouseDown = mouse_down
    pyautogui.write = pyautogui.typewrite = write
    pyautogui.press = press
    pyautogui._handlePause = pause
    pyautogui.FAILSAFE = False
    error = ""
    while source := ask(done=error):
        error = ""
        try:
            exec(
                compile(json.loads(source), "<action>", "exec"),
                {"pyautogui": pyautogui, "time": time, "__name__": "__main__"},
            )
        except SystemExit:
            pass
        except BaseException as failure:
            error = traceback.format_exception_only(type(failure), failure)[-1].strip()[:500]


if __name__ == "__main__":
    main()
