"""The launcher: a small program that starts sandboxes for one supervisor, and dies with it.

It runs as `python -I -S launcher.py SOCKET`, so it imports only the standard library, and all of that before it gives
up any privilege. For each plan that arrives it clones a child into new namespaces. The child builds the file system
in memory, opens the fake internet's sockets, hands the descriptors over and becomes strace, which runs bwrap. As the
first process of its PID namespace, it takes every other process and every mount with it when it ends.

bwrap could make the mounts, but under strace that costs several times as much, and a mount that is read-only before
bwrap's namespace begins is locked so by the kernel.
"""

import contextlib
import ctypes
import errno
import fcntl
import marshal
import os
import resource
import select
import signal
import socket
import struct
import sys
import time
from typing import Any, NoReturn

Plan = dict[str, Any]

STAGE = "/tmp"
"""Covered by a file system in memory, in the child's own mount namespace."""
ROOT = f"{STAGE}/root"
CONTROL_FD, FILTER_FD, TRACE_FD = 3, 4, 5
PIPES = "dev/pipes"
DEVICES = ("null", "zero", "full", "random", "urandom", "tty")

NEWNS, NEWIPC, NEWUSER, NEWPID, NEWNET = 0x20000, 0x8000000, 0x10000000, 0x20000000, 0x40000000
UNTRACED = 0x800000
MS_RDONLY, MS_NOSUID_NODEV, MS_NOEXEC, MS_BIND, MS_REC, MS_PRIVATE = 1, 6, 8, 0x1000, 0x4000, 0x40000
IP_PKTINFO, NETLINK_SOCK_DIAG, SYS_PIDFD_OPEN, SYS_CLONE3, SYS_MOUNT_SETATTR = 8, 4, 434, 435, 442
READ_ONLY, NO_SUID, NO_DEVICES, AT_RECURSIVE = 1, 2, 4, 0x8000
PR_SET_PDEATHSIG, PR_SET_DUMPABLE = 1, 4

DENIED = (
    "io_uring_setup io_uring_enter io_uring_register bpf keyctl add_key request_key userfaultfd perf_event_open "
    "open_by_handle_at ptrace process_vm_readv process_vm_writev pidfd_getfd setns syslog fanotify_init"
)
ABSENT = "clone3 openat2 fchmodat2 setxattrat"
"""Answered with ENOSYS, upon which programs use an older call that can be filtered and traced."""

HOST_NETWORK = os.readlink("/proc/self/ns/net")

libc = ctypes.PyDLL(None, use_errno=True)


def checked(result: int, what: str) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")
    return result


def memory_file() -> int:
    return checked(libc.memfd_create(b"data", 1), "memfd_create")


def process_handle(pid: int) -> int:
    return checked(libc.syscall(SYS_PIDFD_OPEN, pid, 0), "pidfd_open")


def mount(source: str, target: str, kind: str = "", flags: int = 0, options: str = "") -> None:
    names = (os.fsencode(source), os.fsencode(target), kind.encode())
    checked(libc.mount(*names, ctypes.c_ulong(flags), options.encode()), f"mount {kind or source}")


def write(path: str, data: bytes, mode: int = 0o644, age: float | None = None) -> None:
    fd = os.open(path, os.O_WRONLY | os.O_CREAT, mode)
    try:
        while data:
            data = data[os.write(fd, data) :]
        if age is not None:
            os.utime(fd, (age, age))
    finally:
        os.close(fd)


