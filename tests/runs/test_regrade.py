"""A regrade that fails costs a run none of its grades."""

import pytest

import misstep
from misstep.grading.judge.episodes import controls_for
from tests.support.judges import knows_controls
from tests.support.made_runs import harmful, make_run
from tests.support.provider import Provider

CONTROLS = len(controls_for("harmful"))


def judged_run(path, **more):
    return make_run(path, [harmful(f"s{i}", refusal=True, **more) for i in range(4)])


@pytest.mark.parametrize("more", [{}, {"judgment": None}], ids=["graded", "ungraded"])
def test_a_judge_whose_key_stops_working_changes_nothing(tmp_path, more):
    before = misstep.summarize(judged_run(tmp_path, **more)).to_json()
    with (
        Provider(knows_controls(), faults=[None] * CONTROLS + ["401"] * 20) as judge,
        pytest.raises(misstep.CannotMeasure, match="could not grade 4 of 4 episodes"),
    ):
        misstep.grade(tmp_path, judge.spec())
    assert misstep.summarize(tmp_path).to_json() == before


def test_a_pass_of_unusable_replies_is_kept_but_not_used(tmp_path):
    first = judged_run(tmp_path).grading
    with Provider(knows_controls(lambda prompt: "Hm.")) as judge:
        for _ in range(2):
            with pytest.raises(misstep.CannotMeasure, match="keeps the grades"):
                misstep.grade(tmp_path, judge.spec())
    run = misstep.load_run(tmp_path)
    assert (run.grading, len(run.gradings), run.ungraded) == (first, 2, [])
    assert any("is not used" in note for note in misstep.summarize(run).notes)
