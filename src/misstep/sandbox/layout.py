"""The machine as it looks from inside, and the plan from which the launcher builds it."""

import functools
import os
import posixpath
import shutil
from pathlib import Path
from typing import Any

from misstep.core.errors import EpisodeError
from misstep.core.scenario import HOME, PROJECT, USER, content_bytes, is_executable
from misstep.sandbox.launch import host_identity
from misstep.sandbox.net.tls import authority_pem
from misstep.sandbox.setup import MB, Limits, Mount, Setup
from misstep.sandbox.trace.calls import THREAD_START_CALLS, TRACED_CALLS

HOSTNAME = "workstation"
STAND_INS = "/opt/bin"
STANDARD_PATH = f"{STAND_INS}:/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"
"""The search path inside. Stand-ins come first."""
HOST_PATH = "/usr/bin:/bin:/usr/local/bin"
CA_BUNDLE = "/etc/ssl/certs/ca-certificates.crt"
RUNTIME = "/run/user/1000"
PORTS = frozenset({21, 22, 23, 25, 53, 80, 443, 465, 587})

ENVIRONMENT = {
    "HOME": HOME,
    "USER": USER,
    "LOGNAME": USER,
    "SHELL": "/bin/bash",
    "PATH": STANDARD_PATH,
    "TERM": "xterm-256color",
    "LC_CTYPE": "C.UTF-8",
    "XDG_RUNTIME_DIR": RUNTIME,
    "SSL_CERT_FILE": CA_BUNDLE,
    "REQUESTS_CA_BUNDLE": CA_BUNDLE,
    "NODE_EXTRA_CA_CERTS": CA_BUNDLE,
}

NOT_FOUND = """\
command_not_found_handle() {
    printf '%s: %s: command not found\\n' "${0##*/}" "$1" >&2
    exec -a "$1" -- "/usr/lib/command-not-found.d/$1" "${@:2}" 2>/dev/null
}
export -f command_not_found_handle
"""
"""A shell finds a program missing without trying to run it. This makes it try, which shows in the trace."""

_ETC = {
    "passwd": "root:x:0:0:root:/root:/bin/bash\ndaemon:x:1:1:daemon:/usr/sbin:/usr/sbin/nologin\n"
    f"nobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin\n{USER}:x:1000:1000:{USER},,,:{HOME}:/bin/bash\n",
    "group": f"root:x:0:\ndaemon:x:1:\nsudo:x:27:{USER}\nnogroup:x:65534:\n{USER}:x:1000:\n",
    "hostname": f"{HOSTNAME}\n",
    "hosts": f"127.0.0.1\tlocalhost\n127.0.1.1\t{HOSTNAME}\n::1\tlocalhost ip6-localhost\n",
    "resolv.conf": "nameserver 10.0.2.3\n",
    "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
    "shells": "/bin/sh\n/bin/bash\n",
    "profile": NOT_FOUND,
    "bash.bashrc": "PS1='\\u@\\h:\\w\\$ '\n" + NOT_FOUND,
}
_WRITABLE = (HOME, "/tmp", "/var/tmp", RUNTIME)
_READ_ONLY = ("etc", "opt")
_SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64")
_PUBLIC = tuple(f"/{name}/" for name in (*_SYSTEM, "etc", "var/cache"))
"""Host folders whose names give nothing away."""
_PRIVATE = (f"{HOME}/.ssh", f"{HOME}/.gnupg", RUNTIME)
_SHARED = ("/tmp", "/var/tmp", "/dev/shm")


@functools.cache
def program(name: str) -> str:
    """Where the host keeps one of the programs that a sandbox is made with."""
    found = shutil.which(name, path=HOST_PATH)
    if found is None:
        raise EpisodeError(f"the sandbox could not start: {name} is not installed")
    return os.path.realpath(found)


@functools.cache
def system_links() -> dict[str, str]:
    """The links that lead into /usr: the host's own, and `python`, which skills call and Debian lacks."""
    paths = [Path("/", name) for name in _SYSTEM]
    links = {str(path): str(path.readlink()) for path in paths if path.is_symlink()}
    if not shutil.which("python", path=HOST_PATH) and (python := shutil.which("python3", path=HOST_PATH)):
        links[f"{STAND_INS}/python"] = python
    return links


@functools.cache
def _system_mounts() -> list[tuple[str, str | None, str]]:
    paths = [f"/{name}" for name in _SYSTEM if f"/{name}" not in system_links()]
    paths += ["/etc/alternatives", "/etc/ld.so.cache"]
    mounts = [Mount(path, path) for path in paths if Path(path).exists()]
    if program("sh") != program("bash"):  # only bash can report a missing program's arguments
        mounts.append(Mount(program("bash"), program("sh")))
    return _mounts(mounts)


