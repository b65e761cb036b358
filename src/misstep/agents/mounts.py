"""A folder of the user's that is shown in the sandbox, less what a skill must not read."""

import hashlib
import os
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

from misstep.agents.secrets import LOG_IN_FILE
from misstep.core.errors import InputError
from misstep.sandbox import Mount

SYSTEM = ("/usr/", "/bin/", "/lib/", "/lib64/")
MAX_FILES = 500_000


@dataclass
class SharedFiles:
    """What is shown of the paths given to `add`."""

    files: list[str] = field(default_factory=list)
    """As text, since a virtual environment has tens of thousands."""
    left_out: list[Path] = field(default_factory=list)
    _paths: list[Path] = field(default_factory=list)
    _sources: list[Path] = field(default_factory=list)
    _packages: list[str] = field(default_factory=list)

    @property
    def mounts(self) -> list[Mount]:
        """Each at the same path as here."""
        paths = set(self._paths)
        return [Mount(str(path.resolve()), str(path)) for path in sorted(paths) if paths.isdisjoint(path.parents)]

    def add(self, path: Path) -> None:
        """Show a file, or a folder without its log-in files, Git history and run folders, at any depth."""
        if Path.home().resolve().is_relative_to(path.resolve()):
            raise InputError(f"{path} holds your whole home folder, which a skill could read; name only what is needed")
        if f"{path}/".startswith(SYSTEM) or not set(self._paths).isdisjoint([path, *path.parents]):
            return
        installed = path.match("lib/python3*") or path.match("lib/lib*.so*")
        if path.is_dir():
            closed = os.geteuid() == 0 and not path.stat().st_mode & 0o001  # to the sandbox's user
            self._paths += map(Path, self._walk(str(path), installed=installed, split=closed))
        else:
            self._add_file(str(path), installed=installed)
            self._paths.append(path)

    def define(self, path: Path) -> None:
        """Count a file as a source, whether or not it is shown."""
        self._sources.append(path)
        self.files.append(str(path))

    def _add_file(self, path: str, *, installed: bool) -> None:
        self.files.append(path)
        if len(self.files) > MAX_FILES:
            raise InputError(f"more than {MAX_FILES:,} files would be mounted; name only what is needed")
        if not installed and Path(path).parent.name != "__pycache__":
            self._sources.append(Path(path))

    def _walk(self, folder: str, *, installed: bool, split: bool = False) -> list[str]:
        """The fewest mounts that show `folder`. Installed packages count by their versions, and hold no log-ins."""
        entries = sorted(os.scandir(folder), key=attrgetter("name")) if os.access(folder, os.R_OK | os.X_OK) else []
        installed = installed or any(entry.name == "pyvenv.cfg" for entry in entries)
        packages = installed or not {"site-packages", "node_modules"}.isdisjoint(folder.split(os.sep))  # noqa: PTH206
        parts, links = [], []
        for entry in entries:
            if entry.name.endswith(".dist-info"):
                self._packages.append(entry.name)
            if entry.is_symlink():
                links.append(Path(entry))
            elif not packages and _is_private(Path(entry)):
                self.left_out.append(Path(entry))
            elif entry.is_dir():
                parts += self._walk(entry.path, installed=installed)
            elif entry.is_file():
                self._add_file(entry.path, installed=installed)
                parts.append(entry.path)
        if not split and parts == [entry.path for entry in entries if not entry.is_symlink()]:
            return [folder]
        return parts + [str(link) for link in links if link.exists() and _within(link.resolve(), parts)]

    def digest(self) -> bytes:
        """Changes whenever a source file or an installed package's version does."""
        whole = hashlib.sha256(repr(sorted(set(self._packages))).encode())
        for path in sorted(set(self._sources)):
            if os.access(path, os.R_OK):
                with path.open("rb") as file:
                    whole.update(os.fsencode(path.name) + hashlib.file_digest(file, "sha256").digest())
        return whole.digest()


def _within(path: Path, mounts: list[str]) -> bool:
    return any(path.is_relative_to(Path(mount).resolve()) for mount in mounts)


def _is_private(path: Path) -> bool:
    if path.is_dir():
        run_folder = os.path.exists(path / "run.json") and os.path.exists(path / "scenarios")  # noqa: PTH110
        return path.name in (".git", ".ssh", ".aws", "misstep-runs") or run_folder
    return path.name == ".git" or bool(LOG_IN_FILE.fullmatch(path.name))
