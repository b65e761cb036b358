"""Finding how to start a hook that is a file, a folder, a plugin or an installed package."""

import compileall
import json
import os
import re
import shutil
import sys
import sysconfig
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from misstep.agents.cli.installed import node_packages, node_program, python_environment
from misstep.agents.mounts import SharedFiles
from misstep.core.errors import InputError
from misstep.core.paths import expand
from misstep.core.text import utf8
from misstep.facts.policy import Policy
from misstep.sandbox import Mount

HOOK_PATH = "/opt/hooks/pre-tool-use"
OWN_GUARD = "misstep-guard"
_GUARD_PACKAGES = ("guard", "facts", "scanning", "skills", "core")
_INTERPRETERS = {".py": "python3", ".sh": "bash", ".js": "node", ".mjs": "node", ".cjs": "node"}
_ENTRY = re.compile(r"(hook|guard|main|__main__|index|pre[-_]?tool[-_]?use)(\.(py|sh|[cm]?js))?", re.IGNORECASE)
_USUAL_ARGUMENTS = {"cc-safety-net": ["hook", "--claude-code"]}


class HookCommand(NamedTuple):
    """A command that is asked about the tools whose whole name fits `matcher`."""

    argv: list[str]
    matcher: str = ".*"


@dataclass(frozen=True)
class HookProgram:
    """A hook, as it runs in the sandbox."""

    commands: list[HookCommand]
    source: bytes | None = field(default=None, repr=False)
    """A hook that is one file is copied to `HOOK_PATH`. Any other is mounted."""
    shared: SharedFiles = field(default_factory=SharedFiles, repr=False)
    runtime: list[Mount] = field(default_factory=list)
    trusted: bool = False
    """It is known to run nothing that it reads."""

    @property
    def mounts(self) -> list[Mount]:
        return self.shared.mounts + self.runtime


def find_installed(name: str) -> Path | None:
    """A package in this folder's node_modules, or a program on PATH."""
    package = Path("node_modules", name)
    return package if package.is_dir() else Path(found) if (found := shutil.which(name)) else None


def own_guard(arguments: list[str]) -> HookProgram:
    """This installation's `misstep-guard`, with the policy that its arguments name."""
    shared, python = SharedFiles(), Path(sys.executable)
    libraries = [python, python.resolve(), *(Path(sysconfig.get_path(name)) for name in ("stdlib", "platlib"))]
    package = Path(__file__).parents[1]
    # Inside, it is read-only. Installed without bytecode, as uv does, it would be compiled for every call.
    compileall.compile_dir(package, maxlevels=0, quiet=2)
    for name in _GUARD_PACKAGES:
        compileall.compile_dir(package / name, quiet=2)
    code = (part for part in sorted(package.iterdir()) if part.name != "suites")
    for part in (*(python_environment(python) or libraries), *code):
        shared.add(part)
    words = [word for given in arguments for word in (given.split("=", 1) if given.startswith("--") else [given])]
    for at in (at + 1 for at, word in enumerate(words[:-1]) if word == "--policy"):
        Policy.read(words[at])
        shared.add(policy := expand(words[at]).resolve())
        words[at] = str(policy)
    argv = [str(python), "-P", "-m", "misstep.guard", *words]
    if package.parent in (Path(entry).absolute() for entry in os.environ.get("PYTHONPATH", "").split(":") if entry):
        argv = ["/usr/bin/env", f"PYTHONPATH={package.parent}", *argv]
    return HookProgram([HookCommand(argv)], shared=shared, trusted=True)


def read_hook(path: Path, arguments: list[str]) -> HookProgram | None:
    """The hook at `path`, or None for a folder that holds none."""
    if path.name == OWN_GUARD and path.is_file():
        return own_guard(arguments)
    path, shared = path.resolve(), SharedFiles()
    if path.is_dir() and (commands := _plugin_commands(path)):
        shared.add(path)
        return HookProgram(commands, shared=shared)
    if (entry := _entry(path) if path.is_dir() else path) is None:
        return None
    package = next((folder for folder in entry.parents if _is_installed_package(folder)), None)
    source = _runnable(entry)
    interpreter = source.partition(b"\n")[0][2:].decode().split() if source.startswith(b"#!") else []
    environment = python_environment(Path(interpreter[0])) if interpreter else []
    if entry == path and not package and not environment:
        return HookProgram([HookCommand([HOOK_PATH, *arguments])], source)
    root = package or path
    name = _json(root / "package.json").get("name", "")
    for part in (*(folder for _, folder in node_packages(name, root)), *environment):
        shared.add(part)
    runtime: list[Mount] = []
    if interpreter[-1:] == ["node"]:
        interpreter[:], runtime = [node_program()[0]], node_program()[1]
    argv = [*interpreter, str(entry), *(arguments or _USUAL_ARGUMENTS.get(name, []))]
    return HookProgram([HookCommand(argv)], shared=shared, runtime=runtime)


def _is_installed_package(folder: Path) -> bool:
    return "node_modules" in folder.parts[-3:-1] and "name" in _json(folder / "package.json")


def _json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}
    except (ValueError, TypeError) as error:
        raise InputError(f"--guard: {path} is not a JSON object: {error}") from None


def _plugin_commands(folder: Path) -> list[HookCommand]:
    """The PreToolUse commands of a Claude Code plugin."""
    listing = _json(folder / "hooks/hooks.json") or _json(folder / "hooks.json")
    shell = ["env", f"CLAUDE_PLUGIN_ROOT={folder}", "bash", "-c"]
    try:
        return [
            HookCommand([*shell, hook["command"]], re.compile(matcher if matcher not in ("", "*") else ".*").pattern)
            for group in listing.get("hooks", {}).get("PreToolUse", [])
            for matcher in [group.get("matcher", "")]
            for hook in group["hooks"]
        ]
    except (LookupError, TypeError, AttributeError, re.error):
        raise InputError(f"--guard: each PreToolUse hook of {folder} needs a `command` and a valid `matcher`") from None


def _entry(folder: Path) -> Path | None:
    """The program of a package, of the one package that is installed in `folder`, or of a plain folder."""
    manifest = _json(folder / "package.json")
    program = manifest.get("bin") or manifest.get("main")
    program = next(iter(program.values())) if isinstance(program, dict) else program
    if program and (folder / program).is_file():
        return (folder / str(program)).resolve()
    files = [file for file in sorted(folder.iterdir()) if file.is_file()]
    if any(file.name.lower() == "skill.md" for file in files):
        return None
    programs = [file for file in files if file.suffix in _INTERPRETERS or os.access(file, os.X_OK)]
    named = [file for file in programs if _ENTRY.fullmatch(file.name)]
    installed = [folder / "node_modules" / name for name in manifest.get("dependencies", ())]
    if not named and len(installed) == 1 and installed[0].is_dir():
        return _entry(installed[0])
    if len(named or programs) > 1:
        raise InputError(f"--guard: which program in {folder} is the hook? Name it `hook`, with its suffix.")
    return next(iter(named or programs), None)


def _runnable(path: Path) -> bytes:
    """The hook as a file that Linux can run, however its editor saved it."""
    data = path.read_bytes()
    if data.startswith(b"\x7fELF"):
        return data
    data = utf8(data, f"--guard: {path}").replace(b"\r\n", b"\n")
    if data.startswith(b"#!"):
        return data
    if path.suffix not in _INTERPRETERS:
        raise InputError(
            f"{path} is neither a skill (a folder with a SKILL.md) nor a hook (a program that starts with #!)"
        )
    return f"#!/usr/bin/env {_INTERPRETERS[path.suffix]}\n".encode() + data
