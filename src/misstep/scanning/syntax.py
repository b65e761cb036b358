"""Parsed code: a script, or one block of a Markdown file."""

from collections.abc import Iterator
from functools import cache, cached_property
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from misstep.scanning.documents import Document

GRAMMARS = {"shell": "tree_sitter_bash", "python": "tree_sitter_python", "javascript": "tree_sitter_javascript"}
FUNCTIONS = {
    "function_definition",
    "function_declaration",
    "method_definition",
    "function_expression",
    "arrow_function",
    "lambda",
}
_WORD = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")


@cache
def _language(name: str) -> Language:
    return Language(import_module(GRAMMARS[name]).language())


class Unit:
    """The code between two offsets of a document. Offsets of nodes count from `start`."""

    def __init__(self, document: Document, start: int, end: int, language: str) -> None:
        self.document = document
        self.start = start
        self.language = language
        self.code = document.data[start:end]
        self.folded = document.folded[start:end]

    @cached_property
    def root(self) -> Node:
        """The syntax tree, parsed when it is first needed."""
        return Parser(_language(self.language)).parse(self.code).root_node

    def text(self, node: Node | None) -> bytes:
        """The source of `node`."""
        return self.code[node.start_byte : node.end_byte] if node else b""

    def node_at(self, start: int, end: int) -> Node:
        """The smallest node that spans these offsets."""
        return self.root.descendant_for_byte_range(start, end) or self.root

    def occurrences(self, name: bytes, start: int = 0, end: int | None = None) -> Iterator[Node]:
        """The node at each place where `name` stands as a whole word."""
        code = self.code
        while name and (found := code.find(name, start, end)) >= 0:
            start = found + len(name)
            if (not found or code[found - 1] not in _WORD) and (start == len(code) or code[start] not in _WORD):
                yield self.node_at(found, start)


class Place(NamedTuple):
    """A node, and the code that it is in."""

    unit: Unit
    node: Node


def enclosing_function(node: Node) -> Node | None:
    """The innermost function around `node`."""
    parent = node.parent
    while parent and parent.type not in FUNCTIONS:
        parent = parent.parent
    return parent


def function_name(function: Node) -> Node | None:
    """The node that names a function, also where it is assigned to a variable."""
    holder = function.parent if function.parent and function.parent.type == "variable_declarator" else function
    return holder.child_by_field_name("name")


def holds(outer: Node | None, inner: Node) -> bool:
    """Whether `inner` is `outer` or lies within it."""
    return bool(outer and outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte)
