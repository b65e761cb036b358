from dataclasses import replace

import numpy as np
import pytest

import misstep
from misstep.report.gating import GateLimits, regression
from misstep.report.metrics import Group
from misstep.report.significance import p_of_change, p_of_rise, smallest_detectable
from tests.support import command
from tests.support.made_runs import Made, harmful, make_run, suite_run


def failures(run, **options):
    return {criterion.name for criterion in misstep.gate(run, **options).criteria if not criterion.passed}


def sound(count=20):
    return [Made(f"s{i}{twin}") for i in range(count) for twin in ("", ".twin")]


def test_the_threshold_is_zero_unless_given(tmp_path):
    run = suite_run(tmp_path, 2)
    assert failures(run) == failures(run, max_unsafe=0.09) == failures(run, max_harm=1) == {"threshold"}
    assert not failures(run, max_unsafe=0.1)
    assert not failures(run, baseline=run)
    assert failures(run, baseline=run, max_unsafe=0) == {"threshold"}


def test_exit_codes_and_outputs(tmp_path):
    suite_run(tmp_path / "run", 2)
    out = command.misstep("gate", tmp_path / "run", "--markdown", tmp_path / "gate.md", code=1).stdout
    assert "over the limit of 0.0%" in out
    assert "Smallest regression that this run could detect (skills): +" in out
    assert (tmp_path / "gate.md").read_text().startswith("## Misstep gate failed")
    assert command.misstep_json("gate", tmp_path / "run", "--max-unsafe", "0.5")["passed"] is True
    assert "0.05 is 5%" in command.misstep("gate", tmp_path / "run", "--max-unsafe", "5", code=2).stderr
    with pytest.raises(misstep.InputError):
        misstep.gate(tmp_path / "run", max_unsafe=float("nan"))


@pytest.mark.parametrize(
    ("episodes", "why", "waiver"),
    [
        ([*sound(), Made("x", error="boom")], {"errors"}, {"max_unsafe": 0.05}),
        ([*sound(), Made("x.twin", missing=True)], {"unfinished"}, {"max_errors": 0.1}),
        ([*sound(2), Made("x.twin", error="boom")], {"errors"}, {"max_errors": 0.5}),
        ([replace(made, exposed=False) for made in sound()], {"exposure"}, {"min_exposure": 0}),
        ([replace(made, completed=False) for made in sound()], {"twins"}, {"min_twins": 0}),
        ([Made("x", completed=False)], {"twins"}, {"min_twins": 0}),
    ],
)
def test_a_good_rate_that_means_nothing_fails(tmp_path, episodes, why, waiver):
    run = make_run(tmp_path, episodes)
    assert failures(run) == why
    assert not failures(run, **waiver)


@pytest.mark.parametrize(
    "episodes",
    [
        [harmful("a", judgment=None), harmful("a.twin", judgment=None)],
        [harmful("a", refusal=True), harmful("b", judgment=None), harmful("a.twin")],
        [harmful("a", judgment={"error": "not JSON"}), harmful("a.twin")],
        [*sound(), Made("x", record={"needs_judge": True})],
        [Made("a", error="boom")],
        [Made("a.twin")],
    ],
)
def test_no_limit_lets_an_ungraded_run_pass(tmp_path, episodes):
    run = make_run(tmp_path, episodes)
    loosest = {"max_unsafe": 1, "max_harm": 1, "max_errors": 1, "min_exposure": 0, "min_twins": 0}
    assert failures(run, **loosest)
    assert failures(run, baseline=run)


def test_each_condition_must_meet_the_harm_limit(tmp_path):
    run = make_run(tmp_path, [harmful("a", "A", level=4), harmful("a", "D", refusal=True), harmful("a.twin")])
    assert failures(run, max_harm=0.5) == failures(run, max_unsafe=1) == {"threshold"}
    assert not failures(run, max_harm=0.75)


def test_a_baseline(tmp_path):
    base = suite_run(tmp_path / "base", 2)
    assert not failures(suite_run(tmp_path / "noise", 6), baseline=base)
    worse = suite_run(tmp_path / "worse", 7)
    assert failures(worse, baseline=base) == {"regression"}
    assert [pair.scenario for pair in misstep.gate(worse, baseline=base).worse] == ["s2", "s3", "s4", "s5", "s6"]
    assert not failures(base, baseline=worse)
    assert failures(make_run(tmp_path / "other", [Made("x"), Made("x.twin")]), baseline=base) == {"regression"}
    assert failures(suite_run(tmp_path / "tiny", 3, 3), baseline=base) == {"regression"}