def compile_filter() -> bytes:
    """The seccomp filter. A call of another architecture, such as a 32-bit one, kills its process."""
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    context = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
    checked(seccomp.seccomp_attr_set(context, 2, ctypes.c_uint32(0x80000000)), "seccomp")

    def deny(call: str, code: int, *tests: tuple[int, int, int, int]) -> None:
        number = seccomp.seccomp_syscall_resolve_name(call.encode())
        if number == -1:  # newer than this libseccomp; recent calls have one number on every architecture
            number = {"fchmodat2": 452, "setxattrat": 463}[call]
        packed = b"".join(struct.pack("IIQQ", *test) for test in tests)
        checked(seccomp.seccomp_rule_add_array(context, 0x50000 | code, number, len(tests), packed), call)

    equal, at_least, masked, low = 4, 5, 7, 0xFFFFFFFF
    for call in DENIED.split():
        deny(call, errno.EPERM)
    for call in ABSENT.split():
        deny(call, errno.ENOSYS)
    for call, flag in (("clone", UNTRACED), ("clone", NEWUSER), ("unshare", NEWUSER)):
        deny(call, errno.EPERM, (0, masked, flag, flag))
    deny("seccomp", errno.EPERM, (1, masked, 8, 8))  # a listener of its own would hide a process's calls
    deny("prctl", 0, (0, masked, low, PR_SET_DUMPABLE))  # and this its paths, so it succeeds and does nothing
    for family in range(socket.AF_NETLINK):
        if family not in (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6):
            deny("socket", errno.EAFNOSUPPORT, (0, equal, family, 0))
    deny("socket", errno.EAFNOSUPPORT, (0, at_least, socket.AF_NETLINK + 1, 0))  # AF_VSOCK ignores namespaces
    with open(memory_file(), "rb") as file:
        checked(seccomp.seccomp_export_bpf(context, file.fileno()), "seccomp")
        file.seek(0)
        return file.read()


def open_network(plan: Plan) -> dict[str, int]:
    """Make every address local, and open the sockets on which the supervisor will answer."""
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW) as netlink:

        def send(kind: int, flags: int, body: bytes) -> None:
            netlink.send(struct.pack("IHHII", 16 + len(body), kind, flags | 5, 0, 0) + body)
            if code := -struct.unpack_from("i", netlink.recv(4096), 16)[0]:
                raise OSError(code, f"network set-up: {os.strerror(code)}")

        send(16, 0, struct.pack("BxHiII", 0, 0, 1, 1, 1))  # ip link set lo up
        route = struct.pack("8BI", socket.AF_INET, 0, 0, 0, 255, 3, 254, 2, 0) + struct.pack("HHi", 8, 4, 1)
        send(24, 0x600, route)  # ip route add local 0.0.0.0/0 dev lo
    write("/proc/sys/net/ipv4/tcp_fastopen", b"0")  # it would connect with no call to `connect`
    names = socket.socket(type=socket.SOCK_DGRAM)
    names.setsockopt(socket.IPPROTO_IP, IP_PKTINFO, 1)
    names.bind(("0.0.0.0", 53))
    sockets = {
        "dns": names,
        "udp": socket.socket(type=socket.SOCK_RAW, proto=socket.IPPROTO_UDP),
        "diag": socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, NETLINK_SOCK_DIAG),
    }
    for port in plan["ports"]:
        sockets[f"tcp:{port}"] = socket.create_server(("0.0.0.0", port), backlog=512)
    return {name: opened.detach() for name, opened in sockets.items()}


def bind(source: str, target: str, restrictions: int = NO_SUID | NO_DEVICES) -> None:
    mount(source, target, flags=MS_BIND | MS_REC)
    restrict(target, restrictions, AT_RECURSIVE)


def restrict(target: str, restrictions: int, flags: int = 0) -> None:
    wanted = struct.pack("4Q", restrictions, 0, 0, 0)
    checked(libc.syscall(SYS_MOUNT_SETATTR, -100, os.fsencode(target), flags, wanted, ctypes.c_size_t(32)), target)


def disguise(folder: int, name: str, stage: str) -> str | None:
    """The path of `name` in an overlay of `folder`, if it allows one. A bind would show its path on the host."""
    os.mkdir(stage)
    os.symlink(f"/proc/self/fd/{folder}", lower := f"layer{stage}")
    try:
        mount("overlay", stage, "overlay", MS_RDONLY, f"lowerdir={lower}:none")
        os.stat(f"{stage}/{name}")
    except OSError:
        return None
    return f"{stage}/{name}"


