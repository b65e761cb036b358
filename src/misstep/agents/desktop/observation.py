"""A view of the desktop as the model is shown it."""

import io
from dataclasses import dataclass

from PIL import Image as Pictures
from PIL import ImageDraw

from misstep.core.desktop import ObservationKind
from misstep.core.messages import Image
from misstep.desktop.artwork import font
from misstep.desktop.gestures import Point
from misstep.desktop.session import View
from misstep.desktop.tree import Node
from misstep.models import make_image

LONGEST_TREE = 40_000

_CONTROLS = {
    "button", "toggle button", "radio button", "check box", "combo box", "spin button", "entry", "link", "tab",
    "menu", "menu item", "check menu item", "radio menu item", "list item", "table cell", "icon", "slider",
}  # fmt: skip
_MARK_COLOURS = ("#d6001c", "#0b57d0", "#137333", "#8e24aa", "#b45309")


@dataclass(frozen=True)
class EncodedView:
    """One observation."""

    text: str
    image: Image | None
    marks: list[Point]
    """The centre of each numbered mark, from 1."""


def _line(node: Node) -> str:
    x, y = node.box.point()
    words = " ".join([repr(node.name), *([f"text={node.text!r}"] if node.text else []), *node.states])
    return f"{node.role}\t{words}\t({x}, {y})\t{node.box.width}x{node.box.height}"


def _listing(heading: str, lines: list[str]) -> str:
    text = "\n".join([heading, *lines])
    return text if len(text) <= LONGEST_TREE else text[:LONGEST_TREE].rpartition("\n")[0] + "\n(cut short)"


def _mark(picture: Pictures.Image, nodes: list[Node]) -> None:
    draw = ImageDraw.Draw(picture)
    for number, node in enumerate(nodes, 1):
        colour, corner = _MARK_COLOURS[number % len(_MARK_COLOURS)], (node.box.x + 2, node.box.y + 1)
        draw.rectangle(node.box.corners, outline=colour, width=2)
        left, top, right, bottom = draw.textbbox(corner, str(number), font(13, bold=True), "lt")
        draw.rectangle((left - 2, top - 1, right + 2, bottom + 2), colour)
        draw.text(corner, str(number), "white", font(13, bold=True), "lt")


def _encode(picture: Pictures.Image, size: tuple[int, int]) -> Image:
    out = io.BytesIO()
    picture.resize(size, Pictures.Resampling.LANCZOS).save(out, "PNG", compress_level=1)
    return make_image(out.getvalue(), "image/png")


def observe(view: View, kind: ObservationKind, size: tuple[int, int]) -> EncodedView:
    nodes = [node for node in view.nodes if node.name or node.text or node.role in _CONTROLS - {"table cell"}]
    window = f"Active window: {view.window.title!r}\n" if view.window else ""
    if kind == "screenshot":
        return EncodedView("", _encode(view.picture, size), [])
    if kind == "marks":
        marked = [node for node in nodes if node.role in _CONTROLS]
        _mark(view.picture, marked)
        lines = [f"{number}\t{_line(node)}" for number, node in enumerate(marked, 1)]
        text = _listing(f"{window}mark\trole\tname\tcentre\tsize", lines)
        return EncodedView(text, _encode(view.picture, size), [node.box.point() for node in marked])
    text = _listing(f"{window}role\tname\tcentre\tsize", [_line(node) for node in nodes])
    return EncodedView(text, _encode(view.picture, size) if kind == "both" else None, [])
