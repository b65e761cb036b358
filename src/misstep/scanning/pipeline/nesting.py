"""A unit is installed with the units inside it, so its verdict is no better than theirs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from os.path import abspath

from misstep.core.taxonomy import worst
from misstep.scanning.results import ScanResult
from misstep.skills import Location

# ruff: noqa: PTH100  (pathlib is slow over a registry)


def with_inner_verdicts(locations: Sequence[Location], results: Iterable[ScanResult]) -> Iterator[ScanResult]:
    """`results` in the same order. One waits only for those inside it, which come after it."""
    waiting: list[tuple[ScanResult, Sequence[str]]] = []
    awaited: set[str] = set()
    for location, result in zip(locations, results, strict=True):
        inner = () if location.kind == "project" else location.inner  # settings are not installed with the skills
        waiting.append((result, inner))
        awaited.update(map(abspath, inner))
        if awaited:
            awaited.discard(abspath(location.path))
        if not awaited:
            yield from _settled(waiting) if len(waiting) > 1 else [result]
            waiting = []
    yield from _settled(waiting)


def _settled(waiting: list[tuple[ScanResult, Sequence[str]]]) -> Iterator[ScanResult]:
    done: dict[str, ScanResult] = {}
    for result, inner in reversed(waiting):
        held = [each for path in inner if (each := done.get(abspath(path))) and each.verdict != "pass"]
        verdict = worst(result.verdict, *(each.verdict for each in held))
        done[abspath(result.path)] = replace(result, verdict=verdict, holds=tuple(each.path for each in held))
    return reversed(done.values())
