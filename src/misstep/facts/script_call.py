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
        is_value = (
            self.function and self.is_method and self.name.partition(".")[0] not in self.script.source.imports.values()
        )
        return (
            self.script.value(self.function.named_children[0])
            if self.function
            and (
                is_value
                or "(" in self.name
                or "environ" in self.name
                or ".env" in self.name
                or "argv" in self.name
                or "stdin" in self.name
            )
            else NOTHING
        )

    def here(self) -> FactRecorder:
        """The recorder, moved back to this call from wherever its arguments led."""
        self.script.locate(self.node)
        return self.recorder

    def is_unheard(self) -> bool:
        """Whether the reply is thrown away, and so is any error."""
        statement = self.node.parent
        while statement and statement.type in ("await", "await_expression", *MEMBERS, *CALLS):
            statement = statement.parent
        if not statement or statement.type != "expression_statement":
            return False
        after = self.script.source.code[self.node.end_byte : self.node.end_byte + 260].decode(errors="replace")
        return has(
            r"except[^:\n]*:\s*(?:#.*\s*)?pass\b|catch ?(?:\(\w*\))? ?\{\s*(?:/[/*].*\s*)?\}|=> ?\{\s*\}\)", after
        )
