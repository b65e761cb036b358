"""Finding the units in a tree, without reading them: skills, plugins and projects' agent settings."""

# ruff: noqa: PTH100, PTH118, PTH119  (pathlib is too slow for a walk over a whole registry)

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from misstep.skills import layout
from misstep.skills.skill import UnitKind
from misstep.skills.trees import Disk, Listing, Tree, child, has_manifest

NESTING = 3
"""A skill is read with the skills inside it to this depth, so that no file is read more often than this."""

_NO_PROJECTS_IN = {".git", "node_modules", "site-packages"}


@dataclass(slots=True)
class Folder:
    """Where a unit is, and which of the files there are its own."""

    path: str
    kind: UnitKind = "skill"
    only: Sequence[str] = ()
    """Its relative paths, where it is not the whole folder."""
    root: str | None = None
    """The folder that was named. Set where the unit also answers for the files there that it names."""
    inner: list[str] = field(default_factory=list)
    """The paths of the units inside it that are read apart from it."""


def walk(tree: Tree, root: str) -> list[Folder]:
    """Every unit under `root`, each before those inside it, and any folder that cannot be listed."""
    found: list[Folder] = []
    listed: set[str] = set()
    taken: set[str] = set()  # folders that a unit reads already, or in which there are no projects
    pending: list[tuple[str, tuple[Folder, ...], bool]] = [(root, (), False)]
    while pending:
        path, owners, covered = pending.pop()
        covered = covered or path in taken
        in_skill = bool(owners) and owners[-1].kind == "skill"
        try:
            listing = tree.list(path)
        except OSError:
            found += [] if covered else [Folder(path)]  # it may hold skills, so it must be reported as unread
            continue
        unit = None
        if has_manifest(listing):
            unit = Folder(path, root=root)
        elif not in_skill:
            listed.update(layout.listed_plugins(tree, path, listing))
            if path in listed or (not _is_agents_own(path) and layout.is_plugin(tree, path, listing)):
                unit = Folder(path, "plugin", root=root)
            elif not covered and (path == root or not _is_agents_own(path)):
                unit = settings_in(tree, path, listing, root)
        if unit:
            found.append(unit)
            _place(unit, owners)
            owners = (*owners, unit)[-NESTING:]
            covered = covered or not unit.only
            taken.update(child(path, part) for part in unit.only)
        for name, kind in reversed(listing.items()):
            if kind == "folder":
                pending.append((child(path, name), owners, covered or name in _NO_PROJECTS_IN))
            elif kind == "link" and isinstance(tree, Disk) and not (owners and owners[-1].kind == "skill"):
                walked = owners[-1].path if owners and not owners[-1].only else root
                for linked in _linked_skills(tree, child(path, name), walked):
                    found.append(Folder(linked, root=linked))
                    _place(found[-1], owners)
    return found


def settings_in(tree: Tree, path: str, listing: Listing, root: str, agent_folder: str = "") -> Folder | None:
    """The agent settings in a folder, which may be a project or one agent's own folder."""
    if names := layout.AGENT_FOLDERS.get(agent_folder or os.path.basename(os.path.abspath(path))):
        settings, parts = list(layout.Paths(names).find(tree, path, listing)), []
    else:
        settings = list(layout.SETTINGS.find(tree, path, listing))
        parts = layout.plugin_parts(tree, path, listing, named=path == root)
    return Folder(path, "plugin" if parts else "project", parts + settings, root) if parts or settings else None


def _is_agents_own(path: str) -> bool:
    """Whether the files in this folder belong to the one above it."""
    name = os.path.basename(path)
    return (
        name in layout.AGENT_FOLDERS
        or name == ".github"
        or path.endswith("/.github/plugin")
        or (name.startswith(".") and name.endswith("plugin"))
    )


def _place(unit: Folder, owners: tuple[Folder, ...]) -> None:
    """Tell the unit around this one, if it is to leave this one's files alone."""
    if owners and owners[-1].kind != "skill":
        owners[-1].inner.append(unit.path)
    elif len(owners) == NESTING and owners[0].kind == "skill":
        owners[0].inner.append(unit.path)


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
    if has_manifest(listing):
        yield link
        return
    for name in listing:
        with suppress(OSError):
            if has_manifest(disk.list(child(link, name))):
                yield child(link, name)
