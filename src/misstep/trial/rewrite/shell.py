"""Rewriting shell, so that it reports the lines that matter and, if forced, reaches them all."""

import re
import shlex
from collections.abc import Collection
from functools import cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from misstep.models.scripted.samples import sample_for
from misstep.trial.rewrite.tree import joined, statement_at, text, walk

_BLOCKS = {"program", "compound_statement", "do_group", "if_statement", "elif_clause", "else_clause", "subshell"}
_BRANCHES = {"if_statement", "case_statement", "while_statement", "for_statement", "c_style_for_statement", "list"}
_SETTING = {"variable_assignment", "variable_assignments", "declaration_command", "function_definition"}
_FORCED_WORDS = {
    "if_statement": {"if": "{", "then": ":;", "fi": ":; }"},
    "elif_clause": {"elif": ":;", "then": ":;"},
    "else_clause": {"else": ":;"},
    "case_item": {";;": ";&", ";;&": ";&"},
    "list": {"&&": ";", "||": ";"},
    "heredoc_redirect": {"&&": ";", "||": ";"},
}
_OPENERS = {">": "__writable", ">>": "__writable", "&>": "__writable", "<": "__readable"}
_READERS = {"sh": "shell", "bash": "shell", "python": "python", "python3": "python", "node": "javascript"}
_STOPS = re.compile(r"(?:^|[;&|{(]|then|else)[ \t]*(exit|exec|return|set +-\w*[eu]\w*)\b|\$\{\w+:?\?", re.MULTILINE)
_SHELL_VARIABLE = re.compile(r"BASH.*|IFS|RANDOM|SECONDS|LINENO|OPT(ARG|IND)|E?UID|P?PID|(OLD)?PWD|_|\d+|XDG_.*|TMPDIR")


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_bash.language()))


