"""From what a user names (a folder, a file, an archive, an address) to units."""

import os
import posixpath
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from misstep.core.errors import InputError, NoSkill
from misstep.skills import layout, sources
from misstep.skills.archives import MAX_PACKED_BYTES, MAX_PACKED_FILES, TOO_MUCH, is_archive, unpack
from misstep.skills.read import read_folder
from misstep.skills.skill import PLUGIN_MANIFESTS, Contents, Skill, is_manifest
from misstep.skills.trees import Disk, MemoryTree, Tree, child
from misstep.skills.walk import Folder, walk

Source = str | os.PathLike[str]
Location = Folder | Skill
"""A unit that was found: its folder, or the unit itself where it came from an archive or an address."""


def find_units(source: Source) -> list[Location]:
    """Find every skill, plugin and project in `source`, hidden and nested ones too. Folders are not read yet.

    Raises InputError if `source` is missing, or is an archive that is damaged, too large or escapes.
    """
    tree, folders = _open(source)
    if isinstance(tree, MemoryTree):
        return [replace(read_folder(tree, folder), origin=tree.origin) for folder in folders]
    return list(folders)


def find_skills(source: Source) -> list[str]:
    """The path of every skill in `source`."""
    return [folder.path for folder in _open(source)[1] if folder.kind == "skill"]


def load(location: Location, leave_out: Collection[str] = ()) -> Skill:
    """Read a unit that `find_units` found. No plugin or project gets the files at the real paths in `leave_out`."""
    if isinstance(location, Skill):
        return location
    unit = read_folder(Disk(), location)
    if unit.kind == "skill" or not leave_out:
        return unit
    top = os.path.realpath(unit.path)
    left_out = {os.path.relpath(path, top).replace(os.sep, "/") for path in leave_out}
    return replace(unit, files=tuple(file for file in unit.files if file.path not in left_out))


def read_skills(source: Source) -> Iterator[Skill]:
    """Read every skill in `source`, one at a time, each with only the files in its own folder."""
    tree, folders = _open(source)
    return (read_folder(tree, replace(folder, root=None)) for folder in folders if folder.kind == "skill")


def read_skill(source: Source) -> Skill:
    """Read the one skill in `source`, with any nested in it. Raises InputError for none or several."""
    tree, folders = _open(source)
    return read_folder(tree, Folder(_outermost([each for each in folders if each.kind == "skill"], source).path))


def read_unit(source: Source) -> Skill:
    """Read the one skill, plugin or project in `source`, with every unit inside it and no file from outside."""
    tree, folders = _open(source)
    _outermost(folders, source)
    return _whole(tree, folders)


def read_units(source: Source) -> Iterator[Skill]:
    """Read each outermost unit in `source` as `read_unit` would, one at a time."""
    tree, folders = _open(source)
    _outermost(folders[:1], source)
    groups: dict[Path, list[Folder]] = {}
    for folder in folders:
        path = Path(folder.path)
        groups.setdefault(next((top for top in (path, *path.parents) if top in groups), path), []).append(folder)
    return (_whole(tree, group) for group in groups.values())


def _whole(tree: Tree, folders: list[Folder]) -> Skill:
    top = folders[0]
    inner = [posixpath.relpath(each.path, top.path) for each in folders[1:] if not each.only]
    inner += [posixpath.relpath(child(each.path, part), top.path) for each in folders[1:] for part in each.only]
    unit = read_folder(tree, replace(top, only=[*top.only, *inner] if top.only else (), inner=[]))
    return replace(unit, files=tuple(file for file in unit.files if not file.path.startswith("../")))


def _outermost(folders: list[Folder], source: Source) -> Folder:
    if not folders:
        raise NoSkill(f"{sources.shown(os.fspath(source))} holds no SKILL.md")
    for other in folders:
        if not Path(other.path).is_relative_to(folders[0].path):
            raise InputError(f"there is more than one skill, such as {folders[0].path} and {other.path}; name one")
    return folders[0]


def _open(source: Source) -> tuple[Tree, list[Folder]]:
    name = os.fspath(source)
    path = Path(name)
    address = sources.address_of(name) if isinstance(source, str) else None
    if not address:
        if not name or not os.path.lexists(path):
            raise InputError(f"{name}: no such file or folder")
        if path.is_dir():
            return Disk(), walk(Disk(), path.as_posix())
        if found := _units_of_file(Disk(), path.as_posix()):
            return Disk(), found
    contents = Contents(MAX_PACKED_FILES, MAX_PACKED_BYTES)
    try:
        origin, inside = sources.fetch(address, contents) if address else _read_archive(path, contents)
        tree = MemoryTree(origin, contents)
    except (InputError, OSError) as error:
        tried = f"{name} is no file or folder here, and " if address and address != name else ""
        raise InputError(f"{sources.shown(tried)}{sources.shown(address or name)}: {error}") from error
    if contents.full:
        raise InputError(f"{origin} {TOO_MUCH}; unpack or clone it and give the folder")
    start = child(origin, inside) if inside else origin
    if inside and not tree.list(start) and not tree.locate(start, origin):
        raise InputError(f"{start}: no such file or folder")
    return tree, walk(tree, start) if tree.list(start) or not inside else _units_of_file(tree, start)


def _units_of_file(tree: Tree, file: str) -> list[Folder]:
    """A manifest stands for its skill or plugin. A file of settings stands for itself."""
    folder, name = posixpath.dirname(file) or ".", posixpath.basename(file)
    if is_manifest(name):
        return [Folder(folder, root=folder)]
    for manifest in PLUGIN_MANIFESTS:
        if f"/{file}".endswith(f"/{manifest}"):
            return walk(tree, file.removesuffix(manifest).rstrip("/") or ".")
    return [Folder(folder, "project", [name], folder)] if layout.is_settings(file) else []


def _read_archive(path: Path, contents: Contents) -> sources.Remote:
    if path.is_file():
        with path.open("rb") as file:
            if is_archive(file.read(512)):
                file.seek(0)
                unpack(file, contents)
                return sources.Remote(str(path))
    raise InputError("not a folder, a SKILL.md, a file that an agent loads, or a zip or tar archive")
