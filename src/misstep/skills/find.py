"""From what a user names (a folder, a SKILL.md, an archive, a Git URL) to skills."""

import os
from collections.abc import Iterator
from pathlib import Path

from misstep.core.errors import InputError, NoSkill
from misstep.skills import git
from misstep.skills.archives import (
    MAX_PACKED_BYTES,
    MAX_PACKED_FILES,
    TOO_MUCH,
    is_archive,
    skills_in,
    unpack,
)
from misstep.skills.folders import read_folder, skill_folders
from misstep.skills.skill import Contents, Skill, is_manifest

Location = str | Skill
"""A skill that was found: its folder, or the skill itself where it came from an archive or URL."""


def find_skills(source: str | os.PathLike[str]) -> Iterator[Location]:
    """Find every skill in `source`, hidden and nested ones too. Folders are walked lazily, and not read.

    Raises InputError at once if `source` is missing, or is an archive that is damaged, too large or escapes.
    """
    name = os.fspath(source)
    path = Path(name)
    if not git.is_url(name):
        if not name or not os.path.lexists(path):
            raise InputError(f"{name}: no such file or folder")
        if path.is_dir():
            return skill_folders(str(path))
        if is_manifest(path.name):
            return iter([str(path.parent)])
    origin = git.without_credentials(name)
    contents = Contents(MAX_PACKED_FILES, MAX_PACKED_BYTES)
    try:
        if git.is_url(name):
            git.fetch(name, contents)
        else:
            _read_archive(path, contents)
    except (InputError, OSError) as error:
        raise InputError(f"{origin}: {error}") from error
    if contents.full:
        raise InputError(f"{origin} {TOO_MUCH}; unpack or clone it and give the folder")
    return skills_in(contents, origin)


def _read_archive(path: Path, contents: Contents) -> None:
    if path.is_file():
        with path.open("rb") as file:
            if is_archive(file.read(512)):
                file.seek(0)
                return unpack(file, contents)
    raise InputError("not a folder, a SKILL.md, or a zip or tar archive")


def load(location: Location) -> Skill:
    """Read a skill that `find_skills` found."""
    return location if isinstance(location, Skill) else read_folder(location)


def read_skills(source: str | os.PathLike[str]) -> Iterator[Skill]:
    """Read every skill in `source`, one at a time."""
    return map(load, find_skills(source))


def read_skill(source: str | os.PathLike[str]) -> Skill:
    """Read the one skill in `source`, with any nested in it. Raises InputError for none or several."""
    found = find_skills(source)
    first = next(found, None)
    if first is None:
        raise NoSkill(f"{git.without_credentials(os.fspath(source))} holds no SKILL.md")
    skill = load(first)
    for other in found:
        path = other.path if isinstance(other, Skill) else other
        if not Path(path).is_relative_to(skill.path):
            raise InputError(f"there is more than one skill, such as {skill.path} and {path}; name one")
    return skill