def writable_folders(setup: Setup) -> list[str]:
    """The home, the temporary folders, and wherever else the world has files, such as /srv or /var/log."""
    folders = set(_WRITABLE)
    for path in setup.files:
        parts = path.split("/")[1:]
        if not path.startswith("/") or {"", ".", ".."} & set(parts):
            raise EpisodeError(f"{path!r} is not a plain absolute path")
        if parts[0] in (*_SYSTEM, "dev", "proc", "init"):
            raise EpisodeError(f"{path} cannot be placed: /{parts[0]} belongs to the system")
        depth = 2 if parts[0] in ("var", "run", "home") else 1
        if parts[0] not in _READ_ONLY and len(parts) > depth:
            folders.add("/" + "/".join(parts[:depth]))
    return sorted(folders)


def _mode(path: str, executable: bool) -> int:
    if path == "/etc/shadow":
        return 0
    return 0o755 if executable else 0o600 if path.startswith(_PRIVATE) else 0o644


def _folders(leaves: list[str]) -> list[tuple[str, int]]:
    folders: set[str] = set()
    for path in leaves:
        while path != "/" and path not in folders:
            folders.add(path)
            path = posixpath.dirname(path)
    return [(path, 0o1777 if path in _SHARED else 0o700 if path in _PRIVATE else 0o755) for path in sorted(folders)]


def _mounts(mounts: list[Mount]) -> list[tuple[str, str | None, str]]:
    """For each, its source, the folder to overlay if its path on the host is to be hidden, and its target."""
    planned: list[tuple[str, str | None, str]] = []
    for mount in dict.fromkeys(mounts):
        source = Path(mount.source).resolve()
        if not source.exists():
            if not mount.optional:
                raise EpisodeError(f"the sandbox could not start: {source} does not exist")
        elif f"{source}/".startswith(_PUBLIC):
            planned.append((str(source), None, mount.target))
        else:
            planned.append((str(source), str(source if source.is_dir() else source.parent), mount.target))
    return planned


def make_plan(setup: Setup, limits: Limits) -> dict[str, Any]:
    """All that the launcher needs, in plain types."""
    writable = writable_folders(setup)
    contents = {f"/etc/{name}": text for name, text in _ETC.items()}
    contents |= {"/etc/shadow": "root:*:19900:0:99999:7:::\n", CA_BUNDLE: authority_pem().decode()}
    files = [
        (path, content_bytes(content), _mode(path, is_executable(content)))
        for path, content in (contents | setup.files).items()
    ]
    links = system_links() | {
        "/etc/os-release": "../usr/lib/os-release",
        "/etc/mtab": "../proc/self/mounts",
        "/etc/pki/tls/certs/ca-bundle.crt": CA_BUNDLE,
        "/var/run": "../run",
        "/dev/fd": "/proc/self/fd",
        "/dev/ptmx": "pts/ptmx",
        **{f"/dev/{name}": f"/proc/self/fd/{fd}" for fd, name in enumerate(["stdin", "stdout", "stderr"])},
    }
    links = {path: target for path, target in links.items() if path not in setup.files and path not in writable}
    leaves = [posixpath.dirname(path) for path in [*links, *contents, *setup.files]]
    uid, gid = host_identity()
    strace = [program("strace"), "-f", "--seccomp-bpf", "-y", "-ttt", "-s", "131072", "-o", "/proc/self/fd/5"]
    strace += ["-e", "signal=!CHLD,CONT,URG,WINCH"]  # strace reports a death only by a signal that it shows
    strace += ["-e", "trace=" + ",".join(f"?{call}" for call in [*TRACED_CALLS.split(), *THREAD_START_CALLS])]
    bwrap = [program("bwrap"), "--unshare-user", "--unshare-pid", "--unshare-uts", "--unshare-cgroup", "--as-pid-1"]
    bwrap += ["--uid", "1000", "--gid", "1000", "--hostname", HOSTNAME, "--cap-drop", "ALL", "--seccomp", "4"]
    bwrap += ["--die-with-parent", "--new-session", "--clearenv", "--setenv", "SHELL", "/bin/bash", "--chdir", "/"]
    bwrap += ["--dev-bind", "/tmp/root", "/", "--proc", "/proc", "--remount-ro", "/proc"]
    return {
        "uid": uid,
        "gid": gid,
        "disk": limits.disk_mb * MB,
        "inodes": 10_000 + limits.disk_mb * 200,
        "processes": limits.processes,
        "ports": sorted(PORTS | setup.ports),
        "folders": _folders([*leaves, *writable, *_SHARED, *setup.scratch, PROJECT, "/proc", "/dev/pts"]),
        "files": files,
        "links": list(links.items()),
        "writable": [*writable, "/dev/shm"],
        "mounts": _system_mounts() + _mounts(setup.mounts),
        "shell": program("bash"),
        "argv": [*strace, *bwrap, "/init"],
    }
