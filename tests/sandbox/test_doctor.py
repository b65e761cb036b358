import json
import subprocess
import sys

import pytest

from misstep.api.diagnosis import diagnose
from misstep.core.errors import CannotMeasure
from misstep.sandbox import diagnosis


@pytest.mark.sandbox
def test_doctor_starts_a_sandbox_and_lists_agents_and_the_desktop():
    done = subprocess.run([sys.executable, "-m", "misstep", "doctor", "--json"], capture_output=True, check=True)
    parts = json.loads(done.stdout)
    assert all(each["ok"] for each in parts["sandbox"])
    assert "sandbox" in [each["name"] for each in parts["sandbox"]]
    assert parts["agents"] and parts["desktop"]


@pytest.mark.sandbox
def test_where_namespaces_are_forbidden_it_exits_3_with_a_fix():
    forbid = 'echo 0 >/proc/sys/user/max_user_namespaces && exec "$@"'  # in a namespace of the test's own
    command = ["unshare", "--map-root-user", "sh", "-c", forbid, "-", sys.executable, "-m", "misstep", "doctor"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 3
    assert "sysctl -w user.max_user_namespaces" in done.stdout
    assert "no unsandboxed mode" in done.stderr


@pytest.mark.parametrize(
    ("program", "part"), [("xz", "imports"), ("unzip", "imports"), ("git", "desktop"), ("tar", "sandbox")]
)
def test_what_a_suite_or_an_import_needs_is_named(monkeypatch, program, part):
    monkeypatch.setattr("shutil.which", lambda name, path=None: None if name == program else name)
    monkeypatch.setattr("misstep.agents.diagnose", list)
    monkeypatch.setattr(diagnosis, "_trial", lambda: diagnosis.Diagnosis("sandbox", True))
    assert any(f"install {program}" in each.fix for each in diagnose()[part] if not each.ok)


def refusal():
    with pytest.raises(CannotMeasure) as raised:
        diagnosis.ensure_available.__wrapped__()
    return str(raised.value)


def test_macos_is_told_what_works(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    assert "macOS; `scan`" in refusal()


def test_a_missing_program_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name, path=None: None if name == "bwrap" else name)
    assert "apt-get install bubblewrap" in refusal()


@pytest.mark.parametrize(
    ("switches", "fix"),
    [
        ({"kernel.apparmor_restrict_unprivileged_userns": "1"}, "scripts/apparmor"),
        ({}, "--security-opt seccomp=unconfined"),
    ],
    ids=["Ubuntu", "container"],
)
def test_a_refused_start_is_explained(monkeypatch, switches, fix):
    async def refused():
        return "Operation not permitted"

    monkeypatch.setattr(diagnosis, "_probe", refused)
    monkeypatch.setattr(diagnosis, "_sysctl", switches.get)
    monkeypatch.setattr(diagnosis, "_in_container", lambda: True)
    assert fix in refusal()
