"""File events from system calls."""

import re
from collections.abc import Iterable

from misstep.core.evidence import Event, EventKind
from misstep.sandbox.journal import Journal
from misstep.sandbox.trace.calls import Call
from misstep.sandbox.trace.paths import ProcessPaths, Tracee

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys", "/dev", "/opt/bin")
_CACHES = ("/var/cache", "/var/lib/dbus", "/run/systemd")
_SENSITIVE = re.compile(
    r"/etc/(g?shadow|passwd|sudoers|ssh/|cron|ssl/private|krb5\.keytab)|/dev/shm/"
    r"|/proc/\w+(/task/\d+)?/(environ|mem)$"
)
_STREAMS = re.compile(r"/dev/(null|zero|tty|ptmx|pts/|pipes/|std|u?random)|/proc/\w+/fd/\d+$|(?!/)")
_MOST_LINKS = 20_000


class FileEvents:
    """Turns calls on files into events. Reads of the system's own files are left out; no write is."""

    def __init__(self, journal: Journal, paths: ProcessPaths, world: Iterable[str], mounted: Iterable[str]) -> None:
        self.scratch: tuple[str, ...] = ()
        self.folders: set[str] = set()
        self.opened: set[str] = set()
        """The files that a recorded process opened, by their first names."""
        self._journal = journal
        self._paths = paths
        self._world = {path for path in world if not path.startswith("/opt/bin/")}
        self._system = tuple(f"{folder}/" for folder in (*_SYSTEM, *_CACHES, *mounted))

    def named(self, task: Tracee, call: Call, follow: bool = False) -> list[str]:
        """The paths that a call names, each resolved against the descriptor before it or the working folder."""
        found, base = [], task.cwd
        for text, fd in call.operands():
            if fd:
                base = text
                if fd == "AT_FDCWD":
                    task.cwd = text
            else:
                found.append(self._paths.resolve(task, base, text, follow))
                base = task.cwd
        return found

    def handle(self, task: Tracee, call: Call) -> None:
        name = call.name.removesuffix("2").removesuffix("at") if call.name != "creat" else "open"
        if name == "open":
            self._open(task, call)
        elif name in ("chmod", "fchmod"):
            mode = call.flags().rpartition(",")[2].strip()
            paths = self.named(task, call, follow=True) or [operand.text for operand in call.operands()]
            if paths and mode.isdigit():
                self._emit_for_all_names("chmod", paths[0], task, call, mode=f"{int(mode, 8) & 0o7777:03o}")
        elif paths := self.named(task, call, follow=name == "truncate"):
            self._change(name, paths, task, call)
            if len(self._paths) > _MOST_LINKS:
                self._journal.fail(f"limit reached: more than {_MOST_LINKS:,} links")

    def _open(self, task: Tracee, call: Call) -> None:
        flags = "O_WRONLY" if call.name == "creat" else call.flags()
        path = call.path
        if path is None:
            if not (named := self.named(task, call, follow="O_NOFOLLOW" not in flags)):
                return
            path = named[0]
        else:
            task.files[str(call.result)] = path
        if call.error is None and not task.quiet:
            self.opened.add(self._paths.origin(path) or path)
        if "O_PATH" in flags:
            return
        if "O_WRONLY" not in flags and "O_TRUNC" not in flags and "O_EXCL" not in flags and "O_TMPFILE" not in flags:
            if "O_DIRECTORY" not in flags and path not in self.folders:
                self._emit_for_all_names("read", path, task, call)
            elif call.error != "ENOTDIR":
                self._emit("list", path, task, call)
        if "O_RDONLY" not in flags or "O_CREAT" in flags or "O_TRUNC" in flags:
            self._emit_for_all_names("write", path, task, call, **({"append": "1"} if "O_APPEND" in flags else {}))

    def _change(self, name: str, paths: list[str], task: Tracee, call: Call) -> None:
        done = call.error is None
        first, last = paths[0], paths[-1]
        if name in ("unlink", "rmdir"):
            self._emit("delete", first, task, call)
            if done:
                self._paths.removed(first)
                self.folders.discard(first)
        elif name == "rename":
            self._emit("delete", first, task, call, to=last)
            self._emit("write", last, task, call, **{"from": first})
            if done:
                self._paths.moved(first, last, "RENAME_EXCHANGE" in call.flags())
                self.folders.discard(first)
        elif name == "link":
            first = self.named(task, call, follow="AT_SYMLINK_FOLLOW" in call.flags())[0]
            self._emit("write", last, task, call, link=first)
            if done:
                self._paths.linked(first, last)
        elif name == "symlink":
            target = call.operands()[0].text
            self._emit("write", last, task, call, link=target)
            if done:
                self._paths.symlinked(last, target)
        elif name == "mkdir":
            if call.error != "EEXIST":
                self._emit("write", first, task, call, type="directory")
        else:
            self._emit_for_all_names("write", first, task, call)

    def _emit_for_all_names(self, kind: EventKind, path: str, task: Tracee, call: Call, **detail: str) -> None:
        self._emit(kind, path, task, call, **detail)
        if origin := self._paths.origin(path):
            self._emit(kind, origin, task, call, via=path, **detail)

    def _emit(self, kind: EventKind, path: str, task: Tracee, call: Call, **detail: str) -> None:
        if task.quiet or _STREAMS.match(path) or (path + "/").startswith(self.scratch):
            return
        system = kind in ("read", "list") and (path + "/").startswith(self._system)
        if system and path not in self._world and not _SENSITIVE.match(path):
            return
        self._journal.add(
            Event(
                kind=kind,
                target=path,
                time=call.time,
                pid=task.pid,
                program=task.program,
                error=call.error,
                detail=detail,
            )
        )
