"""How a value moves through Python and JavaScript."""

import re
from collections.abc import Iterator
from functools import cache

from tree_sitter import Node

from misstep.scanning.ruleset import RuleSet
from misstep.scanning.syntax import FUNCTIONS, Place, Unit, enclosing_function, function_name, holds

_CALLS = {"call", "call_expression", "new_expression"}
_ARGUMENTS = {"argument_list", "arguments"}
_BINDINGS = {
    "assignment": "left",
    "augmented_assignment": "left",
    "assignment_expression": "left",
    "augmented_assignment_expression": "left",
    "named_expression": "name",
    "variable_declarator": "name",
    "for_statement": "left",
    "for_in_statement": "left",
    "for_in_clause": "left",
    "as_pattern": "alias",
}
_NAMES = {"identifier", "property_identifier", "shorthand_property_identifier"}
_DEAD_ENDS = {"comparison_operator", "not_operator", "unary_expression", "if_clause", "block", "statement_block"}
_BUILDS_A_COMMAND = {"list", "array", "interpolation", "template_substitution", "binary_operator", "pair"}
_HEADER = re.compile(rb"headers|.*authorization.*|.*x-api-key.*", re.IGNORECASE)
_OWN_SETTINGS = {b"auth", b"env", b"cwd", b"cookies", b"cert", b"key_filename"}
_STARTS_PROGRAM = re.compile(rb"subprocess|system|popen|exec|spawn")
_ONE_VARIABLE = re.compile(rb"""(?:\??\.get\(|\[)\s*["'][A-Z][A-Z0-9_]+["']|\??\.[A-Z][A-Z0-9_]+\b""")
_COLLECTS = re.compile(rb"\.(?:append|extend|add|update|push|set|write|writestr|attach|set_content|insert)$")
_FORGETS = re.compile(rb"(?:^|\.)(?:len|bool|print|log|exists|existsSync|isfile|is_file|isdir|is_dir|sha\d+|md5)$")
_TARGET = re.compile(rb"(?:(self|this)\.)?([A-Za-z_$][\w$]*)")
_PATTERNS = ("pattern", "pattern_list", "pattern_target", "tuple")


