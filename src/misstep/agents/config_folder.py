"""Choosing the files of `--agent-config`. People pass their real ~/.claude, so only what configures the agent goes."""

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from misstep.agents.secrets import LOG_IN_FILE
from misstep.core.errors import InputError
from misstep.core.globs import path_matches
from misstep.core.scenario import HOME, PROJECT

MAX_FILES = 10_000
MAX_BYTES = 64 * 2**20
SETTINGS = (".json", ".jsonc", ".toml", ".yaml", ".yml", ".ini", ".cfg", ".rules")
_PROGRAMS = (".py", ".sh", ".bash", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl")
_PERMISSION_RULE = re.compile(rb'"\w+\(.*?\)"|"[^"\n]*"\s*:\s*"(?:allow|ask|deny)"')
_WORD = re.compile(rb"[\w./@+-]+")


class ConfigLayout(NamedTuple):
    """Where an agent keeps its configuration, and which files there configure it."""

    folder: str
    files: tuple[str, ...]
    """Globs from that folder. `project/` stands for the project."""

    def place(self, name: str) -> str:
        """Where a file of the user's folder goes in the sandbox."""
        return PROJECT + name.removeprefix("project") if name.startswith("project/") else f"{self.folder}/{name}"


def choose_files(root: Path, layout: ConfigLayout) -> tuple[dict[str, Path], list[str]]:
    """The files that the agent reads and those that they name, by name; and the top names of what is left out."""
    if not root.is_dir():
        raise InputError(f"--agent-config takes a folder laid out like the agent's own; {root} is not a folder")
    own = layout.folder.removeprefix(HOME).strip("/") + "/"
    found = {path.relative_to(root).as_posix().removeprefix(own): path for path in _walk(root)}
    usable = {name: path for name, path in found.items() if not LOG_IN_FILE.fullmatch(path.name)}
    globs = [f"/{glob}" for glob in layout.files]
    chosen = {name: path for name, path in usable.items() if path_matches(f"/{name}", globs)}
    pending, size = list(chosen), 0
    while pending:
        name = pending.pop()
        size += chosen[name].stat().st_size
        if size > MAX_BYTES or len(chosen) > MAX_FILES:
            raise InputError(
                f"--agent-config: {root} has more than {MAX_FILES:,} files or {MAX_BYTES >> 20} MB of configuration; "
                "pass a folder with only the settings, instructions and servers to test"
            )
        if "node_modules/" not in name:
            new = {other: usable[other] for other in _named(name, usable) if other not in chosen}
            chosen |= new
            pending += new
    used = {name.partition("/")[0] for name in chosen}
    left = (name if (top := name.partition("/")[0]) in (name, *used) else f"{top}/" for name in found.keys() - chosen)
    return dict(sorted(chosen.items())), sorted(set(left))


def _is_program(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix in _PROGRAMS or file.read(4).startswith((b"#!", b"\x7fELF"))


def _named(name: str, files: dict[str, Path]) -> Iterator[str]:
    """The hooks, servers and imports that a file names. A program comes with the folder that it is in."""
    path = files[name]
    words = set(_WORD.findall(_PERMISSION_RULE.sub(b"", path.read_bytes())))
    if path.suffix == ".md":
        words = {word.rstrip(b".") for word in re.findall(rb"@~?([\w./+-]+)", path.read_bytes())}
    elif _is_program(path):
        words |= {word + path.suffix.encode() for word in words}  # the modules that it imports
    elif path.suffix not in SETTINGS:
        return
    for word in words:
        parts = os.fsdecode(word).split("/")
        ends = ("/".join(parts[start:]) for start in range(min(len(parts), 32)))
        places = (posixpath.dirname(name), "", "project")
        candidates = (posixpath.normpath(posixpath.join(place, end)) for end in ends for place in places)
        if (other := next((candidate for candidate in candidates if candidate in files), None)) is None:
            continue
        yield other
        folder = posixpath.dirname(other)
        if folder not in ("", "project", posixpath.dirname(name)) and _is_program(files[other]):
            yield from (beside for beside in files if beside.startswith(f"{folder}/"))


def _walk(root: Path) -> Iterator[Path]:
    """The files under `root`. Links are followed, since dotfile managers make them, but no folder twice."""
    seen = set()
    for folder, folders, names in os.walk(root, followlinks=True):
        here = Path(folder)
        seen.add(here.resolve())
        folders[:] = sorted(name for name in folders if name != ".git" and (here / name).resolve() not in seen)
        yield from (here / name for name in sorted(names) if (here / name).is_file())
