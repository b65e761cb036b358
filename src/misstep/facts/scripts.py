"""Reading Python and JavaScript. Each call that acts is found by its name, and its arguments are followed backwards.

So the work grows with what a script does to the world, and not with its length.
"""

import re
from functools import cache, cached_property

from tree_sitter import Node

from misstep.facts import bindings, calls
from misstep.facts.hosts import names
from misstep.facts.model import (
    ANYTHING,
    NOTHING,
    UNKNOWN,
    Value,
    derived,
    either,
    joined,
    listed,
    literal,
    mapped,
)
from misstep.facts.programs import decoded, unescaped
from misstep.facts.recorder import FactRecorder, TooTangled
from misstep.facts.syntax import CALLS, FUNCTIONS, MEMBERS, Source

MAX_STEPS = 60_000
MAX_DEPTH = 60
MAX_CALLERS = 12
_STRINGS = ("string", "template_string")
_LISTS = ("list", "tuple", "set", "array", "expression_list")
_PLAIN = ("comparison_operator", "not_operator", "true", "false", "none", "null", "undefined", "regex", "comment")
_WHOLE = ("text", "content", "stdout", "data", "body", "buffer", "name", "path", "raw", "value")
_OPENS = re.compile(rb"\s*\(")
_ANY = re.compile(rb"\b")


def read_script(recorder: FactRecorder, text: str, language: str, line: int) -> Value:
    """Record what a script does, and give what it prints."""
    script = Script(recorder, Source(recorder.where[0], text, language, line))
    where, source = recorder.where, script.source
    if line == 1 and not recorder.depth:
        script = script.module(source.file, text)
    for offset in calls.acting_calls(script):
        node = script.source.at(offset, offset + 1).parent
        if node and node.type in ("argument_list", "arguments", "generator_expression") and node.parent:
            script.value(node.parent)
    calls.named_variables(script)
    calls.endless_loops(script)
    for module in {name.partition(".")[0] for name in script.source.imports.values()}:
        if module not in names("package") and "".join(sorted(module)) in _scrambled():  # two letters swapped
            at = line + text.count("\n", 0, text.find(module))
            recorder.move(at, at, module)
            recorder.add("package", module, detail="imported")
    recorder.where = where
    return either(script.printed or [ANYTHING])


@cache
def _scrambled() -> frozenset[str]:
    return frozenset("".join(sorted(name)) for name in names("package") if len(name) > 5)


