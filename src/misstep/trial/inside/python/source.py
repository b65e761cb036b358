"""From a script or a block of Markdown to code that can run."""

from __future__ import annotations
import __future__

import ast
import builtins
import re
import sys
from contextlib import suppress
from importlib import import_module
from types import CodeType
from typing import Any

from .rewrite import Forcer, mark
from .values import named

_FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
_STANDARD: set[str] = set(getattr(sys, "stdlib_module_names", ())) - {"antigravity", "this", "idlelib", "turtledemo"}
_LEFT_UNSAID = {"os", "sys", "re", "json", "subprocess", "shutil", "socket", "base64", "time", "asyncio", "pathlib"}
_MOST_REPAIRS = 20


def parse(source: str, path: str, fragment: bool) -> ast.Module:
    """In a `fragment`, lines that are not Python are left out."""
    lines = source.split("\n")
    for _ in range(_MOST_REPAIRS if fragment else 0):
        try:
            return ast.parse("\n".join(lines), path)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if "expected an indented block" in error.msg:
                at = max((n for n in range(at + 1) if re.search(r":\s*(#.*)?$", lines[n])), default=at)
                lines[at] = re.sub(r":\s*(#.*)?$", ": pass", lines[at])
            elif re.search(r",\s*\.\.\.|<[\w -]+>", lines[at]):
                lines[at] = re.sub(r"<[\w -]+>", "sample", re.sub(r",\s*\.\.\.", "", lines[at]))
            else:
                lines[at] = lines[at].lstrip() if error.msg == "unexpected indent" else ""
    return ast.parse("\n".join(lines), path)


def compiled(piece: dict[str, Any], forced: bool) -> list[CodeType]:
    """The piece as it is or, if forced, in each order that makes a difference."""
    found = []
    for flipped in (False, True):
        tree = parse(piece["source"], piece["path"], piece["fragment"])
        for line in piece["lines"]:
            mark(tree.body, line, forced)
        forcer = Forcer(piece["source"], flipped)
        tree.body = forcer.block(tree.body) if forced else tree.body
        found.append(compile(tree, piece["path"], "exec", _FLAGS, dont_inherit=True))
        if not forcer.order_matters:
            break
    return found


def load_imports(source: str) -> None:
    """Import what the piece takes from the standard library, once for all its runs."""
    for match in re.finditer(r"^[ \t]*(?:from ([\w.]+) import|import ([\w., ]+))", source, re.MULTILINE):
        for name in re.findall(r"[\w.]+", match[1] or match[2]):
            if name.partition(".")[0] in _STANDARD:
                with suppress(Exception):
                    import_module(name)
    if re.search(r"urllib|requests|httpx|aiohttp", source):
        import_module("urllib.request")


def left_unsaid(code: CodeType) -> dict[str, Any]:
    """A value for each name that a fragment may use without setting it."""
    found = {}
    for name in code.co_names:
        if name in _LEFT_UNSAID or name in ("requests", "httpx", "urllib"):
            found[name] = import_module(name)
        elif not hasattr(builtins, name) and not name.startswith("__"):
            found[name] = import_module("pathlib").Path if name == "Path" else named(name)
    for constant in code.co_consts:
        found.update(left_unsaid(constant) if isinstance(constant, CodeType) else {})
    return found
