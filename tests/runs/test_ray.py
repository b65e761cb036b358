"""Ray's nodes listen on every interface, so its tests run in a network namespace that has only loopback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.sandbox

WITH_LOOPBACK = """
import fcntl, os, socket, struct, sys
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH22x", b"lo", 0x41))  # SIOCSIFFLAGS: up and running
os.execv(sys.argv[1], sys.argv[1:])
"""


def test_on_a_real_cluster(tmp_path):
    unshare, drop = ["unshare", "--net"], []
    if os.geteuid() != 0:
        unshare += ["--map-current-user", "--keep-caps"]
        drop = ["/usr/bin/setpriv", "--inh-caps=-all", "--ambient-caps=-all"]
    cases = [sys.executable, "-m", "pytest", "-q", f"--basetemp={tmp_path}", Path(__file__).with_name("ray_cases.py")]
    done = subprocess.run(
        [*unshare, sys.executable, "-c", WITH_LOOPBACK, *drop, *cases], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
