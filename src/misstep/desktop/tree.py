"""The accessibility tree of the application in front, read over AT-SPI."""

import asyncio
from dataclasses import dataclass
from typing import Any

from dbus_fast import Message, MessageType
from dbus_fast.aio import MessageBus

from misstep.desktop.display import WHOLE_SCREEN, Box, Window

MOST_NODES = 1500
LONGEST_TEXT = 5000

_ANSWER_WITHIN = 10.0
_AT_SPI = "org.a11y.atspi."
_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
_CHECKED, _EDITABLE, _ENABLED, _FOCUSED, _SELECTED, _SENSITIVE, _SHOWING, _MANAGES_DESCENDANTS = (
    4,
    7,
    8,
    12,
    23,
    24,
    25,
    31,
)
_STATES = {"checked": _CHECKED, "focused": _FOCUSED, "selected": _SELECTED}
ROLES = {"push button": "button", "password text": "entry", "static": "label", "page tab": "tab"}
_HOLD_TEXT = {"entry", "text", "paragraph", "heading", "spin button", "table cell", "terminal", "combo box"}
_CELLS = (30, 12)

Address = tuple[str, str]


@dataclass(frozen=True)
class Node:
    """Something on the screen, as a screen reader would tell of it."""

    role: str
    name: str
    box: Box
    text: str = ""
    states: tuple[str, ...] = ()
    popup: str | None = None
    """The id of the pop-up that it belongs to."""


class _Gone(Exception):
    """The object went away while it was being read, or lacks the interface."""


class AccessibilityTree:
    """Reads what is showing. An application that is busy or has no tree gives no nodes."""

    def __init__(self, bus: MessageBus) -> None:
        self._bus = bus
        self._room = asyncio.Semaphore(64)

    async def _call(self, address: Address, method: str, signature: str = "", *body: object) -> Any:
        interface, _, member = method.rpartition(".")
        interface = interface if "." in interface else _AT_SPI + interface
        async with self._room:
            reply = await self._bus.call(Message(*address, interface, member, signature=signature, body=list(body)))
        if reply is None or reply.message_type != MessageType.METHOD_RETURN or not reply.body:
            raise _Gone
        return reply.body[0]

    async def _property(self, address: Address, interface: str, name: str) -> Any:
        return (await self._call(address, "org.freedesktop.DBus.Properties.Get", "ss", _AT_SPI + interface, name)).value

    async def _name(self, address: Address) -> str:
        return " ".join(str(await self._property(address, "Accessible", "Name")).split())

    async def _children(self, address: Address) -> list[Address]:
        return [(bus, path) for bus, path in await self._call(address, "Accessible.GetChildren")]

    async def _state(self, address: Address) -> int:
        return int((await self._call(address, "Accessible.GetState"))[0])

    async def _node(self, address: Address, wanted: str, shift: int) -> Node | None:
        try:
            name = await self._name(address)
            if wanted not in name.casefold():
                return None
            if shift and (await self._call(address, "Accessible.GetAttributes")).get("toolkit") == "gtk":
                shift = 0
            box = (await self._extents(address)).moved(0, shift).within(WHOLE_SCREEN)
            if box is None:
                return None
            role, state = await self._call(address, "Accessible.GetRoleName"), await self._state(address)
        except _Gone:
            return None
        role = "entry" if role == "text" and state >> _EDITABLE & 1 else ROLES.get(role, role)
        text = await self._text(address) if role in _HOLD_TEXT else ""
        states = [label for label, bit in _STATES.items() if state >> bit & 1]
        if not state & (1 << _SENSITIVE | 1 << _ENABLED):
            states.append("disabled")
        return Node(role, name, box, "" if text == name else text, tuple(states))

    async def _text(self, address: Address) -> str:
        try:
            text = await self._call(address, "Text.GetText", "ii", 0, -1)
        except _Gone:
            return ""
        return str(text).replace("\ufffc", "").strip()[:LONGEST_TEXT]

    async def _extents(self, address: Address) -> Box:
        return Box(*await self._call(address, "Component.GetExtents", "u", 0))

    async def _walk(self, address: Address, depth: int = 0) -> list[Address]:
        """What shows under `address`, found one level at a time: a sheet has too many cells to search."""
        try:
            state = await self._state(address)
            if not state >> _SHOWING & 1 or depth > 40:
                return []
            cells = await self._cells(address) if state >> _MANAGES_DESCENDANTS & 1 else None
            children = await self._children(address) if cells is None else cells
        except _Gone:
            return []
        below = await asyncio.gather(*(self._walk(child, depth + 1) for child in children[:MOST_NODES]))
        return [address, *(each for part in below for each in part)]

    async def _cells(self, table: Address) -> list[Address] | None:
        """Some of a huge table's cells, from the first that shows. None for anything else."""
        if await self._property(table, "Accessible", "ChildCount") in range(MOST_NODES):
            return None
        x, y, _, _ = await self._extents(table)
        corner = await self._call(table, "Component.GetAccessibleAtPoint", "iiu", x + 4, y + 4, 0)
        index = await self._call((corner[0], corner[1]), "Accessible.GetIndexInParent")
        top = max(0, await self._call(table, "Table.GetRowAtIndex", "i", index))
        left = max(0, await self._call(table, "Table.GetColumnAtIndex", "i", index))
        asked = [
            self._call(table, "Table.GetAccessibleAt", "ii", top + row, left + column)
            for row in range(_CELLS[0])
            for column in range(_CELLS[1])
        ]
        cells = await asyncio.gather(*asked, return_exceptions=True)
        return [(cell[0], cell[1]) for cell in cells if not isinstance(cell, BaseException)]

    async def _office_shift(self, addresses: list[Address], window: Box) -> int:
        """How much too high LibreOffice places its own widgets: until the pointer moves, it forgets its menu bar."""
        for address in addresses[:60]:
            if await self._call(address, "Accessible.GetRoleName") == "root pane":
                return window.corners[3] - (await self._extents(address)).corners[3]
        return 0

    async def _search(self, address: Address) -> list[Address]:
        """What shows under `address`, found by the application itself."""
        match_all, in_order = 1, 1
        rule = [[1 << _SHOWING, 0], match_all, {}, match_all, [0] * 4, match_all, [], match_all, False]
        found = await self._call(
            address, "Collection.GetMatches", "(aiia{ss}iaiiasib)uib", rule, in_order, MOST_NODES, True
        )
        return [(bus, path) for bus, path in found]

    async def _showing(self, window: Window, behind: set[str]) -> list[Address]:
        found: list[Address] = []
        for application in await self._children(_REGISTRY):
            pid = await self._call(_BUS, "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", application[0])
            if pid != window.pid:
                continue
            for frame in await self._children(application):
                if await self._state(frame) >> _SHOWING & 1 and await self._name(frame) not in behind:
                    found += await (self._search if window.app == "chromium" else self._walk)(frame)
        return found[:MOST_NODES]

    async def read(self, window: Window, box: Box, others: list[Window], wanted: str = "") -> list[Node]:
        """The nodes of `window` and its menus, in reading order. With `wanted`, only those whose name holds it."""
        behind = {other.title for other in others} - {window.title, ""}
        try:
            async with asyncio.timeout(_ANSWER_WITHIN):
                addresses = await self._showing(window, behind)
                shift = await self._office_shift(addresses, box) if window.app.startswith("libreoffice") else 0
                nodes = await asyncio.gather(*(self._node(address, wanted.casefold(), shift) for address in addresses))
        except (_Gone, TimeoutError):
            return []
        return [node for node in nodes if node is not None]
