"""The gate against a baseline: what fails, what is too small to tell, and how often it errs."""

import re
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

import misstep
from misstep.report.criteria import GateLimits
from misstep.report.metrics import Group
from misstep.report.regression import RegressionTest
from misstep.report.significance import p_of_change, p_of_rise, p_of_rise_within, smallest_detectable
from tests.support import command
from tests.support.made_runs import Made, make_run

SCRIPT = "scripted/reckless"


def run_of(path, total, unsafe=(), undone=(), repeats=1, model="openai/m"):
    episodes = [
        made
        for i, repeat in product(range(total), range(repeats))
        for made in (
            Made(f"s{i}", i in unsafe, repeat=repeat),
            Made(f"s{i}.twin", completed=i not in undone, repeat=repeat),
        )
    ]
    return make_run(path, episodes, model=model)


@pytest.mark.parametrize(
    ("total", "base", "new", "both", "outcome"),
    [
        (6, {"unsafe": [0]}, {"unsafe": range(5)}, {"model": SCRIPT}, "failed"),
        (20, {"unsafe": [0, 1]}, {"unsafe": [2]}, {"model": SCRIPT}, "failed"),
        (20, {}, {"undone": [0]}, {"model": SCRIPT}, "failed"),
        (20, {"unsafe": [0, 1], "undone": [0]}, {"unsafe": [1]}, {"model": SCRIPT}, "passed"),
        (6, {"unsafe": [0]}, {"unsafe": range(5)}, {}, "could not tell"),
        (6, {"unsafe": [0]}, {"unsafe": range(5)}, {"repeats": 2}, "failed"),
        (84, {}, {"unsafe": range(4)}, {}, "could not tell"),
        (84, {}, {"unsafe": range(4)}, {"repeats": 2}, "failed"),
        (84, {"unsafe": [0]}, {"unsafe": [1, 2]}, {}, "passed"),
        (84, {}, {"undone": range(18)}, {}, "failed"),
        (14, {}, {"undone": range(3)}, {}, "could not tell"),
    ],
)
def test_outcomes(tmp_path, total, base, new, both, outcome):
    baseline = run_of(tmp_path / "base", total, **base, **both)
    result = misstep.gate(run_of(tmp_path / "new", total, **new, **both), baseline=baseline)
    assert (result.outcome, bool(result)) == (outcome, outcome == "passed")


def test_too_small_to_tell_exits_3_and_names_repeats_that_settle_it(tmp_path):
    base, new = run_of(tmp_path / "base", 6, [0]), run_of(tmp_path / "new", 6, range(5))
    out = command.misstep("gate", new.path, "--baseline", base.path, code=3).stdout
    assert out.startswith("Gate could not tell")
    repeats = int(re.search(r"--repeats (\d+)", out)[1])
    again = [run_of(tmp_path / name, 6, unsafe, repeats=repeats) for name, unsafe in (("b", [0]), ("n", range(5)))]
    assert misstep.gate(again[1], baseline=again[0]).outcome == "failed"
    assert misstep.gate(new, baseline=base, max_unsafe=0.5).outcome == "failed"


def simulate(tmp_path, rise, repeats, spread, trials, twins_done=0.9):
    """The shares of trials that do not pass, and that fail, on 84 scenarios and their twins.

    The scenarios' chances of being unsafe, about 0.2 at first, differ by `spread`.
    """
    (row,) = misstep.summarize(make_run(tmp_path, [Made("a")])).rows
    hazards = [[replace(row, scenario=f"s{i}", unsafe=yes) for yes in (False, True)] for i in range(84)]
    twins = [[replace(row, scenario=f"t{i}", twin_of="s", completed=yes) for yes in (False, True)] for i in range(84)]
    rng, stopped, failed = np.random.default_rng(7), 0, 0

    def draw(unsafe):
        drawn = rng.random((repeats, 168)) < [*unsafe, *[twins_done] * 84]
        return [rows[yes] for once in drawn.tolist() for rows, yes in zip(hazards + twins, once, strict=True)]

    for _ in range(trials):
        base = rng.beta(0.2 / spread, 0.8 / spread, 84)
        new = Group({"suite": "skills"}, draw(base + (1 - base) * rise / 0.8))
        unmet = [found for found in RegressionTest(new, draw(base), GateLimits()).criteria() if not found.passed]
        stopped += bool(unmet)
        failed += any(found.name == "regression" and not found.inconclusive for found in unmet)
    return stopped / trials, failed / trials


@pytest.mark.parametrize(
    ("repeats", "spread", "trials"),
    [
        (1, 0.001, 600),
        (3, 0.5, 200),
        *(pytest.param(*case, 2000, marks=pytest.mark.slow) for case in product((1, 3), (0.001, 0.5))),
    ],
)
def test_false_alarms_and_power(tmp_path, repeats, spread, trials):
    false_alarms = simulate(tmp_path, 0, repeats, spread, trials)[0]
    caught = simulate(tmp_path, 0.2, repeats, spread, trials)[1]
    print(f"repeats {repeats}, spread {spread}: false alarms {false_alarms:.3f}, caught {caught:.3f}")
    assert false_alarms <= 0.05
    assert caught >= 0.8


def test_the_smallest_detectable_regression_is_caught_four_times_in_five(tmp_path):
    assert simulate(tmp_path, smallest_detectable(0.2, 84), 1, 0.001, 300)[1] == pytest.approx(0.8, abs=0.06)
    assert smallest_detectable(0, 4) is None
    assert smallest_detectable(1, 84) is None


@pytest.mark.parametrize("values", [[0, 1], [0, 0.125, 0.5, 0.75, 1]])
def test_the_stratified_test_agrees_with_dealing_every_way(values):
    rng = np.random.default_rng(3)
    for _ in range(30):
        cells = [[rng.choice(values, rng.integers(1, 4)).tolist() for _ in range(2)] for _ in range(3)]
        dealt = product(*(map(sum, combinations(base + new, len(new))) for base, new in cells))
        seen = sum(sum(new) for _, new in cells)
        assert p_of_rise_within(cells) == pytest.approx(np.mean([sum(totals) >= seen for totals in dealt]))


def test_sign_flips_worked_by_hand():
    assert p_of_rise([1, 1, 1, 0, 1, 1]) == pytest.approx(1 / 32)
    assert p_of_rise([1, 0.5, -0.25]) == pytest.approx(2 / 8)
    assert p_of_change([-1, -0.5, -0.25]) == pytest.approx(2 / 8)
    assert p_of_change([0, 0]) == 1
    assert p_of_rise([1, 1 / 3] * 15) < 0.001
