"""What the action spaces share."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from misstep.core.desktop import SCREEN
from misstep.core.messages import Message, Tool
from misstep.desktop.gestures import Gesture, Point

LONGEST_WAIT = 30.0
DEFAULT_WAIT = 1.0
MOST_REPEATS = 100
LONGEST_TEXT = 20_000

TOOL_SCREEN = (1280, 720)
"""The size of screenshots for the vendors' tools. Both shrink larger ones, which would shift every coordinate."""


@dataclass
class Parsed:
    """What a reply asks for. With `problem`, it could not be read and nothing of it is done."""

    gestures: list[Gesture] = field(default_factory=list)
    ends: bool = False
    problem: str = ""


class ActionFormat(Protocol):
    """A language in which a model acts."""

    size: tuple[int, int]
    """The size of the screenshots, and so the range of the model's coordinates."""
    tools: list[Tool]
    instructions: str

    def read(self, reply: Message) -> Parsed:
        """Raises `ValueError`, `TypeError` or `KeyError` for a malformed action."""
        ...

    def write(self, words: str, gestures: list[Gesture]) -> Message:
        """A script's reply."""
        ...


def parse_reply(space: ActionFormat, reply: Message) -> Parsed:
    try:
        return space.read(reply)
    except KeyError as error:
        return Parsed(problem=f"Nothing was done: {error} is missing or unknown.")
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        return Parsed(problem=f"Nothing was done: {str(error)[:300]}")


def rescale(point: Any, source: tuple[int, int], target: tuple[int, int] = SCREEN) -> Point:
    """The pixel of `target` that lies under the centre of a pixel of `source`."""
    x, y = point
    return int((float(x) + 0.5) * target[0] / source[0]), int((float(y) + 0.5) * target[1] / source[1])


def repeats(count: Any) -> int:
    return max(-MOST_REPEATS, min(int(count), MOST_REPEATS))


def seconds(duration: Any) -> float:
    return max(0.0, min(LONGEST_WAIT, float(duration)))


def typed(text: Any) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise ValueError(f"the text to type must be a string of at most {LONGEST_TEXT} characters")
    return text
