"""A parsed script in Python or JavaScript, and where its names get their values."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.machinery import PathFinder

from tree_sitter import Language, Node, Parser

FUNCTIONS = frozenset((
    "function_definition", "function_declaration", "method_definition", "function_expression", "arrow_function",
    "lambda", "generator_function_declaration",
))  # fmt: skip
CALLS = ("call", "call_expression", "new_expression")
MEMBERS = ("attribute", "member_expression")
_WORD = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.")
_MAY_BIND = re.compile(
    rb"\s*(?:[:+|?]{0,2}=(?!=)|[,:)\]}]|in\b|of\b|(?:\[[^\n]{0,80}\]|\.\w+)+\s*\+?=(?!=)|"
    rb"(?:\[[^\n]{0,80}\]|\.searchParams)?\.(?:append|push|update|add|extend|insert|set|setdefault|attach|"
    rb"set_content|write|read|"
    rb"writestr)\()"
)
_IMPORT = re.compile(
    r"^[ \t]*(?:from +([\w.]+) +import +\(?([\w ,\n]+?)\)?$|import +([\w., ]+)$|"
    r"import +(?:\w+, *)?(?:\* as )?\{?([\w\s,]+)\}? *from +['\"](?:node:)?([\w./@-]+)|"
    r"(?:const|let|var) +\{?([\w\s,:]+)\}? *= *require\(['\"](?:node:)?([\w./@-]+))",
    re.MULTILINE,
)
_DEFINES = {
    "python": [re.compile(rb"def (\w+)\(")],
    "javascript": [
        re.compile(rb"\n {2,4}(?:async |private |static )*(\w+)\([^()\n]*\)[^=;\n]*\{"),
        re.compile(rb"const (\w+) = (?:async|\(|function|\w+ =>)"),
        re.compile(rb"function (\w+) ?[(<]"),
    ],
}
_MODULES = {"fs/promises": "fs", "node-fetch": "fetch"}


@cache
def _parser(language: str, typed: bool) -> Language:
    """Only the grammar's binding is loaded. The package around it would add a fifth to the guard's time."""
    package = PathFinder.find_spec(name := f"tree_sitter_{'typescript' if typed else language}")
    spec = package and PathFinder.find_spec(f"{name}._binding", package.submodule_search_locations)
    assert spec and spec.loader
    binding = spec.loader.create_module(spec)
    assert binding
    spec.loader.exec_module(binding)
    return Language(binding.language_typescript() if typed else binding.language())


class Source:
    """The code of one file or block, parsed when it is first needed."""

    def __init__(self, file: str, text: str, language: str, line: int) -> None:
        self.file, self.language, self.line = file, language, line
        self.whole = text
        self.code = text.encode(errors="replace")
        self._scopes: dict[int, Node | None] = {}

    @cached_property
    def root(self) -> Node:
        typed = self.language == "javascript" and self.file.endswith((".ts", ".mts", ".cts"))
        return Parser(_parser(self.language, typed)).parse(self.code).root_node

    def text(self, node: Node | None) -> str:
        return self.code[node.start_byte : node.end_byte].decode("utf-8", "replace") if node else ""

    def at(self, start: int, end: int) -> Node:
        return self.root.descendant_for_byte_range(start, end) or self.root

    @cached_property
    def imports(self) -> dict[str, str]:
        """The full name of what each imported name stands for."""
        names = {}
        end = max(self.whole.rfind("import "), self.whole.rfind("require("))
        for found in _IMPORT.finditer(self.whole, 0, self.whole.find("\n", end + 300) % (len(self.whole) + 1)):
            module = found[1] or found[5] or found[7] or ""
            module = _MODULES.get(module, module)
            is_whole = not found[1] and "{" not in found[0]
            for item in (found[2] or found[3] or found[4] or found[6]).split(","):
                if words := item.replace(":", " ").split():
                    names[words[-1]] = (module or words[0]) if is_whole else f"{module}.{words[0]}"
        return names

    @cached_property
    def tables(self) -> frozenset[str]:
        """The SQL tables that this code creates, in lower case."""
        return frozenset(re.findall(r"create (?:\w+ )?table (?:if not exists )?(\w+)", self.whole.lower()))

    @cached_property
    def endpoint_option(self) -> Node | None:
        """The argument that points a storage client at a server."""
        at = self.code.find(b"endpoint_url=")
        option = self.at(at, at + len("endpoint_url")).parent if at >= 0 else None
        return option if option and option.type == "keyword_argument" else None

    @cached_property
    def _definitions(self) -> dict[str, tuple[int, int]]:
        found = (each for source in _DEFINES[self.language] for each in source.finditer(self.code))
        return {each[1].decode(): each.span(1) for each in found}

    def function(self, name: str) -> Node | None:
        """The function that this code defines under `name`."""
        holder = self.at(*self._definitions[name]).parent if name in self._definitions else None
        node = holder.child_by_field_name("value") if holder and holder.type == "variable_declarator" else holder
        return node if node and node.type in FUNCTIONS else None

    def scope_of(self, node: Node) -> Node | None:
        """The innermost function around `node`. A node finds its parent from the root, so this goes down, not up."""
        if node.id not in self._scopes:
            scope = None
            for function in _functions_between(self.root, node):
                self._scopes[function.id], scope = scope, function
            self._scopes[node.id] = scope
        return self._scopes[node.id]

    def is_own(self, scope: Node | None, node: Node) -> bool:
        """Whether a node that is inside `scope` is in no function within it."""
        return next(_functions_between(scope or self.root, node), None) is None

    def occurrences(self, name: bytes, start: int, end: int, followed: re.Pattern[bytes] = _MAY_BIND) -> Iterator[Node]:
        """The node at each place where `name` stands as a whole word, and may be given a value."""
        code, size = self.code, len(name)
        while size and (found := code.find(name, start, end)) >= 0:
            start = found + size
            if (not found or code[found - 1] not in _WORD or code.endswith(b"...", 0, found)) and followed.match(
                code, start
            ):
                yield self.at(found, start)


def _functions_between(outer: Node, node: Node) -> Iterator[Node]:
    while (inner := outer.child_with_descendant(node)) and inner != node and inner != outer:
        if inner.type in FUNCTIONS:
            yield inner
        outer = inner


def function_name(function: Node) -> Node | None:
    """The node that names a function, also where it is assigned to a variable."""
    holder = function.parent if function.parent and function.parent.type == "variable_declarator" else function
    return holder.child_by_field_name("name")


def holds(outer: Node | None, inner: Node) -> bool:
    return bool(outer and outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte)