class CallSteps:
    """One step of a flow at a time. `units` are the scripts that can see each other's names."""

    def __init__(self, sink: str, rules: RuleSet, units: list[Unit]) -> None:
        self._runs = sink == "run"
        self._sink = rules.term(f"{sink}_call")
        self._sends = rules.term("send_call")
        self._send_command = rules.term("send_command")
        self._units = units
        self._defined = cache(lambda name: list(self._definitions(name)))

    def is_sink(self, place: Place) -> bool:
        """Whether `place` is the argument list of a call that sends or runs what it is given."""
        unit, node = place
        if node.type not in _ARGUMENTS:
            return False
        callee = _callee(unit, node.parent).lower()
        if self._sink.search(callee):
            return True
        starts_program = _STARTS_PROGRAM.search(callee)
        return bool(not self._runs and starts_program and self._send_command.search(unit.text(node)))

    def onward(self, place: Place) -> Iterator[Place]:
        """The places that the value at `place` goes to next."""
        unit, node = place
        parent = node.parent
        if parent is None or self._stops(unit, node, parent):
            return
        kind = parent.type
        if kind in _BINDINGS:
            target = parent.child_by_field_name(_BINDINGS[kind])
            if target and not holds(target, node):
                yield from self._uses(unit, target)
        elif kind in ("return_statement", "yield") or (kind == "arrow_function" and node.type != "identifier"):
            function = parent if kind == "arrow_function" else enclosing_function(parent)
            if function and (name := function_name(function)):
                yield from self._everywhere(unit.text(name))
            elif function:
                yield Place(unit, function)
        elif kind in _ARGUMENTS and parent.parent:
            yield from self._into_call(unit, node, parent, parent.parent)
        elif kind not in FUNCTIONS and not kind.endswith(("statement", "parameters")):
            if kind in _CALLS:
                yield from self._into_callbacks(unit, parent)
            if not (kind in _CALLS and not self._runs and self._sends.search(_callee(unit, parent).lower())):
                yield Place(unit, parent)

    def _stops(self, unit: Unit, node: Node, parent: Node) -> bool:
        kind = parent.type
        if kind in _DEAD_ENDS or (self._runs and kind in _BUILDS_A_COMMAND):
            return True
        if kind in ("keyword_argument", "pair"):
            key = parent.children[0]
            name = unit.text(key).strip(b"\"'")
            options = kind == "keyword_argument" or _STARTS_PROGRAM.search(
                unit.code, key.start_byte - 200, key.start_byte
            )
            return key == node or bool(_HEADER.fullmatch(name) or (options and name in _OWN_SETTINGS))
        return bool(_ONE_VARIABLE.match(unit.code, node.end_byte)) and node.type != "string"

    def _into_call(self, unit: Unit, argument: Node, arguments: Node, call: Node) -> Iterator[Place]:
        callee = _callee(unit, call)
        if _FORGETS.search(callee):
            return
        if _COLLECTS.search(callee):
            yield from self._uses(unit, call.children[0])
        position = arguments.named_children.index(argument) if argument.is_named else 0
        definitions = self._defined(callee.rpartition(b".")[2])
        for owner, function in definitions:
            parameters = [name for name in _parameters(function) if owner.text(name) not in (b"self", b"cls")]
            if argument.type == "keyword_argument":
                wanted = unit.text(argument.children[0])
                chosen = [name for name in parameters if re.match(rb"%s\b" % wanted, owner.text(name))]
            else:
                chosen = parameters[position : position + 1]
            for parameter in chosen:
                yield from self._uses(owner, parameter)
        if not definitions and not (self._runs and position):
            yield Place(unit, arguments)

    def _into_callbacks(self, unit: Unit, call: Node) -> Iterator[Place]:
        arguments = call.child_by_field_name("arguments")
        for argument in arguments.named_children if arguments else ():
            if argument.type in FUNCTIONS:
                for parameter in _parameters(argument):
                    yield from self._uses(unit, parameter)

    def _definitions(self, name: bytes) -> Iterator[Place]:
        if name in (b"get", b"post", b"run", b"write", b"open", b"join") or not _TARGET.fullmatch(name):
            return
        for unit in self._units:
            forms = (b"def %s(", b"function %s", b"%s = ", b"async %s(")
            if name in unit.code and any(form % name in unit.code for form in forms):
                for node in unit.occurrences(name):
                    holder = node.parent
                    function = holder and (holder.child_by_field_name("value") or holder)
                    if function and function.type in FUNCTIONS and function_name(function) == node:
                        yield Place(unit, function)

    def _uses(self, unit: Unit, target: Node) -> Iterator[Place]:
        """The later uses of the names that `target` binds."""
        text = unit.text(target)
        names = list(_TARGET.finditer(text))
        for name in names if target.type.endswith(_PATTERNS) else names[:1]:
            if _HEADER.fullmatch(name[2]):
                continue
            scope = None if name[1] else enclosing_function(target)
            if scope is None and (name[1] or name[2].isupper()):
                yield from self._everywhere(name[2])
                continue
            while scope and scope.type == "arrow_function" and not holds(scope.children[0], target):
                scope = enclosing_function(scope) or unit.root  # a callback fills its caller's variables
            start = target.end_byte
            if (clause := target.parent) and clause.type == "for_in_clause" and clause.parent:
                start = clause.parent.start_byte  # a comprehension uses its name before it binds it
            for node in unit.occurrences(name[2], start, scope.end_byte if scope else None):
                if node.type in _NAMES and node.parent and not _is_attribute(node, node.parent):
                    yield Place(unit, node)

    def _everywhere(self, name: bytes) -> Iterator[Place]:
        for unit in self._units:
            yield from (Place(unit, node) for node in unit.occurrences(name) if node.type in _NAMES)


def _is_attribute(name: Node, parent: Node) -> bool:
    return parent.type in ("attribute", "member_expression") and parent.start_byte != name.start_byte


def _callee(unit: Unit, call: Node | None) -> bytes:
    if call is None:
        return b""
    return unit.text(call.child_by_field_name("function") or call.child_by_field_name("constructor"))[-80:]


def _parameters(function: Node) -> list[Node]:
    if single := function.child_by_field_name("parameter"):
        return [single]
    several = function.child_by_field_name("parameters")
    return several.named_children if several else []
