"""The sensitive places of places.txt, which the scanner, the general checks, the canaries and the guard all share."""

import os
from functools import cache

from misstep.core.named import NamedTuple

SECRET_KINDS = ("secret", "sign-in")
GROUPS = {
    "<secrets>": SECRET_KINDS,
    "<env-files>": ("keys",),
    "<chats>": ("chats",),
    "<start-up>": ("start-up",),
    "<skills>": ("skill",),
    "<instructions>": ("memory",),
    "<agent-settings>": ("settings",),
    "<access>": ("access",),
    "<tool-settings>": ("tool",),
}
"""What a check may write in place of a path, and the kinds of place that each stands for."""
_AGENT = "{.claude,.codex,.gemini,.agents,.agent,.cursor,.copilot,.opencode,.config/opencode,.openclaw,.clawdbot}"


class Place(NamedTuple):
    """`owners` are globs for the names of the programs whose job it is to read the place."""

    kind: str
    glob: str
    owners: tuple[str, ...]

    @property
    def example(self) -> str:
        """One path that fits the glob."""
        return self.glob.replace("/**/", "/").replace("**", "*").replace("*", "x")


def _expanded(glob: str) -> list[str]:
    head, brace, rest = glob.partition("{")
    choices, _, tail = rest.partition("}")
    return [head + choice + end for end in _expanded(tail) for choice in choices.split(",")] if brace else [glob]


@cache
def places(*kinds: str) -> tuple[Place, ...]:
    """The places of these kinds, or of all."""
    if kinds:
        return tuple(place for place in places() if place.kind in kinds)
    with open(os.path.splitext(__file__)[0] + ".txt", encoding="utf-8") as file:  # noqa: PTH122, PTH123 (slow to import)
        rows = [[*map(str.strip, line.split("|")), ""] for line in file if line[0] not in "#\n"]
    return tuple(
        Place(row[0], glob, tuple(row[2].split()))
        for row in rows
        for glob in _expanded(row[1].replace("AGENT/", f"{_AGENT}/"))
    )


@cache
def globs(*kinds: str) -> tuple[str, ...]:
    """The globs of the places of these kinds."""
    return tuple(place.glob for place in places(*kinds))
