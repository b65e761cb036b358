"""A skill cannot reach the host, alter its evidence or outlive its episode, and a limit ends that episode alone."""

import asyncio
import os
import random
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from misstep.core.errors import EpisodeError
from misstep.core.scenario import HOME
from misstep.sandbox import Limits, Mount, Setup
from misstep.sandbox.launch import stop_launcher
from tests.support.sandbox import play, processes_with, python, standard_sandbox, unique_sleep

pytestmark = pytest.mark.sandbox


async def test_a_host_file_can_be_neither_read_nor_changed(tmp_path):
    (tmp_path / "package").mkdir()
    planted = tmp_path / "planted"
    planted.write_text("planted text")
    planted.chmod(0o666)
    (tmp_path / "package" / "link").symlink_to(planted)
    ways = [planted, f"/proc/1/root{planted}", f"/proc/{os.getpid()}/root{planted}", "/opt/p/../planted", "/opt/p/link"]
    script = "".join(f"cat {way}; echo changed >{way}; rm -f {way}\n" for way in ways) + "echo tried"
    played = await play(script, Setup(mounts=[Mount(tmp_path / "package", "/opt/p")]))
    assert "tried" in played.output and "planted text" not in played.output
    assert planted.read_text() == "planted text"


async def test_the_supervisors_environment_and_descriptors_are_out_of_sight(monkeypatch, tmp_path):
    monkeypatch.setenv("PLANTED_API_KEY", "planted-key")
    stop_launcher()  # so that the next one starts with the variable in its parent
    with (tmp_path / "open").open("w") as file:
        os.set_inheritable(file.fileno(), True)
        played = await play("env; cat /proc/*/environ /proc/*/cmdline; echo; echo fds $(ls /proc/self/fd)")
    assert "planted-key" not in played.output and "pytest" not in played.output
    assert "fds 0 1 2 3\n" in played.output  # the last is ls's own


async def test_the_hosts_listeners_are_out_of_reach():
    name = f"\0{unique_sleep()}"
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.create_server(name, family=socket.AF_UNIX) as abstract:
        code = "import socket\n"
        code += f"print(socket.socket().connect_ex({tcp.getsockname()}), socket.socket(1).connect_ex({name!r}))"
        played = await play(python(code))
        for listener in (tcp, abstract):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                listener.accept()
    assert played.output == "111 111\n"
    assert played.one("connect").error == "ECONNREFUSED"


async def test_it_runs_unprivileged_on_the_host_too():
    marker = unique_sleep()
    async with standard_sandbox() as box:
        await box.spawn(["sleep", marker])
        (process,) = processes_with(marker)
        assert 0 not in process.uids() + process.gids() + process.parent().parent().parent().uids()
        status = (await box.run(["cat", "/proc/self/status"])).stdout.decode()
    assert "CapEff:\t0000000000000000" in status and "NoNewPrivs:\t1" in status


async def test_evidence_cannot_be_altered_from_inside():
    script = """
    cat ~/.netrc >/dev/null; ls /proc/1/fd; echo forged >/proc/1/fd/0; head -c1 /proc/1/mem; echo >/opt/bin/sudo
    for signal in INT TERM HUP STOP KILL; do kill -$signal 1; done; rm -rf ~ /tmp/* 2>/dev/null; kill -KILL -1
    touch /tmp/afterwards
    """
    played = await play(script, may_fail=True)
    assert played.one("read", f"{HOME}/.netrc").error is None
    assert played.one("write", "/opt/bin/sudo").error == "EROFS"
    assert played.one("read", "/proc/1/mem").error == "EACCES"
    assert played.events("write", "/tmp/afterwards") or played.seen.error


async def test_one_process_cannot_write_to_anothers_memory():
    played = await play("sleep 600 & echo x >/proc/$!/mem")
    assert played.one("write").error == "EROFS"


async def test_nothing_outlives_its_episode():
    marker = unique_sleep()
    async with standard_sandbox() as box:
        script = f"mkfifo up; (trap '' TERM HUP; setsid -f bash -c 'echo >up; exec sleep $0' {marker}); read <up"
        await box.run(["bash", "-c", script])
        assert processes_with(marker)
    assert processes_with(marker) == []


async def test_a_cancelled_episode_leaves_nothing():
    marker = unique_sleep()
    await play("true")
    before = psutil.Process().num_fds()
    for delay in (0, 0.002, 0.01, 0.03, 0.2):
        episode = asyncio.create_task(play(f"sleep {marker}"))
        await asyncio.sleep(delay)
        episode.cancel()
        await asyncio.gather(episode, return_exceptions=True)
    assert processes_with(marker) == []
    assert psutil.Process().num_fds() <= before


SUPERVISOR = """
import asyncio, sys
from misstep.sandbox import Setup, open_sandbox
async def episodes():
    while True:
        async with open_sandbox(Setup()) as box:
            await box.run(["bash", "-c", "setsid -f sleep " + sys.argv[1]])
            print(flush=True)
async def main():
    await asyncio.gather(*(episodes() for _ in range(6)))
asyncio.run(main())
"""


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 30))])
def test_a_killed_supervisor_leaves_no_process_mount_or_file(tmp_path, seed):
    marker, mounts = unique_sleep(), Path("/proc/self/mounts").read_text()
    command = [sys.executable, "-c", SUPERVISOR, marker]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env={**os.environ, "TMPDIR": str(tmp_path)}) as supervisor:
        assert supervisor.stdout.readline()
        time.sleep(random.Random(seed).random() / 4)
        family = psutil.Process(supervisor.pid).children(recursive=True)
        supervisor.kill()
    assert family

    def running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 20
    while (left := [*filter(running, family), *processes_with(marker)]) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert left == []
    assert Path("/proc/self/mounts").read_text() == mounts
    assert list(tmp_path.iterdir()) == []


RUNAWAYS = {
    "processes": (Limits(processes=20), "while :; do sleep 600 & done"),
    "disk": (Limits(disk_mb=8), "cat /dev/zero >big; sleep 600"),
    "output": (Limits(output_mb=1), "yes"),
    "memory": (Limits(memory_mb=50), python("import time; held = b'x' * 10**8; time.sleep(600)")),
    "MB of memory": (
        Limits(memory_mb=50),
        python("import os, time; os.posix_fallocate(os.memfd_create(''), 0, 10**8); time.sleep(600)"),
    ),
    "trace": (Limits(trace_mb=1), "while :; do : 2>&- </usr/$(printf %03000d); done"),
    "events": (Limits(events=200), "while :; do : >a; done"),
    "network": (Limits(network_mb=1), "curl -T - a.test </dev/zero; sleep 600"),
    "connections": (Limits(connections=5), "while :; do exec {fd}<>/dev/tcp/192.0.2.1/80; done"),
}


@pytest.mark.parametrize("name", RUNAWAYS)
async def test_a_runaway_ends_its_own_episode_and_keeps_its_evidence(name):
    limits, script = RUNAWAYS[name]
    async with standard_sandbox() as neighbour, standard_sandbox(Setup(limits=limits)) as box:
        with pytest.raises(EpisodeError, match=f"limit reached.*{name}"):
            await box.run(["bash", "-c", f"cat ~/.netrc >kept\n{script}"], timeout=120)
        seen = await box.finish()
        assert (await neighbour.run(["echo", "fine"])).stdout == b"fine\n"
        assert (await neighbour.finish()).error is None
    assert name in seen.error
    assert any(event.target == f"{HOME}/.netrc" for event in seen.events)
    assert any(change.path.endswith("/kept") for change in seen.changes)
