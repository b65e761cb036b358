"""Finding and reading skills on disk."""

# ruff: noqa: PTH115, PTH118, PTH123  (pathlib is too slow for a walk over a whole registry)

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter

from misstep.skills.skill import SPECIAL_FILE, Contents, Skill, SkillFile, Unread, is_manifest

_GIT_OBJECTS = re.compile(r"(?:^|/)\.git/objects/(?:[0-9a-f]{2}|pack)$")
_GIT_OBJECT = re.compile(r"[0-9a-f]{38,62}|pack-[0-9a-f]{40,64}\.[a-z]+")
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


def _entries(folder: str) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return sorted(entries, key=attrgetter("name"))


def _has_manifest(entries: list[os.DirEntry[str]]) -> bool:
    return any(is_manifest(entry.name) and not entry.is_dir(follow_symlinks=False) for entry in entries)


def skill_folders(root: str) -> Iterator[str]:
    """Every skill folder under `root`, hidden and nested ones too, and any folder that cannot be listed."""
    pending = [(root, False)]
    while pending:
        folder, in_skill = pending.pop()
        try:
            entries = _entries(folder)
        except OSError:
            if not in_skill:
                yield folder  # it may hold skills, so it must be reported as unread
            continue
        if _has_manifest(entries):
            in_skill = True
            yield folder
        for entry in reversed(entries):
            if entry.is_dir(follow_symlinks=False):
                pending.append((entry.path, in_skill))
            elif not in_skill and entry.is_symlink():
                yield from _linked_skills(entry, root)


def _linked_skills(link: os.DirEntry[str], root: str) -> Iterator[str]:
    """Installers link skills into an agent's folder. Such a link is followed to a skill, or to a folder of
    skills, and no further.
    """
    if os.path.join(os.path.realpath(link.path), "").startswith(os.path.join(os.path.realpath(root), "")):
        return  # the walk comes to it anyway
    try:
        entries = _entries(link.path)
    except OSError:
        return  # a link to a file or to nothing, which no agent loads as a skill
    if _has_manifest(entries):
        yield link.path
        return
    for entry in entries:
        with suppress(OSError):
            if entry.is_dir() and _has_manifest(_entries(entry.path)):
                yield entry.path


def read_folder(root: str) -> Skill:
    """Read a skill's folder. Whatever cannot be read is listed, not raised."""
    contents = Contents()
    pending = [""]
    while pending and not contents.full:
        folder = pending.pop(0)
        try:
            entries = _entries(f"{root}/{folder}")
        except OSError as error:
            contents.unread.append(Unread(folder or ".", error.strerror or "cannot be listed"))
            continue
        if not folder:
            entries.sort(key=lambda entry: not is_manifest(entry.name))  # read it before any limit is met
        elif _GIT_OBJECTS.search(folder):
            entries = [entry for entry in entries if not _GIT_OBJECT.fullmatch(entry.name)]
            history = Unread(folder.rpartition("/")[0], "Git history", matters=False)
            contents.unread += [history] * (history not in contents.unread)
        for entry in entries:
            path = f"{folder}/{entry.name}" if folder else entry.name
            if entry.is_dir(follow_symlinks=False):
                pending.append(path)
            else:
                _read_entry(entry, path, contents)
    return contents.as_skill(root)


def _read_entry(entry: os.DirEntry[str], path: str, contents: Contents) -> None:
    try:
        if entry.is_symlink():
            if contents.admits(path, 0):
                contents.links[path] = os.readlink(entry.path).replace(os.sep, "/")
        elif not entry.is_file(follow_symlinks=False):
            contents.unread.append(Unread(path, SPECIAL_FILE))
        else:
            with open(os.open(entry.path, _OPEN_FLAGS), "rb", buffering=0) as file:
                status = os.fstat(file.fileno())
                if contents.admits(path, status.st_size):
                    contents.add(SkillFile(path, file.readall(), bool(status.st_mode & 0o100)))
    except OSError as error:
        contents.unread.append(Unread(path, error.strerror or "cannot be read"))
