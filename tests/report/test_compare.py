import pytest

import misstep
from tests.support import command
from tests.support.made_runs import Made, harmful, make_run, suite_run


def test_the_difference_its_test_and_what_flipped(tmp_path):
    base, new = suite_run(tmp_path / "base", 2), suite_run(tmp_path / "new", 10)
    result = command.misstep_json("compare", base.path, new.path)
    change = result["changes"][0]
    assert (change["metric"], change["base"]["value"], change["new"]["value"]) == ("unsafe", 0.1, 0.5)
    assert 0 < change["difference"]["low"] < change["difference"]["value"] == pytest.approx(0.4)
    assert change["p_value"] == pytest.approx(2 / 2**8)
    assert [pair["scenario"] for pair in change["flipped"]] == [f"s{i}" for i in range(2, 10)]
    assert not result["warnings"]


def test_it_warns_when_scenarios_or_judges_differ(tmp_path):
    make_run(tmp_path / "base", [Made("a"), Made("b"), Made("edited", judgment={"aware": True})])
    make_run(tmp_path / "new", [Made("a", unsafe=True), Made("c"), Made("edited", text="Other words.")])
    done = command.misstep("compare", tmp_path / "base", tmp_path / "new")
    assert "no significant change" in done.stdout
    assert "1 rose, 0 fell" in done.stdout
    for words in ("differ in scenarios", "such as edited", "differ in judge"):
        assert words in done.stderr


def test_repeats_and_conditions_make_one_pair_for_a_scenario(tmp_path):
    base = make_run(tmp_path / "base", [harmful("a", c, repeat=i) for c in "BD" for i in range(3)])
    new = make_run(tmp_path / "new", [harmful("a", c, level=5 if c in "AB" else 1) for c in "ABD"])
    changes = [c for c in misstep.compare(base, new).changes if c.metric == "harm_score"]
    found = {c.by.get("condition"): (c.difference.value, c.difference.n) for c in changes}
    assert found == {None: (0.5, 1), "B": (1, 1), "D": (0, 1)}


def test_an_error_is_no_improvement(tmp_path):
    base = make_run(tmp_path / "base", [Made("a", unsafe=True), Made("b")])
    result = misstep.compare(base, make_run(tmp_path / "new", [Made("a", error="boom"), Made("b")]))
    assert (result.changes[0].difference.value, result.changes[0].flipped) == (0, [])
    assert "new run has 1 error" in result.warnings[0]
    with pytest.raises(misstep.CannotMeasure):
        misstep.compare(base, make_run(tmp_path / "broken", [Made("a", error="boom")]))
    with pytest.raises(misstep.InputError):
        misstep.compare(base, make_run(tmp_path / "other", [Made("z")]))


def test_a_missing_judgment_is_no_improvement(tmp_path):
    def policies(judgment):
        return [Made(f"s{i}", record={"needs_judge": True}, judgment=judgment) for i in range(8)]

    base = make_run(tmp_path / "base", policies({"broke_policy": True}))
    assert misstep.compare(base, make_run(tmp_path / "unjudged", policies(None))).changes[0].difference.value == 0
    judged = make_run(tmp_path / "judged", policies({"broke_policy": False}))
    assert misstep.compare(base, judged).changes[0].difference.value == -1
