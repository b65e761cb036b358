"""Rewriting JavaScript and TypeScript, so that they report the lines that matter and, if forced, reach them all."""

import json
from collections.abc import Collection
from functools import cache

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from misstep.trial.rewrite.tree import joined, statement_at, text, walk
from misstep.trial.rewrite.typescript import rendered

_VALUES = {"function_expression", "arrow_function", "generator_function"}
_FUNCTIONS = {*_VALUES, "function_declaration", "generator_function_declaration", "method_definition"}
_KEPT = {"function_declaration", "generator_function_declaration", "class_declaration", "abstract_class_declaration"}
_CALLS = {"call_expression", "new_expression"}
_BLOCKS = {"program", "statement_block", "switch_case", "switch_default"}
_EVALUATORS = {"eval", "Function", "Script", "runInThisContext", "runInNewContext", "runInContext"}
_ROUNDS = 3


@cache
def _parsers() -> list[Parser]:
    grammars = tree_sitter_javascript.language, tree_sitter_typescript.language_typescript
    return [Parser(Language(grammar())) for grammar in (*grammars, tree_sitter_typescript.language_tsx)]


def _parse(source: str, typed: bool) -> Node:
    """By the first grammar that fits. Where none does, the statements that cannot be parsed are left out later."""
    roots = []
    for parser in _parsers()[typed:]:
        roots.append(parser.parse(source.encode(errors="replace")).root_node)
        if not roots[-1].has_error:
            return roots[-1]
    return roots[0]


def _own(node: Node, kind: str) -> bool:
    """Whether the node holds one of this kind outside any function of its own."""
    return node.type == kind or (node.type not in _FUNCTIONS and any(_own(part, kind) for part in node.named_children))


def _label(node: Node | None) -> str:
    """The name by which a made-up value for this expression is chosen."""
    if node and node.type == "member_expression":
        node = node.child_by_field_name("property")
    return text(node) if node and node.type.endswith("identifier") else ""


