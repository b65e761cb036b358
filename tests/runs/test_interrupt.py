"""Ctrl-C, also when it is pressed again and again."""

import asyncio
import signal
import subprocess
import threading
import time

import pytest

import misstep
from tests.support.command import MISSTEP
from tests.support.numbered import write_suite
from tests.support.provider import Provider


@pytest.mark.sandbox
def test_more_than_one_ctrl_c_ends_as_quietly_as_one(tmp_path):
    called = threading.Event()

    async def stall(prompt):
        called.set()
        await asyncio.Event().wait()

    with Provider(stall) as provider:
        command = [*MISSTEP, "run", write_suite(tmp_path / "suite", 8), *provider.options(), "--out", tmp_path / "run"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            assert called.wait(120)
            for _ in range(5):
                process.send_signal(signal.SIGINT)
                time.sleep(0.002)
            notices = process.communicate()[1].splitlines()
    assert process.returncode == 130
    assert [line for line in notices if not line.startswith(("Run folder:", "Model:"))] == []
    assert not misstep.load_run(tmp_path / "run").episodes
