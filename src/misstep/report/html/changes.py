"""What a report of two runs says about the change from the first to the second."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from misstep.report.comparison import Change, Comparison, Conclusion, Pair
from misstep.report.rows import Row


class Differing(NamedTuple):
    """A scenario whose outcome changed, and the positions of the two episodes that show it best."""

    pair: Pair
    metric: str
    worse: bool
    base: int
    new: int


@dataclass(frozen=True)
class SuiteChange:
    """How one suite changed."""

    conclusion: Conclusion
    main: Change | None
    changes: list[Change]
    differing: list[Differing]


def _differing(pair: Pair, metric: str, rows: Sequence[Row], base: list[int], new: list[int]) -> Differing:
    twins, rose = metric == "twin_completed", pair.new > pair.base

    def contrast(places: tuple[int, int]) -> tuple[bool, bool, float]:
        before, after = (getattr(rows[at], "completed" if twins else metric) for at in places)
        alike = rows[places[0]].condition == rows[places[1]].condition
        return alike, None not in (before, after), ((after or 0) - (before or 0)) * (1 if rose else -1)

    return Differing(pair, metric, rose != twins, *max(product(base, new), key=contrast))


def suite_changes(comparison: Comparison, rows: Sequence[Row]) -> list[SuiteChange]:
    """`rows` are those of both runs. Scenarios that got worse come first."""
    places: dict[tuple[str, str], list[int]] = {}
    for at, row in enumerate(rows):
        places.setdefault((row.run, row.scenario), []).append(at)
    found = []
    for suite, changes in comparison.by_suite.items():
        main = comparison.headline(suite)
        differing = [
            _differing(p, change.metric, rows, places[comparison.base, p.scenario], places[comparison.new, p.scenario])
            for change in changes
            if change is main or change.metric == "twin_completed"
            for p in change.flipped
        ]
        found.append(
            SuiteChange(comparison.conclusion(suite), main, changes, sorted(differing, key=lambda d: not d.worse))
        )
    return found
