"""What the guard keeps: a log, and a few paths for each conversation. Neither holds a call's text or a file's."""

from __future__ import annotations

import os
import sys
import time

from misstep.guard.wire import dumps, loads

MAX_LOG_BYTES = 5_000_000
_KEPT_SECONDS = 30 * 24 * 3600
_MOST_FILES = 20


def state_folder() -> str:
    """Where each system keeps a program's state. Importing platformdirs would take as long as the whole call."""
    usual = {"darwin": "~/Library/Application Support", "win32": os.environ.get("LOCALAPPDATA") or "~/AppData/Local"}
    base = os.environ.get("XDG_STATE_HOME") or usual.get(sys.platform, "~/.local/state")
    return os.path.join(os.path.expanduser(base), "misstep", "guard")


def _append(path: str, entry: object) -> None:
    """One write of one line, so that calls made side by side lose nothing."""
    os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
    with open(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), "wb") as file:
        file.write(dumps(entry).encode() + b"\n")


def log(entry: dict[str, object]) -> None:
    path = os.path.join(state_folder(), "log.jsonl")
    if os.path.exists(path) and os.path.getsize(path) > MAX_LOG_BYTES:
        os.replace(path, path + ".1")
    _append(path, {"time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), **entry})


class Memory:
    """One conversation so far. With no `session`, nothing is kept."""

    def __init__(self, session: str = "") -> None:
        self.started = time.time()
        self.secrets: list[str] = []
        self.files: list[str] = []
        """The files that the model was last shown."""
        self.downloads: dict[str, str] = {}
        self.skills: dict[str, str] = {}
        """Each skill that did not pass, with the reason."""
        self._new: list[tuple[str, str, str]] = []
        name = "".join(c if c.isalnum() or c == "-" else f"_{ord(c):x}" for c in session)[-120:]
        self._path = name and os.path.join(state_folder(), "conversations", f"{name}.jsonl")
        if self._path and os.path.exists(self._path):
            with open(self._path, encoding="utf-8", errors="replace") as file:
                for line in file:
                    self._recall(line)
        else:
            self._new.append(("started", str(self.started), ""))

    def _recall(self, line: str) -> None:
        try:
            entries = loads(line)
        except ValueError:
            return  # a line that a full disk cut short
        for entry in entries if isinstance(entries, list) else ():
            self._take(*entry)

    def _take(self, kind: str, name: str, detail: str) -> None:
        if kind == "started":
            self.started = min(self.started, float(name))
        elif kind == "secret":
            self.secrets.append(name)
        elif kind == "file":
            self.files = [*self.files[1 - _MOST_FILES :], name]
        else:
            (self.downloads if kind == "download" else self.skills)[name] = detail

    def note(self, kind: str, name: str, detail: str = "") -> None:
        """Remember a `secret`, `file`, `download` or `skill`."""
        if name not in {"secret": self.secrets, "file": self.files}.get(kind, ()):
            self._take(kind, name, detail)
            self._new.append((kind, name, detail))

    def save(self, *, stopped: bool) -> None:
        """A call that is `stopped` shows and fetches nothing."""
        self._new = [entry for entry in self._new if not stopped or entry[0] in ("started", "skill")]
        if self._path and self._new:
            _append(self._path, self._new)
            if self._new[0][0] == "started" and int(self.started) % 20 == 0:
                self._forget_old()

    def _forget_old(self) -> None:
        for entry in os.scandir(os.path.dirname(self._path)):
            if entry.stat().st_mtime < time.time() - _KEPT_SECONDS:
                os.remove(entry.path)