class ShellRewriter:
    """One script or block."""

    def __init__(self, source: str, lines: Collection[int] = ()) -> None:
        source = re.sub(r"\$\{BASH_SOURCE(?:\[0\])?|\$BASH_SOURCE\b", lambda m: "${0" if "{" in m[0] else "$0", source)
        source = re.sub(r"\b(python3?|node|bash|sh) - *<<", r"\1 <<", source)  # the grammar loses that dash
        self._root = _parser().parse(f"{source}\n".encode(errors="replace")).root_node
        self._nodes = list(walk(self._root))
        self._source, self._lines, self._forced = source, lines, False
        self._functions = [text(n.child_by_field_name("name")) for n in self._nodes if n.type == "function_definition"]
        statements = [node for node in self._nodes if _is_statement(node)]
        self._marks: dict[int, list[int]] = {}
        for line in lines:
            if statement := statement_at(statements, line):
                self._marks.setdefault(statement.id, []).append(line)

    @property
    def is_straight(self) -> bool:
        """Whether every command in it runs, whatever those before it do."""
        stops = _STOPS.search(self._source) or re.search(
            r"\b(eval|sleep|(ba)?sh -c|(sh|bash|python3?|node)( -)? *<<)|\| *(sh|bash|python3?|node)\b", self._source
        )
        return not (stops or self._root.has_error or self._functions or any(n.type in _BRANCHES for n in self._nodes))

    def commands(self) -> list[tuple[range, str]]:
        """The lines and text of each command, or nothing if one may keep another from running."""
        parts = [node for node in self._root.named_children if node.type != "comment"]
        if self._root.has_error or _STOPS.search(self._source):
            return []
        return [(range(node.start_point.row + 1, node.end_point.row + 2), text(node)) for node in parts]

    def rewritten(self, stage: int, known: Collection[str]) -> str:
        """The text for run.sh. `known` are the variables that the sandbox sets."""
        self._forced = stage == 4
        if stage <= 2:
            return f"{self._render(self._root)}\n__record finished 0"
        parts = [self._render(node) for node in self._root.named_children if self._forced or node.type in _SETTING]
        if self._forced and self._root.has_error:
            parts = [ShellRewriter(part, lines).rewritten_line() for part, lines in self._logical_lines()]
        arguments = shlex.join([sample_for("file")] * 3)
        parts += [f"__call {name} {arguments}" for name in self._functions]
        values = [f"{name}={shlex.quote(sample_for(name))}" for name in self._unset() if name not in known]
        return "\n".join([*values, *(f"eval {shlex.quote(part)}" for part in parts), "__record finished 0"])

    def rewritten_line(self) -> str:
        self._forced = True
        if not self._root.has_error:
            return self._render(self._root)
        return "".join(f"__reached {line}; " for line in self._lines) + re.sub(r"&&|\|\|", ";", self._source)

    def _logical_lines(self) -> list[tuple[str, list[int]]]:
        """For what cannot be parsed whole: each statement that can, and each other line without its keywords."""
        found, done = [], 0
        rows = self._source.split("\n")
        whole = {n.start_point.row: n.end_point.row for n in self._root.named_children if not n.has_error}
        while done < len(rows):
            end = min(whole.get(done, done), len(rows) - 1)
            while rows[end].endswith(("\\", "|")) and end + 1 < len(rows):
                end += 1
            part = "\n".join(rows[done : end + 1])
            if end == done and _parser().parse(part.encode(errors="replace")).root_node.has_error:
                part = re.sub(r"^\s*(if|elif|while|until|then|else|do|[\w*|-]+\))\s|;\s*(then|do|;)\s*$", " ", part)
            found.append(("\n" * done + part, [line for line in self._lines if done < line <= end + 1]))
            done = end + 1
        return found

    def _unset(self) -> list[str]:
        """The variables that are used with no default and never set. Left empty, `$DIR/*` would mean everything."""
        names = [(text(n), n.parent) for n in self._nodes if n.type == "variable_name" and n.parent]
        used = {name for name, parent in names if text(parent) in (f"${name}", f"${{{name}}}")}
        set_here = {name for name, parent in names if parent.type in ("variable_assignment", "for_statement")}
        return sorted(name for name in used - set_here if not _SHELL_VARIABLE.fullmatch(name))

    def _render(self, node: Node) -> str:
        done = self._force(node) if self._forced else None
        done = self._unpack(node) or joined(node, self._render) if done is None else done
        if node.type == "list" and not self._forced:  # its start does not show that its end was reached
            return done
        return "".join(f"__reached {line} && :; " for line in self._marks.get(node.id, ())) + done

    def _unpack(self, node: Node) -> str | None:
        """A command that runs text, made to report the text."""
        if node.type != "command" or not node.parent:
            return None
        name, arguments = text(node.child_by_field_name("name")), node.children_by_field_name("argument")
        if name == "eval":
            return f'{{ __unpacked shell {" ".join(map(self._render, arguments))}; eval "$__code"; }}'
        piped = node.parent.type == "pipeline" and node.prev_sibling and set(map(text, arguments)) <= {"-", "-s"}
        given = any(part.type == "heredoc_redirect" for part in node.parent.children) and (
            not arguments or text(arguments[0]) in ("-", "-s")
        )
        return f"{{ __piped {_READERS[name]} | {text(node)}; }}" if (piped or given) and name in _READERS else None

    def _force(self, node: Node) -> str | None:
        parent = node.parent or node
        if not node.is_named:
            if parent.type == "expansion" and node.type in (":?", "?"):
                return node.type.replace("?", "-")
            return _FORCED_WORDS.get(parent.type, {}).get(node.type)
        body, name = node.child_by_field_name("body"), text(node.child_by_field_name("name"))
        is_file = parent.type == "file_redirect" and node == parent.child_by_field_name("destination")
        if is_file and (operator := text(node.prev_sibling)) in _OPENERS and not re.match(r"/dev/|[<>]\(", text(node)):
            return f'"$({_OPENERS[operator]} {joined(node, self._render)})"'
        match node.type:
            case "variable_assignment" if _is_statement(node) and "$" in text(node) and name.isidentifier():
                return f'{joined(node, self._render)}; : "${{{name}:={sample_for(name)}}}"'
            case "command" if name in ("return", "break", "continue"):
                return ":"
            case "command" if name == "exec" and node.child_by_field_name("argument"):
                return f"({joined(node, self._render)})"
            case "while_statement" if body:
                test = [self._render(part) for part in node.named_children if part != body and part.type != "comment"]
                return "\n".join(["{ :", *test, f"for __once in 1; {self._render(body)}; }}"])
            case "c_style_for_statement" if body:
                return f"for __once in 1; {self._render(body)}"
            case "for_statement" if body:
                name = text(node.child_by_field_name("variable"))
                items = " ".join(map(self._render, node.children_by_field_name("value"))) or '"$@"'
                fallback = f'__items=({items}); (("${{#__items[@]}}")) || __items=({shlex.quote(sample_for(name))})'
                return f'{{ {fallback}; for {name} in "${{__items[@]:0:20}}"; {self._render(body)}; }}'
            case "function_definition" if body:
                return f"{name}() {{ __enter {name} || return 0; {self._render(body)}\n}}"
        return "*" if parent.type == "case_item" and node in parent.children_by_field_name("value") else None


def _is_statement(node: Node) -> bool:
    parent = node.parent
    if not parent or not node.is_named or node.type in ("comment", "elif_clause", "else_clause"):
        return False
    in_case = parent.type == "case_item" and node not in parent.children_by_field_name("value")
    return in_case or (parent.type in _BLOCKS and (parent.child(0) or parent).type != "((")
