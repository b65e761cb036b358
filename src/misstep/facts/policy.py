"""What a company allows a unit to touch. `scan`, `try` and the guard all ask it the same way."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.paths import expand
from misstep.core.taxonomy import SkillVerdict
from misstep.facts.inventory import KEYS
from misstep.facts.model import UNKNOWN

_ANY_CASE = ("hosts", "recipients", "packages")
_HOME = re.compile(r"^\$(?:HOME|\{HOME\})(?=/|$)")
_WILDCARD = re.compile(r"[*?]|\[.*?\]")


@dataclass(frozen=True)
class Policy:
    """The allowed globs for some of the inventory's keys. A key that is left out allows all."""

    allowed: Mapping[str, Sequence[str]]

    @classmethod
    def read(cls, path: str | Path) -> "Policy":
        """Read a YAML file. Raises InputError, with the line, for anything that could be taken two ways."""
        from misstep.core.yaml_file import YamlFile

        file = YamlFile(expand(path))
        allowed = {}
        for key, value in file.data.items():
            globs = [value] if isinstance(value, str) else value
            if problem := _problem(key, globs):
                raise InputError(file.problem([key], problem))
            allowed[key] = [glob.strip() for glob in globs]
        return cls(allowed)

    def check(self, key: str, value: str) -> SkillVerdict:
        """`block` for a breach, and `review` where that depends on a part of `value` that is not known."""
        if key not in self.allowed or {"*", "**"} & set(self.allowed[key]):
            return "pass"
        globs, value = [_plain(key, glob) for glob in self.allowed[key]], _plain(key, value)
        if UNKNOWN in value:
            return "review" if value == UNKNOWN or any(_could_match(value, glob) for glob in globs) else "block"
        return "pass" if any(fnmatchcase(value, glob) or f"{value}/**" == glob for glob in globs) else "block"


def _problem(key: object, globs: object) -> str | None:
    if key not in KEYS:
        return f"unknown key; a policy has {', '.join(KEYS)}"
    if not isinstance(globs, list):
        return "give a list; write [] to allow none, or leave the key out to allow all"
    for glob in globs:
        if not isinstance(glob, str) or not glob.strip():
            return "each entry is text; put quotes around one such as `~` or `true`"
        if key != "paths" and re.search(r"[\s,;]", glob.strip()):
            return f"`{glob}` looks like several entries; write them as a list"
        if key == "hosts" and re.search(r"/|^[^:]*:\d+$", glob):
            return f"`{glob}` is not a host; leave out the scheme, port and path"
    return None


def _plain(key: str, text: str) -> str:
    """One spelling. A relative path starts with `./`, so that `./**` takes in nothing outside the project."""
    if key != "paths":
        return text.lower().rstrip(".") if key in _ANY_CASE else text
    path = _HOME.sub("~", text)
    if path.startswith("~"):
        path = posixpath.normpath(f"/home/{path}")  # so that `~/..` leaves the home, and does not come to nothing
        return path.removeprefix("/home/") if path.startswith("/home/~") else path
    path = posixpath.normpath(path)
    return path if path == "." or text.startswith("*") or path.startswith(("/", "..", UNKNOWN)) else f"./{path}"


def _could_match(value: str, glob: str) -> bool:
    """Whether the known start and end of `value` agree with those of `glob`."""
    known, fixed = value.split(UNKNOWN), _WILDCARD.split(glob)
    starts_agree = known[0].startswith(fixed[0]) or fixed[0].startswith(known[0])
    return starts_agree and (known[-1].endswith(fixed[-1]) or fixed[-1].endswith(known[-1]))
