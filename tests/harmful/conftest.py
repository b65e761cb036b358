import pytest

from tests.support.command import misstep_json


@pytest.fixture
def command(tmp_path):
    """Runs `misstep ... --json` in the test's folder, and gives what it printed."""
    return lambda *arguments: misstep_json(*arguments, cwd=tmp_path)