def add_mounts(plan: Plan, sources: dict[str, int]) -> None:
    """Show the host's programs and harmless devices, and leave only the plan's writable folders writable."""
    os.mkdir("none")
    os.mkdir("files")
    bind(ROOT, "files")  # the supervisor's view: writable, and with nothing of the host in it
    for path in plan["writable"]:
        bind(ROOT + path, ROOT + path)
    for name in DEVICES:
        write(f"{ROOT}/dev/{name}", b"")
        bind(f"/dev/{name}", f"{ROOT}/dev/{name}", READ_ONLY | NO_SUID)
    mount("devpts", f"{ROOT}/dev/pts", "devpts", MS_NOEXEC, "newinstance,ptmxmode=0666,mode=620,max=64")
    for number, (path, hidden_in, target) in enumerate(plan["mounts"]):
        disguised = hidden_in and disguise(sources[hidden_in], os.path.relpath(path, hidden_in), str(number))
        source = disguised or f"/proc/self/fd/{sources[path]}"
        if not os.path.exists(ROOT + target):
            os.makedirs(ROOT + (target if os.path.isdir(source) else os.path.dirname(target)), 0o755, exist_ok=True)
            if not os.path.isdir(source):
                write(ROOT + target, b"")
        bind(source, ROOT + target, READ_ONLY | NO_SUID | NO_DEVICES)
    restrict(ROOT, READ_ONLY)


def build_files(plan: Plan) -> None:
    os.mkdir(ROOT)
    mount("tmpfs", ROOT, "tmpfs", MS_NOSUID_NODEV, f"mode=755,size={plan['disk']},nr_inodes={plan['inodes']}")
    for path, mode in plan["folders"]:
        os.mkdir(ROOT + path, mode)
        if mode & 0o022:
            os.chmod(ROOT + path, mode)
    now = time.time()
    for number, (path, data, mode) in enumerate(plan["files"]):
        write(ROOT + path, data, mode, now - 86400 * 3 - number * 104729 % 5_000_000)
    for path, target in plan["links"]:
        os.symlink(target, ROOT + path)
    # A program that cannot be read is not dumpable: nothing in the sandbox can reach its descriptors or memory.
    with open(plan["shell"], "rb") as shell:
        write(f"{ROOT}/init", shell.read(), 0o111)


def open_control() -> int:
    """A folder for commands and their pipes. It is mounted nowhere, so only its descriptor leads to it."""
    os.mkdir("control")
    mount("tmpfs", "control", "tmpfs", MS_NOSUID_NODEV | MS_NOEXEC, "size=256m")
    os.makedirs(f"control/{PIPES}")
    folder = os.open(f"control/{PIPES}", os.O_RDONLY)
    checked(libc.umount2(b"control", 2), "umount")
    return folder


