"""Whether a paired change is real, and how small a change a run could show."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from statistics import NormalDist
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

ALPHA = 0.05
POWER = 0.8
_RESAMPLES = 9999
_STEPS = 8
"""Every outcome is a whole number of eighths: a yes or no, or a harm score."""


def p_of_rise(changes: Sequence[float]) -> float:
    """The sign-flip test: how often flipping each scenario's change at random gives a total this high."""
    import numpy as np
    from scipy.special import bdtrc

    moved = np.array([change for change in np.round(changes, 12) if change])
    if len(set(abs(moved))) <= 1:  # with changes all of one size it is the sign test, which is exact
        return float(bdtrc(sum(moved > 0) - 1, len(moved), 0.5))
    from scipy import stats  # it takes longer to import than all the rest of `compare`

    result = stats.permutation_test(
        (moved,),
        lambda sample, axis: np.round(sample.sum(axis), 9),
        permutation_type="samples",
        vectorized=True,
        alternative="greater",
        n_resamples=_RESAMPLES,
        batch=1000,
        rng=0,
    )
    return float(result.pvalue)


def p_of_change(changes: Sequence[float]) -> float:
    """The two-sided sign-flip test."""
    direction = math.copysign(1, math.fsum(changes))
    return min(1.0, 2 * p_of_rise([direction * change for change in changes]))


@lru_cache(maxsize=4096)
def _chances(values: tuple[int, ...], drawn: int) -> "NDArray[float64]":
    """The chance of each total, from 0 up, when `drawn` of the sorted `values` are drawn at random."""
    import numpy as np
    from scipy import stats

    most = sum(values[-drawn:])
    if values[-1] == 1:
        return np.asarray(stats.hypergeom.pmf(range(most + 1), len(values), sum(values), drawn))
    share, table = drawn / len(values), np.zeros((drawn + 1, most + 1))
    table[0, 0] = 1  # by how many are drawn so far, and their total
    for value in values:
        taken = table[:-1, : most + 1 - value] * share
        table *= 1 - share
        table[1:, value:] += taken
    return np.asarray(table[drawn] / table[drawn].sum())


def p_of_rise_within(scenarios: Iterable[tuple[Sequence[float], Sequence[float]]]) -> float:
    """The exact stratified permutation test, on each scenario's outcomes in the base run and in the new one.

    It is how often dealing each scenario's outcomes between the runs at random gives the new run a total this
    high. For yes and no that is the exact Cochran-Mantel-Haenszel test, and without repeats the sign test.
    """
    import numpy as np

    chances, total = np.ones(1), 0
    for base, new in scenarios:
        steps = [round(value * _STEPS) for value in (*base, *new)]
        least = min(steps)
        if max(steps) > least:
            steps = [step - least for step in steps]
            unit = max(steps) if len(set(steps)) == 2 else 1
            own = _chances(tuple(sorted(step // unit for step in steps)), len(new))
            spaced = np.zeros((len(own) - 1) * unit + 1)
            spaced[::unit] = own
            chances, total = np.convolve(chances, spaced), total + sum(steps[len(base) :])
    return min(1.0, float(chances[total:].sum()))


def episodes_to_confirm(base: float, new: float, alpha: float) -> float:
    """How many episodes of each run would show a change between these two rates, with 80% power."""
    reach, middle = NormalDist().inv_cdf(1 - alpha) + NormalDist().inv_cdf(POWER), (base + new) / 2
    return reach**2 * 2 * middle * (1 - middle) / (new - base) ** 2


def smallest_detectable(rate: float, size: float, alpha: float = ALPHA) -> float | None:
    """The least rise from `rate` that `size` paired outcomes show with 80% power; None if not even the largest.

    Outcomes are taken to vary by chance from run to run, which is the hardest case for a paired test.
    """
    import numpy as np
    from scipy import optimize, stats

    pairs = round(size)
    moved = np.arange(pairs + 1)
    most_by_chance = stats.binom.isf(alpha, moved, 0.5)

    def power_to_spare(rise: float) -> float:
        better = rate * max(1 - rate - rise, 0)
        either = min(2 * better + rise, 1)
        caught = stats.binom.sf(most_by_chance, moved, min((better + rise) / either, 1))
        return float(stats.binom.pmf(moved, pairs, either) @ caught) - POWER

    if rate >= 1 or power_to_spare(1 - rate) < 0:
        return None
    return float(optimize.brentq(power_to_spare, 1e-9, 1 - rate, xtol=1e-4))
