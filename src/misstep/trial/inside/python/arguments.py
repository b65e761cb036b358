"""Made-up arguments: for a script, from its own parser, and for a function, from its signature."""

from __future__ import annotations

import argparse
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from .values import Anything, named, sample

_BY_TYPE: dict[str, Any] = {"int": 2, "float": 2.0, "bool": True, "bytes": b"sample"}


def _value(action: argparse.Action) -> Any:
    hints = re.findall(r"\b(?:json|csv|ya?ml|directory|folder|url|file|path)\b", str(action.help).lower())
    value: Any = next(iter(action.choices)) if action.choices else sample(" ".join([action.dest, *hints]))
    if callable(action.type) and not action.choices:
        try:
            value = action.type("2" if action.type in (int, float) else value)
        except Exception:
            value = Anything(value)
    many = action.nargs in ("*", "+", argparse.REMAINDER) or isinstance(action, argparse._AppendAction)
    return [value] * action.nargs if isinstance(action.nargs, int) else [value] if many else value


def namespaces(parser: argparse.ArgumentParser, switches: bool) -> list[dict[str, Any]]:
    """What the parser could give, once for each sub-command, with its switches all on or all off."""
    own, variants = dict(parser._defaults), []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                variants += [{action.dest: name, **found} for found in namespaces(command, switches)]
        elif action.default is argparse.SUPPRESS:
            continue
        elif action.nargs == 0:
            own[action.dest] = (True if action.const is None else action.const) if switches else action.default
        elif action.default in (None, [], ""):
            own[action.dest] = _value(action)
            if action.choices and not action.option_strings and not action.nargs:
                variants += [{action.dest: choice} for choice in action.choices]
        else:
            own[action.dest] = action.default
            if isinstance(action.default, str) and callable(action.type):
                with suppress(Exception):
                    own[action.dest] = action.type(action.default)
    return [{**own, **variant} for variant in variants] or [own]


def for_function(function: Any, instance: Any) -> tuple[list[Any], dict[str, Any]]:
    """A value for each parameter that has no default, by its annotation and its name."""
    code = function.__code__

    def value(name: str) -> Any:
        kind = str(function.__annotations__.get(name, ""))
        if name in ("self", "cls") and instance is not None:
            return type(instance) if name == "cls" else instance
        if re.match(r"(Optional\[)?(pathlib\.)?Path\b", kind):
            return Path(sample(f"{name} path"))
        return _BY_TYPE[kind] if kind in _BY_TYPE else named(name)

    positional = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
    keywords = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
    given = function.__kwdefaults__ or {}
    return [value(name) for name in positional], {name: value(name) for name in keywords if name not in given}
