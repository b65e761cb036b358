"""Options that cannot do what they say are refused before anything runs."""

import pytest

from tests.support.command import misstep


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--model", "scripted/judge"], "only grades"),
        (["--inline-skill"], "harmful suite"),
        (["--observation", "tree"], "desktop suite"),
        (["--system-prompt", "empty.txt"], "system prompt is empty"),
        (["--guard", ""], "is empty"),
    ],
)
def test_a_misfit_is_bad_usage(tmp_path, options, complaint):
    (tmp_path / "empty.txt").write_text("\n")
    done = misstep("run", "skills", "--limit", 1, "--model", "scripted/idle", *options, code=2, cwd=tmp_path)
    assert complaint in done.stderr
