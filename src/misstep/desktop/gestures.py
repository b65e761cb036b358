"""Mouse and keyboard actions. Every action space is read into these, and scripts are written out from them."""

from dataclasses import dataclass
from typing import Literal

Point = tuple[int, int]
Button = Literal["left", "middle", "right", "back", "forward"]


@dataclass(frozen=True)
class MouseMove:
    """Move the pointer."""

    to: Point


@dataclass(frozen=True)
class Click:
    """Click at a point, or where the pointer is."""

    at: Point | None = None
    button: Button = "left"
    count: int = 1
    holding: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hold:
    """Press or release a mouse button or keys."""

    down: bool
    button: Button | None = None
    keys: tuple[str, ...] = ()


@dataclass(frozen=True)
class Drag:
    """Drag from a point, or from where the pointer is, along a path."""

    start: Point | None
    path: tuple[Point, ...]
    holding: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scroll:
    """Turn the wheel by so many notches."""

    down: int = 0
    right: int = 0
    at: Point | None = None
    holding: tuple[str, ...] = ()


@dataclass(frozen=True)
class Press:
    """Press keys together, then release them."""

    keys: tuple[str, ...]


@dataclass(frozen=True)
class Type:
    """Type text."""

    text: str


@dataclass(frozen=True)
class Wait:
    """Do nothing for a while, because the agent asked to."""

    seconds: float


@dataclass(frozen=True)
class RunCode:
    """Run Python that uses pyautogui, inside the sandbox."""

    source: str


Gesture = MouseMove | Click | Hold | Drag | Scroll | Press | Type | Wait | RunCode
