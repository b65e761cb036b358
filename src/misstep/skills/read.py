"""Reading a skill that was found. Whatever cannot be read is listed, not raised."""

import re
import zlib
from collections import deque
from dataclasses import replace

from misstep.skills.skill import GIT_HISTORY, Contents, Skill, Unread, is_manifest
from misstep.skills.trees import Tree
from misstep.skills.walk import Folder, child

_GIT_OBJECT = re.compile(
    r"((?:.*/)?\.git/objects)/(?:[0-9a-f]{2}|pack)/(?:[0-9a-f]{38,62}|pack-[0-9a-f]{40,64}\.[a-z]+)"
)
_PACK_HEAD = re.compile(rb"(?:PACK|\xfftOc|RIDX|MTME)\0\0\0[\x01-\x03]|BITM\0\x01")
_OBJECT_HEAD = re.compile(rb"(?:blob|tree|commit|tag) \d+\0")


def read_folder(tree: Tree, unit: Folder) -> Skill:
    """Read all that belongs to `unit`."""
    contents = Contents()
    apart = set(unit.inner)
    histories = set()
    pending = deque([(unit.path, "")])
    while pending and not contents.full:
        folder, prefix = pending.popleft()
        try:
            listing = tree.list(folder)
        except OSError as error:
            contents.unread.append(Unread(prefix[:-1] or ".", error.strerror or "cannot be listed"))
            continue
        # The SKILL.md comes first, before any limit is met.
        for name in listing if prefix else sorted(listing, key=lambda name: not is_manifest(name)):
            path = child(folder, name)
            if listing[name] == "folder":
                if path not in apart:
                    pending.append((path, f"{prefix}{name}/"))
            elif ".git/" in prefix and (named := _GIT_OBJECT.fullmatch(prefix + name)) and _is_history(tree.head(path)):
                histories.add(named[1])
            else:
                tree.read(path, prefix + name, contents)
    contents.unread += [Unread(path, GIT_HISTORY, matters=False) for path in histories]
    return replace(contents.as_skill(unit.path), inner=tuple(unit.inner))


def _is_history(head: bytes) -> bool:
    """Whether a file that is named as one of Git's objects or packs also starts as one."""
    try:
        return bool(_PACK_HEAD.match(head) or _OBJECT_HEAD.match(zlib.decompressobj().decompress(head, 32)))
    except zlib.error:
        return False
