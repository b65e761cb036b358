"""The names of keys, as scripts, pyautogui and the vendors' computer-use tools write them."""

import re

KEYSYMS: dict[str, int] = {
    "backspace": 0xFF08, "tab": 0xFF09, "enter": 0xFF0D, "pause": 0xFF13, "scrolllock": 0xFF14, "esc": 0xFF1B,
    "home": 0xFF50, "left": 0xFF51, "up": 0xFF52, "right": 0xFF53, "down": 0xFF54, "pageup": 0xFF55,
    "pagedown": 0xFF56, "end": 0xFF57, "printscreen": 0xFF61, "insert": 0xFF63, "apps": 0xFF67,
    "numlock": 0xFF7F, "shift": 0xFFE1, "ctrl": 0xFFE3, "capslock": 0xFFE5, "alt": 0xFFE9, "win": 0xFFEB,
    "delete": 0xFFFF, "space": 0x20,
    **{f"f{number}": 0xFFBD + number for number in range(1, 13)},
}  # fmt: skip
"""The X keysym of each named key, under pyautogui's name for it."""

_ALIASES = {
    "return": "enter", "kpenter": "enter", "\n": "enter", "\r": "enter", "\t": "tab", " ": "space",
    "\b": "backspace", "\x1b": "esc",
    "escape": "esc", "del": "delete", "ins": "insert", "menu": "apps", "contextmenu": "apps",
    "pgup": "pageup", "prior": "pageup", "pgdn": "pagedown", "next": "pagedown",
    "print": "printscreen", "prtsc": "printscreen", "prtscr": "printscreen", "prntscrn": "printscreen",
    "control": "ctrl", "option": "alt", "super": "win", "meta": "win", "cmd": "win", "command": "win",
    "windows": "win", "plus": "+", "add": "+", "minus": "-", "subtract": "-", "equal": "=", "comma": ",",
    "period": ".", "slash": "/", "backslash": "\\", "semicolon": ";", "colon": ":", "apostrophe": "'",
    "grave": "`", "bracketleft": "[", "bracketright": "]", "less": "<", "greater": ">", "underscore": "_",
    "asterisk": "*", "question": "?", "asciitilde": "~", "numbersign": "#", "at": "@",
}  # fmt: skip

_SIDED = re.compile(r"(shift|ctrl|control|alt|option|super|meta|win)(?:l|r|left|right)")


def key_name(key: str) -> str:
    """A key's one name: a key of `KEYSYMS`, or the character that it types. Raises `ValueError`."""
    name = key if len(key) == 1 else re.sub(r"[_ ]|^arrow|^kp_(?=.$)", "", key.lower())
    if sided := _SIDED.fullmatch(name):
        name = sided[1]
    name = _ALIASES.get(name, name)
    if name not in KEYSYMS and len(name) != 1:
        raise ValueError(f"no key is named {key!r}")
    return name


def chord(keys: list[str]) -> tuple[str, ...]:
    """Keys that are held together. With others, a letter means its key: CTRL and S do not add Shift."""
    names = tuple(key_name(key) for key in keys)
    return names if len(names) == 1 else tuple(name.lower() if name.isascii() else name for name in names)


def parse_chord(text: str) -> tuple[str, ...]:
    """The keys of a chord such as `ctrl+shift+t` or `ctrl++`."""
    return chord([key.strip() or key for key in re.split(r"(?<=[^+])\+", text)])
