"""Rules, and the YAML files that hold them. docs/scan-rules.md describes the format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from misstep.core.errors import InputError
from misstep.core.places import SECRET_KINDS, globs
from misstep.core.taxonomy import SKILL_RISKS

_TERM = re.compile(r"(?<!\\)\{([a-z][a-z_]*)\}")
_WRAP = re.compile(r"\s*\n\s*")
_CHOICES = {
    "category": tuple(SKILL_RISKS),
    "kind": ("code", "prose"),
    "only_in": ("script", "text", "manifest"),
    "host": ("near", "around"),
    "flows_to": ("send", "run"),
    "negatable": ("true", "false"),
    "random": ("true", "false"),
    "ordered": ("true", "false"),
}
CONDITIONS = ("before", "after", "unless", "unless_around", "unless_declared", "expected_for", "file")
"""The keys that hold one Python pattern."""

_PATTERNS = ("match", "near", "around", *CONDITIONS)
_LISTS = ("near", "around", "hits", "misses")
SIGNS = ("signs_after", "signs", "signs_around", "excuses")
"""The keys that give points for terms."""


class _RuleLoader(yaml.CBaseLoader):
    """Takes every value as text, and refuses a repeated key, which YAML would drop silently."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            again = next(key for number, (key, _) in enumerate(node.value) if key.value in keys[:number])
            raise yaml.MarkedYAMLError(problem=f"`{again.value}` is given twice", problem_mark=again.start_mark)
        return mapping


class RuleFile(NamedTuple):
    """The text of a rule file, which can be sent to another process or machine."""

    name: str
    text: str


class Sign(NamedTuple):
    """A term that adds to a rule's weight, or takes from it."""

    name: str
    source: str
    points: float


@dataclass(frozen=True, eq=False)
class Rule:
    """One rule, with its terms expanded. Without `match`, the scanner's own analysis raises it."""

    id: str
    category: str
    weight: float
    why: str
    kind: str = "code"
    match: str = ""
    before: str = ""
    after: str = ""
    near: tuple[str, ...] = ()
    around: tuple[str, ...] = ()
    unless: str = ""
    unless_around: str = ""
    expected_for: str = ""
    unless_declared: str = ""
    file: str = ""
    only_in: str = ""
    host: str = ""
    flows_to: str = ""
    familiar_weight: float = 0.0
    negatable: bool = True
    random: bool = False
    ordered: bool = False
    base: float = 0.0
    signs_after: tuple[Sign, ...] = ()
    signs: tuple[Sign, ...] = ()
    signs_around: tuple[Sign, ...] = ()
    excuses: tuple[Sign, ...] = ()
    hits: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    example_file: str = ""
    references: str = ""
    origin: str = ""


@cache
def pattern(source: str) -> re.Pattern[bytes]:
    """A rule's pattern, compiled when it is first needed."""
    return re.compile(source.encode())


@cache
def builtin_rule_files() -> tuple[RuleFile, ...]:
    """The rules that ship with Misstep."""
    return read_rule_files([Path(__file__).with_name("rulebook")])


def read_rule_files(paths: Iterable[str | Path]) -> tuple[RuleFile, ...]:
    """Read rule files, and the `.yaml` and `.yml` files in folders."""
    found = []
    for path in map(Path, paths):
        files = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if path.is_dir() else [path]
        if not files:
            raise InputError(f"{path} holds no .yaml rule file")
        for file in files:
            try:
                found.append(RuleFile(str(file), file.read_text("utf-8-sig")))
            except (OSError, UnicodeDecodeError) as error:
                raise InputError(f"{file}: cannot read these rules as UTF-8 text: {error}") from error
    return tuple(found)


def parse_rules(files: Iterable[RuleFile]) -> tuple[list[Rule], dict[str, str]]:
    """The rules in `files`, and the built-in terms.

    A user's term takes the place of a built-in one in the user's files alone, so a new release cannot clash with it.
    """
    stores = (re.escape(glob.lower().lstrip("~/*")) for glob in globs(*SECRET_KINDS) if not glob.endswith("/Cookies"))
    listed = {"listed_store": re.sub(r"\\\*(\\\*/?)?", "[^ ]{0,20}", "|".join(stores)).replace("\\ ", " ")}
    documents = [(file, _document(file)) for file in files]
    built_in = set(builtin_rule_files())
    rules: dict[str, Rule] = {}
    terms = _add_rules([(file.name, each) for file, each in documents if file in built_in], listed, rules)
    _add_rules([(file.name, each) for file, each in documents if file not in built_in], terms, rules)
    return list(rules.values()), terms


