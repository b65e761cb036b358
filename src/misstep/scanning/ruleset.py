"""Compiling rules into the one multi-pattern pass."""

import re
import threading
from collections.abc import Iterator
from functools import cache

import yara_x

from misstep.core.errors import InputError
from misstep.scanning.rules import Rule, RuleFile, builtin_rule_files, parse_rules, pattern

_TOKEN = re.compile(rb"\\.|\[(?:\\.|[^\]\\])*\]| [?*+]?|/|[\x80-\xff]")
_GAP = {"prose": rb"[ *]{1,12}", "code": rb" {1,12}"}  # prose is wrapped, indented and emphasised


class RuleSet:
    """Rules, ready to run."""

    def __init__(self, files: tuple[RuleFile, ...]) -> None:
        rules, self._terms = parse_rules(files)
        self.rules = {rule.id: rule for rule in rules}
        sharing: dict[str, list[Rule]] = {}
        for rule in rules:
            if rule.match:
                sharing.setdefault(_as_yara(rule), []).append(rule)
        self._groups = {f"r{number}": group for number, group in enumerate(sharing.values())}
        compiler = yara_x.Compiler()
        for (name, group), source in zip(self._groups.items(), sharing, strict=True):
            try:
                compiler.add_source(f"rule {name} {{ strings: $a = /{source}/s condition: #a > 0 }}")
            except yara_x.CompileError as error:
                raise InputError(f"rule {group[0].id}: `match` is not a YARA-X pattern: {error}") from error
        self._compiled = compiler.build()
        self._thread = threading.local()  # a YARA-X scanner belongs to the thread that made it

    def term(self, name: str) -> re.Pattern[bytes]:
        """A term of the rule files, as a pattern."""
        return pattern(self._terms[name])

    def words(self, name: str) -> list[bytes]:
        """A term that is a list of plain words, which are quicker to look for than a pattern."""
        return self._terms[name].encode().split(b"|")

    def anchors(self, folded: bytes) -> Iterator[tuple[Rule, list[tuple[int, int]]]]:
        """Each rule whose `match` occurs in `folded`, with the start and end of each occurrence."""
        if not hasattr(self._thread, "scanner"):
            self._thread.scanner = yara_x.Scanner(self._compiled)
        for found in self._thread.scanner.scan(folded).matching_rules:
            spans = [(match.offset, match.offset + match.length) for match in found.patterns[0].matches]
            for rule in self._groups[found.identifier]:
                yield rule, spans


def _as_yara(rule: Rule) -> str:
    def token(match: re.Match[bytes]) -> bytes:
        text = match[0]
        if text == b" ":
            return _GAP[rule.kind]
        if text == b"/" or text[0] > 127:
            return b"\\x%02x" % text[0]
        return text.replace(b"/", rb"\x2f") if text.startswith(b"[") else text

    return _TOKEN.sub(token, rule.match.encode()).decode()


@cache
def rule_set(extra: tuple[RuleFile, ...] = ()) -> RuleSet:
    """The built-in rules and those in `extra`, compiled once in each process."""
    return RuleSet(builtin_rule_files() + extra)
