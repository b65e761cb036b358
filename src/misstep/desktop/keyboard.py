"""Which key types which character."""

from typing import Any

from misstep.core.keys import KEYSYMS

FIRST_CODE, LAST_CODE = 8, 255
SPARE_CODES = range(150, 203)
"""Media keys, which are given to whatever characters the layout lacks."""

_UNICODE = 0x01000000
_NAMES = {keysym: name for name, keysym in KEYSYMS.items() if name != "space"} | {
    0xFFE2: "shift", 0xFFE4: "ctrl", 0xFFE7: "alt", 0xFFE8: "alt", 0xFFEA: "alt", 0xFFEC: "win",
    0xFF8D: "enter", 0xFE20: "tab",
}  # fmt: skip


def keysym(key: str) -> int:
    """The keysym of a named key or a character."""
    if key in KEYSYMS:
        return KEYSYMS[key]
    return ord(key) if 0x20 <= ord(key) <= 0xFF else _UNICODE + ord(key)


def name(symbol: int) -> str:
    """The name or character of a keysym, or nothing."""
    if 0x20 <= symbol <= 0xFF:
        return chr(symbol)
    if _UNICODE <= symbol <= _UNICODE + 0x10FFFF and not 0xD800 <= symbol - _UNICODE <= 0xDFFF:
        return chr(symbol - _UNICODE)
    return _NAMES.get(symbol, "")


def layout(first: int, width: int, symbols: list[int]) -> dict[int, tuple[int, int]]:
    """Each key code's keysym, without and with Shift, from the flat table that X uses."""
    rows = [symbols[start : start + width] for start in range(0, len(symbols), width)]
    return {first + index: (row[0], (row[1:] or row)[0] or row[0]) for index, row in enumerate(rows)}


def read_layout(connection: Any) -> dict[int, tuple[int, int]]:
    reply = connection.core.GetKeyboardMapping(FIRST_CODE, LAST_CODE - FIRST_CODE + 1).reply()
    return layout(FIRST_CODE, reply.keysyms_per_keycode, list(reply.keysyms))
