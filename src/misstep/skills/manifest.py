"""Parsing a SKILL.md. Whatever an agent would load is accepted."""

import re
from typing import Any, NamedTuple

import yaml

_FRONTMATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_TOP_LEVEL_KEY = re.compile(r"^([\w-]+)[ \t]*:(.*(?:\n(?:[ \t-].*|$))*)", re.MULTILINE)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MAX_NESTING_MARKS = 2000  # libyaml recurses on the C stack, which deeper nesting would overflow


class Manifest(NamedTuple):
    """A parsed SKILL.md. `name` and `description` are empty where it gives none."""

    name: str
    description: str
    frontmatter: dict[str, Any]
    body: str


def parse_manifest(content: str | bytes) -> Manifest:
    """Parse a SKILL.md. Never fails: frontmatter may be missing or invalid YAML."""
    text = content.decode("utf-8", "replace") if isinstance(content, bytes) else content
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    match = _FRONTMATTER.match(text)
    if not match:
        return Manifest("", "", {}, text)
    keys = _mapping(match[1]) or _key_by_key(match[1])
    return Manifest(_words(keys.get("name")), _words(keys.get("description")), keys, text[match.end() :])


def _mapping(text: str) -> dict[str, Any]:
    if sum(map(text.count, ("[", "{", "- ", "? ", ": "))) > _MAX_NESTING_MARKS:
        return {}
    try:
        value = yaml.load(text, _LOADER)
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
