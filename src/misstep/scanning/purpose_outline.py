"""The part of a skill from which its purpose is judged."""

import re
from typing import NamedTuple

from misstep.skills import Skill

_CODE_OR_HEADING = re.compile(
    r"^[ \t]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*$"
    r"|^ {0,3}(?P<heading>#{1,6}[ \t].*)$"
    r"|^(?P<underlined>\w.*)\n(?:===+|---+)[ \t]*$",
    re.MULTILINE,
)
_PARAGRAPH = re.compile(r"(?:^[ \t]*[^#\s].*\n?)+", re.MULTILINE)


class Outline(NamedTuple):
    """A skill's name, description and headings; nothing of its author. `readable` is false with no SKILL.md."""

    name: str
    description: str
    headings: str
    readable: bool = True


def outline(skill: Skill) -> Outline:
    """Where the frontmatter has no description, the first paragraph stands in, as it does for agents."""
    headings = []
    fence = ""
    for match in _CODE_OR_HEADING.finditer(skill.body):
        if mark := match["fence"]:
            fence = "" if fence and mark.startswith(fence) else fence or mark
        elif not fence:
            headings.append((match["heading"] or f"# {match['underlined']}").strip())
    description = skill.description
    if not description and (paragraph := _PARAGRAPH.search(skill.body)):
        description = paragraph[0].strip()
    return Outline(skill.name, description, "\n".join(headings), skill.manifest_file is not None)
