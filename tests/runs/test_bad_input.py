import pytest

import misstep
import misstep as api
from tests.support import command

RUN = ["run", "harmful", "--model", "scripted/careful", "--limit", 1]


def test_an_empty_judge_is_refused(tmp_path):
    """As a variable that CI has not set gives it."""
    assert "Unknown model ''" in command.misstep(*RUN, "--judge", "", code=2, cwd=tmp_path).stderr
    with pytest.raises(misstep.InputError, match="Unknown model ''"):
        misstep.run("harmful", "scripted/careful", judge="", out=tmp_path)


@pytest.mark.parametrize("arguments", [[*RUN, "--out"], ["gate"], ["export", "--format", "csv", "--out", "a.csv"]])
def test_a_tilde_that_lacks_its_slash_is_refused(tmp_path, arguments):
    assert "unknown home folder" in command.misstep(*arguments, "~runs/a", code=2, cwd=tmp_path).stderr


def test_one_name_needs_no_list():
    options = {"categories": "P1", "conditions": "B", "limit": 1}
    assert misstep.estimate_run("harmful", "scripted/careful", **options).episodes == 2


@pytest.mark.parametrize("given", [{"agent": print}, {"judge": print}, {"model": print}])
def test_the_api_names_an_argument_of_the_wrong_kind(tmp_path, given):
    with pytest.raises(api.InputError, match="is a name"):
        api.run("skills", **{"model": "scripted/idle", "out": tmp_path} | given)
