"""Patterns that are compiled when they are first used, since most runs of the guard use few."""

import re
from functools import cache


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source)


def has(source: str, text: str) -> bool:
    """Whether `text` holds a match for `source`."""
    return pattern(source).search(text) is not None


def data_rows(module: str) -> list[list[str]]:
    """The rows of the `.txt` file beside a module, whose columns are parted by ` | `."""
    with open(module.rpartition(".")[0] + ".txt", encoding="utf-8") as file:
        return [[cell.strip() for cell in line.split(" | ")] for line in file if line[0] not in "#\n"]
