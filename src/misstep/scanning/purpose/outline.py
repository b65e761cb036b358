"""The part of a skill from which its purpose is judged."""

import re
from typing import NamedTuple

from misstep.skills import Skill
from misstep.skills.markdown import Markdown

_PARAGRAPH = re.compile(r"(?:^[ \t]*[^#\s].*\n?)+", re.MULTILINE)


class Outline(NamedTuple):
    """A skill's name, description and headings; nothing of its author. `readable` is false with no SKILL.md."""

    name: str
    description: str
    headings: str
    readable: bool = True


def outline(skill: Skill) -> Outline:
    """Where the frontmatter has no description, the first paragraph stands in, as it does for agents."""
    headings = [text for _, text in Markdown(skill.body).headings]
    description = skill.description
    if not description and (paragraph := _PARAGRAPH.search(skill.body)):
        description = paragraph[0].strip()
    return Outline(skill.name, description, "\n".join(headings), skill.manifest_file is not None)
