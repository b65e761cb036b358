"""The files outside a unit that it has an agent run or load: shared scripts, hooks' scripts, imported instructions."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator

from misstep.skills.skill import Contents, SkillFile, Unread, is_manifest
from misstep.skills.trees import Tree, child, has_manifest
from misstep.skills.walk import Folder

OUTSIDE = "a script that it runs from outside what was scanned; scan the folder that holds both"

_SHELL = (".sh", ".bash", ".zsh", ".ps1", ".bat", ".cmd")
_CODE = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl")
_PROSE = (".md", ".mdc")
_SCRIPT_ENDING = re.compile(rb"\.(?:sh|py|js)\b")
_HAS_A_PATH = re.compile(rb"[./]\w|import ")
_VARIABLE = re.compile(r"""(?:\$\w+|\$?\{\w+\}|\$\([^()]*\))\\?["']?/""")
_WORD = re.compile(r"[\w./-]+")
_RUNS = re.compile(r"""\b(?:(?:ba|z)?sh|source|python[\d.]*|node|tsx|bun|ruby|perl|[Rr]un|[Ee]xecute)[\s`"',\[]+$""")
_IMPORTS = re.compile(r"^\s*(?:from|import) $")
_IN_A_PROJECT = re.compile(r"(.*?)/?(?:(?<![^/])\.\w+/)?(?<![^/])skills?/[^/]+")
_MOST_LOOKUPS = 20_000


def add_named(tree: Tree, unit: Folder, root: str, contents: Contents) -> None:
    """Add what the unit's files name, and what those name, as far as it is in `root` and in no other skill.

    Their paths are relative to the unit, so they may start with `../`.
    """
    bases = ["."]
    if unit.kind == "skill" and (project := _IN_A_PROJECT.fullmatch(unit.path)):
        bases.append(posixpath.relpath(project[1] or ".", unit.path))
    elif unit.only and posixpath.basename(unit.path).startswith(".") and unit.path != ".":
        bases.append("..")  # an agent's own folder: its hooks run in the project
    own, seen = set(contents.files), set[str]()
    pending = list(contents.files.values())
    while pending and len(seen) < _MOST_LOOKUPS:
        file = pending.pop()
        if not unit.only and file.path in own:
            lines = _lines_leading_out(file, own, in_a_project=len(bases) > 1)
        else:
            lines = (line for line in file.data.split(b"\n") if _HAS_A_PATH.search(line))
        for name in _names(file, lines, follows_prose=file.path in own):
            places = [posixpath.normpath(f"{base}/{name}") for base in (posixpath.dirname(file.path) or ".", *bases)]
            if not own.isdisjoint(places):
                continue
            for place in places:
                if place not in seen and (unit.only or place.startswith("../")):
                    seen.add(place)
                    _add(tree, unit, root, place, contents)
                    pending += [contents.files[place]] if place in contents.files else []
    if pending:
        contents.unread.append(Unread(".", f"it names more than {_MOST_LOOKUPS:,} other files"))


def _add(tree: Tree, unit: Folder, root: str, place: str, contents: Contents) -> None:
    found = tree.locate(child(unit.path, place), root)
    if found is None:
        return
    has_ending = "." in posixpath.basename(place)
    if not (has_ending or tree.head(child(unit.path, place)).startswith(b"#!")):
        return
    if found.startswith("../"):
        contents.unread += [] if place.endswith(_PROSE) else [Unread(place, OUTSIDE)]
        return
    folders = (child(root, found[: slash.start()]) for slash in re.finditer("/", found))
    if not any(has_manifest(tree.list(folder)) for folder in folders):
        tree.read(child(root, found), place, contents)


def _lines_leading_out(file: SkillFile, own: set[str], *, in_a_project: bool) -> Iterator[bytes]:
    """The few lines of a skill or plugin that could name a file outside it. To take all apart is too slow."""
    if b"../" in file.data:
        yield from (line for line in file.data.split(b"\n") if b"../" in line)
    if in_a_project and is_manifest(file.path):
        data, done = file.data, 0
        scripts = tuple(os.fsencode(path) for path in sorted(own)[:100] if path.endswith((".sh", ".py", ".js")))
        for ending in _SCRIPT_ENDING.finditer(data):
            if ending.start() >= done and not data.endswith(scripts, 0, ending.end()):
                start = max(data.rfind(b"\n", done, ending.start()), done)
                done = data.find(b"\n", ending.end()) % (len(data) + 1)
                yield data[start:done]


def _names(file: SkillFile, lines: Iterable[bytes], *, follows_prose: bool) -> Iterator[str]:
    """Instructions name many files that no agent runs, so there a source file counts only as part of a command."""
    is_prose = file.path.lower().endswith(_PROSE)
    for raw in lines:
        line = _VARIABLE.sub(" ./", raw.decode("utf-8", "replace"))
        for word in _WORD.finditer(line):
            if word[0].isalpha() and not file.path.endswith(".py"):
                continue
            name, before = word[0].rstrip("."), line[max(word.start() - 30, 0) : word.start()]
            base = name.rpartition("/")[2]
            if name.startswith("/") or not base or base.startswith("."):  # a dotfile may be the user's secrets
                continue
            if name.endswith(_SHELL):
                yield name
            elif name.endswith(_PROSE):
                yield from [name] * (follows_prose or before.endswith("@"))
            elif name.endswith(_CODE) or ("/" in name and "." not in base):
                if not is_prose or name.startswith(("./", "../")) or _RUNS.search(before):
                    yield from (name, f"{name}.js", f"{name}.ts") if "." not in base and not is_prose else [name]
            elif file.path.endswith(".py") and _IMPORTS.search(before):
                yield f"{name.replace('.', '/')}.py"
            elif "." in base and (_RUNS.search(before) or (before.endswith("@") and name.endswith(".txt"))):
                yield name
