"""One call in a script, with its name and arguments."""

from typing import TYPE_CHECKING

from tree_sitter import Node

from misstep.facts.model import (
    NOTHING,
    UNKNOWN,
    Value,
)
from misstep.facts.patterns import has
from misstep.facts.recorder import FactRecorder
from misstep.facts.syntax import CALLS, MEMBERS

if TYPE_CHECKING:
    from misstep.facts.scripts import Script


class ScriptCall:
    """One call. Its arguments are worked out only if they are asked for."""

    def __init__(self, script: "Script", node: Node) -> None:
        self.script, self.node, self.recorder = script, node, script.recorder
        self.function = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        self.is_method = bool(self.function and self.function.type in MEMBERS)
        self.last = script.source.text(self.function.named_children[-1]) if self.function and self.is_method else ""
        self.name = script.dotted(self.function) or f"{UNKNOWN}.{self.last}"
        self.last = self.last or self.name.rpartition(".")[2]
        given = node.child_by_field_name("arguments")
        nodes = [given] if given and given.type == "generator_expression" else given.named_children if given else []
        self.plain = [each for each in nodes if each.type not in ("keyword_argument", "comment")][:40]
        self.named = {
            script.source.text(each.named_children[0]): each for each in nodes if each.type == "keyword_argument"
        }

    def argument(self, index: int, *names: str) -> Value:
        node = next((self.named[name] for name in names if name in self.named), None)
        return self.script.value(node or (self.plain[index] if 0 <= index < len(self.plain) else None))

    def arguments(self, start: int = 0) -> list[Value]:
        return [self.script.value(node) for node in (*self.plain[start:], *self.named.values())]

    @property
    def holder(self) -> Value:
        """What a method is called on. A module is no value."""
        if not (self.function and self.is_method):
            return NOTHING
        is_module = self.name.partition(".")[0] in self.script.source.imports.values()
        if is_module and not has(r"\(|environ|\.env|argv|stdin", self.name):
            return NOTHING
        return self.script.value(self.function.named_children[0])

    def here(self) -> FactRecorder:
        """The recorder, moved back to this call from wherever its arguments led."""
        self.script.locate(self.node)
        return self.recorder

    def following(self, size: int) -> bytes:
        """The code after this call."""
        return self.script.source.code[self.node.end_byte : self.node.end_byte + size]

    def is_dropped(self) -> bool:
        """Whether the result is thrown away."""
        statement = self.node.parent
        while statement and statement.type in ("await", "await_expression", *MEMBERS, *CALLS):
            statement = statement.parent
        return bool(statement and statement.type == "expression_statement")

    def is_unheard(self) -> bool:
        """Whether the result is thrown away, and so is any error."""
        if not self.is_dropped():
            return False
        after = self.following(260).decode(errors="replace")
        return has(
            r"except[^:\n]*:\s*(?:#.*\s*)?pass\b|catch ?(?:\(\w*\))? ?\{\s*(?:/[/*].*\s*)?\}|=> ?\{\s*\}\)", after
        )
