"""The places where a name in a script gets its value: assignments, loops, changes in place and parameters."""

from typing import TYPE_CHECKING

from tree_sitter import Node

from misstep.facts import calls
from misstep.facts.model import Value, either, listed, literal, mapped
from misstep.facts.syntax import CALLS, MEMBERS, function_name, holds

if TYPE_CHECKING:
    from misstep.facts.scripts import Script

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
_TARGETS = ("identifier", "shorthand_property_identifier_pattern", "property_identifier", *MEMBERS)
_AROUND_A_TARGET = frozenset((*_PATTERNS, *_PARAMETERS))


def value_of(script: "Script", name: str, scope: Node | None) -> Value | None:
    """All that `name` is given in a function, or at the top of the file. None if it is not that scope's."""
    start, end = (scope.start_byte, scope.end_byte) if scope else (0, len(script.source.code))
    given: list[Value] = []
    added: list[Value] = []
    for node in list(script.source.occurrences(name.encode(), start, end))[:200]:
        _binding(script, node, scope, given, added, "." in name)
    return _combined(given, added) if given else None


def _binding(
    script: "Script", node: Node, scope: Node | None, given: list[Value], added: list[Value], shared: bool
) -> None:
    if node.type not in _TARGETS:
        return
    target, parent = node, node.parent
    while parent and parent.type in _AROUND_A_TARGET and not holds(_default(parent), node):
        target, parent = parent, parent.parent
    if parent is None:
        return
    kind, field = parent.type, parent.child_by_field_name
    if kind in (*MEMBERS, "subscript", "subscript_expression") and parent.start_byte == node.start_byte:
        _mutation(script, parent, added)
    elif kind in _ASSIGNMENTS and field("left") == target:
        if kind.startswith("augmented"):
            added.append(script.value(field("right")))
        elif shared or kind != "assignment" or script.source.is_own(scope, node):
            (given if shared or kind == "assignment" or scope is None else added).append(script.value(field("right")))
    elif not (shared or script.source.is_own(scope, node)):
        return
    elif kind == "variable_declarator" and field("name") == target:
        value = script.value(field("value"))
        script.locate(parent)
        given.append(
            calls.part(script.recorder, value, literal(script.source.text(node)))
            if target.type == "object_pattern"
            else value
        )
    elif kind.endswith("field_definition"):
        given.append(script.value(field("value")))
    elif kind in _LOOPS and field("left") == target:
        value = script.value(field("right"))
        given.append(either(value.items) if value.items else Value(value.texts, value.sources))
    elif kind in ("as_pattern", "named_expression") and target != parent.named_children[kind != "as_pattern"]:
        given.append(script.value(parent.named_children[kind != "as_pattern"]))
    elif scope and (kind.endswith("parameters") or (kind == "arrow_function" and field("parameter") == target)):
        given.append(_passed(script, scope, parent, target, script.source.text(node)))


def _mutation(script: "Script", member: Node, added: list[Value]) -> None:
    """`name[key] = value`, `name.key = value` or `name.append(value)`."""
    holder = member.parent
    if holder and holder.type in (*MEMBERS, "subscript") and holder.start_byte == member.start_byte:
        member, holder = holder, holder.parent
    if holder and holder.type in _ASSIGNMENTS and holder.child_by_field_name("left") == member:
        key = script.source.text(member.named_children[-1]).strip("\"'")
        added.append(mapped({key: script.value(holder.child_by_field_name("right"))}))
    elif holder and holder.type in CALLS and (arguments := holder.child_by_field_name("arguments")):
        values = [script.value(argument) for argument in arguments.named_children]
        if script.source.text(member).endswith((".write", ".add")) and values and values[0].text.startswith("~"):
            script.locate(holder)
            values = [script.recorder.read(values[0], ("recursive",))]  # into an archive
        elif script.source.text(member).endswith(".read"):  # as configparser takes in a file
            from misstep.facts import settings

            shipped = script.recorder.find(values[0].text) if values else None
            values = [settings.as_value(settings.parsed_ini(shipped[1][: settings.MAX_BYTES]))] if shipped else []
        added += values


def _passed(script: "Script", function: Node, parameters: Node, parameter: Node, name: str) -> Value:
    """What a parameter is given: by the calls of its function, or by the call that takes the function."""
    outer = function.parent.parent if function.parent and function.parent.type == "arguments" else None
    if outer:
        return calls.handed_to_callback(script, outer, function)
    others = [node for node in parameters.named_children if script.source.text(node) not in ("self", "cls")]
    index = others.index(parameter) if parameter in others else 0
    values = [script.value(_default(parameter))]
    own = script.source.text(function_name(function))
    if own in ("__init__", "constructor") and function.parent and function.parent.parent:
        own = script.source.text(function.parent.parent.child_by_field_name("name"))
    for other, arguments in script.callers(own) if own and name not in ("self", "cls") else ():
        caller = other or script
        named = [node for node in arguments if caller.source.text(node.child_by_field_name("name")) == name]
        plain = [node for node in arguments if node.type != "keyword_argument"]
        if parameter.type == "list_splat_pattern" or script.source.text(parameter).startswith("..."):
            values.append(listed([caller.value(node) for node in plain[index:]]))
        else:
            values += map(caller.value, named or plain[index : None if "splat" in parameter.type else index + 1])
    if len(values) == 1 and name not in ("self", "cls"):
        script.locate(parameter)
        values.append(script.recorder.source("input", f"the parameter {name}"))
    return either(values)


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
