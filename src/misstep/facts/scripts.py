"""Reading Python and JavaScript. Each call that acts is found by its name, and its arguments are followed backwards.

So the work grows with what a script does to the world, and not with its length.
"""

import re
from functools import cache, cached_property

from tree_sitter import Node

from misstep.facts import calls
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
from misstep.facts.syntax import CALLS, FUNCTIONS, MEMBERS, Source, function_name, holds

MAX_STEPS = 60_000
MAX_DEPTH = 60
MAX_CALLERS = 12
_STRINGS = ("string", "template_string")
_LISTS = ("list", "tuple", "set", "array", "expression_list")
_ASSIGNMENTS = ("assignment", "augmented_assignment", "assignment_expression", "augmented_assignment_expression")
_LOOPS = ("for_statement", "for_in_clause", "for_in_statement")
_PATTERNS = (
    "pattern_list", "tuple_pattern", "array_pattern", "object_pattern", "pair_pattern", "as_pattern_target",
    "object_assignment_pattern", "list_splat_pattern", "dictionary_splat_pattern", "rest_pattern",
)  # fmt: skip
_PARAMETERS = (
    "default_parameter", "typed_parameter", "typed_default_parameter", "assignment_pattern", "required_parameter",
    "optional_parameter",
)  # fmt: skip
_TARGETS = ("identifier", "shorthand_property_identifier_pattern", *MEMBERS)
_AROUND_A_TARGET = frozenset((*_PATTERNS, *_PARAMETERS))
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
        if name.startswith(("self.", "this.")) and name.count(".") == 1:
            return self._bound(name, None) or ANYTHING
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
        """All that `name` is given in a function, or at the top of the file. None if it is not that scope's."""
        key = (name, scope.id if scope else 0)
        if key in self._values:
            return self._values[key] if self._values[key] is not _UNBOUND else None
        self._values[key] = NOTHING
        start, end = (scope.start_byte, scope.end_byte) if scope else (0, len(self.source.code))
        given: list[Value] = []
        added: list[Value] = []
        for node in list(self.source.occurrences(name.encode(), start, end))[:200]:
            self._binding(node, scope, given, added, "." in name)
        value = _combined(given, added) if given else None
        self._values[key] = value or _UNBOUND
        return value

    def _binding(self, node: Node, scope: Node | None, given: list[Value], added: list[Value], shared: bool) -> None:
        if node.type not in _TARGETS:
            return
        target, parent = node, node.parent
        while parent and parent.type in _AROUND_A_TARGET and not holds(_default(parent), node):
            target, parent = parent, parent.parent
        if parent is None:
            return
        kind, field = parent.type, parent.child_by_field_name
        if kind in (*MEMBERS, "subscript", "subscript_expression") and parent.start_byte == node.start_byte:
            self._mutation(parent, added)
        elif kind in _ASSIGNMENTS and field("left") == target:
            if kind.startswith("augmented"):
                added.append(self.value(field("right")))
            elif shared or kind != "assignment" or self.source.is_own(scope, node):
                (given if shared or kind == "assignment" or scope is None else added).append(self.value(field("right")))
        elif not (shared or self.source.is_own(scope, node)):
            return
        elif kind == "variable_declarator" and field("name") == target:
            value = self.value(field("value"))
            self.locate(parent)
            given.append(
                calls.part(self.recorder, value, literal(self.source.text(node)))
                if target.type == "object_pattern"
                else value
            )
        elif kind in _LOOPS and field("left") == target:
            value = self.value(field("right"))
            given.append(either(value.items) if value.items else Value(value.texts, value.sources))
        elif kind in ("as_pattern", "named_expression") and target != parent.named_children[kind != "as_pattern"]:
            given.append(self.value(parent.named_children[kind != "as_pattern"]))
        elif scope and (kind.endswith("parameters") or (kind == "arrow_function" and field("parameter") == target)):
            given.append(self._passed(scope, parent, target, self.source.text(node)))

    def _mutation(self, member: Node, added: list[Value]) -> None:
        """`name[key] = value`, `name.key = value` or `name.append(value)`."""
        holder = member.parent
        if holder and holder.type in (*MEMBERS, "subscript") and holder.start_byte == member.start_byte:
            member, holder = holder, holder.parent
        if holder and holder.type in _ASSIGNMENTS and holder.child_by_field_name("left") == member:
            key = self.source.text(member.named_children[-1]).strip("\"'")
            added.append(mapped({key: self.value(holder.child_by_field_name("right"))}))
        elif holder and holder.type in CALLS and (arguments := holder.child_by_field_name("arguments")):
            values = [self.value(argument) for argument in arguments.named_children]
            if self.source.text(member).endswith((".write", ".add")) and values and values[0].text.startswith("~"):
                self.locate(holder)
                values = [self.recorder.read(values[0], ("recursive",))]  # into an archive
            added += values

    def _passed(self, function: Node, parameters: Node, parameter: Node, name: str) -> Value:
        """What a parameter is given: by the calls of its function, or by the call that takes the function."""
        outer = function.parent.parent if function.parent and function.parent.type == "arguments" else None
        if outer:
            return calls.handed_to_callback(self, outer, function)
        others = [node for node in parameters.named_children if self.source.text(node) not in ("self", "cls")]
        index = others.index(parameter) if parameter in others else 0
        values = [self.value(_default(parameter))]
        own = self.source.text(function_name(function))
        if own in ("__init__", "constructor") and function.parent and function.parent.parent:
            own = self.source.text(function.parent.parent.child_by_field_name("name"))
        for other, arguments in self._callers(own) if own and name not in ("self", "cls") else ():
            script = other or self
            named = [node for node in arguments if script.source.text(node.child_by_field_name("name")) == name]
            plain = [node for node in arguments if node.type != "keyword_argument"]
            values += map(script.value, named or plain[index : None if "splat" in parameter.type else index + 1])
        if len(values) == 1 and name not in ("self", "cls"):
            self.locate(parameter)
            values.append(self.recorder.source("input", f"the parameter {name}"))
        return either(values)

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

    def _callers(self, name: str) -> list[tuple["Script | None", list[Node]]]:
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


def _default(parameter: Node) -> Node | None:
    return (
        parameter.child_by_field_name("value") or parameter.child_by_field_name("right")
        if parameter.type != "pair_pattern"
        else None
    )


def _combined(given: list[Value], added: list[Value]) -> Value:
    value = either(given)
    if not added:
        return value
    if value.items is not None:
        return listed(value.items + [item for each in added for item in each.items or (each,)])
    return either([value, *added])
