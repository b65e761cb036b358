"""Resolving paths as the sandbox's kernel did at the time, from the links that the trace shows being made."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from misstep.core.evidence import Event


@dataclass
class Tracee:
    """A process. Its threads share it."""

    pid: int
    cwd: str = "/"
    program: str = ""
    quiet: bool = False
    files: dict[str, str] = field(default_factory=dict)
    """What each descriptor was last opened on, by its number."""
    last_exec: Event | None = None


class ProcessPaths:
    """The symbolic links of a sandbox, and the other names that its files have been given."""

    def __init__(self, links: Mapping[str, str], followed: Iterable[str]) -> None:
        self._links = {"/dev/fd": "/proc/self/fd", **links}
        self._origins = {path: path for path in followed}
        self.tasks: dict[int, Tracee] = {}
        """The process of each living thread, by the thread's id in the trace."""

    def __len__(self) -> int:
        return len(self._links) + len(self._origins)

    def resolve(self, task: Tracee, base: str, path: str, follow: bool = True) -> str:
        """The absolute path, with links resolved; a link at its end only if `follow`."""
        todo = (path if path.startswith("/") else f"{base}/{path}").split("/")[::-1]
        current, hops = "", 0
        while todo:
            name = todo.pop()
            if name == "..":
                current = current.rpartition("/")[0]
            elif name and name != ".":
                step = f"{current}/{name}"
                target = self._links.get(step) or (step.startswith("/proc/") and _proc_link(task, step))
                if target and hops < 40 and (follow or todo):
                    hops += 1
                    todo += target.split("/")[::-1]
                    current = "" if target.startswith("/") else current
                else:
                    current = step
        return current or "/"

    def origin(self, path: str) -> str | None:
        """The first name of a file that was reached through a hard link, or of a canary that was moved."""
        origin = self._origins.get(path)
        return origin if origin != path else None

    def symlinked(self, path: str, target: str) -> None:
        self._links[path] = target

    def linked(self, old: str, new: str) -> None:
        if old in self._links:
            self._links[new] = self._links[old]
        else:
            self._origins[new] = self._origins.get(old, old)

    def removed(self, path: str) -> None:
        self._links.pop(path, None)
        self._origins.pop(path, None)

    def moved(self, old: str, new: str, exchange: bool) -> None:
        for task in self.tasks.values():
            if (task.cwd + "/").startswith(old + "/"):
                task.cwd = new + task.cwd[len(old) :]
        for table in (self._links, self._origins):
            there, back = _take(table, old), _take(table, new)
            table.update({new + rest: value for rest, value in there.items()})
            if exchange:
                table.update({old + rest: value for rest, value in back.items()})


def _take(table: dict[str, str], path: str) -> dict[str, str]:
    """Remove the entries at or under `path`, and return them by the rest of their name."""
    under = path + "/"
    return {key[len(path) :]: table.pop(key) for key in [k for k in table if k == path or k.startswith(under)]}


def _proc_link(task: Tracee, path: str) -> str | None:
    """Where one of /proc's links leads."""
    own = path.split("/")[2] in ("self", "thread-self", str(task.pid))
    match path.split("/")[3:]:
        case ["root"]:
            return "/"
        case ["cwd"] if own:
            return task.cwd
        case ["exe"] if own:
            return task.program
        case ["fd", number] if own:
            return task.files.get(number)
    return None
