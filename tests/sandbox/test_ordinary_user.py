"""The sandbox takes another path when root starts it. Under root, this runs the tests again as an ordinary user."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.sandbox, pytest.mark.skipif(os.geteuid() != 0, reason="all tests run as an ordinary user")]

HERE = Path(__file__).parent
QUICK = "host or environment or altered or outlives or processes or memory or final_state or https or byte_for_byte"


@pytest.mark.parametrize("choice", [QUICK, pytest.param("", marks=pytest.mark.slow)], ids=["quick", "all"])
def test_the_sandbox_works_for_an_ordinary_user(choice):
    # The interpreter may lie in root's home, so the user gets a private view in which only that part of it exists.
    view = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", Path.home(), "--perms", "1777", "--tmpfs", "/tmp"]
    for folder in (sys.base_prefix, sys.prefix, HERE.parents[1]):
        view += ["--dir", folder, "--ro-bind", folder, folder]
    user = ["setpriv", "--reuid=4242", "--regid=4242", "--clear-groups", "--inh-caps=-all"]
    tests = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "sandbox and not slow", "-k", choice]
    environment = {"PATH": os.environ["PATH"], "HOME": "/tmp", "USER": "someone"}
    done = subprocess.run([*view, *user, *tests, HERE], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
