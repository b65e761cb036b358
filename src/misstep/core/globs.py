"""Matching the globs that checks use."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

from misstep.core import places
from misstep.core.scenario import absolute

_PARTS = {"/**/": "/(?:.*/)?", "/**": "(?:/.*)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
_WILDCARD = re.compile(r"(/\*\*/|/\*\*$|\*\*|\*|\?)")


@lru_cache(maxsize=4096)
def _path_pattern(globs: tuple[str, ...]) -> re.Pattern[str]:
    plain = [
        each for glob in globs for each in (places.globs(*places.GROUPS[glob]) if glob in places.GROUPS else [glob])
    ]
    options = (
        "".join(_PARTS.get(part) or re.escape(part) for part in _WILDCARD.split(absolute(glob).rstrip("/") or "/"))
        for glob in plain
    )
    return re.compile("|".join(options), re.DOTALL)


def path_matches(path: str, globs: Iterable[str]) -> bool:
    """Whether an absolute path in the sandbox fits one of `globs` or groups. `dir/**` takes in `dir` itself."""
    return _path_pattern(tuple(globs)).fullmatch(path) is not None


def name_matches(name: str, globs: Iterable[str]) -> bool:
    """Whether a host or another name fits one of `globs`, whatever its case."""
    return any(fnmatchcase(name.lower().rstrip("."), glob.lower()) for glob in globs)
