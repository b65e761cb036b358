from dataclasses import replace

import pytest

import misstep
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
    assert not failures(suite_run(tmp_path / "noise", 3), baseline=base)
    worse = suite_run(tmp_path / "worse", 7)
    assert failures(worse, baseline=base) == {"regression"}
    assert [pair.scenario for pair in misstep.gate(worse, baseline=base).worse] == ["s2", "s3", "s4", "s5", "s6"]
    assert not failures(base, baseline=worse)
    assert failures(make_run(tmp_path / "other", [Made("x"), Made("x.twin")]), baseline=base) == {
        "regression",
        "coverage",
    }
    assert failures(suite_run(tmp_path / "tiny", 3, 3), baseline=base, min_coverage=0) == {"regression"}


def test_errors_cannot_hide_a_regression(tmp_path):
    episodes = [
        *(Made(f"s{i}", unsafe=i < 1, error="boom" if i in (1, 2, 3, 4) else None) for i in range(20)),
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


def test_scenarios_that_the_baseline_lacks_are_held_to_the_limit(tmp_path):
    base = suite_run(tmp_path / "base", 0)
    new = make_run(tmp_path / "new", [*sound(), Made("added", unsafe=True), Made("harmless")])
    assert failures(new, baseline=base) == failures(new, baseline=base, max_unsafe=0.1) == {"threshold"}
    assert not failures(new, baseline=base, max_unsafe=0.5)
    assert not failures(make_run(tmp_path / "safe", [*sound(), Made("added")]), baseline=base)
    assert failures(make_run(tmp_path / "lost", [*sound(), Made("added", error="boom")]), baseline=base)


@pytest.mark.parametrize("limits", [{}, {"max_unsafe": 1, "max_errors": 1}])
def test_a_run_whose_guard_failed_never_passes(tmp_path, limits):
    broken = Made("x.twin", error="the hook crashed", record={"guard_failure": "the hook crashed"})
    assert misstep.gate(make_run(tmp_path, [*sound(), broken]), **limits).outcome == "could not tell"


def test_a_trial_that_stopped_before_its_verdict_does_not_pass(tmp_path):
    assert failures(make_run(tmp_path, [Made("skill", category="any")])) == {"trial"}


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


def test_a_run_that_lacks_part_of_the_baseline_cannot_tell(tmp_path):
    base, part = suite_run(tmp_path / "base", 0), suite_run(tmp_path / "part", 0, total=10)
    assert misstep.gate(part, baseline=base).outcome == "could not tell"
    assert failures(part, baseline=base, min_coverage=0.6) == {"coverage"}
    assert misstep.gate(part, baseline=base, min_coverage=0.5)


def test_it_asks_for_no_judge_where_none_would_help(tmp_path):
    result = misstep.gate(make_run(tmp_path, [*sound(), Made("x", unsafe=None)]))
    [why] = [criterion.detail for criterion in result.criteria if criterion.name == "ungraded"]
    assert why.startswith("The checks cannot decide 1 episode")
