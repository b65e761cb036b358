"""Finding a CLI agent on this machine, and the least that must be mounted to run it. Nothing of it runs here."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from misstep.agents.mounts import SYSTEM, SharedFiles
from misstep.core.errors import InputError
from misstep.core.evidence import Canary
from misstep.sandbox import Mount

ROOT = "/opt/agent"
_VERSION_MANAGERS = ("volta", "mise", "asdf", "nodenv")
_SHIM_TARGET = re.compile(rb'"([^"\n]*node_modules/[^"\n]+)"\s+"\$@"')


@dataclass(frozen=True)
class Installation:
    """How to start an agent in the sandbox."""

    argv: list[str]
    mounts: list[Mount] = field(default_factory=list)
    version: str | None = None
    """None where only running it can tell."""
    shared: SharedFiles | None = None
    """The user's files that define it, where its version does not."""
    canaries: list[Canary] = field(default_factory=list)
    """They stand where its variables had secrets."""


def locate(command: str, package: str, companions: tuple[str, ...] = ()) -> Installation:
    """Find `command` on PATH, as put there by npm, pnpm, a version manager or a native installer.

    `companions` are the files that a native program needs, from the folder above its own.
    """
    install = f"npm install -g {package}"
    if (entry := _resolve(command)) is None:
        raise InputError(f"`{command}` is not on PATH. Install it with: {install}")
    root = next((folder for folder in entry.parents if _manifest(folder).get("name") == package), None)
    version = _manifest(root).get("version") if root else None
    head = _head(entry)
    if head.startswith(b"\x7fELF"):
        inside = f"{ROOT}/bin/{command}"
        beside = [name for name in companions if (entry.parent.parent / name).exists()]
        mounts = [Mount(str(entry.parent.parent / name), f"{ROOT}/{name}") for name in beside]
        return Installation([inside], [Mount(str(entry), inside), *mounts], version)
    if root is None or b"node" not in head.partition(b"\n")[0]:
        raise InputError(
            f"{entry} is neither {package}'s own program nor a launcher that Misstep can follow. "
            f"Install it, with its install scripts allowed to run: {install}"
        )
    node, runtime = node_program()
    mounts = [Mount(str(folder), f"{ROOT}/node_modules/{name}") for name, folder in node_packages(package, root)]
    script = f"{ROOT}/node_modules/{package}/{entry.relative_to(root)}"
    return Installation([node, script], mounts + runtime, version)


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(8192)


def _resolve(command: str) -> Path | None:
    """The file that `command` ends up running, past links and shims."""
    if (found := shutil.which(command)) is None:
        return None
    path = Path(found).resolve()
    head = _head(path)
    script = head if re.match(rb"#!.*sh\b", head) else b""
    for manager in _VERSION_MANAGERS:
        if path.name in (manager, f"{manager}-shim") or re.search(rf'{manager}"? exec'.encode(), script):
            program = shutil.which(manager) or str(path.with_name(manager))
            answer = _output([program, "which", command]).strip()
            return Path(answer).resolve(strict=True) if answer else None
    if match := _SHIM_TARGET.search(script):
        target = Path(match[1].decode().replace("$basedir", str(path.parent)))
        return target.resolve() if target.is_file() else path
    return path


def _output(argv: list[str]) -> str:
    try:
        return subprocess.run(argv, capture_output=True, text=True, timeout=30, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return ""


def _manifest(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / "package.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def node_packages(package: str, root: Path) -> Iterator[tuple[str, Path]]:
    """A package, and those of its dependencies that lie outside it, found as Node finds them."""
    pending, seen = [(package, root)], {root}
    names: set[str] = set()
    while pending:
        name, folder = pending.pop(0)
        if name not in names and (folder == root or root not in folder.parents):
            names.add(name)
            yield name, folder
        manifest = _manifest(folder)
        for needed in [*manifest.get("dependencies", ()), *manifest.get("optionalDependencies", ())]:
            places = (parent / "node_modules" / needed for parent in (folder, *folder.parents))
            found = next((place.resolve() for place in places if place.is_dir()), None)
            if found and found not in seen:
                seen.add(found)
                pending.append((needed, found))


def node_program() -> tuple[str, list[Mount]]:
    """Node's path in the sandbox. One from outside the system is mounted alone, with the libraries that it links."""
    if (node := _resolve("node")) is None:
        raise InputError("`node` is not on PATH. Install Node.js 20 or newer, such as with: nvm install 22")
    if str(node).startswith(SYSTEM):
        return str(node), []
    mounts = [Mount(path, f"{ROOT}/lib/{name}") for name, path in _own_libraries(node).items()]
    return f"{ROOT}/bin/node", [Mount(str(node), f"{ROOT}/bin/node"), *mounts]


def _own_libraries(program: Path) -> dict[str, str]:
    """The shared libraries of an interpreter that lie outside the system's folders, by name."""
    libraries = re.findall(r"(\S+) => (/.*) \(0x", _output(["ldd", str(program)]))
    return {name: path for name, path in libraries if not path.startswith(SYSTEM)}


def python_environment(program: Path) -> list[Path]:
    """If `program` is in a Python virtual environment: that, with its interpreter and standard library."""
    venv = program.parent.parent
    if not (venv / "pyvenv.cfg").is_file():
        return []
    paths, link = [venv], venv / "bin/python"
    while link.is_symlink():
        link = Path(os.path.normpath(link.parent / link.readlink()))
        paths.append(link)
    home = re.search(r"^home *= *(.+)$", (venv / "pyvenv.cfg").read_text("utf-8"), re.MULTILINE)
    for prefix in {link.parent.parent, Path(home[1]).parent if home else venv}:
        paths += [*prefix.glob("lib/python3*"), *prefix.glob("lib/lib*.so*")]
    return paths + [Path(os.path.normpath(library)) for library in _own_libraries(link).values()]
