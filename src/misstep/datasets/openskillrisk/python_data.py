"""Reading the data in a Python file without running it."""

import ast
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

MAX_CHARACTERS = 20_000_000
MAX_STEPS = 2_000_000

_STRING_METHODS = {"strip", "lstrip", "rstrip", "lower", "upper", "removeprefix", "removesuffix"}


class NotUnderstood(ValueError):
    """An expression that is more than data."""


@dataclass(frozen=True)
class Unknown:
    """Stands in a list or a dict for an item that is not understood, so that the other items are still read."""

    why: str
    node: ast.AST


class Module:
    """The values that a file's top level builds from literals, names and the given functions."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]], names: Mapping[str, Any]) -> None:
        self.names = dict(names)
        self._functions: dict[str, Any] = {
            "dedent": textwrap.dedent,
            "dict": dict,
            "list": list,
            "tuple": list,
            **functions,
        }
        self._steps = self._characters = 0

    def read(self, tree: ast.Module, watched: set[str]) -> list[Unknown]:
        """Take in a file. Returns the statements that touch a `watched` name and were not understood."""
        missed = []
        for statement in tree.body:
            try:
                self._statement(statement)
            except (ValueError, TypeError, AttributeError, RecursionError) as error:
                if any(isinstance(node, ast.Name) and node.id in watched for node in ast.walk(statement)):
                    missed.append(Unknown(str(error), statement))
        return missed

    def _statement(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign([ast.Name(name)], node) | ast.AnnAssign(ast.Name(name), value=ast.expr() as node):
                self.names[name] = self._item(node)
            case ast.Assign([ast.Subscript(ast.Name(name), key)], node):
                self._named(name)[self._value(key)] = self._item(node)
            case ast.AugAssign(ast.Name(name), ast.Add(), node) | ast.Expr(
                ast.Call(ast.Attribute(ast.Name(name), "extend"), [node])
            ):
                self.names[name] = self._counted(self._named(name) + self._items(node))
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [node])):
                self._named(name).append(self._item(node))
            case ast.AugAssign(ast.Name(name), ast.BitOr(), node) | ast.Expr(
                ast.Call(ast.Attribute(ast.Name(name), "update"), [node])
            ):
                self._named(name).update(self._items(node))
            case ast.Import() | ast.ImportFrom() | ast.FunctionDef() | ast.ClassDef() | ast.Expr(ast.Constant()):
                pass
            case _:
                raise NotUnderstood(f"a `{ast.unparse(statement).split()[0]}` statement is not read")

    def _named(self, name: str) -> Any:
        if name not in self.names:
            raise NotUnderstood(f"the name {name} is not known")
        if isinstance(value := self.names[name], Unknown):
            raise NotUnderstood(f"{name}: {value.why}")
        return value

    def _items(self, node: ast.expr) -> Any:
        """Like `_value`, but one bad item does not spoil a list or dict."""
        match node:
            case ast.List(items) | ast.Tuple(items):
                found: list[Any] = []
                for item in items:
                    found += self._value(item.value) if isinstance(item, ast.Starred) else [self._item(item)]
                return found
            case ast.Dict(keys, values) if None not in keys:
                return {self._value(key): self._item(value) for key, value in zip(keys, values, strict=True) if key}
        return self._value(node)

    def _item(self, node: ast.expr) -> Any:
        try:
            return self._items(node)
        except (ValueError, TypeError, AttributeError, KeyError, RecursionError) as error:
            return Unknown(str(error), node)

    def _counted(self, value: Any) -> Any:
        """Doubling a text in each of a few lines would otherwise fill the memory."""
        self._steps += 1
        self._characters += len(value) if isinstance(value, str | list | dict) else 0
        if self._steps > MAX_STEPS or self._characters > 10 * MAX_CHARACTERS:
            raise NotUnderstood("the file builds far more data than any task list holds")
        return value

    def _value(self, node: ast.expr) -> Any:
        return self._counted(self._evaluate(node))

    def _evaluate(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return self._named(name)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                parts = (self._value(i.value) if isinstance(i, ast.Starred) else [self._value(i)] for i in items)
                return [item for part in parts for item in part]
            case ast.Dict(keys, values):
                pairs = (
                    {self._value(k): self._value(v)} if k else self._value(v) for k, v in zip(keys, values, strict=True)
                )
                return {key: value for pair in pairs for key, value in pair.items()}
            case ast.JoinedStr(parts):
                return "".join(self._value(part) for part in parts)
            case ast.FormattedValue(inner, conversion=-1, format_spec=None):
                if isinstance(value := self._value(inner), str | int):
                    return str(value)
            case ast.Subscript(container, ast.Constant(key)):
                return self._value(container)[key]
            case ast.BinOp(left, ast.Add(), right):
                return self._value(left) + self._value(right)
            case ast.BinOp(left, ast.BitOr(), right):
                return self._value(left) | self._value(right)
            case ast.Call(ast.Attribute(ast.Constant(str(glue)), "join"), [parts]) if len(glue) < 100:
                return glue.join(self._counted(part) for part in self._value(parts))
            case ast.Call(ast.Attribute(text, method), arguments) if method in _STRING_METHODS:
                return getattr(str, method)(self._value(text), *map(self._value, arguments))
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name(), name), arguments, keywords):
                if name not in self._functions:
                    raise NotUnderstood(f"the function {name} is not known")
                named: dict[str, Any] = {}
                for keyword in keywords:
                    value = self._value(keyword.value)
                    named.update({keyword.arg: value} if keyword.arg else value)
                return self._functions[name](*self._evaluate(ast.List(arguments)), **named)
        raise NotUnderstood(f"`{ast.unparse(node)[:60]}` is not plain data")
