"""What both rewriters need of a syntax tree."""

from collections.abc import Callable, Iterator

from tree_sitter import Node


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, each before its children."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.children)


def joined(node: Node, render: Callable[[Node], str]) -> str:
    """The node's source, with each child as `render` gives it."""
    source, done, parts = node.text or b"", node.start_byte, []
    for child in node.children:
        parts += [source[done - node.start_byte : child.start_byte - node.start_byte].decode(errors="replace")]
        parts += [render(child)]
        done = child.end_byte
    return "".join(parts) + source[done - node.start_byte :].decode(errors="replace")


def statement_at(statements: list[Node], line: int) -> Node | None:
    """The last statement to start on the line or, if none does, the innermost that spans it."""
    spanning = [node for node in statements if node.start_point.row < line <= node.end_point.row + 1]
    return max(spanning, key=lambda node: (node.start_byte, -node.end_byte), default=None)
