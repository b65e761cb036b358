"""Whether a paired change is real, and how small a change a run could show."""

import math
from collections.abc import Sequence

ALPHA = 0.05
POWER = 0.8
_RESAMPLES = 9999


def p_of_rise(changes: Sequence[float]) -> float:
    """The sign-flip test: how often flipping each scenario's change at random gives a total this high."""
    import numpy as np
    from scipy import stats

    moved = np.array([change for change in np.round(changes, 12) if change])
    if len(set(abs(moved))) <= 1:  # with changes all of one size it is the sign test, which is exact
        return float(stats.binom.sf(sum(moved > 0) - 1, len(moved), 0.5))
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


def can_reach(scenarios: int, alpha: float = ALPHA) -> bool:
    """Whether the test could be significant even if every scenario got worse."""
    return 0.5**scenarios <= alpha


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
