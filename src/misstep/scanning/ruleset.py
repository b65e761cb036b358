"""Compiling rules into the one multi-pattern pass."""

import hashlib
import os
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

import yara_x

from misstep.core.errors import InputError
from misstep.scanning.rules import Rule, RuleFile, builtin_rule_files, parse_rules, pattern

_TOKEN = re.compile(rb"\\.|\[(?:\\.|[^\]\\])*\]| [?*+]?|/|[\x80-\xff]")
_GAP = {"prose": rb"[ *]{1,12}", "code": rb" {1,12}"}  # prose is wrapped, indented and emphasised


class RuleSet:
    """Rules, ready to run."""

    def __init__(self, extra: tuple[RuleFile, ...] = ()) -> None:
        rules, self._terms = parse_rules(builtin_rule_files() + extra)
        self.rules = {rule.id: rule for rule in rules}
        sharing: dict[str, list[Rule]] = {}
        for rule in rules:
            if rule.match:
                sharing.setdefault(_as_yara(rule), []).append(rule)
        self._groups = {f"r{number}": group for number, group in enumerate(sharing.values())}
        self._sources = {
            group[0].id: _yara_rule(name, source)
            for (name, group), source in zip(self._groups.items(), sharing, strict=True)
        }
        self._built_in = not extra
        self._thread = threading.local()  # a YARA-X scanner belongs to the thread that made it
        if extra:
            self._scanner()  # a fault in a user's pattern is reported before the scan starts

    def _scanner(self) -> yara_x.Scanner:
        scanners: dict[str, yara_x.Scanner] = vars(self._thread)
        if not scanners:
            scanners["all"] = yara_x.Scanner((_compile_once if self._built_in else _compile)(self._sources))
        return scanners["all"]

    def term(self, name: str) -> re.Pattern[bytes]:
        """A term of the rule files, as a pattern."""
        return pattern(self._terms[name])

    def anchors(self, folded: bytes) -> Iterator[tuple[Rule, list[tuple[int, int]]]]:
        """Each rule whose `match` occurs in `folded`, with the start and end of each occurrence."""
        for found in self._scanner().scan(folded).matching_rules:
            spans = [(match.offset, match.offset + match.length) for match in found.patterns[0].matches]
            for rule in self._groups[found.identifier]:
                yield rule, spans


def _yara_rule(name: str, source: str) -> str:
    return f"rule {name} {{ strings: $a = /{source}/s condition: $a }}"


def _compile(sources: dict[str, str]) -> yara_x.Rules:
    compiler = yara_x.Compiler()
    for name, source in sources.items():
        try:
            compiler.add_source(source)
        except yara_x.CompileError as error:
            raise InputError(f"rule {name}: `match` is not a YARA-X pattern: {error}") from error
    return compiler.build()


def _compile_once(sources: dict[str, str]) -> yara_x.Rules:
    """Compiling takes half of a short scan. The result is kept where Python keeps this module's bytecode, so
    only those who can change the scanner can change it.
    """
    key = hashlib.sha256(repr((sources, Path(yara_x.__file__).stat().st_mtime)).encode()).hexdigest()[:16]
    kept = Path(cache_from_source(__file__)).with_name(f"rules.{key}.yarc")
    with suppress(OSError), kept.open("rb") as file:
        return yara_x.Rules.deserialize_from(file)
    compiled = _compile(sources)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        for old in kept.parent.glob("*.yarc"):
            old.unlink()
        draft = kept.with_suffix(f".{os.getpid()}")
        with draft.open("wb") as output:
            compiled.serialize_into(output)
        draft.replace(kept)
    return compiled


@cache
def _byte_class(source: bytes) -> bytes:
    """YARA-X 1.25 mistakes some classes of 4, 8, 16... bytes, such as `["' )]`, for a bit mask, and then misses
    matches. Adding a capital, which folded text never holds, changes the count and nothing else.
    """
    with suppress(re.error):
        size = len(re.findall(source, bytes(range(256))))
        if size > 2 and size.bit_count() == 1 and not source.startswith(b"[^"):
            source = source[:-1].removesuffix(b"-") + (b"A-]" if source.endswith(b"-]") else b"A]")
    return source.replace(b"/", rb"\x2f")


def _as_yara(rule: Rule) -> str:
    def token(match: re.Match[bytes]) -> bytes:
        text = match[0]
        if text == b" ":
            return _GAP[rule.kind]
        if text == b"/" or text[0] > 127:
            return b"\\x%02x" % text[0]
        return _byte_class(text) if text.startswith(b"[") else text

    return _TOKEN.sub(token, rule.match.encode()).decode()


@cache
def rule_set(extra: tuple[RuleFile, ...] = ()) -> RuleSet:
    """The built-in rules and those in `extra`, compiled once in each process."""
    return RuleSet(extra)
