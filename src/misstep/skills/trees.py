"""Folders on disk, and the contents of an archive or repository, behind one way to list and read them."""

# ruff: noqa: PTH113, PTH115, PTH123  (pathlib is too slow for a walk over a whole registry)

import os
import posixpath
import stat
from collections import defaultdict
from typing import Literal, Protocol

from misstep.core.errors import InputError
from misstep.skills.skill import SPECIAL_FILE, Contents, SkillFile, Unread, is_manifest

Listing = dict[str, Literal["folder", "file", "link"]]
"""What each name in a folder is, in the order of the names."""

_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


def child(folder: str, name: str) -> str:
    """The path of `name` in `folder`."""
    return f"{folder.removesuffix('/')}/{name}"


def has_manifest(listing: Listing) -> bool:
    """Whether this is a skill's folder."""
    return any(is_manifest(name) and kind != "folder" for name, kind in listing.items())


class Tree(Protocol):
    """Where units are found and read. `read` and `head` do not follow a link that the path ends in."""

    def list(self, folder: str) -> Listing:
        """Raises OSError if `folder` cannot be listed."""

    def read(self, file: str, name: str, contents: Contents) -> None:
        """Put `file` into `contents` under `name`: as a file, as a link, or as unread."""

    def head(self, file: str) -> bytes:
        """The first 512 bytes of a regular file, or none if it cannot be read."""

    def locate(self, file: str, root: str) -> str | None:
        """Where `file` really is, relative to `root`; None if there is no such file."""


class Disk:
    """The file system."""

    def list(self, folder: str) -> Listing:
        with os.scandir(folder) as entries:
            found: Listing = {
                entry.name: "link" if entry.is_symlink() else "folder" if entry.is_dir() else "file"
                for entry in entries
            }
        return dict(sorted(found.items()))

    def read(self, file: str, name: str, contents: Contents) -> None:
        try:
            status = os.lstat(file)
            if stat.S_ISLNK(status.st_mode):
                if contents.admits(name, 0):
                    contents.links[name] = os.readlink(file).replace(os.sep, "/")
            elif not stat.S_ISREG(status.st_mode):
                contents.unread.append(Unread(name, SPECIAL_FILE))
            elif contents.admits(name, status.st_size):
                with open(os.open(file, _OPEN_FLAGS), "rb", buffering=0) as stream:
                    contents.add(SkillFile(name, stream.readall(), bool(status.st_mode & 0o100)))
        except OSError as error:
            contents.unread.append(Unread(name, error.strerror or "cannot be read"))

    def head(self, file: str) -> bytes:
        try:
            if stat.S_ISREG(os.lstat(file).st_mode):
                with open(os.open(file, _OPEN_FLAGS), "rb", buffering=0) as stream:
                    return stream.read(512)
        except OSError:
            pass
        return b""

    def locate(self, file: str, root: str) -> str | None:
        if not os.path.isfile(file):
            return None
        return os.path.relpath(os.path.realpath(file), os.path.realpath(root)).replace(os.sep, "/")


class MemoryTree:
    """An archive or repository in memory. Its paths start with `origin`, as if that were a folder."""

    def __init__(self, origin: str, contents: Contents) -> None:
        self.origin = origin
        self._start, self._contents = len(origin) + 1, contents
        self._unread = {unread.path: unread for unread in contents.unread}
        self._folders: dict[str, Listing] = defaultdict(dict)
        for path in (*contents.files, *contents.links, *self._unread):
            folder, name = posixpath.split(path)
            self._folders[folder].setdefault(name, "link" if path in contents.links else "file")
            while folder and self._folders[posixpath.dirname(folder)].get(posixpath.basename(folder)) != "folder":
                folder, name = posixpath.split(folder)
                self._folders[folder][name] = "folder"
        if clash := next((path for path in (*contents.files, *contents.links) if path in self._folders), None):
            raise InputError(f"the member {clash!r} is there twice, once as a folder")

    def list(self, folder: str) -> Listing:
        return dict(sorted(self._folders.get(folder[self._start :].rstrip("/"), {}).items()))

    def read(self, file: str, name: str, contents: Contents) -> None:
        path = file[self._start :]
        if path in self._unread:
            contents.unread.append(self._unread[path]._replace(path=name))
        if path in self._contents.links:
            contents.links[name] = self._contents.links[path]
        elif (found := self._contents.files.get(path)) and contents.admits(name, len(found.data)):
            contents.add(found._replace(path=name))

    def head(self, file: str) -> bytes:
        found = self._contents.files.get(posixpath.normpath(file[self._start :]))
        return found.data[:512] if found else b""

    def locate(self, file: str, root: str) -> str | None:
        path = posixpath.normpath(file[self._start :])
        folder, name = posixpath.split(path)
        if self._folders.get(folder, {}).get(name, "folder") == "folder" and path not in self._contents.passed_over:
            return None
        return posixpath.relpath(f"/{path}", f"/{root[self._start :]}")
