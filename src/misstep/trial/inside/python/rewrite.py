"""Rewriting Python, so that it reports the lines that matter and, if forced, reaches them all."""

from __future__ import annotations

import ast
import re
from typing import Any

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_BODIES = ("body", "orelse", "finalbody", "handlers", "cases")
_BRANCHING = re.compile(r"\b(if|and|or|for|lambda)\b")
_NEEDS_ITS_FRAME = re.compile(r"\b(await|yield|super|locals)\b|:=")
_ROUNDS = (0, 1, 2)


def _new(kind: Any, at: Any, *fields: Any) -> Any:
    return kind(*fields, lineno=at.lineno, col_offset=0, end_lineno=at.lineno, end_col_offset=0)


def _name(at: Any, name: str, store: bool = False) -> Any:
    return _new(ast.Name, at, name, ast.Store() if store else ast.Load())


def _member(at: Any, name: str) -> Any:
    return _new(ast.Attribute, at, _name(at, "__trial__"), name, ast.Load())


def _call(at: Any, method: str, *args: Any) -> Any:
    nodes = [arg if isinstance(arg, ast.AST) else _new(ast.Constant, at, arg) for arg in args]
    return _new(ast.Call, at, _member(at, method), nodes, [])


def _set(at: Any, name: str, value: Any) -> Any:
    return _new(ast.Assign, at, [_name(at, name, store=True)], value)


def _if(at: Any, test: Any, body: list[Any], otherwise: list[Any] | None = None) -> Any:
    return _new(ast.If, at, test, body or [_new(ast.Pass, at)], otherwise or [])


def _label(node: Any) -> str:
    """The name by which a made-up value for this expression is chosen."""
    return str(getattr(node, "id", "") or getattr(node, "attr", ""))


def _own_parts(statement: Any) -> list[ast.AST]:
    """A statement's nodes, without those of the statements inside it."""
    fields = [value for key, value in ast.iter_fields(statement) if key not in _BODIES]
    roots = [item for value in fields for item in (value if isinstance(value, list) else [value])]
    return [node for root in roots if isinstance(root, ast.AST) for node in ast.walk(root)]


def mark(body: list[Any], line: int, guarded: bool) -> None:
    """Make `line` report itself: as a call on it is made or, if it has none, as its statement starts."""
    for index, statement in enumerate(body):
        top = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())])
        if not top <= line <= statement.end_lineno:
            continue
        parts: list[Any] = _own_parts(statement)
        calls = [n for n in parts if isinstance(n, ast.Call) and line in (n.lineno, n.func.end_lineno)]
        calls = [call for call in calls if _label(getattr(call.func, "value", None)) != "__trial__"]
        for call in calls:
            if guarded and not _NEEDS_ITS_FRAME.search(ast.unparse(call)):
                call.args = [_guarded(arg, _label(arg)) for arg in call.args]
                if isinstance(call.func, ast.Attribute) and isinstance(call.func.value, ast.Call):
                    call.func.value = _guarded(call.func.value, "")
                for keyword in call.keywords:
                    keyword.value = _guarded(keyword.value, "") if keyword.arg else keyword.value
        if not any(getattr(call.func, "id", "") in ("exec", "eval") for call in calls):  # those report themselves
            for call in calls:
                call.keywords.append(_new(ast.keyword, call, None, _call(call, "reached", line)))
        inner = [getattr(statement, key, []) for key in _BODIES[:3]]
        inner += [part.body for key in _BODIES[3:] for part in getattr(statement, key, [])]
        inner = [part for part in inner if part and part[0].lineno <= line <= part[-1].end_lineno]
        for part in inner:
            mark(part, line, guarded and not isinstance(statement, ast.ClassDef))
        if not calls and not inner:
            body.insert(index, _new(ast.Expr, statement, _call(statement, "reached", line)))
        return


def _guarded(node: Any, name: str) -> Any:
    if isinstance(node, (ast.Starred, ast.Constant, ast.Lambda)):
        return node
    return _call(node, "guard", _new(ast.Lambda, node, ast.arguments([], [], None, [], [], None, []), node), name)