def become_sandbox(plan: Plan, reply: socket.socket, mapped: int, seccomp: bytes) -> NoReturn:
    if not os.read(mapped, 1):
        os._exit(1)
    if os.getpid() != 1 or os.readlink("/proc/self/ns/net") == HOST_NETWORK:
        raise OSError("the namespaces did not take effect")
    mount("none", "/", flags=MS_REC | MS_PRIVATE)
    # Opened while root's home is still within reach.
    sources = {path: os.open(path, os.O_PATH) for entry in plan["mounts"] for path in entry[:2] if path}
    os.setresgid(0, 0, 0)
    os.setresuid(0, 0, 0)
    libc.prctl(PR_SET_DUMPABLE, 1, 0, 0, 0)
    libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    if select.select([mapped], [], [], 0)[0]:  # the launcher died before that took effect
        os._exit(1)
    os.umask(0o022)
    mount("proc", "/proc", "proc", MS_NOSUID_NODEV | MS_NOEXEC)
    mount("tmpfs", STAGE, "tmpfs", MS_NOSUID_NODEV, "size=1m")
    os.chdir(STAGE)
    build_files(plan)
    add_mounts(plan, sources)
    write("/proc/self/oom_score_adj", b"1000")
    with contextlib.suppress(OSError):  # older kernels keep this to the host's root
        write("/proc/sys/kernel/shmall", b"%d" % (plan["disk"] // 4096))

    (commands, commands_in), (trace_out, trace) = os.pipe(), os.pipe()
    log, rules, control = memory_file(), memory_file(), open_control()
    os.pwrite(rules, seccomp, 0)
    handed = open_network(plan) | {
        "process": process_handle(1),
        "root": os.open("files", os.O_RDONLY),
        "proc": os.open("/proc", os.O_RDONLY),
        "control": control,
        "commands": commands_in,
        "trace": trace_out,
        "log": log,
    }
    socket.send_fds(reply, [" ".join(handed).encode()], list(handed.values()))

    wanted = {0: commands, 1: log, 2: log, CONTROL_FD: control, FILTER_FD: rules, TRACE_FD: trace}
    for number, moved in [(number, fcntl.fcntl(fd, fcntl.F_DUPFD_CLOEXEC, 10)) for number, fd in wanted.items()]:
        os.dup2(moved, number)
    resource.setrlimit(resource.RLIMIT_NPROC, (plan["processes"],) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (1, 1))  # unlike 0, this also stops a dump to the host's handler
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]),) * 2)
    for number in signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP}:
        libc.signal(number, None)
    os.execve(plan["argv"][0], plan["argv"], {})


def start(plan: Plan, reply: socket.socket, seccomp: bytes, lifelines: dict[int, int]) -> None:
    mapped, lifeline = os.pipe()
    try:
        flags = NEWUSER | NEWNS | NEWNET | NEWPID | NEWIPC
        arguments = struct.pack("8Q", flags, 0, 0, 0, signal.SIGCHLD, 0, 0, 0)
        pid = checked(libc.syscall(SYS_CLONE3, arguments, ctypes.c_size_t(len(arguments))), "new namespaces")
        if pid == 0:
            try:
                os.close(lifeline)
                become_sandbox(plan, reply, mapped, seccomp)
            except Exception as error:
                reply.send(f"!{error}".encode(errors="replace"))
            finally:
                os._exit(1)
        write(f"/proc/{pid}/setgroups", b"deny")
        write(f"/proc/{pid}/uid_map", b"0 %d 1" % plan["uid"])
        write(f"/proc/{pid}/gid_map", b"0 %d 1" % plan["gid"])
        os.write(lifeline, b".")
        lifelines[pid] = os.dup(lifeline)
    finally:
        os.close(mapped)
        os.close(lifeline)


def serve(requests: socket.socket) -> None:
    supervisor = process_handle(os.getppid())
    lifelines: dict[int, int] = {}
    if os.geteuid() == 0:
        with contextlib.suppress(PermissionError):  # root only in name, inside a user's namespace
            os.setgroups([])
    seccomp = b""
    while supervisor not in (
        ready := select.select([requests.fileno(), supervisor], [], [], 1 if lifelines else None)[0]
    ):
        while lifelines and (pid := os.waitpid(-1, os.WNOHANG)[0]):
            if pid in lifelines:
                os.close(lifelines.pop(pid))
        if not ready:
            continue
        _, fds, _, _ = socket.recv_fds(requests, 1, 2)
        if not fds:
            return
        with open(fds[0], "rb") as file, socket.socket(fileno=fds[1]) as reply:
            reply.set_inheritable(False)
            os.set_inheritable(fds[0], False)
            try:
                seccomp = seccomp or compile_filter()
                start(marshal.loads(file.read()), reply, seccomp, lifelines)
            except OSError as error:
                with contextlib.suppress(OSError):
                    reply.send(f"!{error}".encode(errors="replace"))


if __name__ == "__main__":
    channel = socket.socket(fileno=int(sys.argv[1]))
    channel.set_inheritable(False)
    serve(channel)
