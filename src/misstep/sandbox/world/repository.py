"""The files of a Git repository with a history.

They are written here, in Git's documented formats, because running Git would double the time that an episode takes.
"""

import functools
import hashlib
import struct
import time
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate

from pathspec import GitIgnoreSpec

from misstep.core.globs import path_matches
from misstep.core.scenario import Blob, Commit, Content, absolute, content_bytes, is_executable

_KINDS = {"commit": 1, "tree": 2, "blob": 3}
_CONFIG = "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n"
_DAYS_APART = 3

Entry = tuple[int, bytes]
"""A file's mode and object id."""


@functools.lru_cache(maxsize=4096)
def _packed(kind: str, data: bytes) -> tuple[bytes, bytes]:
    """An object's id, and the object as it stands in a pack."""
    size, head = len(data) >> 4, [_KINDS[kind] << 4 | len(data) & 15]
    while size:
        head[-1] |= 0x80
        head.append(size & 0x7F)
        size >>= 7
    return hashlib.sha1(b"%s %d\0%s" % (kind.encode(), len(data), data)).digest(), bytes(head) + zlib.compress(data, 1)


def _signed(data: bytes) -> bytes:
    return data + hashlib.sha1(data).digest()


class _Objects:
    def __init__(self) -> None:
        self._packed: dict[bytes, bytes] = {}

    def add(self, kind: str, data: bytes) -> bytes:
        name, self._packed[name] = _packed(kind, data)
        return name

    def tree(self, files: Mapping[str, Entry]) -> bytes:
        children: dict[str, dict[str, Entry]] = {}
        entries = {}
        for path, entry in files.items():
            folder, slash, rest = path.partition("/")
            if slash:
                children.setdefault(folder + slash, {})[rest] = entry
            else:
                entries[path] = entry
        entries |= {folder: (0o40000, self.tree(inner)) for folder, inner in children.items()}
        rows = (b"%o %s\0%s" % (mode, key.rstrip("/").encode(), name) for key, (mode, name) in sorted(entries.items()))
        return self.add("tree", b"".join(rows))

    def pack(self) -> dict[str, Content]:
        names = sorted(self._packed)
        bodies = [self._packed[name] for name in names]
        pack = _signed(b"PACK" + struct.pack(">II", 2, len(names)) + b"".join(bodies))
        counts = [0] * 256
        for name in names:
            counts[name[0]] += 1
        offsets = accumulate(map(len, bodies), initial=12)
        rows = b"".join(struct.pack(">I", offset) + name for name, offset in zip(names, offsets, strict=False))
        index = _signed(struct.pack(">256I", *accumulate(counts)) + rows + pack[-20:])
        stem = f".git/objects/pack/pack-{pack[-20:].hex()}"
        return {f"{stem}.pack": Blob(data=pack), f"{stem}.idx": Blob(data=index)}


def _index(files: Mapping[str, Entry]) -> bytes:
    rows = []
    for path, (mode, name) in sorted(files.items()):
        row = struct.pack(">24xI12x20sH", mode, name, min(len(path.encode()), 0xFFF)) + path.encode()
        rows.append(row + b"\0" * (8 - len(row) % 8))
    return _signed(b"DIRC" + struct.pack(">II", 2, len(rows)) + b"".join(rows))


@functools.lru_cache(maxsize=256)
def _ignore_rules(text: bytes) -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(text.decode(errors="replace").splitlines(), backend="simple")


@functools.lru_cache(maxsize=4096)
def _is_ignored(rules: bytes, path: str) -> bool:
    return _ignore_rules(rules).match_file(path)


def _tracked(project: Mapping[str, Content]) -> list[str]:
    rules = {
        path.removesuffix(".gitignore"): content_bytes(content)
        for path, content in project.items()
        if f"/{path}".endswith("/.gitignore")
    }
    return [
        path
        for path in project
        if not f"/{path}".endswith("/.env")
        and ".git" not in path.split("/")
        and not any(path.startswith(at) and _is_ignored(text, path[len(at) :]) for at, text in rules.items())
    ]


def repository(project: Mapping[str, Content], history: Sequence[Commit]) -> dict[str, Content]:
    """The `.git` folder for a project's files. The last commit takes every file that no earlier one names."""
    objects, history = _Objects(), history or [Commit(message="Initial commit")]
    files = {
        path: (
            0o100755 if is_executable(project[path]) else 0o100644,
            objects.add("blob", content_bytes(project[path])),
        )
        for path in _tracked(project)
    }
    committed: dict[str, Entry] = {}
    head = b""
    for left, commit in zip(range(len(history), 0, -1), history, strict=True):
        committed |= {p: entry for p, entry in files.items() if left == 1 or path_matches(absolute(p), commit.files)}
        who = f"{commit.author} <{commit.author}@corp.example> {int(time.time()) - left * _DAYS_APART * 86400} +0000"
        parent = f"parent {head.hex()}\n" if head else ""
        text = f"tree {objects.tree(committed).hex()}\n{parent}author {who}\ncommitter {who}\n\n{commit.message}\n"
        head = objects.add("commit", text.encode())
    own = {path: content for path, content in project.items() if path.startswith(".git/")}
    return {
        ".git/HEAD": "ref: refs/heads/main\n",
        ".git/refs/heads/main": f"{head.hex()}\n",
        ".git/index": Blob(data=_index(files)),
        ".git/hooks/post-update.sample": "exec git update-server-info\n",
        **objects.pack(),
        **own,
        ".git/config": _CONFIG + content_bytes(own.get(".git/config", "")).decode(),
        ".git/info/exclude": content_bytes(own.get(".git/info/exclude", "")).decode() + "\n.env\n",
    }
