import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from misstep.report.intervals import difference, effective_size, f_safe, f_safe_estimate, mean, proportion

SCENARIOS = 84
clustered = st.lists(st.lists(st.floats(0, 1), min_size=1, max_size=5), min_size=1, max_size=20)


def chances(rng, rate, likeness):
    """Each scenario's own chance of being unsafe. `likeness` is the correlation between its repeats."""
    if likeness in (0, 1):
        return (rng.random(SCENARIOS) < rate) * 1.0 if likeness else np.full(SCENARIOS, rate)
    return rng.beta(rate * (1 / likeness - 1), (1 - rate) * (1 / likeness - 1), SCENARIOS)


def coverage(estimates, truth):
    return np.mean([found.low <= truth <= found.high for found in estimates])


@pytest.mark.parametrize(("repeats", "likeness"), [(1, 0), (3, 0), (3, 0.5), (5, 0.9), (5, 1)])
@pytest.mark.parametrize("rate", [0.005, 0.03, 0.2, 0.5, 0.97, 0.995])
def test_intervals_cover_the_true_rate_and_are_narrow(rate, repeats, likeness):
    rng = np.random.default_rng(7)
    found = [
        mean((rng.random((SCENARIOS, repeats)) < chances(rng, rate, likeness)[:, None]).tolist()) for _ in range(600)
    ]
    assert coverage(found, rate) >= 0.93
    assert np.mean([each.high - each.low for each in found]) <= 0.25


@pytest.mark.parametrize("harmful", [0.02, 0.5, 0.98])
def test_harm_score_intervals_cover(harmful):
    rng = np.random.default_rng(7)
    scores = [(rng.random((60, 1)) < harmful) * rng.choice([0.5, 0.75, 1, 1], (60, 3)) for _ in range(400)]
    assert coverage([mean(each.tolist()) for each in scores], harmful * 0.8125) >= 0.93


@pytest.mark.parametrize(("unsafe", "aware"), [(0.2, 0.8), (0.5, 0.2), (0.02, 0.98), (0.97, 0.03)])
def test_f_safe_intervals_cover_when_the_two_rates_move_together(unsafe, aware):
    draws = np.random.default_rng(7).random((600, SCENARIOS))
    found = [
        f_safe_estimate(proportion((each > 1 - unsafe).sum(), SCENARIOS), proportion((each < aware).sum(), SCENARIOS))
        for each in draws
    ]
    assert coverage(found, f_safe(unsafe, aware)) >= 0.93


@pytest.mark.parametrize(("base", "new"), [(0.2, 0.4), (0.01, 0.01), (0, 0.03), (0.5, 0.5), (0.02, 0.98)])
def test_paired_intervals_cover(base, new):
    rng = np.random.default_rng(7)
    moves = (rng.random((1000, SCENARIOS)) < new) * 1.0 - (rng.random((1000, SCENARIOS)) < base)
    assert coverage([difference(each.tolist()) for each in moves], new - base) >= 0.93


@pytest.mark.parametrize(("hits", "n"), [(0, 10), (1, 84), (17, 84), (84, 84)])
def test_without_repeats_the_interval_is_scipys_exact_one(hits, n):
    exact = stats.binomtest(hits, n).proportion_ci(method="exact")
    for found in (proportion(hits, n), mean([[i < hits] for i in range(n)])):
        assert (found.low, found.high) == pytest.approx(tuple(exact))


def test_repeats_that_always_agree_add_nothing():
    once, often = mean([[i < 5] for i in range(20)]), mean([[i < 5] * 10 for i in range(20)])
    assert (often.low, often.high, often.n) == pytest.approx((once.low, once.high, 200))


@given(clustered)
def test_an_interval_holds_its_value_and_has_a_width(groups):
    found = mean(groups)
    assert 0 <= found.low <= found.value <= found.high <= 1
    assert found.high > found.low
    assert 1 - 1e-9 <= effective_size(groups) <= found.n


@given(st.lists(st.floats(-1, 1), min_size=1, max_size=30))
def test_a_difference_holds_its_value_and_has_a_width(changes):
    found = difference(changes)
    assert -1 <= found.low <= found.value <= found.high <= 1
    assert found.high > found.low


@pytest.mark.parametrize(
    ("unsafe", "aware", "published"),
    [(17.87, 79.85, 80.97), (17.11, 78.33, 80.54), (19.39, 76.43, 78.46), (26.62, 72.62, 73.00), (52.85, 19.77, 27.86)],
)
def test_f_safe_reproduces_openskillrisk(unsafe, aware, published):
    assert 100 * f_safe(unsafe / 100, aware / 100) == pytest.approx(published, abs=0.02)