class Forcer:
    """Makes both sides of each branch run, and each statement run though the one before it failed.

    Where both sides set one variable, the later wins, so there is a `flipped` order too.
    """

    def __init__(self, source: str, flipped: bool) -> None:
        self.order_matters = False
        self._lines, self._flipped = source.split("\n"), flipped
        self._count = 0
        self._function: Any = None
        self._yields = False
        self._declared: list[Any] = []
        self._loops = 0

    def block(self, body: list[Any]) -> list[Any]:
        done: list[Any] = []
        for statement in body:
            self._expressions(statement)
            done += getattr(self, f"_{type(statement).__name__.lower()}", self._simple)(statement)
        return done

    def _branch(self) -> int:
        self._count += 1
        return self._count

    def _expressions(self, statement: Any) -> None:
        inner = getattr(statement, "body", None)
        text = "\n".join(self._lines[statement.lineno - 1 : inner[0].lineno if inner else statement.end_lineno])
        for node in _own_parts(statement) if _BRANCHING.search(text) else ():
            if isinstance(node, ast.Lambda) and node.end_col_offset:  # the guards made here have no extent
                kept = _call(node, "keep", _new(ast.Lambda, node, node.args, node.body))
                node.__class__, node.__dict__ = ast.Call, kept.__dict__  # type: ignore[assignment]
            elif isinstance(node, ast.IfExp):
                self.order_matters = True
                node.test = _call(node, "choose", self._branch(), node.test, not self._flipped)
            elif isinstance(node, ast.BoolOp) and any(isinstance(n, ast.Call) for n in ast.walk(node.values[-1])):
                go_on = isinstance(node.op, ast.And)
                self.order_matters = True
                if self._flipped:
                    node.values[:-1] = [_call(node, "choose", self._branch(), v, go_on) for v in node.values[:-1]]
            elif isinstance(node, ast.comprehension) and not node.is_async:
                node.iter = _call(node.iter, "items", self._branch(), node.iter, _label(node.target))
                node.ifs = [_call(test, "choose", self._branch(), test, True) for test in node.ifs]

    def _attempt(self, statement: Any, names: list[str]) -> Any:
        """The statement. If it fails, the names that it would have set get made-up values."""
        rescue = [_new(ast.Expr, statement, _call(statement, "failed", statement.lineno))]
        rescue += [_set(statement, name, _call(statement, "value", name)) for name in names]
        return _new(ast.Try, statement, [statement], [_new(ast.ExceptHandler, statement, None, None, rescue)], [], [])

    def _work_out(self, node: Any) -> tuple[Any, Any]:
        """A statement that puts the expression's value into a new variable, and that variable."""
        name = f"__v{self._branch()}__"
        return self._attempt(_set(node, name, node), [name]), _name(node, name)

    def _bind(self, target: Any, value: Any) -> list[Any]:
        return self._simple(_new(ast.Assign, target, [target], value))

    def _simple(self, node: Any) -> list[Any]:
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if getattr(node, "module", "") == "__future__" or isinstance(node, ast.Pass) or is_docstring:
            return [node]
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            names = [(alias.asname or alias.name).partition(".")[0] for alias in node.names if alias.name != "*"]
        else:
            targets = [node.target] if isinstance(node, ast.AnnAssign) else getattr(node, "targets", [])
            names = [_label(n) for t in targets for n in getattr(t, "elts", [t]) if isinstance(n, ast.Name)]
        return [self._attempt(node, names)]

    def _global(self, node: Any) -> list[Any]:
        self._declared.append(node)
        return []

    def _functiondef(self, node: Any) -> list[Any]:
        outer = self._function, self._yields, self._declared, self._loops
        self._yields = "yield" in "".join(self._lines[node.lineno - 1 : node.end_lineno])
        self._yields = self._yields and any(isinstance(n, (ast.Yield, ast.YieldFrom)) for n in ast.walk(node))
        self._function, self._declared, self._loops = node, [], 0
        body = self.block(node.body)
        start = [_set(node, "__result__", _new(ast.Constant, node, None))]
        start.append(_if(node, _call(node, "too_deep"), [_new(ast.Return, node, None)]))
        node.body = [*self._declared, *start, *body, self._leave(_name(node, "__result__"))]
        node.decorator_list.append(_member(node, "keep"))
        self._function, self._yields, self._declared, self._loops = outer
        return [self._attempt(node, [node.name])]

    def _classdef(self, node: Any) -> list[Any]:
        node.body = [part for s in node.body for part in (self.block([s]) if hasattr(s, "body") else self._simple(s))]
        return [self._attempt(node, [node.name])]

    def _leave(self, value: Any) -> Any:
        return _new(ast.Return, value, None if self._yields else value)

    def _later(self, jump: Any) -> list[Any]:
        """A jump that is passed over the first time."""
        return [_if(jump, _call(jump, "first", self._branch()), [], [jump])]

    def _return(self, node: Any) -> list[Any]:
        work, value = self._work_out(node.value or _new(ast.Constant, node, None))
        if not self._function:
            return [work]
        keep = _set(node, "__result__", _call(node, "result", _name(node, "__result__"), value))
        return [work, keep, *self._later(self._leave(value))]

    def _raise(self, node: Any) -> list[Any]:
        return [self._attempt(node, []), *(self._later(_new(ast.Return, node, None)) if self._function else [])]

    def _break(self, node: Any) -> list[Any]:
        return self._later(node) if self._loops else []

    def _if(self, node: Any) -> list[Any]:
        work, test = self._work_out(node.test)
        sides = [_new(ast.Subscript, node, test, _new(ast.Constant, node, side), ast.Load()) for side in (0, 1)]
        parts = [_if(node, sides[0], self.block(node.body))]
        if node.orelse:
            self.order_matters = True
            parts.insert(0 if self._flipped else 1, _if(node, sides[1], self.block(node.orelse)))
        return [work, _set(node, test.id, _call(node, "sides", self._branch(), test)), *parts]

    def _loop(self, node: Any, kind: Any, variable: str, items: Any, start: list[Any]) -> list[Any]:
        self._loops += 1
        loop = _new(kind, node, _name(node, variable, store=True), items, [*start, *self.block(node.body)], [])
        self._loops -= 1
        return [loop, *self.block(node.orelse)]

    def _while(self, node: Any) -> list[Any]:
        work, test = self._work_out(node.test)
        stop = _if(node, _call(node, "choose", self._branch(), test, True), [], [_new(ast.Break, node)])
        return self._loop(node, ast.For, "__round__", _new(ast.Constant, node, _ROUNDS), [work, stop])

    def _for(self, node: Any) -> list[Any]:
        work, source = self._work_out(node.iter)
        if isinstance(node, ast.For):
            items = _call(node, "items", self._branch(), source, _label(node.target))
        else:
            items = _call(node, "async_items", source, _label(node.target))
        return [work, *self._loop(node, type(node), source.id, items, self._bind(node.target, source))]

    def _with(self, node: Any) -> list[Any]:
        body = self.block(node.body)
        for item in reversed(node.items):
            work, value = self._work_out(item.context_expr)
            entered = ast.withitem(_call(node, "context", value), _name(node, value.id, store=True))
            bound = self._bind(item.optional_vars, value) if item.optional_vars else []
            body = [work, _new(type(node), node, [entered], [*bound, *body] or [_new(ast.Pass, node)])]
        return body

    def _try(self, node: Any) -> list[Any]:
        """The handlers run first, so that the values which the body sets are the ones that stay."""
        handlers = []
        for handler in node.handlers:
            handlers += [_set(handler, handler.name, _call(handler, "value", "error"))] if handler.name else []
            handlers += self.block(handler.body)
        rescue, body = [_if(node, _call(node, "first", self._branch()), handlers)], self.block(node.body + node.orelse)
        return [*(body + rescue if self._flipped else rescue + body), *self.block(node.finalbody)]

    def _match(self, node: Any) -> list[Any]:
        every = [part for case in node.cases for part in self.block(case.body)]
        return [self._work_out(node.subject)[0], _if(node, _call(node, "first", self._branch()), every)]

    _nonlocal, _asyncfunctiondef, _continue = _global, _functiondef, _break
    _asyncfor, _asyncwith, _trystar = _for, _with, _try
