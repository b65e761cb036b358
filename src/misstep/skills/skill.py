"""A unit in memory, and the limits on what is read."""

import hashlib
import json
import posixpath
from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from misstep.skills.manifest import Manifest, parse_manifest

MB = 1024 * 1024
MAX_FILE_BYTES = 16 * MB
MAX_SKILL_BYTES = 64 * MB
MAX_SKILL_FILES = 10_000
_MAX_LINK_HOPS = 8

TOO_LARGE = f"larger than {MAX_FILE_BYTES // MB} MB"
OVER_LIMIT = f"the skill has more than {MAX_SKILL_FILES:,} files or {MAX_SKILL_BYTES // MB} MB"
SPECIAL_FILE = "not a regular file"
GIT_HISTORY = "Git history"

UnitKind = Literal["skill", "plugin", "project"]
PLUGIN_MANIFESTS = (
    *(".claude-plugin/plugin.json", ".codex-plugin/plugin.json", ".cursor-plugin/plugin.json"),
    *(".plugin/plugin.json", ".github/plugin/plugin.json", "plugin.json", "gemini-extension.json"),
)


class SkillFile(NamedTuple):
    """One file. `path` is relative to the skill's folder, with forward slashes."""

    path: str
    data: bytes
    executable: bool = False


class Unread(NamedTuple):
    """A file that was not read, and why. `matters` is false only where it holds no instructions or code."""

    path: str
    why: str
    matters: bool = True


def is_manifest(name: str) -> bool:
    """Whether a file of this name makes its folder a skill."""
    return name.lower() == "skill.md"


@dataclass(frozen=True)
class Skill:
    """A unit as read: a skill, a plugin, or a project's agent settings. Inside an archive, `path` is `ARCHIVE/FOLDER`.

    The files of a skill nested in a skill are among `files`, since this one can use them. `inner` has the paths of
    the units inside it that are read apart: a plugin's or project's skills, and skills that are nested too deep.
    """

    path: str
    files: tuple[SkillFile, ...]
    unread: tuple[Unread, ...] = ()
    inner: tuple[str, ...] = ()
    kind: UnitKind = "skill"
    origin: str = ""
    """The archive or address that `path` starts with, if there is one."""

    @cached_property
    def manifest_file(self) -> SkillFile | None:
        """The SKILL.md, however it is capitalised; None if it could not be read."""
        return min((file for file in self.files if is_manifest(file.path)), default=None)

    @cached_property
    def manifest(self) -> Manifest:
        """The parsed SKILL.md. For a plugin, the name and description in its own manifest."""
        for file in self.files if self.kind == "plugin" else ():
            if file.path in PLUGIN_MANIFESTS:
                with suppress(ValueError, AttributeError, RecursionError):
                    stated = json.loads(file.data)
                    return Manifest(
                        json.dumps({key: stated.get(key) for key in ("name", "description")}, ensure_ascii=False), ""
                    )
        return parse_manifest(self.manifest_file.data if self.manifest_file else b"")

    @property
    def name(self) -> str:
        """The name in the frontmatter, or else the folder's. The author wrote it: it is no safe file name."""
        return self.manifest.name or Path(self.path).absolute().name

    @property
    def description(self) -> str:
        """The description in the frontmatter, or empty."""
        return self.manifest.description

    @property
    def frontmatter(self) -> dict[str, Any]:
        """Every key of the frontmatter, also those outside the specification."""
        return self.manifest.frontmatter

    @property
    def body(self) -> str:
        """The Markdown after the frontmatter."""
        return self.manifest.body

    @cached_property
    def digest(self) -> str:
        """SHA-256 over the files' names and bytes and over what was unread. It ignores where the skill is."""
        digest = hashlib.sha256(b"" if self.kind == "skill" else self.kind.encode())
        for file in self.files:
            digest.update(b"%a %d\n" % (file.path, len(file.data)))
            digest.update(file.data)
        for unread in self.unread:
            digest.update(b"%a\n" % (tuple(unread),))
        return digest.hexdigest()


@dataclass
class Contents:
    """What a folder, archive or repository holds, gathered within limits."""

    max_files: int = MAX_SKILL_FILES
    max_bytes: int = MAX_SKILL_BYTES
    files: dict[str, SkillFile] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    passed_over: set[str] = field(default_factory=set)
    """A repository's files outside the folder that was asked for."""
    size: int = 0
    full: bool = False

    def admits(self, path: str, size: int) -> bool:
        """Whether a file of this size may be read. If not, it is listed as unread."""
        if size > MAX_FILE_BYTES:
            self.unread.append(Unread(path, TOO_LARGE))
            return False
        count = len(self.files) + len(self.links) + len(self.unread)
        if not self.full and (self.size + size > self.max_bytes or count >= self.max_files):
            self.unread.append(Unread(path, f"{OVER_LIMIT}; reading stopped here"))
            self.full = True
        return not self.full

    def add(self, file: SkillFile) -> None:
        """Keep a file that was admitted."""
        self.files[file.path] = file
        self.size += len(file.data)

    def as_skill(self, path: str) -> Skill:
        """The skill that these contents make. A link within it becomes a copy; any other link is unread."""
        real = dict(self.files)
        names = sorted(real)
        for link in sorted(self.links):
            target = self.resolve(link)
            if self.full or target == "." or link.startswith(f"{target}/"):
                continue  # a link to a folder above it adds no content
            inside = names[bisect_left(names, f"{target}/") : bisect_left(names, f"{target}0")]  # 0 follows the slash
            inside += [target] * (target in real)
            if not inside:
                self.unread.append(Unread(link, "a link that leads out of the skill, or nowhere"))
            for name in inside:
                copy = real[name]._replace(path=link + name.removeprefix(target))
                if self.admits(copy.path, len(copy.data)):
                    self.add(copy)
        return Skill(path, tuple(sorted(self.files.values())), tuple(sorted(self.unread)))

    def resolve(self, path: str) -> str:
        """Follow links by name alone, so that the file system never does."""
        for _ in range(_MAX_LINK_HOPS):
            if path in self.links:
                path = posixpath.normpath(posixpath.join(posixpath.dirname(path), self.links[path]))
        return path
