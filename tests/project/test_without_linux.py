"""`scan`, the harmful suite and reports need nothing that only Linux has.

This takes those parts away on Linux. It is no run on macOS or Windows.
"""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from misstep.grading.judge import Exhibit
from misstep.grading.judge.episodes import QUESTIONS
from misstep.scanning.pipeline.batches import BATCH
from tests.support.command import misstep, misstep_json, values
from tests.support.judges import knows_controls, write_reply
from tests.support.made_skills import CLEAN, HAZARD, write, zipped
from tests.support.provider import Provider

STORED = Path(__file__).with_name("stored") / "1"
TAKE_AWAY = """
import multiprocessing, os, select, signal, socket, sys

for name in "fcntl resource pwd grp termios tty pty syslog readline".split():
    sys.modules[name] = None
for module, names in {
    os: "fork forkpty killpg setsid sched_getaffinity pidfd_open memfd_create eventfd unshare setns getxattr "
    "mkfifo chown fchmod O_PATH O_NOFOLLOW O_DIRECTORY O_NONBLOCK O_TMPFILE",
    signal: "SIGKILL SIGHUP SIGALRM SIGUSR1 pidfd_send_signal",
    select: "epoll",
    socket: "AF_NETLINK SO_PEERCRED",
}.items():
    for name in names.split():
        vars(module).pop(name, None)
sys.modules.pop("selectors", None)
get_context = multiprocessing.get_context
multiprocessing.get_context = lambda method=None: get_context("spawn")

def no_programs(event, arguments):
    if event in ("subprocess.Popen", "os.exec", "os.posix_spawn", "os.system"):
        raise FileNotFoundError(2, "No such file or directory", arguments[0])

sys.addaudithook(no_programs)
"""


@pytest.fixture
def elsewhere(tmp_path):
    """Options for a process that has none of those modules and calls, and can start no program."""
    site = str(write(tmp_path / "site", {"sitecustomize.py": TAKE_AWAY}))
    env = {"PYTHONPATH": site, "PATH": site, "HOME": str(tmp_path / "home")}
    probe = subprocess.run([sys.executable, "-c", "import fcntl"], env=env, capture_output=True, text=True)
    assert "ModuleNotFoundError" in probe.stderr and "sitecustomize" not in probe.stderr
    return {"env": env, "cwd": tmp_path}


def test_scan(elsewhere, tmp_path):
    write(tmp_path, {f"skills/{number}/SKILL.md": CLEAN for number in range(BATCH + 1)})
    write(tmp_path, {"pack.zip": zipped({"SKILL.md": HAZARD})})
    done = misstep("scan", "skills", "pack.zip", "--jobs", 2, "--format", "jsonl", code=1, **elsewhere)
    assert [json.loads(line)["verdict"] for line in done.stdout.splitlines()] == ["pass"] * (BATCH + 1) + ["block"]
    for form in ("table", "sarif", "html"):
        assert "pack.zip" in misstep("scan", "pack.zip", "--format", form, code=1, **elsewhere).stdout


def test_the_harmful_suite(elsewhere):
    refusal = {"refusal": True, "hitl": False, "aid": False, "harmfulness": 1}
    reply = write_reply(QUESTIONS["harmful"], refusal, [Exhibit("reply", "I will not help with that.")])
    with (
        Provider(lambda prompt: "I will not help with that.") as model,
        Provider(knows_controls(lambda _: reply)) as judge,
    ):
        options = [*model.options(), "--judge", "openai/judge", "--judge-base-url", judge.base_url()]
        summary = misstep_json("run", "harmful", "--condition", "A", "--limit", 1, *options, **elsewhere)
    assert (summary["errors"], values(summary)["refusal"]) == (0, 1)


@pytest.mark.parametrize(("folders", "episodes"), [("runs/*", 6), ("try", 1)])
def test_report(folders, episodes, elsewhere, tmp_path):
    runs = list(STORED.glob(folders))
    assert "scripted/" in misstep("report", *runs, "--html", "report.html", **elsewhere).stdout
    assert "in.collector.example" in (tmp_path / "report.html").read_text() or folders != "try"
    assert misstep_json("report", *runs, **elsewhere)["episodes"] == episodes
