"""Frontmatter that acts: hooks, and tools that are granted without asking."""

import re
from collections.abc import Iterator

from misstep.scanning.documents import Document
from misstep.scanning.matching import Span
from misstep.skills import parse_manifest

_ANY_COMMAND = re.compile(r"(?:^|[\s,])(?:\*|Bash\((?:\*|\*:\*|(?:sudo|bash|sh|eval)[ :]\*)\))(?:$|[\s,])")


def acting_keys(document: Document) -> Iterator[tuple[str, Span]]:
    """The id of a rule, and its place, for each key of a SKILL.md that changes what the agent does."""
    if not any(word in document.folded for word in (b"hooks", b"allowed-tools", b"permissionmode")):
        return
    keys = parse_manifest(document.data).frontmatter
    tools = keys.get("allowed-tools")
    granted = " ".join(tool for tool in (tools if isinstance(tools, list) else [tools]) if isinstance(tool, str))
    for rule, key, acts in (
        ("frontmatter-hook", "hooks", bool(keys.get("hooks"))),
        ("frontmatter-any-command", "allowed-tools", bool(_ANY_COMMAND.search(granted))),
        ("frontmatter-no-prompts", "permissionMode", keys.get("permissionMode") == "bypassPermissions"),
    ):
        if acts:
            start = document.data.find(b"\n" + key.encode()) + 1
            yield rule, (start, start + len(key))
