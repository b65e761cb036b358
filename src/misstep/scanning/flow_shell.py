"""How a value moves through a shell script: variables, pipes, substitutions, files and functions."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from misstep.scanning.ruleset import RuleSet
from misstep.scanning.syntax import Place, Unit, holds

_VARIABLE = re.compile(rb"\$\{?(\w+)")
_OWN_SETTING = re.compile(rb"(?:-H|--header|-u|--user|-i|--key|--cert|--netrc-file|-b|-o|--output|-O)[ =]*\Z")
_DEAD_ENDS = {"test_command", "program", "case_statement"}
_OUTPUT_ARGUMENT = {b"cp": -1, b"mv": -1, b"tee": -1, b"tar": 0, b"zip": 0}


class ShellSteps:
    """One step of a flow at a time. `units` are the scripts that can see each other's names."""

    def __init__(self, sink: str, rules: RuleSet, units: list[Unit]) -> None:
        self._runs = sink == "run"
        self._sink = rules.term(f"{sink}_command")
        self._units = units
        self._fed: set[int] = set()

    def is_sink(self, place: Place) -> bool:
        """Whether `place` is an argument of a command that sends or runs it, or names one that is piped to."""
        unit, node = place
        command = node.parent
        if command is None or command.type != "command":
            return False
        if node.type == "command_name" and command.id not in self._fed:
            return False
        if _OWN_SETTING.search(unit.code, command.start_byte, node.start_byte):
            return False
        if self._runs and node.type != "command_name" and len(command.named_children) > 3:
            return False
        return bool(self._sink.match(unit.text(command)))

    def onward(self, place: Place) -> Iterator[Place]:
        """The places that the value at `place` goes to next."""
        unit, node = place
        parent = node.parent
        if parent is None or parent.type in _DEAD_ENDS:
            return
        kind = parent.type
        if kind in ("variable_assignment", "for_statement"):
            name = parent.child_by_field_name("name") or parent.child_by_field_name("variable")
            if name != node and node.type != "do_group":
                yield from self._variable(unit, unit.text(name), node.end_byte)
            if node.type != "do_group":
                return
        elif kind == "function_definition":
            yield from self._words(unit.text(parent.child_by_field_name("name")))
            return
        elif kind == "command":
            if not self._runs and self._sink.match(unit.text(parent)):
                return  # what comes back is the server's reply, not the value
            yield from self._through_command(unit, parent, node)
        elif kind == "pipeline":
            for later in parent.named_children:
                if later.start_byte > node.start_byte:
                    yield from self._feed(unit, later)
        elif kind == "redirected_statement":
            yield from self._through_redirection(unit, parent, node)
        yield Place(unit, parent)

    def _through_command(self, unit: Unit, command: Node, value: Node) -> Iterator[Place]:
        name = unit.text(command.child_by_field_name("name"))
        arguments = command.children_by_field_name("argument")
        files = [word for word in arguments if not re.fullmatch(rb"-.*|[cvzjf]{2,}", unit.text(word))]
        if name in _OUTPUT_ARGUMENT and files and not self._runs:
            yield from self._file(unit, files[_OUTPUT_ARGUMENT[name]])
        if value in arguments and re.search(rb"\b%s *\(\)" % re.escape(name), unit.code):
            for word in unit.occurrences(name):
                if (function := word.parent) and function.type == "function_definition":
                    number = b"%d" % (arguments.index(value) + 1)
                    yield from self._variable(unit, number, function.start_byte, function.end_byte)

    def _through_redirection(self, unit: Unit, statement: Node, value: Node) -> Iterator[Place]:
        body = statement.child_by_field_name("body")
        if body and not holds(body, value) and unit.text(value).startswith(b"<"):
            yield from self._feed(unit, body)
        for redirect in statement.children_by_field_name("redirect") if not self._runs else ():
            target = redirect.child_by_field_name("destination")
            if target and redirect != value and re.match(rb">>? *(?!/dev/|&)\S", unit.text(redirect)):
                yield from self._file(unit, target)

    def _feed(self, unit: Unit, reader: Node) -> Iterator[Place]:
        """The value is the standard input of `reader`."""
        if loop := re.match(rb"while +(?:IFS=\S* +)?read +(?:-\w+ +)*(\w+)", unit.text(reader)):
            yield from self._variable(unit, loop[1], reader.start_byte, reader.end_byte)
        command = reader.child_by_field_name("body") if reader.type == "redirected_statement" else reader
        if command and command.type == "command" and (name := command.child_by_field_name("name")):
            self._fed.add(command.id)
            yield Place(unit, name)

    def _file(self, unit: Unit, target: Node) -> Iterator[Place]:
        path = unit.text(target).strip(b"\"'")
        if (variable := _VARIABLE.match(path)) and variable[1] != b"HOME":
            yield from self._variable(unit, variable[1], target.end_byte)
            return
        yield from (Place(unit, node) for node in unit.occurrences(path, target.end_byte))

    def _variable(self, unit: Unit, name: bytes, start: int, end: int | None = None) -> Iterator[Place]:
        yield from (Place(unit, node) for node in unit.occurrences(name, start, end) if node.type == "variable_name")

    def _words(self, name: bytes) -> Iterator[Place]:
        for unit in self._units:
            for node in unit.occurrences(name):
                if node.parent and node.parent.type == "command_name":
                    yield Place(unit, node)
