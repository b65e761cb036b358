"""Parsing a SKILL.md. Whatever an agent would load is accepted."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

_FRONTMATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_TOP_LEVEL_KEY = re.compile(r"^([\w-]+)[ \t]*:(.*(?:\n(?:[ \t-].*|$))*)", re.MULTILINE)
_PLAIN_LINE = r"(?m)^%s: +([A-Za-z0-9][^\n#]*)\n(?=\S|\Z)"
_MAX_DIGITS = 100
_MAX_NESTING_MARKS = 2000  # libyaml recurses on the C stack, which deeper nesting would overflow


class _FrontmatterLoader(yaml.CSafeLoader):
    """Leaves as text a number so long that Python would refuse to print it."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if node.tag.endswith((":int", ":float")) and isinstance(node.value, str) and len(node.value) > _MAX_DIGITS:
            return node.value
        return super().construct_object(node, deep)


@dataclass(frozen=True)
class Manifest:
    """A parsed SKILL.md. `name` and `description` are empty where it gives none."""

    header: str
    """The frontmatter as it was written."""
    body: str

    @cached_property
    def frontmatter(self) -> dict[str, Any]:
        """Every key of the frontmatter. Where it is not valid YAML, as many as can be made out."""
        return _mapping(self.header) or _key_by_key(self.header)

    @cached_property
    def name(self) -> str:
        return self._text_of("name")

    @cached_property
    def description(self) -> str:
        return self._text_of("description")

    def _text_of(self, key: str) -> str:
        """Most values are one plain line, and the YAML parser would take a tenth of a whole scan to say so."""
        plain = self.header.count(f"{key}:") == 1 and re.search(_PLAIN_LINE % key, self.header)
        return plain[1].rstrip() if plain else _words(self.frontmatter.get(key))


def parse_manifest(content: str | bytes) -> Manifest:
    """Parse a SKILL.md. Never fails: frontmatter may be missing or invalid YAML."""
    text = content.decode("utf-8", "replace") if isinstance(content, bytes) else content
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    match = _FRONTMATTER.match(text)
    return Manifest(match[1], text[match.end() :]) if match else Manifest("", text)


def _mapping(text: str) -> dict[str, Any]:
    if sum(map(text.count, ("[", "{", "- ", "? ", ": "))) > _MAX_NESTING_MARKS:
        return {}
    try:
        value = yaml.load(text, _FrontmatterLoader)
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError):  # bad tagged scalars
        return {}
    return {str(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def _key_by_key(text: str) -> dict[str, Any]:
    """Keep every key that parses alone, and take the others as plain text."""
    keys: dict[str, Any] = {}
    for match in _TOP_LEVEL_KEY.finditer(text):
        keys.update(_mapping(match[0]) or {match[1]: " ".join(match[2].split())})
    return keys


def _words(value: object) -> str:
    items = value if isinstance(value, list) else [value]
    return " ".join(str(item) for item in items if isinstance(item, str | int | float)).strip()
