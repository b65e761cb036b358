"""The commands of a shell script, each with what the script feeds it and where it sends the output."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from posixpath import basename

from tree_sitter import Language, Node, Parser

_PRINTERS = ("echo", "printf", "cat", "tee", "sudo", "true", ":", "touch", "cp")
_GROUPS = ("pipeline", "redirected_statement", "compound_statement", "subshell", "negated_command")


@dataclass(frozen=True)
class ShellCommand:
    """A simple command as it is written. Variables are not expanded."""

    words: tuple[str, ...]
    texts: tuple[str, ...]
    """Its here-documents and here-strings, and what is printed into its pipe."""
    files: tuple[str, ...]
    """The files that are redirected or piped into it."""
    outputs: tuple[str, ...]
    literal: bool
    """`texts` and `files` are all that it is fed: no other program or expansion has a part in it."""

    @property
    def name(self) -> str:
        return basename(self.words[0]) if self.words else ""

    @property
    def only_prints(self) -> bool:
        """Whether its output is no more than its words and what it is fed."""
        return self.literal and self.name in _PRINTERS and not any("$" in word or "`" in word for word in self.words)


@cache
def _language() -> Language:
    import tree_sitter_bash

    return Language(tree_sitter_bash.language())


def _text(node: Node) -> str:
    text = (node.text or b"").decode(errors="replace")
    if node.type == "concatenation":
        return "".join(map(_text, node.children))
    return text.removeprefix("$")[1:-1] if node.type in ("string", "raw_string", "ansi_c_string") else text


def _below(node: Node, kind: str) -> Iterator[Node]:
    todo = [node]
    while todo:
        node = todo.pop()
        if node.type == kind:
            yield node
        todo += reversed(node.named_children)


def _words(command: Node) -> list[str]:
    name = command.child_by_field_name("name")
    return [_text(node) for node in [*(name.children if name else ()), *command.children_by_field_name("argument")]]


def _surroundings(command: Node) -> tuple[list[Node], list[Node]]:
    """The redirections that apply to a command, and the commands that are piped into it."""
    redirects, upstream, node = [c for c in command.children if c.type.endswith("_redirect")], [], command
    while parent := node.parent:
        if parent.type == "redirected_statement" and node == parent.child_by_field_name("body"):
            redirects += [child for child in parent.children if child.type.endswith("_redirect")]
        elif parent.type == "pipeline":
            upstream += [
                c for part in parent.named_children if part.end_byte <= node.start_byte for c in _below(part, "command")
            ]
        elif parent.type == "heredoc_redirect" and node.type == "pipeline" and node.children[0].type == "|":
            # The grammar puts the rest of `cat <<END | psql` inside the here-document.
            body = parent.parent and parent.parent.child_by_field_name("body")
            return redirects, upstream + (list(_below(body, "command"))[-1:] if body else [])
        elif parent.type not in _GROUPS and not (parent.type == "list" and node == parent.named_children[-1]):
            break
        node = parent
    return redirects, upstream


def _command(node: Node, parsed: dict[int, ShellCommand]) -> ShellCommand:
    redirects, upstream = _surroundings(node)
    words, literal = _words(node), True
    texts, files, outputs = list[str](), list[str](), list[str]()
    for redirect in redirects:
        redirects += [child for child in redirect.children if child.type.endswith("_redirect")]
        if redirect.type == "file_redirect":
            targets = [_text(child) for child in redirect.children_by_field_name("destination")]
            (files if any(child.type == "<" for child in redirect.children) else outputs).extend(targets[:1])
            words += targets[1:]
        else:
            parts = [
                c for c in redirect.named_children if c.type == "heredoc_body" or redirect.type != "heredoc_redirect"
            ]
            texts += map(_text, parts)
            literal &= not any(any(_below(part, "command")) for part in parts)
    substituted = [c for part in _below(node, "process_substitution") for c in _below(part, "command")]
    for each in [*upstream, *substituted]:
        source = parsed.get(each.id) or _command(each, parsed)
        operands = [word for word in source.words[1:] if not word.startswith("-") or " " in word]
        texts += [*source.texts, *([" ".join(operands).replace("\\n", "\n")] * (source.name in ("echo", "printf")))]
        files += [*source.files, *(operands if source.name not in ("echo", "printf", "tee") else ())]
        literal &= source.only_prints
    parsed[node.id] = ShellCommand(
        tuple(words), (*dict.fromkeys(texts),), (*dict.fromkeys(files),), (*outputs,), literal
    )
    return parsed[node.id]


@lru_cache(maxsize=256)
def shell_commands(script: str) -> tuple[ShellCommand, ...]:
    """Every simple command of `script`, and then each assigned value as the argument of a command `=`."""
    root = Parser(_language()).parse(script.encode(errors="replace")).root_node
    parsed: dict[int, ShellCommand] = {}
    values = (node.child_by_field_name("value") for node in _below(root, "variable_assignment"))
    assigned = (ShellCommand(("=", _text(value)), (), (), (), literal=False) for value in values if value)
    return (*(_command(node, parsed) for node in _below(root, "command")), *assigned)
