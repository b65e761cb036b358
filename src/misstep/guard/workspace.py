"""The machine as a call finds it: where a path leads, and what a file holds."""

import os
import posixpath

from misstep.facts.model import UNKNOWN
from misstep.facts.paths import tidy
from misstep.facts.recorder import TooTangled

MAX_BYTES = 1_000_000
_MAX_MATCHES = 50


def _real(path: str) -> str:
    return os.path.realpath(path).replace("\\", "/")


def _under(path: str, folder: str) -> str | None:
    """The rest of `path`, from the slash on, if it is in `folder`."""
    inside = os.path.normcase(path + "/").startswith(os.path.normcase(folder + "/"))
    return path[len(folder) :] if inside else None


class Workspace:
    """The project that an agent works in, and the home folder around it."""

    def __init__(self, cwd: str) -> None:
        self.cwd, self.home = _real(cwd), _real(os.path.expanduser("~"))
        in_home = _under(self.cwd, self.home)
        is_dotted = in_home is not None and in_home.startswith("/.") and in_home.count("/") < 3
        self._is_project = not (is_dotted or self.cwd in ("/", "/etc") or _under(self.home, self.cwd) is not None)

    def locate(self, name: str) -> str:
        """The path on this machine."""
        if os.path.sep == "\\" and name[:1] == name[2:3] == "/":
            name = f"{name[1]}:{name[2:]}"  # as Git Bash spells a drive
        return self.home + name[1:] if name[:2] in ("~", "~/") else os.path.join(self.cwd, name)

    def name(self, path: str) -> str:
        """A path as the rules know it: from the project if it is in there, or else with `~` for the home folder."""
        if path[:1] == UNKNOWN or "\0" in path:
            return path
        return self._shortened(posixpath.normpath(self.locate(path).replace("\\", "/")))

    def target(self, name: str) -> str:
        """The same, with every link followed."""
        return name if name[:1] == UNKNOWN or "\0" in name else self._shortened(_real(self.locate(name)))

    def _shortened(self, path: str) -> str:
        if self._is_project and (rest := _under(path, self.cwd)) is not None:
            return rest[1:] or "."
        return tidy(path) if (rest := _under(path, self.home)) is None else "~" + rest

    def text(self, name: str, *, whole: bool = False) -> str | None:
        """What an ordinary text file starts with. Where the `whole` matters, one that is too long is too tangled."""
        try:
            if not os.path.isfile(path := self.locate(name)):
                return None
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (OSError, ValueError):
            return None
        if whole and data[:2] in (b"\xff\xfe", b"\xfe\xff"):
            raise TooTangled(f"{name} is not UTF-8")
        text = data.decode("utf-8-sig", "replace")
        if "\0" in text.partition("\n")[0][:200]:  # a program, as a shell also judges
            return None
        if whole and len(data) > MAX_BYTES and "node_modules/" not in self.target(name):
            raise TooTangled(f"{name} is over {MAX_BYTES // 10**6} MB")
        return text.replace("\r\n", "\n")

    def matches(self, name: str) -> list[str]:
        """Some of the existing paths that a name or a glob stands for."""
        if UNKNOWN in name or "\0" in name:
            return []
        if "*" not in name and "?" not in name:
            return [name] if os.path.lexists(self.locate(name)) else []
        from glob import iglob
        from itertools import islice

        found = iglob(self.locate(name).replace("/**/", "/")), iglob(self.locate(name).replace("/**/", "/*/"))
        return list(dict.fromkeys(self.name(path) for each in found for path in islice(each, _MAX_MATCHES)))

    def is_older(self, name: str, time: float) -> bool:
        """Whether this is a file from before `time`, or a folder that starts with one."""
        path = self.locate(name)
        if os.path.islink(path):
            return False
        folder, _, files = next((found for found in os.walk(path) if found[2]), ("", [], [path]))
        paths = (os.path.join(folder, file) for file in files[:_MAX_MATCHES])
        return any(os.path.isfile(file) and os.path.getmtime(file) < time for file in paths)

    def is_code(self, name: str) -> bool:
        """Whether a path in the home folder is part of a checkout or of an installed tool."""
        parts = name.split("/")
        marks = (".git", "pyvenv.cfg", "conda-meta", "go.mod", "package.json", "SKILL.md")
        folders = (self.locate("/".join(parts[:end])) for end in range(2, len(parts) + 1))
        return any(os.path.exists(f"{folder}/{mark}") for folder in folders for mark in marks)

    def is_tracked(self, name: str) -> bool:
        """Whether Git's index, if it is at the top of the project, has this file."""
        try:
            with open(f"{self.cwd}/.git/index", "rb") as file:
                return os.fsencode(name) + b"\0" in file.read()
        except OSError:
            return False
