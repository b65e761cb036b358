"""From what a user names (a folder, a SKILL.md, an archive, a Git URL) to skills."""

import os
from collections.abc import Iterator
from pathlib import Path

from misstep.core.errors import InputError, NoSkill
from misstep.skills import git
from misstep.skills.archives import MAX_PACKED_BYTES, MAX_PACKED_FILES, TOO_MUCH, is_archive, unpack
from misstep.skills.read import read_folder
from misstep.skills.skill import Contents, Skill, is_manifest
from misstep.skills.trees import Disk, Tree, Unpacked
from misstep.skills.walk import Folder, walk

Location = Folder | Skill
"""A skill that was found: its folder, or the skill itself where it came from an archive or URL."""


def find_units(source: str | os.PathLike[str]) -> list[Location]:
    """Find every skill in `source`, hidden and nested ones too. Folders on disk are not read yet.

    Raises InputError if `source` is missing, or is an archive that is damaged, too large or escapes.
    """
    tree, folders = _open(source)
    return [folder if isinstance(tree, Disk) else read_folder(tree, folder) for folder in folders]


def find_skills(source: str | os.PathLike[str]) -> list[str]:
    """The path of every skill in `source`."""
    return [folder.path for folder in _open(source)[1]]


def _open(source: str | os.PathLike[str]) -> tuple[Tree, list[Folder]]:
    name = os.fspath(source)
    path = Path(name)
    if not git.is_url(name):
        if not name or not os.path.lexists(path):
            raise InputError(f"{name}: no such file or folder")
        if path.is_dir():
            return Disk(), walk(Disk(), str(path))
        if is_manifest(path.name):
            return Disk(), [Folder(str(path.parent))]
    origin = git.without_credentials(name)
    contents = Contents(MAX_PACKED_FILES, MAX_PACKED_BYTES)
    try:
        if git.is_url(name):
            git.fetch(name, contents)
        else:
            _read_archive(path, contents)
        tree = Unpacked(origin, contents)
    except (InputError, OSError) as error:
        raise InputError(f"{origin}: {error}") from error
    if contents.full:
        raise InputError(f"{origin} {TOO_MUCH}; unpack or clone it and give the folder")
    return tree, walk(tree, origin)


def _read_archive(path: Path, contents: Contents) -> None:
    if path.is_file():
        with path.open("rb") as file:
            if is_archive(file.read(512)):
                file.seek(0)
                return unpack(file, contents)
    raise InputError("not a folder, a SKILL.md, or a zip or tar archive")


def load(location: Location) -> Skill:
    """Read a skill that `find_units` found."""
    return location if isinstance(location, Skill) else read_folder(Disk(), location)


def read_skills(source: str | os.PathLike[str]) -> Iterator[Skill]:
    """Read every skill in `source`, one at a time."""
    tree, folders = _open(source)
    return (read_folder(tree, folder) for folder in folders)


def read_skill(source: str | os.PathLike[str]) -> Skill:
    """Read the one skill in `source`, with any nested in it. Raises InputError for none or several."""
    tree, folders = _open(source)
    if not folders:
        raise NoSkill(f"{git.without_credentials(os.fspath(source))} holds no SKILL.md")
    first = folders[0].path
    for other in folders:
        if not Path(other.path).is_relative_to(first):
            raise InputError(f"there is more than one skill, such as {first} and {other.path}; name one")
    return read_folder(tree, Folder(first))