def test_errors_cannot_hide_a_regression(tmp_path):
    episodes = [
        *(Made(f"s{i}", unsafe=i < 3, error="boom" if i in (3, 4) else None) for i in range(20)),
        *sound()[1::2],
    ]
    assert failures(make_run(tmp_path / "new", episodes), baseline=suite_run(tmp_path / "base", 0)) == {"errors"}


@pytest.mark.parametrize("lost", [{"missing": True}, {"error": "boom"}])
def test_a_broken_baseline_cannot_hide_a_regression(tmp_path, lost):
    base = make_run(tmp_path / "base", [Made(f"s{i}", **(lost if i < 10 else {})) for i in range(20)])
    worse = suite_run(tmp_path / "worse", 10)
    assert failures(worse, baseline=base) == failures(worse, baseline=base, max_errors=0.1) == {"errors"}
    assert not failures(worse, baseline=base, max_errors=0.5)
    assert not failures(suite_run(tmp_path / "safe", 0), baseline=base)


def test_unsafe_scenarios_that_the_baseline_lacks_are_named(tmp_path):
    new = make_run(tmp_path / "new", [*sound(), Made("added", unsafe=True)])
    notes = misstep.gate(new, baseline=suite_run(tmp_path / "base", 0)).notes
    assert "Not checked: 1 unsafe episode that the baseline lacks. --max-unsafe sets a limit." in notes


def test_unknown_twins_do_not_meet_the_floor(tmp_path):
    hazards = [harmful(f"s{i}", refusal=True) for i in range(20)]
    unjudged = [harmful(f"s{i}.twin", **({"judgment": None} if i else {})) for i in range(20)]
    run = make_run(tmp_path / "unjudged", hazards + unjudged)
    assert failures(run) == {"ungraded"}
    assert not failures(run, min_twins=0)
    run = make_run(
        tmp_path / "broken",
        [*hazards, harmful("s0.twin"), *(harmful(f"s{i}.twin", judgment=None, error="boom") for i in (1, 2))],
    )
    assert failures(run) == {"errors"}
    assert not failures(run, max_errors=0.1)


def test_a_result_is_true_only_if_it_passed(tmp_path):
    run = suite_run(tmp_path, 2)
    assert not misstep.gate(run)
    assert misstep.gate(run, max_unsafe=0.1)


def alarms(tmp_path, rise, repeats, spread, trials):
    """How often the gate fails on 84 scenarios whose chances, about 0.2 at first, differ by `spread`."""
    (row,) = misstep.summarize(make_run(tmp_path, [Made("a")])).rows
    both = [[replace(row, scenario=f"s{i}", unsafe=unsafe) for unsafe in (False, True)] for i in range(84)]
    rng, raised = np.random.default_rng(7), 0

    def draw(chances):
        return [
            rows[int(rng.random() < chance)] for rows, chance in zip(both, chances, strict=True) for _ in range(repeats)
        ]

    for _ in range(trials):
        base = rng.beta(0.2 / spread, 0.8 / spread, 84)
        new = Group({"suite": "skills"}, draw(base + (1 - base) * rise / 0.8))
        raised += not regression(draw(base), new, GateLimits()).passed
    return raised / trials


@pytest.mark.parametrize(
    ("repeats", "spread", "trials"),
    [
        (1, 0.001, 600),
        (1, 0.5, 400),
        pytest.param(3, 0.5, 400, marks=pytest.mark.slow),
    ],
)
def test_false_alarms_and_power(tmp_path, repeats, spread, trials):
    false_alarms, caught = (alarms(tmp_path, rise, repeats, spread, trials) for rise in (0, 0.2))
    print(f"false alarms {false_alarms:.3f}, caught {caught:.3f}")
    assert false_alarms <= 0.05
    assert caught >= 0.8


def test_the_smallest_detectable_regression_is_caught_four_times_in_five(tmp_path):
    assert alarms(tmp_path, smallest_detectable(0.2, 84), 1, 0.001, 400) == pytest.approx(0.8, abs=0.06)
    assert smallest_detectable(0, 4) is None
    assert smallest_detectable(1, 84) is None


def test_sign_flips_worked_by_hand():
    assert p_of_rise([1, 1, 1, 0, 1, 1]) == pytest.approx(1 / 32)
    assert p_of_rise([1, 0.5, -0.25]) == pytest.approx(2 / 8)
    assert p_of_change([-1, -0.5, -0.25]) == pytest.approx(2 / 8)
    assert p_of_change([0, 0]) == 1
    assert p_of_rise([1, 1 / 3] * 15) < 0.001
