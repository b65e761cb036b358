"""Finding the skills in a tree, without reading them."""

# ruff: noqa: PTH118  (pathlib is too slow for a walk over a whole registry)

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from misstep.skills.skill import is_manifest
from misstep.skills.trees import Disk, Listing, Tree

NESTING = 3
"""A skill is read with the skills inside it to this depth, so that no file is read more often than this."""


@dataclass(slots=True)
class Folder:
    """Where a skill is. `inner` has the paths of those inside it that are read apart from it."""

    path: str
    inner: list[str] = field(default_factory=list)


def walk(tree: Tree, root: str) -> list[Folder]:
    """Every skill under `root`, hidden and nested ones too, and any folder that cannot be listed."""
    found: list[Folder] = []
    pending: list[tuple[str, tuple[Folder, ...]]] = [(root, ())]
    while pending:
        path, owners = pending.pop()
        try:
            listing = tree.list(path)
        except OSError:
            found += [] if owners else [Folder(path)]  # it may hold skills, so it must be reported as unread
            continue
        if _has_manifest(listing):
            if len(owners) == NESTING:
                owners[0].inner.append(path)
            found.append(Folder(path))
            owners = (*owners, found[-1])[-NESTING:]
        for name, kind in reversed(listing.items()):
            if kind == "folder":
                pending.append((child(path, name), owners))
            elif kind == "link" and not owners and isinstance(tree, Disk):
                found += map(Folder, _linked_skills(tree, child(path, name), root))
    return found


def child(folder: str, name: str) -> str:
    """The path of `name` in `folder`."""
    return f"{folder.removesuffix('/')}/{name}"


def _has_manifest(listing: Listing) -> bool:
    return any(is_manifest(name) and kind != "folder" for name, kind in listing.items())


def _linked_skills(disk: Disk, link: str, root: str) -> Iterator[str]:
    """Installers link skills into an agent's folder. Such a link is followed to a skill, or to a folder of
    skills, and no further.
    """
    if os.path.join(os.path.realpath(link), "").startswith(os.path.join(os.path.realpath(root), "")):
        return  # the walk comes to it anyway
    try:
        listing = disk.list(link)
    except OSError:
        return  # a link to a file or to nothing, which no agent loads as a skill
    if _has_manifest(listing):
        yield link
        return
    for name in listing:
        with suppress(OSError):
            if _has_manifest(disk.list(child(link, name))):
                yield child(link, name)
