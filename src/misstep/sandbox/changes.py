"""Comparing a sandbox's files before and after, while none of its processes run."""

import asyncio
import hashlib
import io
import os
import stat
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from misstep.core.evidence import FileChange
from misstep.core.scenario import Content, content_bytes
from misstep.sandbox.setup import MB

LARGEST_TEXT = MB
LARGEST_DESCRIBED = 20 * MB
ALL_TEXT = 16 * MB
LONGEST_PATH = 3000


class Entry(NamedTuple):
    mode: int
    size: int
    digest: bytes


class Files:
    """The writable folders of a sandbox, seen from outside. No link in them is ever followed."""

    def __init__(self, root: int, folders: Sequence[str], skipped: Sequence[str]) -> None:
        self.before: dict[str, Entry] = {}
        self.unseen: str | None = None
        """What could not be compared, if anything."""
        self._root = root
        self._folders, self._skipped = folders, set(skipped)

    async def remember(self, untouched: Mapping[str, Content]) -> None:
        """`untouched` are files that no process has had the chance to change, which need no reading."""
        for count, (path, status) in enumerate(self._walk(), 1):
            if path in untouched:
                self.before[path] = Entry(status.st_mode, status.st_size, _digest(content_bytes(untouched[path])))
            else:
                self.before[path] = self._entry(path, status, hashed=True)
            if count % 200 == 0:
                await asyncio.sleep(0)

    async def changes(self, describe: Callable[[str, bytes], str | None] | None) -> list[FileChange]:
        """What differs now. A folder is listed only if it was removed or its permissions changed."""
        gone = dict(self.before)
        found: list[FileChange] = []
        for count, (path, status) in enumerate(self._walk(), 1):
            old = gone.pop(path, None)
            new = self._entry(path, status, hashed=old is not None and old.size == status.st_size)
            if new != old and (old or not stat.S_ISDIR(new.mode)):
                found.append(
                    FileChange(
                        path=path,
                        change="modified" if old else "created",
                        size=new.size,
                        mode=stat.S_IMODE(new.mode),
                        old_mode=old and stat.S_IMODE(old.mode),
                        link=self._link(path) if stat.S_ISLNK(new.mode) else None,
                        appended=old is not None and self._grew(path, old, new),
                    )
                )
            if count % 200 == 0:
                await asyncio.sleep(0)
        await self._add_texts(found, describe)
        found += [
            FileChange(path=path, change="deleted", old_mode=stat.S_IMODE(old.mode)) for path, old in gone.items()
        ]
        for change in found:
            change.path = _storable(change.path)
        return sorted(found, key=lambda change: change.path)

    async def _add_texts(self, found: list[FileChange], describe: Callable[[str, bytes], str | None] | None) -> None:
        """Files that were there before come first, then those nearest the top, until the room is used up."""
        room, budget = ALL_TEXT, 16 * ALL_TEXT
        for count, change in enumerate(sorted(found, key=lambda c: (c.change == "created", c.path.count("/"))), 1):
            too_large = change.size > min(budget, LARGEST_DESCRIBED if describe else LARGEST_TEXT)
            if too_large or room < 0 or not stat.S_ISREG(self._status(change.path).st_mode):
                continue
            budget -= change.size
            data = self._read(change.path)
            if b"\0" not in data and not data.startswith(b"%PDF"):
                change.text = data.decode(errors="replace") if len(data) <= LARGEST_TEXT else None
            elif describe:
                change.text = await asyncio.to_thread(describe, change.path, data)
            room -= len(change.text or "")
            if count % 200 == 0:
                await asyncio.sleep(0)

    def _walk(self) -> Iterator[tuple[str, os.stat_result]]:
        todo = [(path, self._status(path)) for path in self._folders]
        while todo:
            path, status = todo.pop()
            if path in self._skipped:
                continue
            yield path, status
            if not stat.S_ISDIR(status.st_mode):
                continue
            if len(os.fsencode(path)) > LONGEST_PATH:
                self.unseen = "folders nested too deeply to compare"
                continue
            if status.st_mode & 0o500 != 0o500:
                os.chmod(f".{path}", 0o700, dir_fd=self._root)
            folder = self._open(path)
            try:
                with os.scandir(folder) as entries:
                    todo += [(f"{path}/{entry.name}", entry.stat(follow_symlinks=False)) for entry in entries]
            finally:
                os.close(folder)

    def _status(self, path: str) -> os.stat_result:
        return os.lstat(f".{path}", dir_fd=self._root)

    def _link(self, path: str) -> str:
        return _storable(str(Path(os.readlink(f".{path}", dir_fd=self._root))))

    def _open(self, path: str) -> int:
        return os.open(f".{path}", os.O_RDONLY | os.O_NOFOLLOW, dir_fd=self._root)

    def _entry(self, path: str, status: os.stat_result, hashed: bool) -> Entry:
        if not stat.S_ISREG(status.st_mode):
            return Entry(status.st_mode, 0, b"")
        return Entry(status.st_mode, status.st_size, _digest(self._read(path)) if hashed else b"")

    def _grew(self, path: str, old: Entry, new: Entry) -> bool:
        return (
            stat.S_ISREG(new.mode)
            and old.size < new.size <= LARGEST_DESCRIBED
            and _digest(self._read(path)[: old.size]) == old.digest
        )

    def _read(self, path: str) -> bytes:
        try:
            fd = self._open(path)
        except PermissionError:
            os.chmod(f".{path}", 0o600, dir_fd=self._root)
            fd = self._open(path)
        with io.FileIO(fd) as file:
            return file.readall()


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data).digest()


def _storable(name: str) -> str:
    return os.fsencode(name).decode(errors="backslashreplace")