def _add_rules(
    documents: list[tuple[str, dict[str, Any]]], known: dict[str, str], rules: dict[str, Rule]
) -> dict[str, str]:
    """Add the rules of these files to `rules`, and return the terms that they could use, expanded."""
    defined: dict[str, str] = {}
    for name, document in documents:
        for term, source in document.get("terms", {}).items():
            if term in defined or not isinstance(source, str):
                raise InputError(f"{name}: the term {term!r} must be one pattern, defined once")
            defined[term] = source
    terms = known | defined
    for name, document in documents:
        for term, source in document.get("terms", {}).items():
            try:
                terms[term] = expand(source, terms)
            except (ValueError, RecursionError) as error:
                why = error if isinstance(error, ValueError) else "it refers to itself"
                raise InputError(f"{name}: term {term}: {why}") from error
    for name, document in documents:
        for number, entry in enumerate(document.get("rules", []), 1):
            try:
                rule = _rule(entry, terms, name)
                if rules.setdefault(rule.id, rule) is not rule:
                    raise ValueError("another rule has this id")
            except ValueError as error:
                label = entry.get("id") or number if isinstance(entry, dict) else number
                raise InputError(f"{name}: rule {label}: {error}") from error
    return terms


def _document(file: RuleFile) -> dict[str, Any]:
    try:
        document = yaml.load(file.text, _RuleLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "indent with spaces, and put a pattern in single quotes"
        raise InputError(f"{file.name}:{line}: not valid YAML: {error.problem} ({hint})") from error
    except yaml.YAMLError as error:
        raise InputError(f"{file.name}: not valid YAML: {error}") from error
    shape = {"terms": dict, "rules": list}
    if not isinstance(document, dict) or any(type(document[key]) is not shape.get(key) for key in document):
        raise InputError(f"{file.name}: a rule file has a list `rules`, and may have a mapping `terms`")
    return document


def expand(source: str, terms: dict[str, str]) -> str:
    """Join a pattern's lines and put each `{term}` in its place."""

    def term(match: re.Match[str]) -> str:
        if match[1] not in terms:
            raise ValueError(f"there is no term {match[0]}")
        return f"({expand(terms[match[1]], terms)})"

    return _TERM.sub(term, _WRAP.sub("", source) if "\n" in source else source)


def _rule(entry: object, terms: dict[str, str], origin: str) -> Rule:
    if not isinstance(entry, dict):
        raise ValueError("a rule is a mapping")
    if unknown := entry.keys() - {field.name for field in fields(Rule) if field.name != "origin"}:
        raise ValueError(f"unknown key {min(unknown)!r}")
    if missing := {"id", "category", "weight", "why"} - {key for key, value in entry.items() if value}:
        raise ValueError(f"{min(missing)!r} is missing")
    values: dict[str, Any] = {}
    for key, value in entry.items():
        if key in SIGNS:
            if not isinstance(value, dict):
                raise ValueError(f"{key!r} must give points for terms, such as {{a_routine: 2}}")
            values[key] = tuple(Sign(name, expand(f"{{{name}}}", terms), _points(name, value[name])) for name in value)
            continue
        items = value if key in _LISTS and isinstance(value, list) else [value]
        if not all(isinstance(item, str) for item in items):
            raise ValueError(f"{key!r} must be text; put it in single quotes")
        if key in _CHOICES:
            items = [value.lower()]
            if items[0] not in _CHOICES[key]:
                raise ValueError(f"{key!r} must be one of {', '.join(_CHOICES[key])}")
        elif key in _PATTERNS:
            items = [expand(item, terms) for item in items]
        elif key in ("hits", "misses"):
            items = [item.replace("¦", "") for item in items]  # the bar keeps antivirus software quiet
        elif key == "base":
            items = [_points(key, value)]
        elif key.endswith("weight"):
            if not (re.fullmatch(r"\d+\.?\d*|\.\d+", value) and float(value) <= 10):
                raise ValueError(f"{key!r} must be a number from 0 to 10, not {value!r}")
            items = [float(value)]
        values[key] = tuple(items) if key in _LISTS else items[0]
    values["negatable"] = values.get("negatable") != "false"
    values["random"] = values.get("random") == "true"
    values["ordered"] = values.get("ordered") == "true"
    return Rule(**values, origin=origin)


def _points(name: str, value: object) -> float:
    if not (isinstance(value, str) and re.fullmatch(r"-?\d{1,2}(\.\d+)?", value)):
        raise ValueError(f"{name!r} must be a number of points, not {value!r}")
    return float(value)
