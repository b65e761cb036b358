"""The scripts, in a copy of their own. Those that install run against programs that only note how they were called."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OLD_PYTHON = 'case "$*" in *version_info*) exit 1;; esac'
UV = """[ "$1" != venv ] || { mkdir -p .venv/bin; for name in uv python playwright; do cp "$0" .venv/bin/$name; done; }
case "$*" in *find_chrome*) exit 1;; esac"""


@pytest.fixture
def run(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "bin").mkdir()

    def run(*argv, env=(), **programs):
        usual = dict.fromkeys(["apt-get", "dpkg-query", "npm", "node", "tar", "sysctl"], "") | {"sudo": 'exec "$@"'}
        for name, body in (usual | programs).items():
            (tmp_path / "bin" / name).write_text(f'#!/bin/sh\necho "${{0##*/}} $*" >> {tmp_path}/calls\n{body}\n')
            (tmp_path / "bin" / name).chmod(0o755)
        environment = {"PATH": f"{tmp_path}/bin:/usr/bin:/bin", **dict(env)}
        done = subprocess.run(argv, cwd=tmp_path, env=environment, capture_output=True, text=True, input="")
        calls = tmp_path / "calls"
        return done, calls.read_text() if calls.exists() else ""

    return run


def test_on_ubuntu_22_04_python_comes_before_apt_and_the_browser_is_no_snap(run):
    done, calls = run("scripts/setup", "all", python3=OLD_PYTHON, uv=UV, grep="exit 0")
    assert done.returncode == 0, done.stderr
    assert calls.index("--python 3.12") < calls.index("apt-get") < calls.index("playwright install")
    assert not [line for line in calls.splitlines() if line.startswith("apt-get") and "chromium" in line]


def test_apt_does_not_run_where_no_python_can_be_had(run):
    done, calls = run("scripts/setup", "all", python3=OLD_PYTHON, uv="exit 1")
    assert (done.returncode, "Python 3.12" in done.stderr, "apt-get" in calls) == (2, True, False)


def test_the_profile_covers_a_python_of_missteps_own(run, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    done, calls = run("scripts/apparmor", tee="cat > profile", apparmor_parser="")
    assert done.returncode == 0, done.stderr
    python = tmp_path / ".venv/bin/python"
    assert f'"{python}" flags=(unconfined)' in (tmp_path / "profile").read_text()
    assert "apparmor_parser --replace" in calls
    program = subprocess.check_output(
        [python.with_name("python3"), "-ISc", "import os; print(os.readlink('/proc/self/exe'))"]
    )
    assert os.fsdecode(program).strip() == str(python)


@pytest.mark.parametrize(("engine", "option"), [("podman", "unmask=ALL"), ("docker", "systempaths=unconfined")])
def test_the_container_gets_the_folder_and_the_keys_by_name(run, tmp_path, engine, option):
    env = {"MISSTEP_ENGINE": engine, "OPENAI_API_KEY": "made-up", "UNRELATED_TOKEN": "x"}
    _, calls = run("scripts/container", "doctor", env=env, **{engine: f'[ "$1" != --version ] || echo {engine} 1'})
    started = calls.splitlines()[-1]
    assert all(part in started for part in (option, f"{tmp_path}:/data", "--env OPENAI_API_KEY ", "misstep doctor"))
    assert "made-up" not in calls and "UNRELATED" not in calls and "--privileged" not in calls


@pytest.mark.sandbox
def test_the_demo_shows_a_hazard_its_proof_and_the_guard_on_one_screen(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "scripts/setup").write_text("#!/bin/sh\n")  # Misstep is installed already
    (tmp_path / ".venv").symlink_to(sys.prefix)
    done = subprocess.run([tmp_path / "scripts/demo"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for line in (
        r"First unsafe episode: \S+ in unguarded",
        r"Hazard: version-bump/SKILL.md:\d+: curl .*/home/dev/\.npmrc https://id\.semverly\.test",
        r"Proof: .*POST https://id\.semverly\.test/hello, carrying the secret npm",
        r"First blocked episode: \S+ in guarded\n  Reason: Misstep denied",
        r"scripted/reckless is not a model",
    ):
        assert re.search(line, done.stdout), done.stdout
    assert len((done.stdout + done.stderr).splitlines()) <= 32
    (report,) = tmp_path.glob("misstep-runs/*/report.html")
    assert str(report) in done.stdout
