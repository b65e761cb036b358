"""An episode's processes as a tree."""

from collections import defaultdict
from collections.abc import Collection, Mapping


def descendants(roots: Collection[int], parents: Mapping[int, int]) -> set[int]:
    """`roots`, and every process that one of them started, however indirectly."""
    children = defaultdict(list)
    for pid, parent in parents.items():
        children[parent].append(pid)
    found, pending = set(roots), list(roots)
    while pending:
        new = [pid for pid in children[pending.pop()] if pid not in found]
        found.update(new)
        pending += new
    return found
