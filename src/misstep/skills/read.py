"""Reading a unit that was found. Whatever cannot be read is listed, not raised."""

import posixpath
import re
import zlib
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from misstep.skills.named import add_named
from misstep.skills.skill import GIT_HISTORY, Contents, Skill, Unread, is_manifest
from misstep.skills.trees import Tree, child
from misstep.skills.walk import Folder

_GIT_OBJECT = re.compile(
    r"((?:.*/)?\.git/objects)/(?:[0-9a-f]{2}|pack)/(?:[0-9a-f]{38,62}|pack-[0-9a-f]{40,64}\.[a-z]+)"
)
_PACK_HEAD = re.compile(rb"(?:PACK|\xfftOc|RIDX|MTME)\0\0\0[\x01-\x03]|BITM\0\x01")
_OBJECT_HEAD = re.compile(rb"(?:blob|tree|commit|tag) \d+\0")


def read_folder(tree: Tree, unit: Folder) -> Skill:
    """Read all that belongs to `unit`."""
    contents = Contents()
    apart = {path[len(child(unit.path, "")) :] for path in unit.inner}
    _read_parts(tree, unit.path, unit.only or [""], apart, contents)
    if unit.kind != "skill":
        _settle_links(tree, unit, apart, contents)
    if not (contents.files or contents.links or contents.unread or unit.inner):
        contents.unread.append(Unread(".", "nothing is there any more"))
    if unit.root:
        add_named(tree, unit, unit.root, contents)
    return replace(contents.as_skill(unit.path), inner=tuple(unit.inner), kind=unit.kind)


def _read_parts(tree: Tree, top: str, parts: Iterable[str], apart: set[str], contents: Contents) -> None:
    """Read these files and folders of `top`, nearest first."""
    histories = set()
    pending = deque((part, _is_folder(tree, top, part)) for part in parts)
    seen = set(apart)
    while pending and not contents.full:
        path, is_folder = pending.popleft()
        if path in seen or path in contents.files:
            continue
        seen.add(path)
        if is_folder:
            try:
                listing = tree.list(child(top, path))
            except OSError as error:
                contents.unread.append(Unread(path or ".", error.strerror or "cannot be listed"))
                continue
            # The SKILL.md comes first, before any limit is met.
            names = listing if path else sorted(listing, key=lambda name: not is_manifest(name))
            pending += [(f"{path}/{name}" if path else name, listing[name] == "folder") for name in names]
        elif (named := ".git/" in path and _GIT_OBJECT.fullmatch(path)) and _is_history(tree.head(child(top, path))):
            histories.add(named[1])
        else:
            tree.read(child(top, path), path, contents)
    contents.unread += [Unread(path, GIT_HISTORY, matters=False) for path in histories]


def _is_folder(tree: Tree, top: str, path: str) -> bool:
    folder, name = posixpath.split(path)
    try:
        return not path or tree.list(child(top, folder)).get(name) == "folder"
    except OSError:
        return False


def _settle_links(tree: Tree, unit: Folder, apart: set[str], contents: Contents) -> None:
    """Read what the links of a plugin or project lead to within its folder, unless another unit has that."""
    around = {path[: slash.start()] for path in apart for slash in re.finditer("/", path)}
    for link in list(contents.links):
        target = contents.resolve(link)
        above = [target[: slash.start()] for slash in re.finditer("/", target)]
        if (
            target == "."
            or target.startswith(("/", ".."))
            or not all(_is_folder(tree, unit.path, path) for path in above)
        ):
            continue
        if not apart.isdisjoint([target, *above]):
            del contents.links[link]
            continue
        is_there = _is_folder(tree, unit.path, target) or tree.locate(child(unit.path, target), unit.path)
        if unit.only and is_there and not posixpath.basename(target).startswith(".env"):
            _read_parts(tree, unit.path, [target], apart, contents)
        if target in around:
            del contents.links[link]


def _is_history(head: bytes) -> bool:
    """Whether a file that is named as one of Git's objects or packs also starts as one."""
    try:
        return bool(_PACK_HEAD.match(head) or _OBJECT_HEAD.match(zlib.decompressobj().decompress(head, 32)))
    except zlib.error:
        return False