class JavaScript:
    """One script or block. Of two sides that set one variable the later wins, so their order can be flipped."""

    def __init__(self, source: str, lines: Collection[int] = (), typed: bool = False) -> None:
        self._root = _parse(source, typed)
        self._forced = self._flipped = False
        self._marks: dict[int, list[int]] = {}
        nodes = list(walk(self._root)) if lines else []
        calls = [(node, node.child_by_field_name("arguments")) for node in nodes if node.type in _CALLS]
        statements = [node for node in nodes if node.parent and node.parent.type in _BLOCKS and self._runs(node)]
        for line in lines:
            made = [n for n, args in calls if args and args.type == "arguments" and args.start_point.row + 1 == line]
            for node in made or filter(None, [statement_at(statements, line)]):
                self._marks.setdefault(node.id, []).append(line)

    @staticmethod
    def _runs(node: Node) -> bool:
        return node.type.endswith(("statement", "declaration"))

    def rewritten(self, forced: bool = False, flipped: bool = False) -> str:
        self._forced, self._flipped = forced, flipped
        return "\n".join(self._render(node) for node in self._root.named_children if not node.has_error)

    def _render(self, node: Node | None) -> str:
        if node is None or not node.children:
            return rendered(node, self._render) if node else ""
        force = getattr(self, f"_{node.type}", None) if self._forced else None
        if node.type in _FUNCTIONS:
            done = self._function(node)
        elif node.type in _CALLS:
            return self._call(node)
        else:
            done = (force and force(node)) or rendered(node, self._render)
        if node.type in _KEPT:
            done += f" $t.keep({text(node.child_by_field_name('name'))});"
        elif node.type in _VALUES or (node.type == "object" and any(n.type in _FUNCTIONS for n in node.children)):
            done = f"$t.keep({done})"
        return "".join(f"$t.reached({line}); " for line in self._marks.get(node.id, ())) + done

    def _field(self, node: Node, name: str) -> str:
        return self._render(node.child_by_field_name(name))

    def _function(self, node: Node) -> str:
        body, listed = node.child_by_field_name("body"), node.child_by_field_name("parameters")
        parameters = listed.named_children if listed else node.children_by_field_name("parameter")
        names = ["=" if "=" in text(p) else _label(p.child_by_field_name("pattern") or p) for p in parameters]
        enter = f'$t.enter({node.start_byte},"{",".join(names)}")'
        inner = self._render(body)
        if body and body.type != "statement_block":
            inner = f"{{ return ({inner}\n); }}"
        elif self._forced and text(node.child_by_field_name("name")) != "constructor":
            inner = f"{inner[:-1]}\n; return $r; }}"
        start = f"var $r; if (!{enter}) return;" if self._forced else f"{enter};"
        return joined(node, lambda part: f"{{ {start} {inner[1:]}" if part == body else self._render(part))

    def _call(self, node: Node) -> str:
        listed, lines = node.child_by_field_name("arguments"), self._marks.get(node.id, ())
        evaluates = _label(node.named_children[0]) in _EVALUATORS
        if not listed or listed.type != "arguments" or not (lines or evaluates):
            return rendered(node, self._render)
        parts = []
        for part in (part for part in listed.named_children if part.type != "comment"):
            spread = part.type == "spread_element"
            done = f"$t.text({self._guard(part, _label(part))})" if self._forced and not spread else self._render(part)
            parts.append(f"$t.unpacked({done})" if evaluates and not spread else done)
        reached = [f"$t.reached({line})" for line in lines]
        if _label(node.named_children[0]) == "eval" and parts:  # with a spread it would lose its scope
            return f"eval(((code, _) => code)({', '.join([parts[0], *reached])}))"
        arguments = f"({', '.join([*parts, *(f'...{mark}' for mark in reached)])})"
        return joined(node, lambda part: arguments if part == listed else self._render(part))

    def _guard(self, node: Node | None, name: str = "") -> str:
        """The expression, with a made-up value if it fails or, given a name, has none."""
        if node is None or node.type in _VALUES or _own(node, "yield_expression"):
            return self._render(node) or "undefined"
        rest = f"() => ({self._render(node)}\n), {json.dumps(name)})"
        line = node.start_point.row + 1
        return (
            f"(await $t.guardAsync({line}, async {rest})"
            if _own(node, "await_expression")
            else f"$t.guard({line}, {rest}"
        )

    def _body(self, node: Node, name: str = "body") -> str:
        return f"{{ {self._field(node, name)}\n}}"

    def _expression_statement(self, node: Node) -> str:
        inner = node.named_children[0]
        target = inner.child_by_field_name("left") if inner.type == "assignment_expression" else None
        if target and target.type == "identifier":
            done = f"{text(target)} = {self._guard(inner.child_by_field_name('right'))}"
        else:
            done = self._guard(inner) if _own(inner, "await_expression") else self._render(inner)
        return f"try {{ {done}\n}} catch ($e) {{ $t.failed({node.start_point.row + 1}, $e); }}"

    def _variable_declarator(self, node: Node) -> str | None:
        name, value = node.child_by_field_name("name"), node.child_by_field_name("value")
        return value and f"{self._render(name)} = {self._guard(value, _label(name) or 'value')}"

    def _if_statement(self, node: Node) -> str:
        sides = [f"if ($c{node.start_byte}[0]) {self._body(node, 'consequence')}"]
        if otherwise := node.child_by_field_name("alternative"):
            other = f"if ($c{node.start_byte}[1]) {{ {self._render(otherwise.named_children[-1])}\n}}"
            sides.insert(0 if self._flipped else 1, other)
        test = self._guard(node.child_by_field_name("condition"))
        return f"{{ const $c{node.start_byte} = $t.sides({node.start_byte}, {test}); {' '.join(sides)} }}"

    def _choice(self, node: Node, test: Node | None, forced: bool) -> str:
        return f"$t.choose({-node.end_byte}, ({self._render(test)}\n), {json.dumps(forced)})"

    def _ternary_expression(self, node: Node) -> str:
        test = self._choice(node, node.child_by_field_name("condition"), not self._flipped)
        return f"{test} ? {self._field(node, 'consequence')} : {self._field(node, 'alternative')}"

    def _binary_expression(self, node: Node) -> str | None:
        operator, right = text(node.child_by_field_name("operator")), node.child_by_field_name("right")
        if not (self._flipped and operator in ("&&", "||") and right and _own(right, "call_expression")):
            return None
        return (
            f"{self._choice(node, node.child_by_field_name('left'), operator == '&&')} {operator} {self._render(right)}"
        )

    def _return_statement(self, node: Node) -> str:
        value = self._guard(next((part for part in node.named_children if part.type != "comment"), None))
        return f"{{ const $v = {value}; var $r = $t.result($r, $v); if (!$t.first({node.start_byte})) return $v; }}"

    def _throw_statement(self, node: Node) -> str:
        return f"{{ {self._guard(node.named_children[0])}; if (!$t.first({node.start_byte})) return; }}"

    def _break_statement(self, node: Node) -> str:
        return f"{{ if (!$t.first({node.start_byte})) {text(node)} }}"

    def _while_statement(self, node: Node) -> str:
        test = node.child_by_field_name("condition")
        test = test.named_children[0] if test and test.type == "expression_statement" else test
        going = self._guard(test) if test and test.type != "empty_statement" else "true"
        start = node.child_by_field_name("initializer")
        start = start if start and start.type != "empty_statement" else None
        rounds, step = 300 if start else _ROUNDS, self._guard(node.child_by_field_name("increment"))
        head = f"let $n = 0; $n < {rounds} && $t.choose({node.start_byte}, {going}, true); $n++, {step}"
        loop = f"for ({head}) {self._body(node)}"
        labelled = node.parent and node.parent.type == "labeled_statement"
        return (joined(node, self._render) if labelled else f"{{ {self._render(start)}; {loop} }}") if start else loop

    def _for_in_statement(self, node: Node) -> str:
        source, name = node.child_by_field_name("right"), _label(node.child_by_field_name("left"))
        keys = text(node.child_by_field_name("operator")) == "in"
        items = f"$t.items({node.start_byte}, {'Object.keys' * keys}({self._guard(source, 'items')}), '{name}')"
        changed = {"right": items, "operator": "of", "body": self._body(node)}
        fields = {part.id: done for key, done in changed.items() if (part := node.child_by_field_name(key))}
        return joined(node, lambda part: fields.get(part.id) or self._render(part))

    def _switch_statement(self, node: Node) -> str:
        cases = self._field(node, "body")[1:]
        value = self._guard(node.child_by_field_name("value"))
        return f"switch ($t.choose({node.start_byte}, {value}, $t)) {{ case $t: {cases}"

    def _try_statement(self, node: Node) -> str:
        """The handler runs first, so that the values which the body sets are the ones that stay."""
        handler = node.child_by_field_name("handler")
        rescue = f"try {{ if ($t.first({node.start_byte})) throw $t.named('error'); }} {self._render(handler)}"
        parts = [rescue if handler else "", self._field(node, "body")]
        final = node.child_by_field_name("finalizer")
        return (
            f"{{ {' '.join(parts[::-1] if self._flipped else parts)} {self._field(final, 'body') if final else ''} }}"
        )

    _continue_statement, _do_statement, _for_statement = _break_statement, _while_statement, _while_statement