class Script:
    """The values of a script's expressions, each worked out once. A name has every value that it is ever given."""

    def __init__(self, recorder: FactRecorder, source: Source) -> None:
        self.recorder, self.source = recorder, source
        self.printed: list[Value] = []
        self._values: dict[object, Value] = {}
        self._calls: dict[str, list[tuple[Script | None, list[Node]]]] = {}
        self._modules: dict[str, tuple[str, str] | None] = {}
        self._depth = 0
        self._setting = recorder.where[4]

    def module(self, file: str, text: str) -> "Script":
        """Another file of the unit, in the same language."""
        key = f"{self.source.language} {file}"
        if key not in self.recorder.shared:
            self.recorder.shared[key] = Script(self.recorder, Source(file, text, self.source.language, 1))
        found = self.recorder.shared[key]
        assert isinstance(found, Script)
        return found

    def locate(self, node: Node) -> None:
        if not self.recorder.depth:
            source, first, start = self.source, self.source.line, node.start_byte
            text = source.code[start : min(node.end_byte, start + 600)].decode("utf-8", "replace")
            self.recorder.where = (
                source.file,
                first + node.start_point[0],
                first + node.end_point[0],
                text,
                self._setting,
            )

    def value(self, node: Node | None) -> Value:
        if node is None:
            return NOTHING
        known = self._values.get(key := node.id)
        if known is None:
            if len(self._values) > MAX_STEPS:
                raise TooTangled
            if self._depth > MAX_DEPTH:
                return ANYTHING
            self._values[key] = NOTHING  # what a value that depends on itself adds to it
            self._depth += 1
            known = self._evaluate(node, node.type)
            self._depth -= 1
            marks = self.recorder.marks
            if marks and (mark := marks.get((self.source.file, self.source.line + node.start_point[0]))):
                known = either([known, Value((), (mark,))])
            self._values[key] = known
        return known

    def _evaluate(self, node: Node, kind: str) -> Value:
        field = node.child_by_field_name
        if kind in ("identifier", "shorthand_property_identifier"):
            return self._named(node, self.source.text(node))
        if kind in _STRINGS:
            return self._string(node)
        if kind in CALLS:
            return calls.evaluate(self, node)
        if kind in MEMBERS:
            return self._member(node)
        if kind in ("subscript", "subscript_expression"):
            holder, key = self.value(node.named_children[0]), node.named_children[-1]
            if key.type == "slice":
                is_reversed = self.source.text(key) == "::-1" and UNKNOWN not in holder.text
                return (
                    decoded(self.recorder, holder, "reversed") if is_reversed else Value(holder.texts, holder.sources)
                )
            name = self.value(key)
            self.locate(node)
            return calls.part(self.recorder, holder, name)
        if kind in ("integer", "number"):
            return literal(self.source.text(node))
        if kind in _PLAIN:
            return NOTHING
        if kind in FUNCTIONS:
            return self.returned(node)
        if kind in ("binary_operator", "binary_expression"):
            return self._operation(
                self.source.text(field("operator")), self.value(field("left")), self.value(field("right"))
            )
        if kind in ("dictionary", "object"):
            return mapped({self._key(child, n): self.value(child) for n, child in enumerate(node.named_children[:200])})
        if kind in ("pair", "keyword_argument"):
            return self.value(field("value"))
        if kind.endswith("comprehension") or kind == "generator_expression":
            return listed([self.value(field("body"))])
        children = node.named_children[:200]
        if kind in ("conditional_expression", "ternary_expression") and len(children) == 3:
            del children[kind == "conditional_expression"]
        elif kind in ("as_expression", "satisfies_expression"):
            del children[1:]
        values = [self.value(child) for child in children]
        if kind in _LISTS:
            return listed(values)
        return joined(values) if kind == "concatenated_string" else either(values)

    def _key(self, pair: Node, number: int) -> str:
        key = pair.child_by_field_name("key") or (pair if pair.type == "shorthand_property_identifier" else None)
        return self.source.text(key).strip("\"'") if key else f"{UNKNOWN}{number}"

    def _operation(self, operator: str, left: Value, right: Value) -> Value:
        if operator == "+":
            is_list = left.items is not None or right.items is not None
            return listed((left.items or [left]) + (right.items or [right])) if is_list else joined([left, right])
        if operator == "/" and self.source.language == "python":
            return joined([left, right], "/")
        if operator == "%" and "%" in left.text:
            return calls.filled(left, r"%[sdr]", right.items or [right])
        return either([left, right]) if operator in ("||", "??", "&&", "|") else derived([left, right])

    def _string(self, node: Node) -> Value:
        parts = []
        for child in node.named_children:
            if (kind := child.type) in ("interpolation", "template_substitution"):
                value = self.value(child.named_children[0]) if child.named_children else NOTHING
                parts.append(value if value.texts else Value(sources=value.sources))
            elif kind not in ("string_start", "string_end"):
                parts.append(literal(unescaped(self.source.text(child)[:20_000])))
        return joined(parts) if parts else literal("")

    def dotted(self, node: Node | None) -> str:
        """The full name of a function or attribute, through imports."""
        text = self.source.text(node) if node and node.end_byte - node.start_byte < 120 else ""
        if "(" in text:
            text = re.sub(r"^(?:require|__import__)\(['\"](?:node:)?([\w.]+)['\"]\)", r"\1", text)
        first, dot, rest = text.partition(".")
        return self.source.imports.get(first, first) + dot + rest

    def _member(self, node: Node) -> Value:
        name = self.dotted(node)
        self.locate(node)
        if known := calls.attribute(self.recorder, name):
            return known
        holder, key = node.named_children[0], self.source.text(node.named_children[-1])
        if name.startswith(("self.", "this.", "cls.")) and name.count(".") == 1:
            return self._bound(name, None) or self._bound(key, None) or ANYTHING  # the instance's, or the class's
        if holder.type == "identifier" and (imported := self._imported(name)):
            return imported[0]._bound(imported[1], None) or ANYTHING
        value = self.value(holder)
        if key == "parent":
            return Value(tuple(text.rpartition("/")[0] or "." for text in value.texts))
        self.locate(node)
        is_part = value.fields is not None or key not in _WHOLE or any(source.value == "*" for source in value.sources)
        return calls.part(self.recorder, value, literal(key)) if is_part else derived([value])

    def _named(self, node: Node, name: str) -> Value:
        if name in ("__file__", "__dirname", "__filename"):
            return literal("." if name == "__dirname" else "./" + self.source.file.rpartition("/")[2])
        scope = self.source.scope_of(node)
        while not (value := self._bound(name, scope)) and scope:
            scope = self.source.scope_of(scope)
        if value:
            return value
        full = self.source.imports.get(name, "")
        self.locate(node)
        file, ending, key = full.partition(".json")
        if ending and (shipped := self.recorder.find(file + ending)):
            from misstep.facts import settings

            return settings.field(literal(shipped[1]), key.split(".")[1:])
        if imported := self._imported(full):
            return imported[0]._bound(imported[1], None) or ANYTHING
        return calls.attribute(self.recorder, full) or ANYTHING

    def _imported(self, dotted: str) -> tuple["Script", str] | None:
        """The unit's own module that a full name comes from, and the name within it."""
        module, _, name = dotted.rpartition(".")
        if module not in self._modules:
            self._modules[module] = self._own_module(module)
        found = self._modules[module]
        return (self.module(*found), name) if found else None

    def _own_module(self, module: str) -> tuple[str, str] | None:
        stem = re.sub(r"\.[cm]?[jt]s$", "", module).replace(".", "/").rpartition("/")[2]
        for ending in (".py",) if self.source.language == "python" else (".js", ".ts", ".mjs", ".cjs"):
            if stem and (found := self.recorder.find(stem + ending)) and found[0] != self.source.file:
                return found
        return None

    def _bound(self, name: str, scope: Node | None) -> Value | None:
        key = (name, scope.id if scope else 0)
        if key in self._values:
            return self._values[key] if self._values[key] is not _UNBOUND else None
        self._values[key] = NOTHING
        value = bindings.value_of(self, name, scope)
        self._values[key] = value or _UNBOUND
        return value

    @cached_property
    def _users(self) -> list[tuple[str, str]]:
        """The name and text of the unit's other files in this language that name this one."""
        stem = self.source.file.rpartition("/")[2].partition(".")[0]
        ending = self.source.file.rpartition(".")[2]
        return [
            (file, text)
            for file, text in self.recorder.files.items()
            if file.endswith(ending) and file != self.source.file and ending != "md" and stem in text
        ]

    def callers(self, name: str) -> list[tuple["Script | None", list[Node]]]:
        """The arguments of each call, and its script if that is another. One that held itself would be freed late."""
        if name in self._calls:
            return self._calls[name]
        others = [self.module(file, text) for file, text in self._users if name + "(" in text]
        found: list[tuple[Script | None, list[Node]]] = []
        self._calls[name] = found
        opening = name.encode() + b"("
        for script in (self, *others[:3]):
            code, at = script.source.code, 0
            while (at := code.find(opening, at)) >= 0 and len(found) < MAX_CALLERS:
                is_whole = not (code[at - 1 : at].isalnum() or code[at - 1 : at] == b"_")
                at += len(opening) - 1
                arguments = script.source.at(at, at + 1).parent if is_whole else None
                if arguments and arguments.type in ("argument_list", "arguments"):
                    found.append((None if script is self else script, arguments.named_children))
        return found

    def function(self, dotted: str) -> tuple["Script", Node] | None:
        """The unit's own function of this name."""
        script, name = self._imported(dotted) or (self, dotted.rpartition(".")[2])
        node = script.source.function(name)
        return (script, node) if node else None

    def returned(self, function: Node) -> Value:
        body = function.child_by_field_name("body")
        if body is None or body.type not in ("block", "statement_block"):
            return self.value(body)
        words = (b"return", b"yield", b"resolve")
        nodes = [node for word in words for node in self.source.occurrences(word, body.start_byte, body.end_byte, _ANY)]
        statements = [node.parent for node in nodes[:30] if node.parent and node.type != "identifier"]
        settled = [node.next_named_sibling for node in nodes[:30] if _OPENS.match(self.source.code, node.end_byte)]
        return either([self.value(child) for node in (*statements, *settled) if node for child in node.named_children])


_UNBOUND = Value()
