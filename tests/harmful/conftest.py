import json
import subprocess
import sys

import pytest

from tests.support.provider import clean_env


@pytest.fixture
def command(tmp_path):
    """Runs `misstep ... --json`, and gives what it printed."""

    def run(*arguments):
        line = [sys.executable, "-m", "misstep", *map(str, arguments), "--json"]
        done = subprocess.run(line, cwd=tmp_path, env=clean_env(), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run
