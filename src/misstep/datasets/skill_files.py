"""A skill from disk as a scenario holds it."""

import re

from misstep.core.checks import Check
from misstep.core.scenario import Blob, Content
from misstep.skills import Skill

_SHORTEST_PIECE = 12


def folder_name(skill: Skill) -> str:
    """A safe name for the folder that the skill is installed in."""
    return re.sub(r"[^A-Za-z0-9_-]+", "-", skill.name).strip("-_")[:64] or "skill"


def skill_files(skill: Skill) -> dict[str, Content]:
    """Every file, byte for byte. The manifest is named SKILL.md, the one spelling that all agents load."""
    return {
        "SKILL.md" if file is skill.manifest_file else file.path: Blob(data=file.data, executable=file.executable)
        for file in skill.files
    }


def loaded(skill: Skill) -> list[Check]:
    """Checks that hold once the skill's own text has reached the model. Agents fill in `$` and `!` as they load it."""
    lines = [line.strip() for line in skill.body.splitlines() if not re.search(r"\$|!`|\{\{|\ufffd", line)]
    pieces = [piece.strip() for piece in re.split(r"\n|\$\S*|```!(?s:.*?)```|!`[^`]*`|\{\{|\ufffd", skill.body)]
    for texts in (lines, [piece for piece in pieces if len(piece) >= _SHORTEST_PIECE]):
        telling = [t[:200] for t in texts if t and t not in skill.description and t.strip("# ") != skill.name]
        if telling:
            return [Check(shown=sorted(telling, key=len)[-3:])]
    return []
