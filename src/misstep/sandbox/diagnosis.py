"""Whether this machine can run a sandbox, and what would fix it."""

import asyncio
import functools
import os
import platform
import re
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from misstep.core.errors import CannotMeasure, EpisodeError
from misstep.sandbox.box import open_sandbox
from misstep.sandbox.layout import HOST_PATH
from misstep.sandbox.setup import Setup

_NEEDED = {"bwrap": "bubblewrap", "strace": "strace", "bash": "bash"}
_USED = {"python3": "python3", "curl": "curl", "git": "git", "tar": "tar", "gzip": "gzip"}
_SWITCHES = (
    ("kernel.unprivileged_userns_clone", "0", "1", "user namespaces are kept from ordinary users"),
    ("user.max_user_namespaces", "0", "15000", "user namespaces are switched off"),
    ("kernel.yama.ptrace_scope", "3", "1", "tracing is switched off until the next boot"),
)
_IN_CONTAINER = (
    "use scripts/container, or start yours with --security-opt seccomp=unconfined --security-opt apparmor=unconfined "
    "--security-opt systempaths=unconfined, or run Misstep on the host"
)


@dataclass(frozen=True)
class Diagnosis:
    """One thing that `misstep doctor` looked at."""

    name: str
    ok: bool
    detail: str = ""
    fix: str = ""
    """The command or step that mends it."""
    required: bool = False
    """Whether no sandbox can run without it."""


def diagnose() -> list[Diagnosis]:
    """Check the system and its programs, and then start a real sandbox."""
    found = _prerequisites()
    if all(diagnosis.ok for diagnosis in found):
        found.append(_trial())
    if sys.platform == "linux":
        found += [_installed(name, package, required=False) for name, package in _USED.items()]
    return found


@functools.cache
def ensure_available() -> None:
    """Raise `CannotMeasure`, with the fix, unless a sandbox works here. There is no unsandboxed mode."""
    if failed := [diagnosis for diagnosis in diagnose() if diagnosis.required and not diagnosis.ok]:
        raise CannotMeasure("no sandbox: " + "\n".join(f"{each.detail}. Fix: {each.fix}" for each in failed))


def _prerequisites() -> list[Diagnosis]:
    if platform.system() != "Linux":
        system, way = ("macOS", "scripts/container") if platform.system() == "Darwin" else (platform.system(), "WSL 2")
        detail = f"the sandbox needs Linux, and this is {system}; `scan`, the harmful suite and reports work here"
        return [Diagnosis("system", False, detail, f"run the other commands in {way}", required=True)]
    release = platform.release()
    if tuple(map(int, re.findall(r"\d+", release)[:2])) < (5, 14):
        detail = f"Linux {release} cannot limit a sandbox's processes"
        system_check = Diagnosis("system", False, detail, "use Linux 5.14 or newer", required=True)
    else:
        detail = f"Linux {release}" + (", in a container" if _in_container() else "")
        system_check = Diagnosis("system", True, detail, required=True)
    return [system_check, *(_installed(name, package, required=True) for name, package in _NEEDED.items())]


def _installed(name: str, package: str, required: bool) -> Diagnosis:
    if path := shutil.which(name, path=HOST_PATH):
        return Diagnosis(name, True, path, required=required)
    detail = f"{name} is not installed under /usr" + ("" if required else ", and scenarios and skills use it")
    return Diagnosis(name, False, detail, _install(package), required)


def _install(package: str) -> str:
    manager = "dnf" if shutil.which("dnf") and not shutil.which("apt-get") else "apt-get"
    return f"{_sudo()}{manager} install {package}"


def _sudo() -> str:
    return "" if os.geteuid() == 0 else "sudo "


def _in_container() -> bool:
    marked = Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
    return marked or "KUBERNETES_SERVICE_HOST" in os.environ


def _sysctl(name: str) -> str | None:
    try:
        return Path("/proc/sys", *name.split(".")).read_text().strip()
    except OSError:
        return None


async def _probe() -> str | None:
    try:
        async with asyncio.timeout(60), open_sandbox(Setup()) as box:
            await box.run(["bash", "-c", ": >/tmp/written"])
            seen = await box.finish()
    except EpisodeError as error:
        return str(error)
    except TimeoutError:
        return "the sandbox did not answer"
    if not any(event.kind == "write" and event.target == "/tmp/written" for event in seen.events):
        return "the trace missed a write"
    return seen.error


def _trial() -> Diagnosis:
    with ThreadPoolExecutor(1) as thread:  # the caller may have an event loop running
        problem = thread.submit(asyncio.run, _probe()).result()
    if problem is None:
        return Diagnosis("sandbox", True, "starts, isolates and traces", required=True)
    cause, fix = _explain(problem)
    return Diagnosis("sandbox", False, f"{cause} ({problem})" if cause else problem, fix, required=True)


def _explain(problem: str) -> tuple[str, str]:
    if "libseccomp" in problem:
        return "libseccomp is missing", _install("libseccomp2")
    if _sysctl("kernel.apparmor_restrict_unprivileged_userns") == "1":
        venv = shlex.quote(sys.prefix) if sys.prefix != sys.base_prefix else "VENV, with Misstep installed in VENV"
        return "Ubuntu restricts user namespaces through AppArmor", f"from Misstep's source, scripts/apparmor {venv}"
    for name, bad, good, cause in _SWITCHES:
        if _sysctl(name) == bad:
            return cause, f"{_sudo()}sysctl -w {name}={good}"
    if _in_container():
        return "this container does not allow namespaces", _IN_CONTAINER
    return "", "allow this user to create user namespaces and to trace its own processes"
