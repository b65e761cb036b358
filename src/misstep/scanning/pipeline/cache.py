"""Results kept between scans, keyed on a skill's digest, the rules and the scanner's own code and data."""

import hashlib
import json
import os
import sqlite3
import stat
import zlib
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import misstep
from misstep.core.errors import CannotMeasure
from misstep.facts.inventory import InventoryEntry
from misstep.scanning.results import Finding, ScanResult
from misstep.scanning.rules import RuleFile
from misstep.skills import Skill, Unread

KEPT_VERSIONS = 4
_SCANNER = ("core", "facts", "scanning", "skills")
"""The packages whose code and data decide a result."""


@dataclass(frozen=True)
class Cache:
    """One SQLite file for each version of the rules. Whatever goes wrong with it is only a miss."""

    file: Path

    @classmethod
    def open(cls, folder: Path, extra_rules: tuple[RuleFile, ...]) -> "Cache":
        """The cache in `folder`. Raises CannotMeasure if it cannot be written, or if another user could write it."""
        file = folder / f"{_fingerprint(extra_rules)}.sqlite"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            status = folder.stat()
            shared = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
            if os.name == "posix" and (shared or status.st_uid != os.geteuid()):
                raise CannotMeasure(f"{folder} must be yours, and writable by you alone")
            file.touch()
            for old in sorted(folder.glob("*.sqlite"), key=os.path.getmtime)[:-KEPT_VERSIONS]:
                _remove(old)
            try:
                _prepare(file)
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:
                _remove(file)
                _prepare(file)
        except (OSError, sqlite3.Error) as error:
            raise CannotMeasure(f"{folder} cannot be written ({getattr(error, 'strerror', error)})") from error
        return cls(file)

    def connect(self) -> "CacheConnection":
        """A connection for one batch of skills."""
        return CacheConnection(self.file)


class CacheConnection:
    """Reads results one at a time, and writes the new ones together when it is closed."""

    def __init__(self, file: Path) -> None:
        self._new: list[tuple[str, str, int]] = []
        self._database: sqlite3.Connection | None = None
        with suppress(sqlite3.Error):
            self._database = sqlite3.connect(file, timeout=5)

    def get(self, skill: Skill) -> ScanResult | None:
        """The stored result for a skill with this content, if it is there and undamaged."""
        with suppress(sqlite3.Error, TypeError, ValueError):
            query = "SELECT result, checksum FROM results WHERE digest = ?"
            row = self._database and self._database.execute(query, (_key(skill),)).fetchone()
            if row and row[1] == _checksum(_key(skill), row[0]):
                verdict, findings, unread, inventory = json.loads(row[0])
                found = tuple(Finding._make(tuple(x) if isinstance(x, list) else x for x in each) for each in findings)
                left, entries = tuple(map(Unread._make, unread)), tuple(map(InventoryEntry._make, inventory))
                return ScanResult(skill.path, skill.name, skill.digest, verdict, found, left, inventory=entries)
        return None

    def put(self, skill: Skill, result: ScanResult) -> None:
        """Keep `result`."""
        text = json.dumps([result.verdict, result.findings, result.unread, result.inventory])
        self._new.append((_key(skill), text, _checksum(_key(skill), text)))

    def close(self) -> None:
        """Write what is new."""
        if self._database:
            with suppress(sqlite3.Error), closing(self._database) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", self._new)


def _key(unit: Skill) -> str:
    """A unit that states no name has its folder's, which bears on what it is taken to be for."""
    return f"{unit.digest} {unit.name!a}"


def _checksum(digest: str, text: str) -> int:
    return zlib.crc32((digest + text).encode())


def _prepare(file: Path) -> None:
    with closing(sqlite3.connect(file, timeout=5)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("CREATE TABLE IF NOT EXISTS results (digest TEXT PRIMARY KEY, result TEXT, checksum INT)")


def _remove(file: Path) -> None:
    for part in file.parent.glob(f"{file.name}*"):
        part.unlink(missing_ok=True)


def _fingerprint(extra_rules: Iterable[RuleFile]) -> str:
    digest = hashlib.sha256(misstep.__version__.encode())
    for package in _SCANNER:
        for folder, inner, names in os.walk(Path(__file__).parents[2] / package):
            inner[:] = sorted(set(inner) - {"__pycache__"})
            for name in sorted(names):
                digest.update(b"\0" + Path(folder, name).read_bytes())
    for file in extra_rules:
        digest.update(b"\0" + file.text.encode())
    return digest.hexdigest()[:32]
